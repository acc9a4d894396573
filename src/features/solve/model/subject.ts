// Reads the cells that a search is about, and puts its answer in their place.
import type { SolveTarget } from '../../../analysis/solve/question.ts';
import type { Editor } from '../../../editor/editor.ts';
import { grow, rectAround, type Point } from '../../../life/geometry/geometry.ts';
import { patternOf } from '../../../life/pattern/builder.ts';
import { sameCells } from '../../../life/pattern/combine.ts';
import { sameRule } from '../../../life/rules/rule.ts';
import { liesOnBoard, sameBoard } from '../../../life/topology/board.ts';
import type { SelectedArea } from '../../../life/topology/selected-area.ts';
import { ghostFrom } from '../../construction/index.ts';
import type { tasks as solveTasks } from '../tasks.ts';

export type SubjectDependencies = Pick<Editor, 'board' | 'selection' | 'playback' | 'stamping' | 'tasks' | 'ui'>;

/** The live cells of the board, or of a selection. */
export interface SolveSubject extends SolveTarget {
  /** The selection, or null for the whole board. */
  readonly part: SelectedArea | null;
  /** The distance from the cells' box to the nearest live cell that is not selected. */
  readonly gapToOthers: number;
  /** The board's count of changes when these cells were last seen on it. */
  readonly changes: number;
}

async function readPart(
  { board, tasks }: SubjectDependencies,
  part: SelectedArea | null,
  signal: AbortSignal,
): Promise<SolveSubject> {
  const { changes } = board;
  const target = await tasks.of<typeof solveTasks>('solve').runQuietly('Reading the cells', signal, async (call) => {
    const [whole, selected] = await Promise.all([board.ask('read'), part && board.ask('read', { part })]);
    return call('targetOf', selected ? { board: selected, whole } : { board: whole });
  });
  return { ...target, part, changes };
}

export function readSubject(dependencies: SubjectDependencies, signal: AbortSignal): Promise<SolveSubject> {
  dependencies.playback.pauseIfPlaying();
  return readPart(dependencies, dependencies.selection.rect(), signal);
}

/**
 * Reads a subject again after the board has changed. Null unless it has the same cells, under the same rule, and any
 * edges that a search with this margin could meet are the same too.
 */
export async function subjectIfUnchanged(
  dependencies: SubjectDependencies,
  subject: SolveSubject,
  margin: number,
): Promise<SolveSubject | null> {
  // The board may now be empty or too large, which is simply a change.
  const now = await readPart(dependencies, subject.part, new AbortController().signal).catch(() => null);
  if (!now || !sameRule(now.rule, subject.rule) || !sameCells(patternOf(now.cells), patternOf(subject.cells)))
    return null;
  const reach = grow(rectAround(now.cells), margin + 1);
  const areEdgesAlike =
    sameBoard(now.board, subject.board) || [now, subject].every(({ board }) => liesOnBoard(reach, board));
  return areEdgesAlike ? now : null;
}

/** Cells affect each other at a distance of 2, and each generation brings the other cells one nearer. */
export const hasOthersNear = ({ gapToOthers }: SolveSubject, margin: number, generations: number): boolean =>
  gapToOthers <= margin + generations + 1;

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
