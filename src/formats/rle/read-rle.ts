import { crop } from '../../life/pattern/combine.ts';
import { populationOf } from '../../life/pattern/measure.ts';
import { translate, type Pattern } from '../../life/pattern/pattern.ts';
import { areaOf } from '../../life/topology/board.ts';
import { SceneDraft, type OpenedScene } from '../draft.ts';
import { defaultCorner, fileOrigin } from '../grid.ts';
import { MAX_SPAN } from '../limits.ts';
import { RowWriter } from '../row-writer.ts';
import { quote, type SourceText } from '../source.ts';
import { RunScanner } from './run-scanner.ts';

export const RULE_FIELD = /^rule\s*=\s*/i;
/** A header field such as `h = 5`, by which older programs placed a pattern. */
const OFFSET_FIELD = /(?<![^\s,])[hv]\s*=\s*[+-]?\d+[\s,]*/gi;
/** The start of a header: `x = 3, y = 3` in either order, or only one of the two. */
const HEADER_SIZE = /^(?:[xy]\s*=\s*[+-]?\d+[\s,]*){1,2}/i;
const RULE_LINE = /^#r(?:\s|[BbSs]?[\d/])/;

interface Preamble {
  /** The rule on the header line, which overrides any `#r` line. */
  headerRule: string;
  hasHeader: boolean;
  position: { x: bigint; y: bigint } | null;
  width: number;
  height: number;
  bodyStart: number;
}

