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

interface Preamble {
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
  const preamble: Preamble = { position: null, width: 0, height: 0, bodyStart: source.text.length };
  const hasHeader = RLE_HEADER.test(source.text);
  let rule: [text: string, index: number] | null = null;
  let headerSeen = false;
  let headerRule = '';
  for (let line = source.nextLine(); line !== null; line = source.nextLine()) {
    if (/^#r\s/.test(line)) {
      if (!headerRule) rule = [line.slice(2), source.lineStart];
    } else if (line.startsWith('#')) {
      readHashLine(line, draft, preamble);
    } else if (hasHeader && !headerSeen) {
      // Anything else before the header is the prose of a post.
      if (!RLE_HEADER.test(line)) continue;
      headerSeen = true;
      headerRule = readHeader(line, source, preamble);
      if (headerRule) rule = [headerRule, source.lineStart];
      if (preamble.bodyStart < source.position) break;
      preamble.bodyStart = source.text.length;
    } else if (/^rule\s*=/i.test(line) && !headerRule) {
      rule = [line.slice(line.indexOf('=') + 1), source.lineStart];
    } else if (line) {
      preamble.bodyStart = source.lineStart;
      break;
    }
  }
  if (rule) draft.setRule(...rule);
  return preamble;
}

/** Everything but `b`, `o`, digits and line breaks. Returns the index of the last character used. */
function readRareToken(at: number, count: number, pen: RowWriter, draft: Draft): number {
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
  } else if (symbol === '#') {
    source.position = at;
    draft.addHashLine(source.nextLine() ?? '');
    return source.position - 1;
  } else {
    draft.notice('Characters that mean nothing in RLE were skipped.');
  }
  return at;
}

function readBody(start: number, draft: Draft): Pattern {
  const { text } = draft.source;
  const pen = new RowWriter(draft.source);
  const scanner = new RunScanner(text);
  for (let at = start; ; at++) {
    at = scanner.scan(at);
    const { words, cells, count } = scanner;
    pen.words(words, cells, at);
    if (at >= text.length || text[at] === '!') return pen.finish();
    if (text[at] === 'b' || text[at] === 'o') pen.run(count || 1, text[at] === 'o', at);
    else at = readRareToken(at, count || 1, pen, draft);
  }
}

export function readRle(source: Source): OpenedScene {
  const draft = new Draft(source);
  const { position, width, height, bodyStart } = readPreamble(source, draft);
  const body = readBody(bodyStart, draft);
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
