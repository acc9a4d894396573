// The picking tasks, which run in a worker on a copy of the board's cells near an object.
import type { NamedShape } from '../../analysis/census/named-shapes.ts';
import type { Point } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import type { BoardInput, TaskContext, TaskSet } from '../../tasks/task.ts';
import { findObjectNear, type ObjectCells } from './worker/find-object.ts';
import { shiftObjects, type ShiftedObjects, type ObjectToShift } from './worker/shift-in-time.ts';

const objectNear = (
  { board, cell, reach, shapes }: BoardInput & { cell: Point; reach: number; shapes: readonly NamedShape[] },
  { sceneOf, resources }: TaskContext,
): Job<ObjectCells | null> => findObjectNear(sceneOf(board), cell, reach, { resources, shapes });

/** `board` has the cells round the objects. */
const shiftInTime = (
  { board, objects, generations }: BoardInput & { objects: readonly ObjectToShift[]; generations: number },
  { sceneOf, resources }: TaskContext,
): Job<ShiftedObjects> => shiftObjects(objects, generations, sceneOf(board), resources);

export const tasks = { objectNear, shiftInTime } satisfies TaskSet;
