// Reads the cells that a search is about, and puts its answer in their place.
import type { SolveTarget } from '../../../analysis/solve/question.ts';
import type { Editor } from '../../../editor/editor.ts';
import type { Point } from '../../../life/geometry/geometry.ts';
import { ghostFrom } from '../../construction/index.ts';
import type { tasks as solveTasks } from '../tasks.ts';

export type SubjectDependencies = Pick<Editor, 'board' | 'selection' | 'playback' | 'stamping' | 'tasks' | 'ui'>;

/** The live cells of the board, or of a selection. */
export interface SolveSubject extends SolveTarget {
  readonly isSelection: boolean;
  /** The distance from the cells' box to the nearest live cell that is not selected. */
  readonly gapToOthers: number;
  /** The board's count of changes when it was read. */
  readonly changes: number;
}

export async function readSubject(
  { board, selection, playback, tasks }: SubjectDependencies,
  signal: AbortSignal,
): Promise<SolveSubject> {
  playback.pauseIfPlaying();
  const { changes } = board;
  const isSelection = selection.rect() !== null;
  const target = await tasks.of<typeof solveTasks>('solve').runQuietly('Reading the cells', signal, async (call) => {
    const [part, whole] = await Promise.all([selection.read(), isSelection ? board.ask('read') : undefined]);
    return call('targetOf', { board: part, whole });
  });
  return { ...target, isSelection, changes };
}

/** Whether the board has changed or run since, so that the subject's cells may no longer be there. */
export const isOutOfDate = (subject: SolveSubject, { board }: Pick<Editor, 'board'>): boolean =>
  subject.changes !== board.changes;

/**
 * Puts an answer in the subject's place as one undo step, and resolves with true. On a board that has changed since, it
 * arms the answer as a stamp instead.
 */
export async function takeAnswer(
  dependencies: SubjectDependencies,
  subject: SolveSubject,
  answer: { readonly cells: readonly Point[]; readonly name: string },
): Promise<boolean> {
  const { board, stamping, ui } = dependencies;
  ui.patch({ panel: null });
  if (isOutOfDate(subject, dependencies)) {
    const { cells, size } = ghostFrom(answer.cells);
    stamping.arm({ cells, size, name: answer.name });
    return false;
  }
  const gesture = board.beginGesture();
  const erased = gesture.edit({ kind: 'paint', cells: subject.cells, alive: false });
  const painted = gesture.edit({ kind: 'paint', cells: answer.cells, alive: true });
  gesture.commit();
  ui.patch({ selection: null });
  await Promise.all([erased, painted]);
  return true;
}
