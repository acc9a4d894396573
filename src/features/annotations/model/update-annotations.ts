// Changes to what is said about a board. Each is an edit, so Undo and autosave follow.
import { fileOrigin } from '../../../formats/grid.ts';
import { escapeBrackets, splitComments } from '../../../formats/script/notes.ts';
import { readScript } from '../../../formats/script/read-script.ts';
import { scriptAfterEdit } from '../../../formats/script/write-script.ts';
import type { Annotations } from '../../../life/annotations.ts';
import { toBox } from '../../../life/geometry/geometry.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { OpenBoard } from '../../../editor/board/open-board.ts';

export const MAX_TITLE_LENGTH = 120;
export const MAX_NOTE_LENGTH = 1000;

export interface AnnotationEditDependencies extends SharedState {
  board: Pick<OpenBoard, 'info' | 'edit' | 'ask'>;
}

/** Without the characters that a pattern file cannot carry. */
export const sanitiseText = (text: string): string =>
  text.replace(/[\xa0\t]/g, ' ').replace(/(?!\n)[\p{Cc}\u2028\u2029\u2060\ufeff]/gu, '');

/** A field that is undefined is taken away. Changes in a row that carry the same `joins` are one undo step. */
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

/** A board from a release that followed no scripts has one only as text. It is read before anything is added to it. */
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
