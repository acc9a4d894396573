import { crop } from '../../life/pattern/combine.ts';
import { populationOf } from '../../life/pattern/measure.ts';
import { translate, type Pattern } from '../../life/pattern/pattern.ts';
import { areaOf } from '../../life/topology/board.ts';
import { Draft, type OpenedScene } from '../draft.ts';
import { usualCorner } from '../grid.ts';
import { MAX_SPAN } from '../limits.ts';
import { RowWriter } from '../row-writer.ts';
import { quote, type Source } from '../source.ts';
import { RunScanner } from './run-scanner.ts';

export const RULE_FIELD = /^rule\s*=\s*/i;
/** Such as `h = 5`, by which older programs placed a pattern. */
const OFFSET_FIELD = /(?<![^\s,])[hv]\s*=\s*[+-]?\d+[\s,]*/gi;
const RULE_LINE = /^#r(?:\s|[BbSs]?[\d/])/;

interface Preamble {
  /** It takes the place of any `#r` line. */
  headerRule: string;
  hasHeader: boolean;
  position: { x: bigint; y: bigint } | null;
  width: number;
  height: number;
  bodyStart: number;
}

function readHashLine(line: string, draft: Draft, preamble: Preamble): void {
  if (!line.startsWith('#CXRLE')) return draft.addHashLine(line);
  const position = /Pos\s*=\s*([^\s,]*)(?:\s*,\s*(\S*))?/i.exec(line);
  if (position) {
    preamble.position = {
      x: draft.wholeNumber(position[1], 'position'),
      y: draft.wholeNumber(position[2] ?? '', 'position'),
    };
  }
  const generation = /Gen\s*=\s*(\S*)/i.exec(line);
  if (generation) draft.setGeneration(generation[1]);
}

/** The parts of a header line. `stray` is whatever is neither its size, nor its rule, nor a body that follows on. */
export function splitHeader(line: string): { size: string; rule: string; body: string; stray: string } {
  const size = /^[xy]\s*=\s*[+-]?\d+[\s,]*(?:[xy]\s*=\s*[+-]?\d+[\s,]*)?/i.exec(line)?.[0] ?? '';
  const fields = line.slice(size.length).replace(OFFSET_FIELD, '');
  const hasBody = /[$!]/.test(fields);
  const value = fields.replace(RULE_FIELD, '');
  const rule = value === fields ? '' : hasBody ? value.split(/\s/, 1)[0] : value;
  const rest = value.slice(rule.length);
  const isBody = hasBody && !/^[^!]*=/.test(rest);
  return { size, rule: rule.replace(/,\s*$/, ''), body: isBody ? rest : '', stray: isBody ? '' : rest.trim() };
}

/** Returns whether the body follows on the same line. */
function readHeader(line: string, source: Source, preamble: Preamble): boolean {
  const { size, rule, body, stray } = splitHeader(line);
  if (!size) source.fail(`The header ${quote(line)} should look like "x = 3, y = 3".`);
  if (stray) source.fail(`The header has ${quote(stray)} where "rule = " or the end of the line should be.`);
  preamble.width = Number(/x\s*=\s*(\S\d*)/i.exec(size)?.[1] ?? 0);
  preamble.height = Number(/y\s*=\s*(\S\d*)/i.exec(size)?.[1] ?? 0);
  preamble.headerRule = rule;
  preamble.hasHeader = true;
  if (body) preamble.bodyStart = source.lineStart + line.length - body.length;
  return body !== '';
}

function readPreamble(source: Source, start: number, draft: Draft): Preamble {
  const preamble: Preamble = {
    headerRule: '',
    hasHeader: false,
    position: null,
    width: 0,
    height: 0,
    bodyStart: source.text.length,
  };
  let rule: [text: string, index: number] | null = null;
  /** Returns false for a line that is neither blank, nor a comment, nor a rule. */
  const readNote = (line: string) => {
    const named = RULE_LINE.test(line) ? line.slice(2) : RULE_FIELD.test(line) ? line.replace(RULE_FIELD, '') : null;
    if (named === null && line.startsWith('#')) readHashLine(line, draft, preamble);
    else if (named !== null && !preamble.headerRule) rule = [named, source.lineStart];
    return named !== null || line === '' || line.startsWith('#');
  };
  for (let line = source.nextLine(); line !== null && source.position <= start; line = source.nextLine())
    readNote(line);

  source.position = start;
  for (let line = source.nextLine(); line !== null; line = source.nextLine()) {
    if (source.lineStart === start && /^[xy]\s*=/i.test(line)) {
      const hasBody = readHeader(line, source, preamble);
      if (preamble.headerRule) rule = [preamble.headerRule, start];
      if (hasBody) break;
    } else if (!readNote(line)) {
      preamble.bodyStart = source.lineStart;
      break;
    }
  }
  if (rule) draft.setRule(...rule);
  return preamble;
}

