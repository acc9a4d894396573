import { SceneDraft, type OpenedScene } from '../draft.ts';
import { RowWriter } from '../row-writer.ts';
import { quote, type Line, type SourceText } from '../source.ts';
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

interface PictureRow extends Line {
  /** The row as `bareRow` gives it, with any tabs at its ends, which may separate empty fields. */
  readonly cells: string;
}

/** Yields every line but the notes. A picture may have millions of rows, so they are walked again and not stored. */
function* rowsOf(source: SourceText): Generator<PictureRow> {
  for (let line = source.lineFrom(0); line; line = source.lineFrom(line.end + 1)) {
    const { text, start, end } = line;
    if (!text.startsWith('!')) yield { text, start, end, cells: bareRow(source.text.slice(start, end)) };
  }
}

function readCoordinates(source: SourceText, writer: RowWriter): void {
  let firstAxis: 'x' | 'y' | undefined;
  for (const { cells, text, start } of rowsOf(source)) {
    if (!contentOf(cells)) continue;
    const named = firstAxis ? null : firstAxisIn(cells);
    firstAxis ??= named ?? 'x';
    if (named) continue;
    const [a, b] = pairIn(cells) ?? source.fail(`${quote(text)} should be two whole numbers, x and y.`, start);
    if (firstAxis === 'x') writer.cell(a, b, start);
    else writer.cell(b, a, start);
  }
}

/**
 * The character between cells, which may be none, or null for a list of coordinates. Damaged rows are ignored here, so
 * that the error later points at them.
 */
function separatorOf(source: SourceText): string | null {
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

/** A row as one character for each cell, with a space for an empty field. */
function symbolsOf({ cells, start }: PictureRow, separator: string, source: SourceText): string {
  const fields = fieldsOf(cells, separator);
  if (typeof fields === 'string') return fields;
  const symbolOf = (field: string) => {
    if (field.length <= 1 || /^[01],0+$/.test(field)) return field[0] ?? ' ';
    const help = separator === ' ' && !/\d/.test(field) ? SPACES_HELP : SYMBOLS_HELP;
    return source.fail(`A row has ${quote(field)} where one cell should be. ${help}`, start);
  };
  return fields.map(symbolOf).join('');
}

/**
 * Checks that a picture uses one symbol for dead cells and one for live ones. `O`, `o` and `*` may mix, as may `X` and
 * `x`.
 */
class Alphabet {
  dead = '';
  alive = '';
  private unknown = /[^ ]/;

  constructor(private readonly source: SourceText) {}

  learn(symbols: string, index: number): void {
    for (let match = this.unknown.exec(symbols); match; match = this.unknown.exec(symbols)) {
      const [symbol] = match;
      if (!DEAD.test(symbol) && !ALIVE.test(symbol))
        this.source.fail(`A row of cells has ${quote(symbol)} in it. ${SYMBOLS_HELP}`, index);
      const state = DEAD.test(symbol) ? 'dead' : 'alive';
      const all = this[state] + symbol;
      if (!/^(?:.|[Oo*]+|[Xx]+)$/.test(all))
        this.source.fail(`Both ${quote(all[0])} and ${quote(symbol)} mean ${state}, so the picture is unclear.`, index);
      this[state] = all;
      this.unknown = new RegExp(`[^ ${this.alive}${this.dead}]`.replace('-', '\\-'));
    }
  }
}

/** Whether a separator makes empty fields visible, so that a dead row differs from an empty line. */
const marksFields = (separator: string) => separator !== '' && separator !== ' ';

/** Reads all the rows once, to learn their symbols and shape. Throws if blanks make the picture ambiguous. */
function survey(source: SourceText, separator: string) {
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
    for (const [spaces] of separator ? contentOf(row.cells).matchAll(/ +/g) : []) {
      spacing ||= spaces;
      if (spaces !== spacing) uneven ??= [row.start, 'is not evenly spaced'];
    }
  }
  // If every cell is written out, uneven blanks cannot stand for dead cells, and are harmless.
  const isWrittenOut = shape.isRectangle && alphabet.dead !== '' && !shape.hasEmptyFields;
  if (uneven && !isWrittenOut) source.fail(`This row ${uneven[1]}. ${SPACES_HELP}`, uneven[0]);
  const hasStrayLines = shape.isRectangle && marksFields(separator) && hasBareLines;
  return { ...shape, isWrittenOut, hasStrayLines, dead: alphabet.dead, alive: alphabet.alive };
}

function readCells(draft: SceneDraft, separator: string, isLabelled: boolean, writer: RowWriter): void {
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
    if (!contentOf(row.cells))
      writer.endRows(skipsEmptyRows || (hasStrayLines && !row.cells.includes(separator)) ? 0 : 1);
    else if (isPlaintext) writer.picture(contentOf(row.cells));
    else writer.picture(symbolsOf(row, separator, source).replace(/[-_0 ]/g, '.'));
  }
}

/** Reads plaintext, rows of any other two symbols, a spreadsheet, or a list of coordinates. `!` lines are notes. */
export function readPicture(source: SourceText, name = ''): OpenedScene {
  const draft = new SceneDraft(source);
  const isLabelled = readPlaintextNotes(draft);
  if (name) draft.setName(name);
  const writer = new RowWriter(source);
  const separator = separatorOf(source);
  if (separator === null) readCoordinates(source, writer);
  else readCells(draft, separator, isLabelled, writer);
  return finishPlaintext(draft, writer.finish());
}
