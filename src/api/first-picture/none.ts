// What a browser's bundle gets in place of `first-picture.ts`: a page that hydrates has the server's picture already.
import type { firstPictureOf as onServer } from './first-picture.ts';

export const firstPictureOf: typeof onServer = () => null;