/** Everything but `b`, `o`, digits, line breaks and `#` lines. Returns the index of the token's last character. */
function readRareToken(at: number, count: number, pen: RowWriter, draft: Draft): number {
  const { text } = draft.source;
  const symbol = text[at];
  const stateOf = (letter = '') => (letter >= 'A' && letter <= 'X' ? letter.charCodeAt(0) - 64 : 0);
  if (symbol === '$') {
    pen.endRows(count, at);
  } else if (symbol === '.') {
    pen.run(count, 0, at);
  } else if (symbol === '?') {
    pen.run(count, 0, at);
    draft.notice('Cells marked "?", which a search left undecided, were read as dead.');
  } else if (stateOf(symbol) > 0) {
    const advice =
      'BO'.includes(symbol) && draft.rule.states === 2
        ? ' In RLE capitals are states: dead and live cells are "b" and "o".'
        : '';
    pen.run(count, draft.checkState(stateOf(symbol), at, advice), at);
  } else if (symbol >= 'p' && symbol <= 'y') {
    const low = stateOf(text[at + 1]);
    pen.run(count, low === 0 ? 1 : draft.checkState((symbol.charCodeAt(0) - 111) * 24 + low, at), at);
    if (low > 0) return at + 1;
  } else {
    draft.notice('Characters that mean nothing in RLE were skipped.');
  }
  return at;
}

/** Returns the index of the line's end. */
function readHashLineInBody(at: number, { headerRule }: Preamble, draft: Draft): number {
  const { source } = draft;
  source.position = at;
  const line = source.nextLine() ?? '';
  if (RULE_LINE.test(line) && !headerRule) draft.setRule(line.slice(2));
  else draft.addHashLine(line);
  return source.position - 1;
}

/** For a body with no `!`. */
function noticeIfCutOff(pen: RowWriter, lastCount: number, { height }: Preamble, draft: Draft): void {
  const rows = pen.y + (pen.x > 0 ? 1 : 0);
  if (rows < height) draft.notice(`The pattern looks cut off: it has no "!", and only ${rows} of its ${height} rows.`);
  else if (lastCount > 0) draft.notice('The pattern looks cut off: it has no "!", and ends in the middle of a run.');
}

/** The source goes on past the `!` only for a viewer script. */
function readScriptAfter(at: number, draft: Draft): void {
  const { source } = draft;
  source.position = at + 1;
  for (let line = source.nextLine(); line !== null; line = source.nextLine())
    if (line) draft.addComment(line.replace(/^#[CcDO]?/, ''));
}

function readBody(preamble: Preamble, draft: Draft): Pattern {
  const { text } = draft.source;
  const pen = new RowWriter(draft.source);
  const scanner = new RunScanner(text);
  for (let at = preamble.bodyStart, carried = 0; ; at++) {
    at = scanner.scan(at, carried);
    const { words, cells, count } = scanner;
    if (cells > 0) pen.words(words, cells, at);
    if (at >= text.length) noticeIfCutOff(pen, count, preamble, draft);
    if (text[at] === '!') readScriptAfter(at, draft);
    if (at >= text.length || text[at] === '!') return pen.finish();
    // A line may end in a count whose symbol comes after a comment.
    carried = text[at] === '#' ? count : 0;
    if (text[at] === 'b' || text[at] === 'o') pen.run(count || 1, Number(text[at] === 'o'), at);
    else if (text[at] === '#') at = readHashLineInBody(at, preamble, draft);
    else at = readRareToken(at, count || 1, pen, draft);
  }
}

/** Its header, or else its body, is at `start`. Before that there may be comments, among any prose. */
export function readRle(source: Source, start: number): OpenedScene {
  const draft = new Draft(source);
  const preamble = readPreamble(source, start, draft);
  const { position, hasHeader, width, height } = preamble;
  const body = readBody(preamble, draft);
  const { board } = draft;
  const area = areaOf(board);
  const kept = area ? crop(body, area) : body;
  const dropped = area ? populationOf(body) - populationOf(kept) : 0n;
  if (dropped > 0n) draft.notice(`Cells beyond the grid's width or height were dropped: ${dropped}.`);
  const hasSize = [width, height].every((side) => side > 0 && side <= MAX_SPAN);
  const size = hasSize ? { width: BigInt(width), height: BigInt(height) } : null;
  const corner = position ?? usualCorner(board, size);
  const header = hasHeader ? { ...corner, width: size?.width ?? 0n, height: size?.height ?? 0n } : undefined;
  return draft.finish(translate(kept, corner.x, corner.y), { header });
}
