// Unpacks a file's bytes to the text files in it. The libraries are large, so this is loaded only when bytes are
// opened.
import {
  Uint8ArrayReader,
  Uint8ArrayWriter,
  WARNING_TRAILING_CENTRAL_DIRECTORY_DATA,
  ZipReader,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { Inflate } from 'pako';
import { messageOf, PatternError } from '../../life/errors.ts';
import { MAX_PACKING_LAYERS, MAX_TEXT_BYTES, tooMuchText } from '../limits.ts';
import { decode } from './decode.ts';
import { ZIP_SIGNATURE } from './zip-signature.ts';

export interface TextFile {
  /** The file's path in a zip, and otherwise empty. */
  readonly path: string;
  /** Throws a `PatternError` if the file is not text. */
  readonly text: () => string;
}

/** Counts unpacked bytes, and throws once there are too many. */
type ByteCounter = (bytes: number) => void;

const GZIP = '\x1f\x8b';

const NOT_TEXT: readonly [signature: string, kind: string][] = [
  ['\x89PNG', 'a PNG image'],
  ['\xff\xd8\xff', 'a JPEG image'],
  ['GIF8', 'a GIF image'],
  ['%PDF', 'a PDF document'],
];

const ZIP_OPTIONS = {
  checkCrc32: true,
  // A file's name has no checksum, so the two copies that a zip has of it are compared.
  checkLocalFilename: true,
  // Nothing is written to disk, so any path will do.
  filenameValidation: 'tolerant',
  // A strict CSP forbids the library's own workers.
  useWebWorkers: false,
} as const;

const DOCUMENT_PARTS = ['[Content_Types].xml', 'content.xml'];

const startsWith = (bytes: Uint8Array, signature: string) =>
  signature.split('').every((character, i) => bytes[i] === character.charCodeAt(0));

function textOf(bytes: Uint8Array): string {
  const kind = NOT_TEXT.find(([signature]) => startsWith(bytes, signature))?.[1];
  if (kind) throw new PatternError(`This is ${kind}, not a pattern file.`);
  return decode(bytes);
}

/** pako is used because a browser's `DecompressionStream` refuses joined members and padding. */
function gunzip(bytes: Uint8Array, count: ByteCounter): Uint8Array {
  const inflater = new Inflate();
  inflater.onData = (chunk) => {
    count(chunk.length);
    inflater.chunks.push(chunk);
  };
  // Gzip ends with the top byte of its text's length, which our limit keeps small. Larger bytes after that are padding.
  const last = bytes.findLastIndex((byte) => byte <= MAX_TEXT_BYTES >> 24);
  if (!inflater.push(bytes.subarray(0, last + 1), true))
    throw new PatternError('The gzip data is truncated (cut off) or damaged.');
  return inflater.result;
}

/** A file in a zip, not yet inflated. */
export interface ZipMember {
  readonly path: string;
  readonly size: number;
  /** Rejects with a `PatternError` if the file is damaged. */
  readonly bytes: () => Promise<Uint8Array>;
}

function refuseZip(error: unknown): never {
  if (error instanceof PatternError) throw error;
  throw new PatternError(`The zip archive is cut off, damaged or locked with a password (${messageOf(error)}).`);
}

export const isZip = (bytes: Uint8Array): boolean => startsWith(bytes, ZIP_SIGNATURE);

/** Lists the files of a zip, in its order. Rejects with a `PatternError`. */
export async function listZip(zip: Uint8Array): Promise<ZipMember[]> {
  const reader = new ZipReader(new Uint8ArrayReader(zip), ZIP_OPTIONS);
  const entries = await reader.getEntries().catch(refuseZip);
  // The number of files has no checksum either. Info-ZIP gets this warning for a sound zip of its standard input.
  const hasUnlisted = reader.warnings?.some(({ reason }) => reason === WARNING_TRAILING_CENTRAL_DIRECTORY_DATA);
  if (hasUnlisted && entries.at(-1)?.filename !== '-') refuseZip('It has more files than it says');
  if (entries.some(({ filename }) => DOCUMENT_PARTS.includes(filename)))
    throw new PatternError('This is a workbook or document. Save it as CSV or plain text, or paste its cells.');
  // One changed bit can mark a file as a folder, which would then be passed over.
  if (entries.some(({ directory, uncompressedSize }) => directory && uncompressedSize > 0))
    refuseZip('A folder has contents of its own');
  return entries
    .filter((entry) => !entry.directory)
    .map((file) => ({
      path: file.filename,
      size: file.uncompressedSize,
      bytes: () => file.getData(new Uint8ArrayWriter()).catch(refuseZip),
    }));
}

async function unzip(zip: Uint8Array, count: ByteCounter, isWanted: (path: string) => boolean) {
  const wanted = (await listZip(zip)).filter(({ path }) => isWanted(path));
  for (const { size } of wanted) count(size);
  return Promise.all(wanted.map(async ({ path, bytes }) => ({ name: path, bytes: await bytes() })));
}

/** The input as one text file, or the wanted files that it packs, in their order. Rejects with a `PatternError`. */
export function unpack(input: Uint8Array, isWanted: (path: string) => boolean): Promise<TextFile[]> {
  let unpackedBytes = 0;
  const count: ByteCounter = (bytes) => {
    unpackedBytes += bytes;
    if (unpackedBytes > MAX_TEXT_BYTES) throw tooMuchText();
  };

  async function open(path: string, bytes: Uint8Array, layers: number): Promise<TextFile[]> {
    const isGzip = startsWith(bytes, GZIP);
    if (!isGzip && !isZip(bytes)) return [{ path, text: () => textOf(bytes) }];
    if (layers === MAX_PACKING_LAYERS)
      throw new PatternError(`The file exceeds the limit of ${MAX_PACKING_LAYERS} layers of gzip or zip.`);
    // An inner archive's own bytes were counted already, and its contents now count in their place.
    if (layers > 0) count(-bytes.length);
    if (isGzip) return open(path, gunzip(bytes, count), layers + 1);
    const folder = path && `${path}/`;
    const files: TextFile[][] = [];
    for (const member of await unzip(bytes, count, (inner) => isWanted(folder + inner)))
      files.push(await open(folder + member.name, member.bytes, layers + 1));
    return files.flat();
  }
  return open('', input, 0);
}
