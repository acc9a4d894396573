import { afterAll } from 'vitest';
import { INTERRUPTED_ENGINES, interruptedRuns } from '../support/engine-properties.ts';
import { KERNELS } from '../support/life.ts';
import { familiesOnThreads, largerOnThreads, testPool, varying } from '../support/thread-properties.ts';
import { fuzz } from './runs.ts';

const pool = testPool();
afterAll(() => pool.close());
const threadsFor = (seed) => varying(pool, seed);

for (const [name, algorithm, board] of INTERRUPTED_ENGINES)
  fuzz(`interrupted runs of ${name} on threads`, interruptedRuns(KERNELS[0], algorithm, board, threadsFor(1)), 400);
fuzz('runs of every family on threads', familiesOnThreads(threadsFor), 400);
fuzz('runs of Larger than Life on threads', largerOnThreads(threadsFor), 400);
