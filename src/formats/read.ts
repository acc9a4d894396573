// The entry point for reading: finds the patterns in a text, a file or a zip, and picks the one to open.
import { PatternError, withLocation } from '../life/errors.ts';
import { MissingRule } from '../life/rules/parse-rule.ts';
import type { OpenedScene } from './draft.ts';
import { findInText, type FoundPattern, type TextItem } from './input/find.ts';
import { RULE_FILE_NAME } from './input/rule-files.ts';
import type { TextFile } from './input/unpack.ts';
import { MAX_PATTERNS, MAX_TEXT_BYTES, tooMuchText } from './limits.ts';
import { RuleBook } from './rule-book.ts';

export type Input = string | Uint8Array;

interface PatternAmongOthers extends FoundPattern {
  /** Gives the one of its notices that is about skipped text next to it. */
  readonly leftOutNotice?: () => string;
}

/** A pattern that has been found and not yet read. `file` is its path in a zip, and otherwise empty. */
export interface PatternCandidate extends PatternAmongOthers {
  readonly file: string;
}

export interface FindOptions {
  /** The name of the input's file, which a `.table` or a `.tree` gives to its rule. */
  readonly fileName?: string;
  /** The path of one file in a zip. Searching only that file and the rule files is much quicker than searching all. */
  readonly onlyFile?: string;
  /** Called with the path of each file in a zip that has neither a pattern nor a rule. */
  readonly onFileWithout?: (path: string) => void;
}

const FORMATS =
  'The formats recognised are RLE, Life 1.05 and 1.06, macrocell, MCell, dblife, PBM, apgcodes, pictures in two symbols, and lists of coordinates or ships.';

/** The files to skip in a zip: what archivers add, and the colours, icons and scripts that can look like patterns. */
const NOT_PATTERNS = [/(?:^|\/)(?:\.[^./]|__MACOSX\/)/i, /\.(?:colors|icons|lua|py|pl)$/i];

export const isPassedOver = (path: string): boolean => NOT_PATTERNS.some((shape) => shape.test(path));

/** Unlike other errors in one file of a zip, this one fails the whole zip. */
export class TooManyPatterns extends PatternError {}

export const tooManyPatterns = (): PatternError =>
  new TooManyPatterns(`There are too many patterns here: the limit is ${MAX_PATTERNS.toLocaleString('en-US')}.`);

function withNotice(find: FoundPattern, notice?: () => string): PatternAmongOthers {
  if (!notice) return find;
  const read = () => {
    const scene = find.read();
    return { ...scene, notices: [...scene.notices, notice()] };
  };
  return { ...find, read, leftOutNotice: notice };
}

/**
 * Picks the patterns out of a text's items. Doubtful ones count only if there is nothing else. A pattern gets a notice
 * about skipped text next to it that looks like cells: always for a block, and for a single line if the pattern is
 * open-ended or a line of a list.
 */
function patternsAmong(items: readonly TextItem[], hasRuleFiles: boolean): PatternAmongOthers[] {
  const hasSure = hasRuleFiles || items.some(({ find }) => find && find.confidence !== 'doubtful');
  const patterns: FoundPattern[] = [];
  const gaps: TextItem[][] = [[]];
  for (const item of items) {
    if (item.find && !(hasSure && item.find.confidence === 'doubtful')) {
      patterns.push(item.find);
      gaps.push([]);
    } else if (item.noticeIfLeftOut) gaps[patterns.length].push(item);
  }
  return patterns.map((pattern, i) => {
    const leftOut = [...gaps[i], ...gaps[i + 1]].find(
      ({ isBlock }) => isBlock || pattern.isOpenEnded || pattern.isListed,
    );
    return withNotice(pattern, leftOut?.noticeIfLeftOut);
  });
}

/**
 * Finds a file's patterns, and adds its rule files to `rules`. Rule files that come without a pattern serve the whole
 * input. One that is in a pattern's file serves only that file.
 */
export function patternsInFile({ path, text }: TextFile, rules: RuleBook, fileName: string): PatternCandidate[] {
  const fullPath = [fileName, path].filter(Boolean).join('/');
  const { ruleFiles, items } = findInText(text(), rules, fullPath);
  const seen: TextItem[] = [];
  let count = 0;
  for (const item of path && RULE_FILE_NAME.test(path) ? [] : items) {
    seen.push(item);
    if (item.find) count++;
    if (count > MAX_PATTERNS) throw tooManyPatterns();
  }
  const patterns = patternsAmong(seen, ruleFiles.length > 0);
  for (const file of ruleFiles) {
    rules.files.push(file);
    if (patterns.length === 0 && (!path || RULE_FILE_NAME.test(path))) rules.shared.add(file);
  }
  return patterns.map((find) => ({
    ...find,
    file: path,
    read: path ? () => withLocation(() => path, find.read) : find.read,
  }));
}

