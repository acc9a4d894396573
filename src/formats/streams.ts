import { MAX_TEXT_BYTES, tooMuchText } from './limits.ts';

/** Chunks are small, because some platforms inflate all of a chunk before the limit can be checked. */
const CHUNK_BYTES = 16_384;

function concatenate(chunks: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const output = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    output.set(chunk, at);
    at += chunk.length;
  }
  return output;
}

async function pipe(
  input: Uint8Array,
  stream: CompressionStream | DecompressionStream,
  limit: number,
): Promise<Uint8Array<ArrayBuffer>> {
  const writer = stream.writable.getWriter();
  const reader = stream.readable.getReader();
  const feed = async () => {
    for (let at = 0; at < input.length; at += CHUNK_BYTES)
      await writer.write(new Uint8Array(input.subarray(at, at + CHUNK_BYTES)));
    await writer.close();
  };
  // A failure reaches the reader too, and is reported from there.
  feed().catch(() => {});

  const chunks: Uint8Array[] = [];
  let length = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    length += next.value.length;
    if (length > limit) {
      reader.cancel().catch(() => {});
      throw tooMuchText();
    }
  }
  return concatenate(chunks);
}

export const deflate = (bytes: Uint8Array): Promise<Uint8Array<ArrayBuffer>> =>
  pipe(bytes, new CompressionStream('deflate'), Infinity);

/** Rejects with a `PatternError` as soon as the output passes the limit, and with another error for damaged data. */
export const inflate = (bytes: Uint8Array): Promise<Uint8Array<ArrayBuffer>> =>
  pipe(bytes, new DecompressionStream('deflate'), MAX_TEXT_BYTES);
