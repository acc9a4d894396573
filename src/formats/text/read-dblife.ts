// Reads David Bell's dblife format: plaintext in which a number repeats the next symbol.
import { SceneDraft, type OpenedScene } from '../draft.ts';
import { RowWriter } from '../row-writer.ts';
import { quote, type Line, type SourceText } from '../source.ts';
import { finishPlaintext, readPlaintextNotes } from './plaintext-notes.ts';

/** A line such as `4k12h@!`, which only positions the pattern. */
const PLACEMENT = /^[\da-z]*@!$/;
const ROW = /^[\d.Oo*]*[.Oo*]$/;
/** A picture may be drawn with 0 and 1, so those alone are not taken for counts. */
const COUNT = /[2-9]|\d\d[Oo*]|[Oo*]\d\d/;

const isNote = (text: string) => text.startsWith('!');

export const isDblifeLine = (text: string): boolean => isNote(text) || ROW.test(text) || PLACEMENT.test(text);

/** A file is dblife if it has the line that places it, or else comments and a row with a count. */
export function startsDblife(first: Line, source: SourceText): boolean {
  if (!isNote(first.text)) return PLACEMENT.test(first.text);
  let hasRows = false;
  for (let line = source.lineAfter(first); line && isDblifeLine(line.text); line = source.lineAfter(line)) {
    if (!isNote(line.text) && (PLACEMENT.test(line.text) || COUNT.test(line.text))) return true;
    if (isNote(line.text) && hasRows) return false;
    hasRows ||= !isNote(line.text);
  }
  return false;
}

export function readDblife(source: SourceText): OpenedScene {
  const draft = new SceneDraft(source);
  readPlaintextNotes(draft);
  const writer = new RowWriter(source);
  for (let line = source.nextLine(); line !== null; line = source.nextLine()) {
    if (isNote(line)) continue;
    // As in Golly, the line that places the pattern takes up an empty row.
    const row = PLACEMENT.test(line) ? '' : line;
    if (row && !ROW.test(row))
      source.fail(`${quote(row)} is not a row of a dblife file, which has ".", "O" and counts.`);
    for (const [, count, symbol] of row.matchAll(/(\d*)(\D)/g)) writer.run(Number(count) || 1, Number(symbol !== '.'));
    writer.endRows(1);
  }
  return finishPlaintext(draft, writer.finish());
}
