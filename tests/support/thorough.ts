/** Under `npm run test:long`, tests that otherwise take a sample of their cases take them all. */
export const THOROUGH = process.env.MODE === 'thorough';
