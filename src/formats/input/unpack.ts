// From a file's bytes to text. The libraries are large, so this is loaded only when bytes are opened.
import { analyse } from 'chardet';
import crc32 from 'crc-32';
import { Gunzip, unzipSync } from 'fflate';
import { messageOf, PatternError } from '../../life/errors.ts';
import { MAX_PACKING_LAYERS, MAX_TEXT_BYTES, tooMuchText } from '../limits.ts';
import { CHUNK_BYTES, joined } from '../streams.ts';

/** `name` is its path in a zip, and otherwise empty. */
export interface TextFile {
  readonly name: string;
  /** Throws a `PatternError` if the file is not text. */
  readonly text: () => string;
}

/** Names and notes stand at the top of a file. */
const HEAD_BYTES = 65_536;
/** Detection takes over a millisecond for each KiB, which is fifty times as long as reading it. */
const SAMPLE_BYTES = 2048;

const BINARY_KINDS: readonly [signature: string, kind: string][] = [
  ['\x89PNG', 'a PNG image'],
  ['\xff\xd8\xff', 'a JPEG image'],
  ['GIF8', 'a GIF image'],
  ['%PDF', 'a PDF document'],
];

/** What archivers add, and the old rule tables and scripts that come with patterns and can look like them. */
const NOT_PATTERNS = /(?:^|\/)(?:\.[^./]|__MACOSX\/)|(?:\/|\.(?:table|tree|colors|icons|lua|py|pl))$/i;

const startsWith = (bytes: Uint8Array, signature: string) =>
  signature.split('').every((character, i) => bytes[i] === character.charCodeAt(0));

/** The stretch around the first byte outside ASCII, since only such bytes tell encodings apart. */
function sampleOf(bytes: Uint8Array): Uint8Array {
  const first = bytes.subarray(0, HEAD_BYTES).findIndex((byte) => byte > 0x7f);
  const start = Math.max(0, first - SAMPLE_BYTES / 8);
  return bytes.subarray(start, start + SAMPLE_BYTES);
}

function decode(bytes: Uint8Array): string {
  const kind = BINARY_KINDS.find(([signature]) => startsWith(bytes, signature))?.[1];
  if (kind) throw new PatternError(`This is ${kind}, not a pattern file.`);
  const possible = analyse(sampleOf(bytes)).map(({ name }) => name);
  // Much plain English would otherwise outvote the one accent in a file that we wrote ourselves.
  const encoding = possible.includes('UTF-8') ? 'UTF-8' : possible[0];
  try {
    return new TextDecoder(encoding).decode(bytes);
  } catch {
    throw new PatternError(`This is binary data, or text in ${encoding}, which cannot be read. Save text as UTF-8.`);
  }
}

type Spend = (bytes: number) => void;

/** fflate's code for bytes that do not start a member. */
const INVALID_HEADER = 6;

const damagedGzip = () => new PatternError('The gzip data is truncated (cut off) or damaged.');

/** fflate reads no checksums, and would let a damaged file through as other cells. Padding may follow the trailer. */
function checkTrailer(member: Uint8Array, crc: number, length: number): void {
  const view = new DataView(member.buffer, member.byteOffset, member.length);
  for (let at = member.length - 8; at > 0; at--)
    if (view.getInt32(at, true) === crc && view.getUint32(at + 4, true) === length) return;
  throw damagedGzip();
}

function gunzip(bytes: Uint8Array, spend: Spend): Uint8Array {
  const chunks: Uint8Array[] = [];
  let member = { start: 0, crc: 0, length: 0 };
  const endMember = (end: number) => {
    checkTrailer(bytes.subarray(member.start, end), member.crc, member.length);
    member = { start: end, crc: 0, length: 0 };
  };
  const stream = new Gunzip((chunk) => {
    spend(chunk.length);
    chunks.push(chunk);
    member = { ...member, crc: crc32.buf(chunk, member.crc), length: member.length + chunk.length };
  });
  stream.onmember = endMember;
  try {
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES)
      stream.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length);
  } catch (error) {
    if (error instanceof PatternError) throw error;
    if ((error as { code?: number }).code !== INVALID_HEADER) throw damagedGzip();
  }
  endMember(bytes.length);
  return joined(chunks);
}

function unzip(bytes: Uint8Array, spend: Spend): [name: string, bytes: Uint8Array][] {
  const filter = ({ name, originalSize }: { name: string; originalSize: number }) => {
    if (name === '[Content_Types].xml' || name === 'content.xml')
      throw new PatternError('This is a workbook or document. Save it as CSV or plain text, or paste its cells.');
    return !NOT_PATTERNS.test(name) && (spend(originalSize), true);
  };
  try {
    return Object.entries(unzipSync(bytes, { filter }));
  } catch (error) {
    if (error instanceof PatternError) throw error;
    throw new PatternError(`The zip archive is cut off, damaged or locked with a password (${messageOf(error)}).`);
  }
}

/** The file, or those that it packs, in their order. Throws a `PatternError`. */
export function unpack(input: Uint8Array): TextFile[] {
  let unpacked = 0;
  const spend: Spend = (bytes) => {
    if ((unpacked += bytes) > MAX_TEXT_BYTES) throw tooMuchText();
  };
  const open = (name: string, bytes: Uint8Array, layers: number): TextFile[] => {
    const isGzip = startsWith(bytes, '\x1f\x8b');
    if (!isGzip && !startsWith(bytes, 'PK\x03\x04')) return [{ name, text: () => decode(bytes) }];
    if (layers === MAX_PACKING_LAYERS)
      throw new PatternError(`The file exceeds the limit of ${MAX_PACKING_LAYERS} layers of gzip or zip.`);
    // What was packed is replaced by what it holds.
    if (layers > 0) unpacked -= bytes.length;
    if (isGzip) return open(name, gunzip(bytes, spend), layers + 1);
    return unzip(bytes, spend).flatMap(([path, member]) => open(path, member, layers + 1));
  };
  return open('', input, 0);
}
