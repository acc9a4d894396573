import { crop } from '../life/pattern/combine.ts';
import { populationOf } from '../life/pattern/measure.ts';
import { translate, type Pattern } from '../life/pattern/pattern.ts';
import { boardRect } from '../life/scene.ts';
import { Draft, type OpenedScene } from './draft.ts';
import { fileOrigin } from './file-rule.ts';
import { RowWriter } from './row-writer.ts';
import { RunScanner } from './run-scanner.ts';
import { quote, type Source } from './source.ts';

export const RLE_HEADER = /^[ \t]*(?:x[ \t]*=|y[ \t]*=[ \t]*\d+[ \t,]*x[ \t]*=)/im;

const RULE_LINE = /^#r(?:\s|[BbSs]?[\d/])/;

interface Preamble {
  /** It takes the place of any `#r` line. */
  headerRule: string;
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

/** Reads the header line into `preamble` and returns its rule, if it has one. */
function readHeader(line: string, source: Source, preamble: Preamble): string {
  const size = /^[xy]\s*=\s*[+-]?\d+[\s,]*(?:[xy]\s*=\s*[+-]?\d+[\s,]*)?/i.exec(line);
  if (!size) source.fail(`The header ${quote(line)} should look like "x = 3, y = 3".`);
  preamble.width = Number(/x\s*=\s*(\S\d*)/i.exec(size[0])?.[1] ?? 0);
  preamble.height = Number(/y\s*=\s*(\S\d*)/i.exec(size[0])?.[1] ?? 0);

  let rest = line.slice(size[0].length);
  let rule = '';
  const keyword = /^rule\s*=\s*/i.exec(rest);
  const hasBody = /[$!]/.test(rest);
  if (keyword) {
    rest = rest.slice(keyword[0].length);
    rule = hasBody ? rest.split(/\s/, 1)[0] : rest;
    rest = rest.slice(rule.length);
  }
  if (rest.includes('=') ? !/^[^=]*!/.test(rest) : !hasBody && rest) {
    source.fail(`The header has ${quote(rest.trim())} where "rule = " or the end of the line should be.`);
  }
  preamble.bodyStart = rest ? source.text.indexOf(line, source.lineStart) + line.length - rest.length : source.position;
  return rule.replace(/,\s*$/, '');
}

function readPreamble(source: Source, draft: Draft): Preamble {
  const preamble: Preamble = { headerRule: '', position: null, width: 0, height: 0, bodyStart: source.text.length };
  const hasHeader = RLE_HEADER.test(source.text);
  let rule: [text: string, index: number] | null = null;
  let headerSeen = false;
  for (let line = source.nextLine(); line !== null; line = source.nextLine()) {
    if (RULE_LINE.test(line)) {
      if (!preamble.headerRule) rule = [line.slice(2), source.lineStart];
    } else if (line.startsWith('#')) {
      readHashLine(line, draft, preamble);
    } else if (hasHeader && !headerSeen) {
      // Anything else before the header is the prose of a post.
      if (!RLE_HEADER.test(line)) continue;
      headerSeen = true;
      preamble.headerRule = readHeader(line, source, preamble);
      if (preamble.headerRule) rule = [preamble.headerRule, source.lineStart];
      if (preamble.bodyStart < source.position) break;
      preamble.bodyStart = source.text.length;
    } else if (/^rule\s*=/i.test(line) && !preamble.headerRule) {
      rule = [line.slice(line.indexOf('=') + 1), source.lineStart];
    } else if (line) {
      preamble.bodyStart = source.lineStart;
      break;
    }
  }
  if (rule) draft.setRule(...rule);
  return preamble;
}

/** Everything but `b`, `o`, digits, line breaks and `#` lines. */
function readRareToken(at: number, count: number, pen: RowWriter, draft: Draft): void {
  const { source } = draft;
  const { text } = source;
  const symbol = text[at];
  const stateOf = (letter = '') => (letter >= 'A' && letter <= 'X' ? letter.charCodeAt(0) - 64 : 0);
  if (symbol === '$') {
    pen.endRows(count, at);
  } else if (symbol === '.') {
    pen.run(count, false, at);
  } else if (stateOf(symbol) > 0) {
    pen.run(count, draft.isAlive(stateOf(symbol), at), at);
  } else if (symbol >= 'p' && symbol <= 'y') {
    if (/^[xy] *=/.test(text.slice(at, at + 4)))
      source.fail('A second header starts before the first pattern ends with "!".', at);
    const low = stateOf(text[at + 1]);
    pen.run(count, low === 0 || draft.isAlive((symbol.charCodeAt(0) - 111) * 24 + low, at), at);
  } else {
    draft.notice('Characters that mean nothing in RLE were skipped.');
  }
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

function readBody(preamble: Preamble, draft: Draft): Pattern {
  const { text } = draft.source;
  const pen = new RowWriter(draft.source);
  const scanner = new RunScanner(text);
  for (let at = preamble.bodyStart, carried = 0; ; at++) {
    at = scanner.scan(at, carried);
    const { words, cells, count } = scanner;
    pen.words(words, cells, at);
    if (at >= text.length || text[at] === '!') return pen.finish();
    // A line may end in a count whose symbol comes after a comment.
    carried = text[at] === '#' ? count : 0;
    if (text[at] === 'b' || text[at] === 'o') pen.run(count || 1, text[at] === 'o', at);
    else if (text[at] === '#') at = readHashLineInBody(at, preamble, draft);
    else readRareToken(at, count || 1, pen, draft);
  }
}

export function readRle(source: Source): OpenedScene {
  const draft = new Draft(source);
  const preamble = readPreamble(source, draft);
  const { position, width, height } = preamble;
  const body = readBody(preamble, draft);
  const { board } = draft.fileRule;
  if (board.kind === 'plane') return draft.finish(translate(body, position?.x ?? 0, position?.y ?? 0));

  const kept = crop(body, boardRect(board));
  const dropped = populationOf(body) - populationOf(kept);
  if (dropped > 0n) draft.notice(`Cells beyond the grid's width or height were dropped: ${dropped}.`);
  if (position) return draft.finish(translate(kept, position.x, position.y));
  const fits = width > 0 && height > 0 && width <= board.width && height <= board.height;
  const origin = fileOrigin(board);
  return draft.finish(fits ? translate(kept, -(width >> 1), -(height >> 1)) : translate(kept, -origin.x, -origin.y));
}
