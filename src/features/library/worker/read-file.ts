// Reads the patterns of one file of a collection.
import type { OpenedScene } from '../../../formats/draft.ts';
import { lexiconEntriesIn, type LexiconEntry } from '../../../formats/input/lexicon.ts';
import { patternsInFile, supplyRule, type PatternCandidate } from '../../../formats/read.ts';
import type { RuleBook } from '../../../formats/rule-book.ts';
import { writePattern } from '../../../formats/write.ts';
import { PatternError } from '../../../life/errors.ts';
import { MissingRule } from '../../../life/rules/parse-rule.ts';
import { sourceOf } from '../../../life/rules/rule.ts';
import type { Scene } from '../../../life/scene.ts';
import type { CollectionCard, PatternText } from '../model/collections/stored-types.ts';
import { describeCells, describeComments } from './cards.ts';
import { stemOf } from './source-files.ts';

/** A file with such a name is meant as a pattern, so it is reported if it is none. */
const PATTERN_FILE_NAME = /\.(?:rle|cells|lif|life|mc|mcl|l|sss|pbm)(?:\.gz)?$/i;

const NO_CELLS = { population: 0, width: 0, height: 0, picture: '', canRunPicture: false };

/** The collection's own rules, and the rule files that the browser has, by their names in lower case. */
export interface CollectionRules {
  readonly book: RuleBook;
  readonly stored: ReadonlyMap<string, string>;
}

export interface ReadPattern extends PatternText {
  readonly card: CollectionCard;
  /** Null if the pattern's rule file is missing. */
  readonly scene: Scene | null;
}

interface FileText {
  readonly path: string;
  readonly text: string;
  /** Whether the file is meant to hold patterns. In any other, such as a README, what could be prose is no pattern. */
  readonly isMeant: boolean;
}

interface PatternInFile {
  readonly candidate: PatternCandidate;
  readonly entry?: LexiconEntry;
  /** Which of its entry's pictures the pattern is, counted from 1. */
  readonly number?: number;
}

const isSure = ({ confidence }: PatternCandidate) => confidence === 'labelled' || confidence === 'shaped';

export const isMeantAsPattern = (path: string): boolean => PATTERN_FILE_NAME.test(path);

function findPatternsIn({ path, text, isMeant }: FileText, rules: RuleBook): PatternInFile[] {
  const candidatesIn = (part: string) => patternsInFile({ path, text: () => part }, rules, '');
  const inLexicon = lexiconEntriesIn(text).flatMap((entry) =>
    candidatesIn(entry.text)
      .filter(isSure)
      .map((candidate, index) => ({ candidate, entry, number: index + 1 })),
  );
  if (inLexicon.length > 0) return inLexicon;
  const candidates = candidatesIn(text).filter((candidate) => isMeant || isSure(candidate));
  return candidates.map((candidate) => ({ candidate }));
}

/** Reads a pattern, with the browser's rule file if the collection has none. Throws a `PatternError`. */
function sceneOf({ read }: PatternCandidate, { book, stored }: CollectionRules): OpenedScene {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof MissingRule) || book.supplied.has(error.ruleName)) throw error;
    supplyRule(book, error.ruleName, stored.get(error.ruleName.toLowerCase()));
    return read();
  }
}

/** `fileText` is empty unless the pattern has the file to itself. Null for a pattern with no cells. */
function patternFrom(found: PatternInFile, opened: OpenedScene, path: string, fileText: string): ReadPattern | null {
  const { candidate, entry, number = 1 } = found;
  const name = entry && (number === 1 ? entry.name : `${entry.name}, picture ${number}`);
  // A whole file gives its notices again whenever it is read. One of several patterns has them among its notes.
  const leftOut = candidate.leftOutNotice?.();
  const notices = fileText ? [] : opened.notices.filter((notice) => notice !== leftOut);
  const comments = [...notices, ...(entry ? [entry.prose] : opened.comments)];
  const scene = { ...opened, name: name ?? opened.name, comments };
  const cells = describeCells(scene);
  if (!cells) return null;
  const card: CollectionCard = {
    name: scene.name || (fileText && stemOf(path)),
    aliases: entry && number === 1 ? entry.aliases : [],
    paths: [path],
    ...describeComments(scene, fileText),
    ...cells,
  };
  // One of several patterns is written out alone, since a later release may number a text's patterns differently.
  return { card, scene, text: fileText || writePattern(scene, 'rle'), ruleFile: sourceOf(scene.rule).ruleFile };
}

/** A pattern keeps its card while its rule file is missing, and is read when that has come. */
function withoutRuleFile(rule: string, path: string, text: string): ReadPattern {
  const words = { name: stemOf(path), aliases: [], finder: '', notes: '', paths: [path] };
  return { card: { ...words, ...NO_CELLS, rule, lacksRuleFile: true }, scene: null, text };
}

/** Reads a file's patterns in turn. It tells `report` of each that cannot be read, and goes on. */
export function* patternsOfFile(
  file: FileText,
  rules: CollectionRules,
  report: (problem: string) => void,
): Generator<ReadPattern> {
  const { path, text } = file;
  const all = findPatternsIn(file, rules.book);
  if (all.length === 0 && file.isMeant) report(`${path}: This does not look like a pattern.`);
  const fileText = all.length === 1 && !all[0].entry ? text : '';
  // The patterns on both sides of a skipped line have its notice.
  const leftOut = new Set(all.flatMap(({ candidate, entry }) => (entry ? [] : (candidate.leftOutNotice?.() ?? []))));
  for (const notice of fileText ? [] : leftOut) report(`${path}: ${notice}`);
  for (const found of all) {
    try {
      const pattern = patternFrom(found, sceneOf(found.candidate, rules), path, fileText);
      if (pattern) yield pattern;
    } catch (error) {
      if (!(error instanceof PatternError)) throw error;
      if (error instanceof MissingRule && error.asksForFile && fileText)
        yield withoutRuleFile(error.ruleName, path, text);
      else report(found.entry ? `${found.entry.name}, in ${error.message}` : error.message);
    }
  }
}