async function textFilesIn(input: Input, onlyFile?: string): Promise<TextFile[]> {
  if (input.length > MAX_TEXT_BYTES) throw tooMuchText();
  if (typeof input === 'string') return [{ path: '', text: () => input }];
  const isWanted = (path: string) =>
    onlyFile === undefined ||
    RULE_FILE_NAME.test(path) ||
    /\.zip$/i.test(path) ||
    `${onlyFile}/`.startsWith(`${path}/`);
  const { unpack } = await import('./input/unpack.ts');
  // Files that are not patterns are unpacked too, so that their checks catch a pattern whose name was damaged.
  return (await unpack(input, isWanted)).filter(({ path }) => !isPassedOver(path));
}

/**
 * Finds every pattern in a text, a file or a zip, in order. Any rule files go into `rules`, where the patterns will
 * look for them. Rejects with a `PatternError` if there is neither a pattern nor a rule file.
 */
export async function findPatterns(
  input: Input,
  rules = new RuleBook(),
  { fileName = '', onlyFile, onFileWithout }: FindOptions = {},
): Promise<PatternCandidate[]> {
  const files = await textFilesIn(input, onlyFile);
  const ruleFilesBefore = rules.files.length;
  const found: PatternCandidate[] = [];
  for (const file of files) {
    const countBefore = found.length + rules.files.length;
    try {
      found.push(...patternsInFile(file, rules, fileName));
    } catch (error) {
      // A zip may hold pictures and web pages beside its patterns.
      if (!file.path || !(error instanceof PatternError) || error instanceof TooManyPatterns) throw error;
    }
    if (found.length > MAX_PATTERNS) throw tooManyPatterns();
    if (file.path && found.length + rules.files.length === countBefore) onFileWithout?.(file.path);
  }
  if (found.length > 0 || rules.files.length > ruleFilesBefore) return found;
  const isZip = files.length !== 1 || files[0].path !== '';
  throw new PatternError(
    `${isZip ? 'The zip archive holds no pattern' : 'This does not look like a pattern'}. ${FORMATS}`,
  );
}

/** Gives `rules` the text of the rule file for a name, or records that there is none if `text` is undefined. */
export function supplyRule(rules: RuleBook, name: string, text: string | undefined): void {
  if (text === undefined) {
    rules.supplied.set(name, null);
    return;
  }
  const path = `${name}.rule`;
  const { ruleFiles } = withLocation(
    () => path,
    () => findInText(text, rules, path),
  );
  const defined = ruleFiles.filter(({ isDefined }) => isDefined);
  const file = defined.find((each) => each.name === name) ?? defined.at(0) ?? ruleFiles.at(0);
  if (!file) throw new PatternError(`${path}: A rule file starts with @RULE and its name.`);
  rules.supplied.set(name, file);
}

/** The order in which candidates are tried, lowest first. */
function rankOf({ confidence, quoted }: PatternCandidate): number {
  if (confidence === 'doubtful') return 3;
  return confidence === 'mentioned' ? 2 : Number(quoted);
}

/**
 * Reads the first pattern, preferring one that is not in a quotation, and adds a notice if there are others. If a
 * candidate with no header or signature cannot be read, the next one is tried.
 */
export function readFirst<T extends PatternCandidate>(candidates: readonly T[]): { scene: OpenedScene; candidate: T } {
  let refusal: PatternError | undefined;
  for (const candidate of candidates.toSorted((a, b) => rankOf(a) - rankOf(b))) {
    try {
      const scene = candidate.read();
      const which = `Only number ${candidates.indexOf(candidate) + 1} of the ${candidates.length} patterns here was opened.`;
      const others =
        candidates.length === 1 ? [] : [refusal ? `${which} Another could not be read. ${refusal.message}` : which];
      return { scene: { ...scene, notices: [...others, ...scene.notices] }, candidate };
    } catch (error) {
      if (!(error instanceof PatternError) || error instanceof MissingRule || candidate.confidence === 'labelled')
        throw error;
      refusal ??= error;
    }
  }
  throw refusal ?? new PatternError('This holds a rule file, but no pattern.');
}
