// Finds where an RLE starts and ends, with or without a header, among prose and other patterns.
import type { OpenedScene } from '../draft.ts';
import { MAX_COMMENT_LINES } from '../limits.ts';
import { readRle, RULE_FIELD, splitHeader } from '../rle/read-rle.ts';
import { BRACKETS } from '../script/notes.ts';
import type { Line, SourceText } from '../source.ts';
import { isComment, type ScanPosition, type ScanResult, type Spotter, type Confidence } from './spotter.ts';

export const SIZE = /[xy] *= *[+-]?\d+[\s,]*[xy] *= *[+-]?\d/i;
/** A header that is mistyped must still be taken for one, or its rule would be lost in silence. */
const HALF_A_SIZE = /^x\s*=(?:\s*\d+[\s,]*$|.*=)/i;
/** Programs break an RLE's lines only well past this length. */
const SHORT_LINE = 40;

const count = (text: string, what: RegExp) => text.match(what)?.length ?? 0;

/** Whether a line, up to any `!`, continues a body. Stray marks among real runs are allowed, and skipped later. */
function isCells(text: string, twoState: boolean): boolean {
  const strays = count(text, twoState ? /[^\d\sbo$.?x-z]/g : /[^\d\sbo$.?A-Xp-z]|[p-w](?![A-X])/g);
  if (strays === 0) return true;
  const runs = /[=:/]/.test(text) ? 0 : count(text, /\$|\d[A-Za-z]/g);
  return runs > 0 && (!/\s/.test(text) || runs >= 2 * strays);
}

/** With no `!`, a last line such as "boo" is a word and is cut off, unless the line before it was full. */
function withoutLastWord(text: string, start: number, end: number): number {
  const tail = text.slice(Math.max(start, end - 2 * SHORT_LINE), end);
  const match = /(?:^|\n)(.*[a-z])(\s*\n\s*[a-z]+[a-z .?]*\s*)$/i.exec(tail);
  return match && match[1].length < SHORT_LINE && match[2].length < SHORT_LINE ? end - match[2].length : end;
}

