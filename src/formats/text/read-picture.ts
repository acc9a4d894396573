import { Draft, type OpenedScene } from '../draft.ts';
import { RowWriter } from '../row-writer.ts';
import { quote, type Line, type Source } from '../source.ts';
import { finishPlaintext, readPlaintextNotes } from './plaintext-notes.ts';
import {
  ALIVE,
  bareRow,
  contentOf,
  DEAD,
  fieldsOf,
  firstAxisIn,
  isCellRow,
  pairIn,
  PLAIN_ROW,
  separatorIn,
} from './rows.ts';

const SYMBOLS_HELP = 'A cell is dead as ".", "-", "_" or "0", and alive as "O", "*", "#", "X", "+" or "1".';
export const SPACES_HELP = 'Write a dead cell as ".", not as a space.';

interface Row extends Line {
  /** With the tabs at its ends, which may part empty fields. */
  readonly cells: string;
}

/** A picture may have millions of rows, so it is walked again for each question. */
function* rowsOf(source: Source): Generator<Row> {
  for (let line = source.lineFrom(0); line; line = source.lineFrom(line.end + 1)) {
    const { text, start, end } = line;
    if (!text.startsWith('!')) yield { text, start, end, cells: bareRow(source.text.slice(start, end)) };
  }
}

function readCoordinates(source: Source, pen: RowWriter): void {
  let firstAxis: 'x' | 'y' | undefined;
  for (const { cells, text, start } of rowsOf(source)) {
    if (!contentOf(cells)) continue;
    const named = firstAxis ? null : firstAxisIn(cells);
    firstAxis ??= named ?? 'x';
    if (named) continue;
    const [a, b] = pairIn(cells) ?? source.fail(`${quote(text)} should be two whole numbers, x and y.`, start);
    if (firstAxis === 'x') pen.cell(a, b, start);
    else pen.cell(b, a, start);
  }
}

/** What parts the cells, or null for coordinates. Rows that are damaged have no say, so that they get the blame. */
function separatorOf(source: Source): string | null {
  let separator = '';
  let widest = 0;
  let wideRows = 0;
  let largePairs = 0;
  for (const { cells } of rowsOf(source)) {
    const content = contentOf(cells);
    if (widest === 0 && firstAxisIn(content)) return null;
    widest = Math.max(widest, content.length);
    const pair = pairIn(content);
    if (pair?.some((value) => value !== 0 && value !== 1)) largePairs++;
    else if (isCellRow(content)) {
      separator = separatorIn(separator + content);
      if (!pair) wideRows++;
    }
  }
  if (largePairs > 0 && largePairs >= wideRows) return null;
  // Cells copied from a spreadsheet may have only one to a row.
  return separator || (widest === 1 && source.text.includes('\t') ? '\t' : '');
}

/** One character for each cell, and a space for an empty field. */
function symbolsOf({ cells, start }: Row, separator: string, source: Source): string {
  const fields = fieldsOf(cells, separator);
  if (typeof fields === 'string') return fields;
  const symbolOf = (field: string) => {
    if (field.length <= 1 || /^[01],0+$/.test(field)) return field[0] ?? ' ';
    const help = separator === ' ' && !/\d/.test(field) ? SPACES_HELP : SYMBOLS_HELP;
    return source.fail(`A row has ${quote(field)} where one cell should be. ${help}`, start);
  };
  return fields.map(symbolOf).join('');
}

/** Holds a picture to one symbol for dead cells and one for live ones, in either case. Plaintext mixes O and *. */
class Alphabet {
  dead = '';
  alive = '';
  private unknown = /[^ ]/;

  constructor(private readonly source: Source) {}

  learn(symbols: string, index: number): void {
    for (let symbol; (symbol = this.unknown.exec(symbols)?.[0]);) {
      const state = DEAD.test(symbol) ? 'dead' : ALIVE.test(symbol) ? 'alive' : null;
      if (!state) this.source.fail(`A row of cells has ${quote(symbol)} in it. ${SYMBOLS_HELP}`, index);
      const all = this[state] + symbol;
      if (!/^(?:.|[Oo*]+|[Xx]+)$/.test(all))
        this.source.fail(`Both ${quote(all[0])} and ${quote(symbol)} mean ${state}, so the picture is unclear.`, index);
      this[state] = all;
      this.unknown = new RegExp(`[^ ${this.alive}${this.dead}]`.replace('-', '\\-'));
    }
  }
}

