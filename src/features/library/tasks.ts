// The Library's work in a worker.
import type { TaskSet } from '../../tasks/task.ts';
import { measureCards } from './worker/measure-cards.ts';
import { readCollection } from './worker/read-collection.ts';
import { codesOfObjects, recogniseSelection } from './worker/recognise.ts';

export const tasks = { readCollection, measureCards, codesOfObjects, recogniseSelection } satisfies TaskSet;
