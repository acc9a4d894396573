import { PatternError } from '../../life/errors.ts';
import { SceneDraft, type OpenedScene } from '../draft.ts';
import { RowWriter } from '../row-writer.ts';
import { quote, type SourceText } from '../source.ts';
import { GRID_FIELD, withPlainDigits } from './life106-comments.ts';
import { SPACES_HELP } from './read-picture.ts';
import { PLAIN_ROW } from './rows.ts';

/** XLife's `#I` line: the name of a block or a file, and up to six numbers that place a copy of it. */
export const XLIFE_INCLUDE = /^[ \t]*#I[ \t]+\S+(?:[ \t]+-?\d+){0,6}[ \t]*$/m;

export function refuseXLife(): never {
  throw new PatternError('This is an XLife file that places copies of blocks with #I, which LifeCanvas does not read.');
}

/**
 * Returns a function that checks each row of cells. Uneven indents may be dead cells or damage from pasting, so it
 * refuses them.
 */
function rowChecker(source: SourceText): (line: string) => string {
  let indent: number | undefined;
  return (line) => {
    const stray = /[^.Oo*]/.exec(line);
    if (stray) source.fail(`A row of cells has ${quote(stray[0])} in it, where "." is dead and "O" or "*" is alive.`);
    const own = source.indentOf({ start: source.lineStart });
    indent ??= own;
    if (own !== indent) source.fail(`This row is indented differently from the first. ${SPACES_HELP}`);
    return line;
  };
}

function readCoordinates(text: string, source: SourceText): [x: number, y: number] {
  const match = /^([+-]?\d+)(?:\s*[,;]\s*|\s+)([+-]?\d+)$/.exec(text);
  if (!match) source.fail(`${quote(text)} should be two whole numbers, x and y.`);
  return [Number(match[1]), Number(match[2])];
}

/**
 * Life 1.05 draws blocks of rows, and Life 1.06 lists cells. Old files mix up the labels, so each line is read by its
 * shape.
 */
export function readLife10x(source: SourceText): OpenedScene {
  const draft = new SceneDraft(source);
  const writer = new RowWriter(source);
  const checked = rowChecker(source);
  const listsCells = /^\s*#Life ?1\.06/i.test(source.text);
  let rule: [text: string, index: number] = ['', 0];
  for (let line = source.nextLine(); line !== null; line = source.nextLine()) {
    if (line === '') continue;
    if (!line.startsWith('#')) {
      if (/^[\d+-]/.test(line) || (listsCells && !PLAIN_ROW.test(line))) writer.cell(...readCoordinates(line, source));
      else writer.picture(checked(line));
    } else if (/^#[DC] ?Name:/.test(line)) draft.setName(withPlainDigits(line.slice(line.indexOf(':') + 1)));
    else if (line.startsWith(GRID_FIELD)) rule = [withPlainDigits(line.slice(GRID_FIELD.length)), source.lineStart];
    else if (/^#[DC]/.test(line)) draft.addComment(withPlainDigits(line.slice(2)));
    else if (XLIFE_INCLUDE.test(line)) source.onLine(refuseXLife);
    else if (line.startsWith('#N')) rule = ['', 0];
    else if (line.startsWith('#R')) rule = [line.slice(2), source.lineStart];
    else if (line.startsWith('#P') && line.length > 2)
      writer.startBlock(...readCoordinates(line.slice(2).trim(), source));
  }
  draft.setRule(...rule);
  return draft.finish(writer.finish());
}