/** Whether an empty field can be seen, so that a dead row is more than an empty line. */
const marksFields = (separator: string) => separator !== '' && separator !== ' ';

/** What can be known only from all of the rows. */
function survey(source: Source, separator: string) {
  const alphabet = new Alphabet(source);
  const shape = { isRectangle: true, hasEmptyFields: false, rows: 0, gaps: 0 };
  let first: { width: number; indent: number } | undefined;
  let spacing = '';
  let afterGap = false;
  let hasBareLines = false;
  let uneven: [index: number, how: string] | undefined;
  for (const row of rowsOf(source)) {
    if (!contentOf(row.cells)) {
      afterGap ||= first !== undefined;
      hasBareLines ||= first !== undefined && !row.cells.includes(separator);
      continue;
    }
    const symbols = symbolsOf(row, separator, source);
    alphabet.learn(symbols, row.start);
    first ??= { width: symbols.length, indent: source.indentOf(row) };
    shape.isRectangle &&= symbols.length === first.width;
    shape.hasEmptyFields ||= symbols.trimEnd().includes(' ');
    shape.rows++;
    if (afterGap) shape.gaps++;
    afterGap = false;
    if (marksFields(separator)) continue;
    if (source.indentOf(row) !== first.indent) uneven ??= [row.start, 'is indented differently from the first'];
    for (const [spaces] of separator ? contentOf(row.cells).matchAll(/ +/g) : [])
      if (spaces !== (spacing ||= spaces)) uneven ??= [row.start, 'is not evenly spaced'];
  }
  // Where every cell is written out, blanks cannot stand for any.
  const isWrittenOut = shape.isRectangle && alphabet.dead !== '' && !shape.hasEmptyFields;
  if (uneven && !isWrittenOut) source.fail(`This row ${uneven[1]}. ${SPACES_HELP}`, uneven[0]);
  const hasStrayLines = shape.isRectangle && marksFields(separator) && hasBareLines;
  return { ...shape, isWrittenOut, hasStrayLines, dead: alphabet.dead, alive: alphabet.alive };
}

function readCells(draft: Draft, separator: string, isLabelled: boolean, pen: RowWriter): void {
  const { source } = draft;
  const { isWrittenOut, hasStrayLines, rows, gaps, dead, alive } = survey(source, separator);
  const isPlaintext = !separator && PLAIN_ROW.test(dead + alive);
  const isDoubleSpaced = rows > 2 && gaps === rows - 1 && !isLabelled;
  const skipsEmptyRows = isWrittenOut && (!isPlaintext || isDoubleSpaced);
  if ((isWrittenOut || hasStrayLines) && gaps > 0 && !(isLabelled && isPlaintext) && !isDoubleSpaced) {
    const fate = skipsEmptyRows || hasStrayLines ? 'skipped' : 'read as rows of dead cells';
    draft.notice(`Empty lines between the rows were ${fate}.`);
  }
  if (!dead && separator === ' ') draft.notice(`Spaces were taken to part the cells. ${SPACES_HELP}`);
  if (!dead && !separator && alive.length > 1) draft.notice(`Each of ${quote(alive)} was read as a live cell.`);

  for (const row of rowsOf(source)) {
    if (!contentOf(row.cells)) pen.endRows(skipsEmptyRows || (hasStrayLines && !row.cells.includes(separator)) ? 0 : 1);
    else if (isPlaintext) pen.picture(contentOf(row.cells));
    else pen.picture(symbolsOf(row, separator, source).replace(/[-_0 ]/g, '.'));
  }
}

/** Plaintext, any other two symbols in rows, a spreadsheet, or a list of coordinates. `!` lines are notes. */
export function readPicture(source: Source, name = ''): OpenedScene {
  const draft = new Draft(source);
  const isLabelled = readPlaintextNotes(draft);
  if (name) draft.setName(name);
  const pen = new RowWriter(source);
  const separator = separatorOf(source);
  if (separator === null) readCoordinates(source, pen);
  else readCells(draft, separator, isLabelled, pen);
  return finishPlaintext(draft, pen.finish());
}
