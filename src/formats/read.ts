import { PatternError, withLocation } from '../life/errors.ts';
import { MissingRule } from '../life/rules/parse-rule.ts';
import type { OpenedScene } from './draft.ts';
import { findInText, type Find, type Item } from './input/find.ts';
import { RULE_FILE_NAME } from './input/rule-files.ts';
import type { TextFile } from './input/unpack.ts';
import { MAX_PATTERNS, MAX_TEXT_BYTES, tooMuchText } from './limits.ts';
import { RuleBook } from './rule-book.ts';

export type Input = string | Uint8Array;

/** A pattern that has been found and not yet read. `file` is its path in a zip, and otherwise empty. */
export interface PatternCandidate extends Find {
  readonly file: string;
}

export interface FindOptions {
  /** The name of the input's file, which a `.table` or a `.tree` gives to its rule. */
  readonly fileName?: string;
  /** Of a zip. Searching only this one and the rule files is much quicker than searching all. */
  readonly onlyFile?: string;
}

const FORMATS =
  'The formats recognised are RLE, Life 1.05 and 1.06, macrocell, MCell, dblife, PBM, apgcodes, pictures in two symbols, and lists of coordinates or ships.';

/** What archivers add, and the colours, icons and scripts that come with patterns and can look like them. */
const NOT_PATTERNS = /(?:^|\/)(?:\.[^./]|__MACOSX\/)|\.(?:colors|icons|lua|py|pl)$/i;

/** Unlike other faults of a file in a zip, this one is not passed over. */
class TooManyPatterns extends PatternError {}

export const tooManyPatterns = (): PatternError =>
  new TooManyPatterns(`There are too many patterns here: the limit is ${MAX_PATTERNS.toLocaleString('en-US')}.`);

function withNotice(find: Find, notice?: () => string): Find {
  if (!notice) return find;
  const read = () => {
    const scene = find.read();
    return { ...scene, notices: [...scene.notices, notice()] };
  };
  return { ...find, read };
}

/**
 * The patterns that count. Doubtful ones do so only where there is nothing else. Each is told of what was left out next
 * to it: of a doubtful block always, and of a single line if that could be its own.
 */
function patternsAmong(items: readonly Item[], hasRuleFiles: boolean): Find[] {
  const hasSure = hasRuleFiles || items.some(({ find }) => find && find.standing !== 'doubtful');
  const patterns: Find[] = [];
  const gaps: Item[][] = [[]];
  for (const item of items) {
    if (item.find && !(hasSure && item.find.standing === 'doubtful')) {
      patterns.push(item.find);
      gaps.push([]);
    } else if (item.noticeIfLeftOut) gaps[patterns.length].push(item);
  }
  return patterns.map((pattern, i) => {
    const leftOut = [...gaps[i], ...gaps[i + 1]].find(({ isBlock }) => isBlock || pattern.isOpenEnded);
    return withNotice(pattern, leftOut?.noticeIfLeftOut);
  });
}

/** Rule files that come without a pattern serve all the others of the input. One within a pattern's file serves only that. */
function patternsInFile({ path, text }: TextFile, rules: RuleBook, fileName: string): PatternCandidate[] {
  const fullPath = [fileName, path].filter(Boolean).join('/');
  const { ruleFiles, items } = findInText(text(), rules, fullPath);
  const seen: Item[] = [];
  let count = 0;
  for (const item of path && RULE_FILE_NAME.test(path) ? [] : items) {
    seen.push(item);
    if (item.find && ++count > MAX_PATTERNS) throw tooManyPatterns();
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
  // Files that are no patterns are unpacked too, so that damage to a name cannot hide a pattern.
  return (await unpack(input, isWanted)).filter(({ path }) => !NOT_PATTERNS.test(path));
}

/**
 * Every pattern in a text, a file or a zip, in order. Its rule files go into `rules`, where the patterns will look for
 * them. Rejects with a `PatternError` if there is neither.
 */
export async function findPatterns(
  input: Input,
  rules = new RuleBook(),
  { fileName = '', onlyFile }: FindOptions = {},
): Promise<PatternCandidate[]> {
  const files = await textFilesIn(input, onlyFile);
  const ruleFilesBefore = rules.files.length;
  const found: PatternCandidate[] = [];
  for (const file of files) {
    try {
      found.push(...patternsInFile(file, rules, fileName));
    } catch (error) {
      // A zip may hold pictures and web pages beside its patterns.
      if (!file.path || !(error instanceof PatternError) || error instanceof TooManyPatterns) throw error;
    }
    if (found.length > MAX_PATTERNS) throw tooManyPatterns();
  }
  if (found.length > 0 || rules.files.length > ruleFilesBefore) return found;
  const isZip = files.length !== 1 || files[0].path !== '';
  throw new PatternError(
    `${isZip ? 'The zip archive holds no pattern' : 'This does not look like a pattern'}. ${FORMATS}`,
  );
}

/** Gives `rules` the text of the rule file for a name, or says that there is none. It is read as any rule file is. */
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

const rankOf = ({ standing, quoted }: PatternCandidate) =>
  standing === 'doubtful' ? 3 : standing === 'mentioned' ? 2 : Number(quoted);

/**
 * Reads the first pattern that is not quoted, and says so if there are others. Text that only has the shape of one
 * gives way to the next if it cannot be read.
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
      if (!(error instanceof PatternError) || error instanceof MissingRule || candidate.standing === 'labelled')
        throw error;
      refusal ??= error;
    }
  }
  throw refusal ?? new PatternError('This holds a rule file, but no pattern.');
}
