// Changes a board's annotations, title and note. Each change is an edit, so Undo and autosave cover it.
import type { OpenBoard } from '../../../editor/board/open-board.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import { fileOrigin } from '../../../formats/grid.ts';
import { escapeBrackets, splitComments } from '../../../formats/script/notes.ts';
import { readScript } from '../../../formats/script/read-script.ts';
import { scriptAfterEdit } from '../../../formats/script/write-script.ts';
import type { Annotations } from '../../../life/annotations.ts';
import { toBox } from '../../../life/geometry/geometry.ts';

export const MAX_TITLE_LENGTH = 120;
export const MAX_NOTE_LENGTH = 1000;

export interface AnnotationEditDependencies extends SharedState {
  board: Pick<OpenBoard, 'info' | 'edit' | 'ask'>;
}

const TAB_OR_NO_BREAK_SPACE = /[\xa0\t]/g;
/** Control characters but the newline, Unicode's line and paragraph separators, and zero-width no-break marks. */
const UNWRITABLE = /(?!\n)[\p{Cc}\u2028\u2029\u2060\ufeff]/gu;

/** Removes the characters that a pattern file cannot carry. */
export const sanitiseText = (text: string): string => text.replace(TAB_OR_NO_BREAK_SPACE, ' ').replace(UNWRITABLE, '');

/**
 * Merges a change into the annotations. A field that is undefined is removed. Changes in a row with the same `joins`
 * are one undo step.
 */
export function updateAnnotations(
  { board, messages }: AnnotationEditDependencies,
  { title, note, ...change }: Annotations & { title?: string; note?: string },
  joins?: string,
): void {
  const { info } = board;
  const kept = Object.entries({ ...info.annotations, ...change }).filter(([, value]) => value !== undefined);
  const linesOf = (text: string) => (text ? text.split('\n').map((line) => line.trim()) : []);
  const prose =
    note === undefined ? splitComments(info.comments).prose : linesOf(escapeBrackets(sanitiseText(note).trim()));
  const annotations = Object.fromEntries(kept);
  const said = {
    name: title === undefined ? info.name : escapeBrackets(sanitiseText(title).replaceAll('\n', ' ').trim()),
    comments: [...prose, ...scriptAfterEdit(info.comments, info.annotations, annotations)],
    annotations,
  };
  messages.attempt(board.edit({ kind: 'annotate', said, joins }));
}

/**
 * Turns the viewer script in a board's comments into annotations. A board saved before scripts were supported has its
 * script only as text, which must be read before annotations are added.
 */
export async function adoptScript(dependencies: AnnotationEditDependencies): Promise<void> {
  const { board, live } = dependencies;
  if (board.info.annotations || splitComments(board.info.comments).scripts.length === 0) return;
  const bounds = await board.ask('bounds');
  const { name, comments, board: edges } = board.info;
  const box = bounds && toBox(bounds);
  const origin = fileOrigin(edges);
  const frame = box && { ...box, x: box.x - origin.x, y: box.y - origin.y };
  const setting = { bounds: frame, board: edges, generation: live.getState().first, name };
  updateAnnotations(dependencies, readScript(comments, setting).annotations ?? {});
}
