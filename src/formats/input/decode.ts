// Decodes a file's bytes to text, guessing the encoding.
import { analyse } from 'chardet';
import { PatternError } from '../../life/errors.ts';

/** Only this much of a file is searched for accents, since names and notes stand at the top. */
const HEAD_BYTES = 65_536;
/** chardet takes about a millisecond for each KiB, which is fifty times as long as reading the pattern. */
const SAMPLE_BYTES = 2048;

/** Throws a `PatternError` for an encoding that the platform lacks. */
export function decode(bytes: Uint8Array): string {
  // Only bytes outside ASCII tell encodings apart, so the sample is taken around the first, and is short without one.
  const firstAccent = bytes.subarray(0, HEAD_BYTES).findIndex((byte) => byte > 0x7f);
  const start = Math.max(0, firstAccent - SAMPLE_BYTES / 8);
  const length = firstAccent < 0 ? SAMPLE_BYTES / 8 : SAMPLE_BYTES;
  const possible = analyse(bytes.subarray(start, start + length)).map(({ name }) => name);
  // chardet ranks Latin-1 first for English text with one UTF-8 accent, which is what we save ourselves.
  const encoding = possible.includes('UTF-8') ? 'UTF-8' : possible[0];
  try {
    return new TextDecoder(encoding).decode(bytes);
  } catch {
    throw new PatternError(`This is binary data, or text in ${encoding}, which cannot be read. Save text as UTF-8.`);
  }
}
