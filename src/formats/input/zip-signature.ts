/** The bytes that a zip starts with. The page checks for them without loading the code that unpacks one. */
export const ZIP_SIGNATURE = 'PK\x03\x04';