/** The index after a body's `!`, or else after its last line of cells. */
export function endOfBody(source: SourceText, start: number): number {
  const { text } = source;
  const unusual = /[^\d\sbo$]/g;
  let end = start;
  let twoState = false;
  for (let at = start; ;) {
    unusual.lastIndex = at;
    const found = unusual.exec(text)?.index ?? text.length;
    const line = found < text.length ? source.lineFrom(Math.max(at, text.lastIndexOf('\n', found) + 1)) : null;
    const skipped = text.slice(at, line?.start);
    if (/\S/.test(skipped)) end = at + skipped.trimEnd().length;
    twoState ||= /[bo]/.test(skipped);
    if (!line) return withoutLastWord(text, start, /\S/.test(text.slice(end)) ? text.length : end);
    const cells = line.text.split(/[#!]/, 1)[0];
    if (!isCells(cells, twoState)) return withoutLastWord(text, start, end);
    if (line.text[cells.length] === '!') return text.indexOf('!', line.start) + 1;
    if (cells) end = line.end;
    twoState ||= /[bo]/.test(cells);
    at = line.end;
  }
}

const CLOSING_TAG = String.raw`\[/(?:code|quote)\]|</(?:pre|code)>`;
/** The end of a block of code right after a script's `]]`, with the rest of its line. */
const CLOSING_MARKUP = new RegExp(`(?<=\\]\\]) ?(?:${CLOSING_TAG}|\`{3}).*`, 'i');

/**
 * Extends a pattern over any viewer script that follows its `!`, unless that is among the comments of the next pattern.
 */
function endOfScripts(source: SourceText, bodyEnd: number): number {
  // Up to `sure`, the lines cannot be the next pattern's.
  let end = bodyEnd;
  let sure = bodyEnd;
  let isOpen = false;
  let line = source.text[bodyEnd - 1] === '!' ? source.lineFrom(bodyEnd) : null;
  for (let lines = 0; line && lines < MAX_COMMENT_LINES; line = source.lineFrom(line.end + 1), lines++) {
    // A comment line keeps its markup, and here the end of a block of code may touch the script.
    const text = line.text.replace(CLOSING_MARKUP, '');
    if (/^#(?:N|CXRLE)/.test(text) || headerIn(text) >= 0) return sure;
    if (text && !isOpen && !isComment(text) && !/^\[\[(?!\S)/.test(text)) return bareCellsIn(text) === 0 ? sure : end;
    const lineEnd = source.text.indexOf(text, line.start) + text.length;
    for (const [brackets] of text.matchAll(BRACKETS)) {
      // A script that is never closed still counts.
      if (isOpen || brackets.startsWith('[')) end = lineEnd;
      isOpen = brackets.startsWith('[');
    }
    if (isOpen && isComment(text)) end = lineEnd;
    if (lines === 0 || !isComment(text)) sure = end;
  }
  return end;
}

/** Cells with no header run under Life, so this gives a notice if the words on their line name another rule. */
function noticesOfRuleIn(line: Line, { rule }: OpenedScene): string[] {
  const named = /\bB\d[\w-]*\/S[\w-]*/i.exec(line.text)?.[0];
  if (!named || named.toLowerCase() === rule.text.toLowerCase()) return [];
  return [`The cells have no header, so they run under ${rule.text}, though their line mentions ${named}.`];
}

function resultFor(
  { source, line, notesStart }: ScanPosition,
  start: number,
  bodyEnd: number,
  confidence: Confidence,
): ScanResult {
  const end = endOfScripts(source, bodyEnd);
  const hasHeader = headerIn(line.text) >= 0;
  const read = () => {
    const scene = readRle(source.part(notesStart, end), start - notesStart);
    return hasHeader ? scene : { ...scene, notices: [...scene.notices, ...noticesOfRuleIn(line, scene)] };
  };
  return { end, patterns: [{ confidence, isOpenEnded: !hasHeader || source.text[bodyEnd - 1] !== '!', read }] };
}

/** Where a header starts in a line, after any words, or -1. */
export function headerIn(line: string): number {
  if (isComment(line) || line.startsWith('!')) return -1;
  return HALF_A_SIZE.test(line) && !SIZE.test(line) ? 0 : line.search(SIZE);
}

function afterHeader(source: SourceText, line: Line): number {
  const next = source.lineAfter(line, isComment);
  return next && RULE_FIELD.test(next.text) ? next.end : line.end;
}

export const spotHeadedRle: Spotter = (position) => {
  const { source, line } = position;
  const offset = headerIn(line.text);
  if (offset < 0) return null;
  const start = source.text.indexOf(line.text, line.start) + offset;
  const header = line.text.slice(offset);
  const { body } = splitHeader(header);
  const bodyStart = body ? start + header.length - body.length : afterHeader(source, line);
  const end = endOfBody(source, bodyStart);
  const hasSize = SIZE.test(header);
  const cells = source.text.slice(bodyStart, end);
  if ((hasSize ? /[^\d\s]/ : /[$!]/).test(cells)) return resultFor(position, start, end, 'labelled');
  return hasSize && offset === 0 ? resultFor(position, start, line.end, 'doubtful') : null;
};

/** Where RLE cells start in a line, or -1. They are either the whole line, or a word that can be nothing else. */
function bareCellsIn(line: string): number {
  const head = line.split('!', 1)[0];
  const isPlain = /^[\d\sbo$]+$/.test(head) && /[bo$]/.test(head);
  if (isPlain || (/\$|\d[A-X]|^[.A-X]*A!/.test(line) && !/[^\d\sbo$.?A-Xp-y]|[p-w](?![A-X])/.test(head))) return 0;
  for (const word of line.includes('$') ? line.matchAll(/(?<![\w$])[\dbo$]+(?=!|$)/g) : [])
    if (word[0].includes('$') && word[0].includes('o')) return word.index;
  return -1;
}

export const spotBareRle: Spotter = (position) => {
  const { source, line, isFirst } = position;
  const offset = isComment(line.text) ? -1 : bareCellsIn(line.text);
  if (offset < 0) return null;
  const start = source.text.indexOf(line.text, line.start) + offset;
  const end = endOfBody(source, start);
  const cells = source.text.slice(start, end).replace(/#.*/g, '');
  // Lines of nothing but "o" and "." are a picture.
  if (end > line.end && !/[b$\d]/.test(cells)) return null;
  const isClosed = cells.endsWith('!');
  const hasRows = cells.includes('$');
  if (!/[oA-Xxy]/.test(cells) || !(isClosed || hasRows)) return end > line.end && /[b$]/.test(cells) ? { end } : null;
  if (isClosed ? hasRows || /\d/.test(cells) : /\$[^$]*\$/.test(cells))
    return resultFor(position, start, end, 'shaped');
  return isFirst ? resultFor(position, start, end, 'doubtful') : null;
};
