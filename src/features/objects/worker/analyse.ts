import { measuresOf, type MeasuredPattern } from '../../../analysis/measures/measures.ts';
import type { Job } from '../../../life/jobs.ts';
import type { BoardInput, TaskContext } from '../../../tasks/task.ts';

/** Measures a board that repeats as a whole, and otherwise gives null. `lifecanvas/core` runs this task too. */
export function analyse({ board }: BoardInput, { sceneOf, resources }: TaskContext): Job<MeasuredPattern | null> {
  return measuresOf(sceneOf(board), resources);
}