function readHashLine(line: string, draft: SceneDraft, preamble: Preamble): void {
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

/**
 * Splits a header line. `body` is any cells that follow on the same line, and `stray` is anything else that is left.
 */
export function splitHeader(line: string): { size: string; rule: string; body: string; stray: string } {
  const size = HEADER_SIZE.exec(line)?.[0] ?? '';
  const fields = line.slice(size.length).replace(OFFSET_FIELD, '');
  const hasBody = /[$!]/.test(fields);
  const value = fields.replace(RULE_FIELD, '');
  const ruleField = hasBody ? value.split(/\s/, 1)[0] : value;
  const rule = value === fields ? '' : ruleField;
  const rest = value.slice(rule.length);
  const isBody = hasBody && !/^[^!]*=/.test(rest);
  return { size, rule: rule.replace(/,\s*$/, ''), body: isBody ? rest : '', stray: isBody ? '' : rest.trim() };
}

/** Reads the header line into `preamble`. Returns whether the body follows on the same line. */
function readHeader(line: string, source: SourceText, preamble: Preamble): boolean {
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

function readPreamble(source: SourceText, start: number, draft: SceneDraft): Preamble {
  const preamble: Preamble = {
    headerRule: '',
    hasHeader: false,
    position: null,
    width: 0,
    height: 0,
    bodyStart: source.text.length,
  };
  let rule: [text: string, index: number] | null = null;
  /** Reads a line that is blank, a comment or a rule. Returns false for any other line. */
  const readNote = (line: string) => {
    let named: string | null = null;
    if (RULE_LINE.test(line)) named = line.slice(2);
    else if (RULE_FIELD.test(line)) named = line.replace(RULE_FIELD, '');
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

/** Reads any token but `b`, `o`, digits, line breaks and `#` lines. Returns the index of the token's last character. */
function readRareToken(at: number, count: number, writer: RowWriter, draft: SceneDraft): number {
  const { text } = draft.source;
  const symbol = text[at];
  const stateOf = (letter = '') => (letter >= 'A' && letter <= 'X' ? letter.charCodeAt(0) - 64 : 0);
  if (symbol === '$') {
    writer.endRows(count, at);
  } else if (symbol === '.') {
    writer.run(count, 0, at);
  } else if (symbol === '?') {
    writer.undecidedRun(count, at);
    draft.notice('Cells marked "?", which a search left undecided, were read as dead.');
  } else if (stateOf(symbol) > 0) {
    const advice =
      'BO'.includes(symbol) && draft.rule.states === 2
        ? ' In RLE capitals are states: dead and live cells are "b" and "o".'
        : '';
    writer.run(count, draft.checkState(stateOf(symbol), at, advice), at);
  } else if (symbol >= 'p' && symbol <= 'y') {
    const low = stateOf(text[at + 1]);
    writer.run(count, low === 0 ? 1 : draft.checkState((symbol.charCodeAt(0) - 111) * 24 + low, at), at);
    if (low > 0) return at + 1;
  } else {
    draft.notice('Characters that mean nothing in RLE were skipped.');
  }
  return at;
}

/** Reads a `#` line among the cells, and returns the index of the line's end. */
function readHashLineInBody(at: number, { headerRule }: Preamble, draft: SceneDraft): number {
  const { source } = draft;
  source.position = at;
  const line = source.nextLine() ?? '';
  if (RULE_LINE.test(line) && !headerRule) draft.setRule(line.slice(2));
  else draft.addHashLine(line);
  return source.position - 1;
}

/** Adds a notice if a body that has no `!` looks incomplete. */
function noticeIfCutOff(writer: RowWriter, lastCount: number, { height }: Preamble, draft: SceneDraft): void {
  const rows = writer.y + (writer.x > 0 ? 1 : 0);
  if (rows < height) draft.notice(`The pattern looks cut off: it has no "!", and only ${rows} of its ${height} rows.`);
  else if (lastCount > 0) draft.notice('The pattern looks cut off: it has no "!", and ends in the middle of a run.');
}

/** Keeps the lines after the `!` as comments. The source includes such lines only if they hold a viewer script. */
function readScriptAfter(at: number, draft: SceneDraft): void {
  const { source } = draft;
  source.position = at + 1;
  for (let line = source.nextLine(); line !== null; line = source.nextLine())
    if (line) draft.addComment(line.replace(/^#[CcDO]?/, ''));
}

function readBody(preamble: Preamble, writer: RowWriter, draft: SceneDraft): Pattern {
  const { text } = draft.source;
  const scanner = new RunScanner(text);
  for (let at = preamble.bodyStart, carried = 0; ; at++) {
    at = scanner.scan(at, carried);
    const { words, cells, count } = scanner;
    if (cells > 0) writer.words(words, cells, at);
    if (at >= text.length) noticeIfCutOff(writer, count, preamble, draft);
    if (text[at] === '!') readScriptAfter(at, draft);
    if (at >= text.length || text[at] === '!') return writer.finish();
    // A line may end in a count whose symbol comes after a comment.
    carried = text[at] === '#' ? count : 0;
    if (text[at] === 'b' || text[at] === 'o') writer.run(count || 1, Number(text[at] === 'o'), at);
    else if (text[at] === '#') at = readHashLineInBody(at, preamble, draft);
    else at = readRareToken(at, count || 1, writer, draft);
  }
}

/** Reads an RLE whose header, or else body, is at `start`. Before that there may be comments, mixed with any prose. */
export function readRle(source: SourceText, start: number): OpenedScene {
  const draft = new SceneDraft(source);
  const preamble = readPreamble(source, start, draft);
  const { position, hasHeader, width, height } = preamble;
  const writer = new RowWriter(source);
  const body = readBody(preamble, writer, draft);
  const { board } = draft;
  const area = areaOf(board);
  const kept = area ? crop(body, area) : body;
  const dropped = area ? populationOf(body) - populationOf(kept) : 0n;
  if (dropped > 0n) draft.notice(`Cells beyond the grid's width or height were dropped: ${dropped}.`);
  const hasSize = [width, height].every((side) => side > 0 && side <= MAX_SPAN);
  const size = hasSize ? { width: BigInt(width), height: BigInt(height) } : null;
  const corner = position ?? defaultCorner(board, size);
  const header = hasHeader ? { ...corner, width: size?.width ?? 0n, height: size?.height ?? 0n } : undefined;
  const scene = draft.finish(translate(kept, corner.x, corner.y), { header });
  const undecided = writer.finishUndecided();
  if (!undecided) return scene;
  const origin = fileOrigin(board);
  return { ...scene, undecided: translate(translate(undecided, corner.x, corner.y), origin.x, origin.y) };
}
