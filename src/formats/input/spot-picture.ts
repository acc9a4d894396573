// Finds where a picture of cells starts and ends, among titles, size lines, rulers and other pictures.
import { MAX_COMMENT_LINES } from '../limits.ts';
import type { Line, SourceText } from '../source.ts';
import { readPicture } from '../text/read-picture.ts';
import {
  ALIVE,
  bareRow,
  contentOf,
  DEAD,
  fieldsOf,
  firstAxisIn,
  isCellRow,
  isRow,
  pairIn,
  PLAIN_ROW,
} from '../text/rows.ts';
import { headerIn } from './spot-rle.ts';
import { isComment, isLast, type ScanPosition, type ScanResult, type Spotter, type Confidence } from './spotter.ts';

const SIZE_LINE = /^([1-9]\d*)(?:[\s,;x×]+(\d+))?$/;
const RULER = /^(?:-+|_+|#+)$/;

/** Rows with no empty line between them. */
interface RowBlock {
  end: number;
  rows: number;
  cells: number;
  /** The width in cells, or NaN if the rows differ. */
  width: number;
  /** Whether any row ends in a dead cell. Writers who leave such cells out also write dead rows as empty lines. */
  isPadded: boolean;
  /** Whether every row has only plaintext's symbols. */
  isPlain: boolean;
  /** Whether every row is a pair of coordinates. */
  isPairs: boolean;
  /** Whether each row is one symbol over and over, as the rulers in prose are. */
  isBars: boolean;
  hasLiveCells: boolean;
  deadSymbol: string;
}

const isNote = (line: string) => line.startsWith('!');

/** Whether a line that is not a valid row was meant as one, and so must be reported and not skipped as prose. */
function isDamaged(row: string, neighbour: string): boolean {
  if (/^\p{L}\p{Ll}+$/u.test(row) && !PLAIN_ROW.test(row.slice(0, 2))) return false;
  const fields = fieldsOf(row);
  const wanted = fieldsOf(neighbour);
  const isNumbers = typeof wanted !== 'string' && /^[-+.\d\s,;]+$/.test(row);
  if (isNumbers && (typeof fields !== 'string' || pairIn(neighbour))) return true;
  // One number is enough in a list of coordinates, unless the line is a title such as "Pattern 1".
  if (pairIn(neighbour) && fields.length <= 3 && !/^\p{Lu}\p{Ll}{2,} \d+:?$/u.test(row) && typeof fields !== 'string')
    return fields.some((field) => /^[+-]?\d+$/.test(field));
  let likeCells = 0;
  for (const field of fields) if (!field || isCellRow(field) || /^[-+.\d]+$/.test(field)) likeCells++;
  const startsAlike = /^[.Oo*]{2}/.test(row) && PLAIN_ROW.test(neighbour);
  if (likeCells * 2 > fields.length && (fields.length === wanted.length || startsAlike)) return true;
  // A row with a remark after it.
  const start = row.slice(0, neighbour.length);
  return /^\s/.test(row.slice(neighbour.length)) && neighbour.length > 2 && !RULER.test(start) && isCellRow(start);
}

/** Whether a line of one repeated symbol is a ruler beside a block, and not one of its rows. */
function isRulerFor({ deadSymbol, isPadded, rows, width }: RowBlock, row: string): boolean {
  if (!RULER.test(row)) return false;
  const isOtherDeadSymbol = row[0] !== '#' && deadSymbol !== '' && deadSymbol !== row[0];
  return isOtherDeadSymbol || (isPadded && rows > 1 && width > 0 && width !== row.length);
}

function continues(block: RowBlock, row: string, before: string): boolean {
  if (isRulerFor(block, row)) return false;
  if (isCellRow(row) || (block.isPairs && pairIn(row))) return true;
  return isDamaged(row, before) && headerIn(row) < 0;
}

function blockFrom(source: SourceText, first: Line | null): RowBlock | null {
  let before = bareRow(first?.text ?? '');
  if (!first || !isRow(before)) return null;
  const block = { end: 0, rows: 0, cells: 0, width: fieldsOf(before).length, deadSymbol: '' };
  const found: RowBlock = {
    ...block,
    isPadded: false,
    isPlain: true,
    isPairs: true,
    isBars: true,
    hasLiveCells: false,
  };
  for (let line: Line | null = first; line?.text; line = source.lineFrom(line.end + 1)) {
    const row = bareRow(line.text);
    if (line !== first && !continues(found, row, before)) break;
    found.end = line.end;
    const content = contentOf(row);
    if (!content) continue;
    before = row;
    const { length } = fieldsOf(row);
    found.rows++;
    found.cells += length;
    if (length !== found.width) found.width = NaN;
    found.isPadded ||= content.length > 1 && DEAD.test(content.slice(-1));
    found.isPlain &&= PLAIN_ROW.test(row);
    found.isPairs &&= pairIn(row) !== null;
    found.isBars &&= /^(?:\*+|#+|-+|_+)$/.test(row);
    found.hasLiveCells ||= ALIVE.test(row) || found.isPairs;
    found.deadSymbol ||= DEAD.exec(row)?.[0] ?? '';
  }
  return found;
}

/** Whether two blocks with an empty line between them are one picture, and not two. */
function joins(above: RowBlock, below: RowBlock): boolean {
  if (above.isPairs || below.isPairs) return above.isPairs && below.isPairs;
  if (above.width === below.width && (above.isPadded || below.isPadded))
    return above.rows !== below.rows || above.rows < 3;
  if (above.isPlain !== below.isPlain) return false;
  const isWhole = ({ rows, width }: RowBlock) => rows > 1 && width > 0;
  return !(above.isPadded || below.isPadded) || (above.isPlain && !(isWhole(above) && isWhole(below)));
}

/** Whether a line that could be a row is a size or a ruler above the real ones. */
function isHeading(source: SourceText, line: Line, row: string): boolean {
  const size = SIZE_LINE.exec(contentOf(row));
  const next = size || RULER.test(row) ? source.lineAfter(line) : null;
  const nextRow = bareRow(next?.text ?? '');
  if (!isRow(nextRow) || nextRow === row || (size?.[2] && pairIn(nextRow))) return false;
  // Beside a tab, one number is half of a pair and not a count.
  if (size && !isCellRow(row)) return !(pairIn(nextRow) && source.text.slice(line.start, line.end).includes('\t'));
  const below = blockFrom(source, next);
  if (!below?.hasLiveCells) return false;
  if (!size) return isRulerFor(below, row);
  const isSide = (text?: string) => !text || Number(text) === below.rows || Number(text) === below.width;
  return size[1] !== '1' && fieldsOf(row).length !== below.width && isSide(size[1]) && isSide(size[2]);
}

/**
 * If comment lines lead from `first` straight to an RLE header, gives the header's index. They are then not a picture.
 */
function endOfHeaderComments(source: SourceText, first: Line): number | null {
  let line: Line | null = first;
  for (let count = 0; line && isComment(line.text) && count < MAX_COMMENT_LINES; count++)
    line = source.lineFrom(line.end + 1);
  return line && line !== first && headerIn(line.text) >= 0 ? line.start : null;
}

function resultFor({ source, line, lexiconEntry }: ScanPosition, end: number, confidence: Confidence): ScanResult {
  const read = () => readPicture(source.part(line.start, end), lexiconEntry);
  return { end, patterns: [{ confidence, isOpenEnded: true, isListed: lexiconEntry !== '', read }] };
}

/** Spots a `.cells` file: notes and then rows, with any empty lines and more notes among them. */
function spotPlaintext(position: ScanPosition): ScanResult {
  const { source, line: first } = position;
  let last = first;
  let before = '';
  for (let line = source.lineAfter(first); line; line = source.lineAfter(line)) {
    const row = bareRow(line.text);
    if (isNote(row) ? before && /^! ?Name:/i.test(row) : headerIn(row) >= 0) break;
    const isAmongRows = () => before && line.start === last.end + 1 && isRow(source.lineFrom(line.end + 1)?.text ?? '');
    if (!isNote(row) && !isRow(row) && !isDamaged(row, before) && !isAmongRows()) break;
    last = line;
    if (!isNote(row)) before = row;
  }
  const isEmptyFile = first.text.startsWith('!Name:') && isLast(source, last.end);
  return before || isEmptyFile ? resultFor(position, last.end, 'labelled') : { end: last.end };
}

function confidenceOf({ source, isFirst, lexiconEntry }: ScanPosition, picture: RowBlock): Confidence | null {
  const { end, rows, cells, width, isBars, isPairs, isPlain, hasLiveCells } = picture;
  const isAlone = isFirst && isLast(source, end);
  if (!hasLiveCells) return isAlone && (isPlain || rows > 1) ? 'doubtful' : null;
  // A table of numbers in a post is seldom a pattern.
  if (isPairs && rows > 1) return isAlone ? 'shaped' : 'doubtful';
  if (isPairs) return isAlone ? 'doubtful' : null;
  if ((rows > 1 && cells > 3 && (width > 0 || !isBars)) || (lexiconEntry && isPlain)) return 'shaped';
  if (rows > 1) return 'doubtful';
  if (isPlain) return isAlone || (cells > 2 && isLast(source, end)) ? 'doubtful' : null;
  return isAlone && cells > 2 ? 'doubtful' : null;
}

export const spotPicture: Spotter = (position) => {
  const { source, line } = position;
  if (isNote(line.text)) return spotPlaintext(position);
  const row = bareRow(line.text);
  let next: Line | null = line;
  if (!isRow(row)) next = firstAxisIn(row) ? source.lineAfter(line) : source.lineFrom(line.end + 1);
  const nextRow = bareRow(next?.text ?? '');
  if (!isRow(nextRow)) return null;
  if (isHeading(source, line, row)) return { end: line.end, isHeading: true };
  if (next !== line && !(firstAxisIn(row) ? pairIn(nextRow) : isDamaged(row, nextRow))) return null;
  let block = blockFrom(source, next);
  if (!block) return null;

  const whole = { ...block };
  for (;;) {
    const below = blockFrom(source, source.lineAfter({ ...line, end: block.end }));
    if (!below) break;
    if (source.text[block.end + 1] !== '\n' && source.lineFrom(block.end + 1)?.text) break;
    if (!joins(block, below)) break;
    whole.end = below.end;
    whole.rows += below.rows;
    whole.cells += below.cells;
    whole.isBars &&= below.isBars;
    whole.hasLiveCells ||= below.hasLiveCells;
    block = below;
  }
  const confidence = confidenceOf(position, whole);
  if (!confidence) return { end: whole.end };
  const header = endOfHeaderComments(source, line);
  return header === null ? resultFor(position, whole.end, confidence) : { end: header, isHeading: true };
};

const BRACKETED_ROW = String.raw`[[({]([^[\](){}]*)[\])}]`;
const QUOTED_ROW = String.raw`"([^"\n]{2,})"|'([^'\n]{2,})'`;
const ARRAY_ITEM = String.raw`[\s,]*(?:${BRACKETED_ROW}|${QUOTED_ROW})`;
/** The rows of the array that opens at `start`. */
function rowsInBrackets(text: string, start: number): { rows: string[]; end: number; isClosed: boolean } {
  const item = new RegExp(ARRAY_ITEM, 'y');
  const rows: string[] = [];
  let end = start + 1;
  item.lastIndex = end;
  for (let match = item.exec(text); match; match = item.exec(text)) {
    rows.push((match[1] ?? match[2] ?? match[3]).replace(/\s+/g, ' ').trim());
    end = item.lastIndex;
  }
  const closing = /[\s,]*[\])}]/y;
  closing.lastIndex = end;
  return { rows, ...(closing.test(text) ? { end: closing.lastIndex, isClosed: true } : { end, isClosed: false }) };
}

/** Spots an array of rows as JSON and programs write it, laid out in any way. */
export const spotBracketedRows: Spotter = ({ source, line, isFirst }) => {
  if (isComment(line.text) || isNote(line.text)) return null;
  for (const { index } of source.text.slice(line.start, line.end).matchAll(/[[({](?=\s*(?:[[({"']|$))/g)) {
    const start = line.start + index;
    const { rows, end, isClosed } = rowsInBrackets(source.text, start);
    if (!rows.map(bareRow).some((row) => row.length > 1 && isRow(row))) continue;
    const isGrid = rows.length > 1 && rows.some((row) => !pairIn(bareRow(row)));
    const read = () =>
      isClosed
        ? readPicture(source.inPlaceOfLine(start, rows.join('\n')))
        : source.fail('This list of rows has no closing bracket. It may be cut off.', end);
    const confidence = isGrid || (isFirst && isLast(source, end)) ? 'shaped' : 'doubtful';
    return { end, patterns: [{ confidence, read }] };
  }
  return null;
};
