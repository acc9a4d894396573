// Lists the files of a zip. The library takes longer to load than most patterns do to run, so only a zip loads it.
import {
  Uint8ArrayReader,
  Uint8ArrayWriter,
  WARNING_TRAILING_CENTRAL_DIRECTORY_DATA,
  ZipReader,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { messageOf, PatternError } from '../../life/errors.ts';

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
