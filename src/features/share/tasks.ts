import type { TaskSet } from '../../tasks/task.ts';
import { listShapes } from './worker/list-shapes.ts';

export const tasks = { listShapes } satisfies TaskSet;
