import { PatternError } from '../life/errors.ts';
import type { OpenedScene } from './draft.ts';
import { findInText, type Find } from './input/find.ts';
import type { TextFile } from './input/unpack.ts';
import { MAX_PATTERNS, MAX_TEXT_BYTES, tooMuchText } from './limits.ts';

export type Input = string | Uint8Array;

/** A pattern that has been found and not yet read. `file` is its path in a zip, and otherwise empty. */
export interface Candidate extends Find {
  readonly file: string;
}

const FORMATS =
  'The formats recognised are RLE, Life 1.05 and 1.06, macrocell, MCell, apgcodes, pictures in two symbols and lists of coordinates.';

/** An error in a zip names its file. */
function within<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw file && error instanceof PatternError ? new PatternError(`${file}: ${error.message}`) : error;
  }
}

function* candidatesIn({ name, text }: TextFile): Generator<Candidate> {
  try {
    for (const find of findInText(text())) yield { ...find, file: name, read: () => within(name, find.read) };
  } catch (error) {
    // A zip may hold pictures and web pages beside its patterns.
    if (!name || !(error instanceof PatternError)) throw error;
  }
}

/**
 * Every pattern in a text, a file or a zip, in order. Rejects with a `PatternError` if there is none.
 * Searching `onlyFile` of a zip is much quicker than searching a whole collection.
 */
export async function findPatterns(input: Input, onlyFile?: string): Promise<Candidate[]> {
  if (input.length > MAX_TEXT_BYTES) throw tooMuchText();
  const files =
    typeof input === 'string' ? [{ name: '', text: () => input }] : (await import('./input/unpack.ts')).unpack(input);
  const found: Candidate[] = [];
  for (const file of files.filter(({ name }) => name === (onlyFile ?? name))) {
    const own: Candidate[] = [];
    for (const candidate of candidatesIn(file)) {
      if (found.length + own.push(candidate) > MAX_PATTERNS)
        throw new PatternError(
          `There are too many patterns here: the limit is ${MAX_PATTERNS.toLocaleString('en-US')}.`,
        );
    }
    const sure = own.filter(({ standing }) => standing !== 'doubtful');
    found.push(...(sure.length > 0 ? sure : own));
  }
  if (found.length > 0) return found;
  const isZip = files.length !== 1 || files[0].name !== '';
  throw new PatternError(
    `${isZip ? 'The zip archive holds no pattern' : 'This does not look like a pattern'}. ${FORMATS}`,
  );
}

const rankOf = ({ standing, quoted }: Candidate) =>
  standing === 'doubtful' ? 3 : standing === 'mentioned' ? 2 : Number(quoted);

/**
 * Reads the first pattern that is not quoted, and says so if there are others. Text that only has the shape of one
 * gives way to the next if it cannot be read.
 */
export function readFirst(candidates: readonly Candidate[]): { scene: OpenedScene; file: string } {
  let refusal: PatternError | undefined;
  for (const candidate of candidates.toSorted((a, b) => rankOf(a) - rankOf(b))) {
    try {
      const scene = candidate.read();
      const which = `Only number ${candidates.indexOf(candidate) + 1} of the ${candidates.length} patterns here was opened.`;
      const others =
        candidates.length === 1 ? [] : [refusal ? `${which} Another could not be read. ${refusal.message}` : which];
      return { scene: { ...scene, notices: [...others, ...scene.notices] }, file: candidate.file };
    } catch (error) {
      if (!(error instanceof PatternError) || candidate.standing === 'labelled') throw error;
      refusal ??= error;
    }
  }
  throw refusal ?? new PatternError('There is no pattern here.');
}
