import { PatternError } from '../life/errors.ts';
import { MAX_TEXT_BYTES, tooMuchText } from './limits.ts';
import { inflate } from './streams.ts';

const MOST_GZIP_LAYERS = 3;
const MOST_FALSE_MEMBER_STARTS = 8;

const BINARY_KINDS: readonly [signature: string, kind: string][] = [
  ['\x89PNG', 'a PNG image'],
  ['\xff\xd8\xff', 'a JPEG image'],
  ['GIF8', 'a GIF image'],
  ['%PDF', 'a PDF document'],
  ['PK\x03\x04', 'a zip archive (unpack it first)'],
];

/** Windows-1252 differs from Latin-1 in these 32 places, and not every runtime's decoder knows it. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

const startsWith = (bytes: Uint8Array, signature: string, at = 0) =>
  signature.split('').every((character, i) => bytes[at + i] === character.charCodeAt(0));

async function inflateOrNull(bytes: Uint8Array, limit: number): Promise<Uint8Array | null> {
  try {
    return await inflate(bytes, 'gzip', limit);
  } catch (error) {
    if (error instanceof PatternError) throw error;
    return null;
  }
}

/** Browsers inflate only one gzip member at a time, so a file of several is cut where each could start. */
async function gunzip(bytes: Uint8Array): Promise<Uint8Array> {
  const whole = await inflateOrNull(bytes, MAX_TEXT_BYTES);
  if (whole) return whole;
  const members: Uint8Array[] = [];
  let [start, length, falseStarts] = [0, 0, 0];
  for (let end = 1; end <= bytes.length && falseStarts < MOST_FALSE_MEMBER_STARTS; end++) {
    if (end < bytes.length ? bytes[end] !== 0x1f || !startsWith(bytes, '\x1f\x8b\x08', end) : start === 0) continue;
    const member = await inflateOrNull(bytes.subarray(start, end), MAX_TEXT_BYTES - length);
    if (member) [start, length] = [end, length + member.length];
    if (member) members.push(member);
    else falseStarts++;
  }
  if (start < bytes.length) throw new PatternError('The gzip data is truncated (cut off) or damaged.');
  return new Uint8Array(await new Blob(members.map((member) => new Uint8Array(member))).arrayBuffer());
}

function decodeText(bytes: Uint8Array): string {
  if (startsWith(bytes, '\xff\xfe')) return new TextDecoder('utf-16le').decode(bytes);
  if (startsWith(bytes, '\xfe\xff')) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const body = startsWith(bytes, '\xef\xbb\xbf') ? bytes.subarray(3) : bytes;
    return new TextDecoder('windows-1252')
      .decode(body)
      .replace(/[\x80-\x9f]/g, (c) => WINDOWS_1252[c.charCodeAt(0) - 0x80]);
  }
}

/** From a file's bytes, or pasted text, to text with `\n` line ends and plain spaces. */
export async function decode(input: string | Uint8Array): Promise<string> {
  if (input.length > MAX_TEXT_BYTES) throw tooMuchText();
  for (let layers = 0; typeof input !== 'string'; layers++) {
    const bytes: Uint8Array = input;
    const kind = BINARY_KINDS.find(([signature]) => startsWith(bytes, signature))?.[1];
    if (kind) throw new PatternError(`This is ${kind}, not a pattern file.`);
    if (layers > MOST_GZIP_LAYERS)
      throw new PatternError(`The file exceeds the limit of ${MOST_GZIP_LAYERS} layers of gzip.`);
    input = startsWith(bytes, '\x1f\x8b') ? await gunzip(bytes) : decodeText(bytes);
  }
  // oxlint-disable-next-line no-control-regex -- control characters are what gives binary data away
  if (input.includes('\0') || /[\x01-\x07\x0e-\x19]/.test(input.slice(0, 512))) {
    throw new PatternError('This is binary data, not a pattern file.');
  }
  let text = input.replace(/^\ufeff+/, '');
  if (text.includes('\r')) text = text.replace(/\r\n?/g, '\n');
  if (text.includes('\xa0')) text = text.replaceAll('\xa0', ' ');
  // DOS ended files with Ctrl+Z.
  return text.endsWith('\x1a') ? text.slice(0, -1) : text;
}
