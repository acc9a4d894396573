// Unpacks a file's bytes to the text files in it. The libraries are large, so this is loaded only when bytes are
// opened.
import { PatternError } from '../../life/errors.ts';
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

const startsWith = (bytes: Uint8Array, signature: string) =>
  signature.split('').every((character, i) => bytes[i] === character.charCodeAt(0));

function textOf(bytes: Uint8Array): string {
  const kind = NOT_TEXT.find(([signature]) => startsWith(bytes, signature))?.[1];
  if (kind) throw new PatternError(`This is ${kind}, not a pattern file.`);
  return decode(bytes);
}

/** pako is used because a browser's `DecompressionStream` refuses joined members and padding. */
async function gunzip(bytes: Uint8Array, count: ByteCounter): Promise<Uint8Array> {
  const { Inflate } = await import('pako');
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

export const isZip = (bytes: Uint8Array): boolean => startsWith(bytes, ZIP_SIGNATURE);

async function unzip(zip: Uint8Array, count: ByteCounter, isWanted: (path: string) => boolean) {
  const { listZip } = await import('./zip.ts');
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
    if (isGzip) return open(path, await gunzip(bytes, count), layers + 1);
    const folder = path && `${path}/`;
    const files: TextFile[][] = [];
    for (const member of await unzip(bytes, count, (inner) => isWanted(folder + inner)))
      files.push(await open(folder + member.name, member.bytes, layers + 1));
    return files.flat();
  }
  return open('', input, 0);
}
