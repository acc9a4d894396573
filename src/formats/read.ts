import { PatternError, saying } from '../life/errors.ts';
import { MissingRule } from '../life/rules/parse-rule.ts';
import type { OpenedScene } from './draft.ts';
import { findInText, type Find } from './input/find.ts';
import type { TextFile } from './input/unpack.ts';
import { MAX_PATTERNS, MAX_TEXT_BYTES, tooMuchText } from './limits.ts';
import { RuleBook } from './rule-book.ts';

export type Input = string | Uint8Array;

/** A pattern that has been found and not yet read. `file` is its path in a zip, and otherwise empty. */
export interface Candidate extends Find {
  readonly file: string;
}

const FORMATS =
  'The formats recognised are RLE, Life 1.05 and 1.06, macrocell, MCell, apgcodes, pictures in two symbols and lists of coordinates.';

const isRuleFile = ({ name }: TextFile) => /\.rule$/i.test(name);

/** A zip's rule files serve all of its patterns, and one within a pattern's file only that. An error names its file. */
function* candidatesIn(file: TextFile, shared: RuleBook): Generator<Candidate> {
  const { name, text } = file;
  try {
    for (const find of findInText(text(), !name || isRuleFile(file) ? shared : new RuleBook(shared), name))
      yield { ...find, file: name, read: name ? () => saying(() => name, find.read) : find.read };
  } catch (error) {
    // A zip may hold pictures and web pages beside its patterns.
    if (!name || !(error instanceof PatternError)) throw error;
  }
}

/**
 * Every pattern in a text, a file or a zip, in order. Its rule files go into `rules`, where the patterns will look for
 * them. Rejects with a `PatternError` if there is neither. Searching `onlyFile` of a zip is much quicker than all of it.
 */
export async function findPatterns(input: Input, rules = new RuleBook(), onlyFile?: string): Promise<Candidate[]> {
  if (input.length > MAX_TEXT_BYTES) throw tooMuchText();
  const files =
    typeof input === 'string' ? [{ name: '', text: () => input }] : (await import('./input/unpack.ts')).unpack(input);
  const found: Candidate[] = [];
  for (const file of files) {
    if (file.name !== (onlyFile ?? file.name) && !isRuleFile(file)) continue;
    const own: Candidate[] = [];
    for (const candidate of candidatesIn(file, rules)) {
      if (found.length + own.push(candidate) > MAX_PATTERNS)
        throw new PatternError(
          `There are too many patterns here: the limit is ${MAX_PATTERNS.toLocaleString('en-US')}.`,
        );
    }
    const sure = own.filter(({ standing }) => standing !== 'doubtful');
    if (!isRuleFile(file)) found.push(...(sure.length > 0 || rules.files.length > 0 ? sure : own));
  }
  if (found.length > 0 || rules.files.length > 0) return found;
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
      if (!(error instanceof PatternError) || error instanceof MissingRule || candidate.standing === 'labelled')
        throw error;
      refusal ??= error;
    }
  }
  throw refusal ?? new PatternError('This holds a rule file, but no pattern.');
}
