import { APGCODE, decodeApgcode } from './apgcode.ts';
import { decode } from './decode.ts';
import { Draft, unrecognised, type OpenedScene } from './draft.ts';
import { readMacrocell } from './read-macrocell.ts';
import { readMCell } from './read-mcell.ts';
import { PICTURE_ROW, readLife10x, readPlaintext } from './read-pictures.ts';
import { readRle, RLE_HEADER } from './read-rle.ts';
import { Source } from './source.ts';
import { unwrap } from './unwrap.ts';

/** The first line that is neither blank nor a comment. */
function firstRow(text: string, commentMark: string): string {
  const lines = new Source(text);
  for (let line = lines.nextLine(); line !== null; line = lines.nextLine()) {
    if (line && !line.startsWith(commentMark)) return line;
  }
  return '';
}

function isHeaderlessRle(text: string): boolean {
  const lines = new Source(text);
  let [hasCells, hasRows] = [false, false];
  for (let line = lines.nextLine(); line !== null; line = lines.nextLine()) {
    if (line.startsWith('#')) continue;
    const tokens = line.split('!', 1)[0];
    if (/[^\d\sbo$.A-Xp-y]|[p-w](?![A-X])/.test(tokens)) return false;
    hasCells ||= /[oA-Xxy]/.test(tokens);
    hasRows ||= tokens.includes('$');
    if (tokens.length < line.length) return hasCells;
  }
  return hasCells && hasRows;
}

function isPlaintext(text: string): boolean {
  const row = firstRow(text, '!');
  // With a comment on top, a later row that is wrong deserves an error that names its line.
  if (text.startsWith('!')) return row ? /^[.Oo*]{2}|^[.Oo*]$/.test(row) : text.startsWith('!Name:');
  return PICTURE_ROW.test(row) && !/^(?![ \t]*!).*?[^.Oo*\s]/m.test(text);
}

function readSource(source: Source): OpenedScene {
  const { text } = source;
  if (text.startsWith('[M2]')) return readMacrocell(source);
  if (text.startsWith('#MCell')) return readMCell(source);
  if (/^#Life 1\.0[56]/i.test(text)) return readLife10x(source);
  if (RLE_HEADER.test(text)) return readRle(source);
  if (APGCODE.test(text)) return new Draft(source).finish(decodeApgcode(text.trim()));
  if (/^[ \t]*#P\b/m.test(text) && /^[.*]+$/.test(firstRow(text, '#'))) return readLife10x(source);
  if (isPlaintext(text)) return readPlaintext(source);
  if (isHeaderlessRle(text)) return readRle(source);
  throw unrecognised();
}

/** Reads any supported format, told apart by content. Rejects with a `PatternError` that names the cause. */
export async function readPattern(input: string | Uint8Array): Promise<OpenedScene> {
  return readSource(unwrap(await decode(input)));
}
