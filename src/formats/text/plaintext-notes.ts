// Reads the "!" lines of plaintext and dblife files.
import { PatternError } from '../../life/errors.ts';
import { boundsOf } from '../../life/pattern/measure.ts';
import { translate, type Pattern } from '../../life/pattern/pattern.ts';
import { areaOf } from '../../life/topology/board.ts';
import type { SceneDraft, OpenedScene } from '../draft.ts';
import { isEmbeddedRuleLine } from '../embedded-rule.ts';
import { defaultCorner } from '../grid.ts';
import { quote } from '../source.ts';

/** Matches a field after the `!`. A comment that only looks like a field is written with two spaces before it. */
const FIELD = /^ ?(name|rule):(.*)/i;

/** Text in a rule field that is a remark: several words, or one such as "standard" that is no rule's name. */
const REMARKS = [
  /\p{L}{2}\S*\s+\S|\s\(?\p{L}{2}/u,
  /^(?:standard|normal|usual|default|classic)\.?$/i,
  /^(?:unknown|any|none)\.?$/i,
];

function readRule(text: string, index: number, draft: SceneDraft): void {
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

/** Reads the name, rule and comments from every "!" line. Returns whether there were any such lines. */
export function readPlaintextNotes(draft: SceneDraft): boolean {
  let hasNotes = false;
  for (const { 1: line, index } of draft.source.text.matchAll(/^[ \t]*(!.*)/gm)) {
    hasNotes = true;
    const [, field = '', value] = FIELD.exec(line.slice(1)) ?? [];
    if (field.toLowerCase() === 'name') draft.setName(value);
    else if (field) readRule(value, index, draft);
    else if (!isEmbeddedRuleLine(line)) draft.addComment(line.slice(1));
  }
  return hasNotes;
}

/** Builds the scene. Plaintext has no position, so on a grid the cells go in the middle. */
export function finishPlaintext(draft: SceneDraft, cells: Pattern): OpenedScene {
  const box = boundsOf(cells);
  if (!box || !areaOf(draft.board)) return draft.finish(cells);
  const corner = defaultCorner(draft.board, box);
  return draft.finish(translate(cells, corner.x - box.x, corner.y - box.y), { isPlaintext: true });
}
