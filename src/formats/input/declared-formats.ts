// The formats that say what they are on their first line, and how far a file of each goes.
import type { OpenedScene } from '../draft.ts';
import { readMacrocell } from '../macrocell/read-macrocell.ts';
import type { Line, Source } from '../source.ts';
import { patternsInLog } from '../text/read-apgsearch-log.ts';
import { isDblifeLine, readDblife, startsDblife } from '../text/read-dblife.ts';
import { readLife10x } from '../text/read-life10x.ts';
import { readMCell } from '../text/read-mcell.ts';
import { readPbm, startsPbm } from '../text/read-pbm.ts';
import { BLOCK_MARKUP } from './passages.ts';
import { isComment, type Sighting, type Spotter } from './sighting.ts';
import { headerIn } from './spot-rle.ts';

interface DeclaredFormat {
  readonly startsAt: (line: Line, source: Source) => boolean;
  /** Whether a line that is not blank could be one of its own. */
  readonly allows: (text: string) => boolean;
  /** Each throws a `PatternError` for a line that it cannot read. */
  readonly patternsIn: (source: Source) => (() => OpenedScene)[];
}

/** A line that starts, or goes on, as no row of cells or list of numbers does. */
const WORDS = /^[^\d.*$Oo+-]|^[-_]+$|\p{L}[^\P{L}Oo]/u;
const STARTS_AS_CELLS = /^[+-]?[\d.*$]/;

const isCommentOrCells = (text: string) => isComment(text) || !WORDS.test(text);
const signedWith = (signature: RegExp) => (line: Line) => signature.test(line.text);
/** A pattern is read again once its rule file has come, so each reading gets a source at its start. */
const onePattern = (read: (source: Source) => OpenedScene) => (source: Source) => [
  () => read(source.part(0, source.text.length)),
];

const LIFE_10X = {
  startsAt: signedWith(/^#Life ?1\.0[56]/i),
  allows: isCommentOrCells,
  patternsIn: onePattern(readLife10x),
};

const DBLIFE = { startsAt: startsDblife, allows: isDblifeLine, patternsIn: onePattern(readDblife) };

/** Those that have a signature. */
const SIGNED: readonly DeclaredFormat[] = [
  { startsAt: signedWith(/^\[M2\]/i), allows: isCommentOrCells, patternsIn: onePattern(readMacrocell) },
  { startsAt: signedWith(/^#MCell/i), allows: isCommentOrCells, patternsIn: onePattern(readMCell) },
  LIFE_10X,
  { startsAt: startsPbm, allows: (text) => /^[\d\s]*(?:#|$)/.test(text), patternsIn: onePattern(readPbm) },
  { startsAt: signedWith(/^@VERSION\s/), allows: (text) => /^@|^\w+_\w*\s+\d/.test(text), patternsIn: patternsInLog },
];
const FORMATS: readonly DeclaredFormat[] = [...SIGNED, DBLIFE];

const formatAt = (line: Line, source: Source) => FORMATS.find(({ startsAt }) => startsAt(line, source));

/** Whether a line is the first of another file, which was joined to the one that starts at `first`. */
function startsAnother(line: Line, first: Line, source: Source): boolean {
  if (!line.text.startsWith('!')) return SIGNED.some(({ startsAt }) => startsAt(line, source));
  // A file of plaintext starts with its name, but that may also be a later line of a dblife file's comments.
  return /^! ?Name:/i.test(line.text) && /^[^!]/m.test(source.text.slice(first.start, line.start - 1));
}

/** In a post, one line of words in the thick of a file is damage, which its reader will name. Any other ends the file. */
function endInPost(source: Source, first: Line, format: DeclaredFormat): number {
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

/** A whole file goes on to its last line that could be cells, whatever stands between, unless another pattern starts. */
function endOfWholeFile(source: Source, first: Line, format: DeclaredFormat): number {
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

function sighting(source: Source, start: number, end: number, format: DeclaredFormat): Sighting {
  const readers = format.patternsIn(source.part(start, end));
  return { end, patterns: readers.map((read) => ({ standing: 'labelled', isOpenEnded: true, read })) };
}

/** The file that a text starts with, if it says what it is. No markup is looked for inside it. */
export function wholeFileAt(source: Source, line: Line): Sighting | null {
  const format = formatAt(line, source);
  return format ? sighting(source, line.start, endOfWholeFile(source, line, format), format) : null;
}

export const spotDeclared: Spotter = ({ source, line }) => {
  const format = formatAt(line, source);
  return format ? sighting(source, line.start, endInPost(source, line, format), format) : null;
};

export const spotUnsignedLife105: Spotter = ({ source, line, notesStart }) => {
  if (!/^#P\b/.test(line.text)) return null;
  const row = source.lineAfter(line, (text) => isComment(text) && !text.startsWith('#P'));
  if (!row || !/^[.*]+$/.test(row.text)) return null;
  // Its rule and notes come before its first block, perhaps after some prose.
  const notes = source.text.slice(notesStart, line.start).replace(/^(?![ \t]*#).*/gm, '');
  const end = endInPost(source, line, LIFE_10X);
  const read = () => readLife10x(source.part(notesStart, end, notes + source.text.slice(line.start, end)));
  return { end, patterns: [{ standing: 'labelled', isOpenEnded: true, read }] };
};
