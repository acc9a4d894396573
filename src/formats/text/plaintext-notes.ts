// The "!" lines of plaintext and dblife files.
import { PatternError } from '../../life/errors.ts';
import { boundsOf } from '../../life/pattern/measure.ts';
import { translate, type Pattern } from '../../life/pattern/pattern.ts';
import { areaOf } from '../../life/topology/board.ts';
import { isCarriedLine } from '../carried-rule.ts';
import type { Draft, OpenedScene } from '../draft.ts';
import { usualCorner } from '../grid.ts';
import { quote } from '../source.ts';

/** After the mark that starts a comment. A comment that only reads like a field is written with two spaces before it. */
const FIELD = /^ ?(name|rule):(.*)/i;

/** Several words, or one that is no rule's name. */
const REMARKS = [/\p{L}{2}\S*\s+\S|\s\(?\p{L}{2}/u, /^(?:standard|normal|usual|default|classic|unknown|any|none)\.?$/i];

function readRule(text: string, index: number, draft: Draft): void {
  try {
    draft.setRule(text.replace(/(?<=\d)\.\s*$/, ''), index);
  } catch (error) {
    // The field is not part of the format, so other people use it for remarks.
    const isRemark = error instanceof PatternError && REMARKS.some((shape) => shape.test(text.trim()));
    if (!isRemark) throw error;
    draft.addComment(`Rule:${text}`);
    draft.notice(
      `${quote(text.trim())} is not a rule that LifeCanvas knows, so the pattern runs under ${draft.rule.text}.`,
    );
  }
}

/** Returns whether there were any. */
export function readPlaintextNotes(draft: Draft): boolean {
  let hasNotes = false;
  for (const { 1: line, index } of draft.source.text.matchAll(/^[ \t]*(!.*)/gm)) {
    hasNotes = true;
    const [, field = '', value] = FIELD.exec(line.slice(1)) ?? [];
    if (field.toLowerCase() === 'name') draft.setName(value);
    else if (field) readRule(value, index, draft);
    else if (!isCarriedLine(line)) draft.addComment(line.slice(1));
  }
  return hasNotes;
}

/** Rows have no position, so on a grid they go in its middle. */
export function finishPlaintext(draft: Draft, cells: Pattern): OpenedScene {
  const box = boundsOf(cells);
  if (!box || !areaOf(draft.board)) return draft.finish(cells);
  const corner = usualCorner(draft.board, box);
  return draft.finish(translate(cells, corner.x - box.x, corner.y - box.y), { isPlaintext: true });
}
