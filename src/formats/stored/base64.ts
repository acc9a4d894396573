import * as v from 'valibot';

/** This many bytes can safely be passed as the arguments of one call. */
const BYTES_AT_A_TIME = 8192;

/** Encodes bytes in base64url, without padding. */
export function toBase64(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += BYTES_AT_A_TIME)
    text += String.fromCharCode(...bytes.subarray(at, at + BYTES_AT_A_TIME));
  return btoa(text).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Text that `fromBase64` can read. */
export const Base64Text = v.pipe(
  v.string(),
  v.regex(/^[\w-]*$/),
  v.check(({ length }) => length % 4 !== 1),
);

export const fromBase64 = (text: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
