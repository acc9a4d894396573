// The formats that declare what they are on their first line, and how to find where a file of each ends.
import type { OpenedScene } from '../draft.ts';
import { readMacrocell } from '../macrocell/read-macrocell.ts';
import type { Line, SourceText } from '../source.ts';
import { patternsInLog } from '../text/read-apgsearch-log.ts';
import { isDblifeLine, readDblife, startsDblife } from '../text/read-dblife.ts';
import { readLife10x } from '../text/read-life10x.ts';
import { readMCell } from '../text/read-mcell.ts';
import { readPbm, startsPbm } from '../text/read-pbm.ts';
import { BLOCK_MARKUP } from './passages.ts';
import { headerIn } from './spot-rle.ts';
import { isComment, type ScanResult, type Spotter } from './spotter.ts';

interface DeclaredFormat {
  readonly startsAt: (line: Line, source: SourceText) => boolean;
  /** Whether a line that is not blank could belong to a file of this format. */
  readonly allows: (text: string) => boolean;
  /** A reader for each pattern in the file. Each throws a `PatternError` for a line that it cannot read. */
  readonly patternsIn: (source: SourceText) => (() => OpenedScene)[];
}

/** Matches a line of prose: one that starts, or goes on, as no row of cells or list of numbers does. */
const PROSE = /^[^\d.*$Oo+-]|^[-_]+$|\p{L}[^\P{L}Oo]/u;
const STARTS_AS_CELLS = /^[+-]?[\d.*$]/;

const isCommentOrCells = (text: string) => isComment(text) || !PROSE.test(text);
const signedWith = (signature: RegExp) => (line: Line) => signature.test(line.text);
/** A pattern may be read again once its rule file is supplied, so each reading gets a fresh source. */
const onePattern = (read: (source: SourceText) => OpenedScene) => (source: SourceText) => [
  () => read(source.part(0, source.text.length)),
];

const LIFE_10X = {
  startsAt: signedWith(/^#Life ?1\.0[56]/i),
  allows: isCommentOrCells,
  patternsIn: onePattern(readLife10x),
};

const DBLIFE = { startsAt: startsDblife, allows: isDblifeLine, patternsIn: onePattern(readDblife) };

/** The formats that have a signature. dblife has none, and is known by the shape of its lines. */
const SIGNED: readonly DeclaredFormat[] = [
  { startsAt: signedWith(/^\[M2\]/i), allows: isCommentOrCells, patternsIn: onePattern(readMacrocell) },
  { startsAt: signedWith(/^#MCell/i), allows: isCommentOrCells, patternsIn: onePattern(readMCell) },
  LIFE_10X,
  { startsAt: startsPbm, allows: (text) => /^[\d\s]*(?:#|$)/.test(text), patternsIn: onePattern(readPbm) },
  { startsAt: signedWith(/^@VERSION\s/), allows: (text) => /^@|^\w+_\w*\s+\d/.test(text), patternsIn: patternsInLog },
];
const FORMATS: readonly DeclaredFormat[] = [...SIGNED, DBLIFE];

const formatAt = (line: Line, source: SourceText) => FORMATS.find(({ startsAt }) => startsAt(line, source));

/** Whether a line is the first of another file, which was joined to the one that starts at `first`. */
function startsAnother(line: Line, first: Line, source: SourceText): boolean {
  if (!line.text.startsWith('!')) return SIGNED.some(({ startsAt }) => startsAt(line, source));
  // A plaintext file starts with its name, but such a line may also be among the opening comments of a dblife file.
  return /^! ?Name:/i.test(line.text) && /^[^!]/m.test(source.text.slice(first.start, line.start - 1));
}

/**
 * Where a file inside a post ends: at the first line of prose. One such line directly between two of the file's own is
 * taken for damage, and is left in for the reader to report.
 */
function endInPost(source: SourceText, first: Line, format: DeclaredFormat): number {
  const isOwn = (line: Line | null) => line !== null && line.text !== '' && format.allows(line.text);
  let last = first;
  for (let line = source.lineAfter(first); line; line = source.lineAfter(line)) {
    if (startsAnother(line, first, source)) break;
    const isDamage = () => line.start === last.end + 1 && isOwn(source.lineFrom(line.end + 1));
    if (!isOwn(line) && !isDamage()) break;
    last = line;
  }
  return last.end;
}

/**
 * Where a file that starts the text ends: after the last line that could be cells, unless another pattern starts first.
 */
function endOfWholeFile(source: SourceText, first: Line, format: DeclaredFormat): number {
  let { end } = first;
  for (let line = source.lineAfter(first); line; line = source.lineAfter(line)) {
    if (startsAnother(line, first, source)) break;
    if (!format.allows(line.text)) {
      if (headerIn(line.text) >= 0) break;
      if (!STARTS_AS_CELLS.test(line.text)) continue;
      const markup = BLOCK_MARKUP.exec(line.text);
      if (markup) return line.start + source.indentOf(line) + markup.index;
    }
    end = line.end;
  }
  return end;
}

function resultFor(source: SourceText, start: number, end: number, format: DeclaredFormat): ScanResult {
  const readers = format.patternsIn(source.part(start, end));
  return { end, patterns: readers.map((read) => ({ confidence: 'labelled', isOpenEnded: true, read })) };
}

/** The file that starts at `line`, if it declares its format. Forum markup is not looked for inside it. */
export function wholeFileAt(source: SourceText, line: Line): ScanResult | null {
  const format = formatAt(line, source);
  return format ? resultFor(source, line.start, endOfWholeFile(source, line, format), format) : null;
}

export const spotDeclared: Spotter = ({ source, line }) => {
  const format = formatAt(line, source);
  return format ? resultFor(source, line.start, endInPost(source, line, format), format) : null;
};

export const spotUnsignedLife105: Spotter = ({ source, line, notesStart }) => {
  if (!/^#P\b/.test(line.text)) return null;
  const row = source.lineAfter(line, (text) => isComment(text) && !text.startsWith('#P'));
  if (!row || !/^[.*]+$/.test(row.text)) return null;
  // The file's rule and notes come before its first block, perhaps after some prose.
  const notes = source.text.slice(notesStart, line.start).replace(/^(?![ \t]*#).*/gm, '');
  const end = endInPost(source, line, LIFE_10X);
  const read = () => readLife10x(source.part(notesStart, end, notes + source.text.slice(line.start, end)));
  return { end, patterns: [{ confidence: 'labelled', isOpenEnded: true, read }] };
};
