import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import unit from '../vitest.config.ts';

// New cases on each run. A failure prints its seed, which SEED repeats.
process.env.SEED ??= String(Date.now() % 2 ** 31);
console.log(`SEED=${process.env.SEED}`);

const cores = availableParallelism();
const projects = Array.from({ length: cores }, (_, core) => ({
  ...unit,
  test: {
    ...unit.test,
    name: `core ${core + 1} of ${cores}`,
    env: { CORE: String(core), CORES: String(cores) },
    include: ['tests/fuzz/*.fuzz.ts'],
    testTimeout: 0,
  },
}));

export default defineConfig({ root: unit.root, test: { projects, maxWorkers: '100%', reporters: 'verbose' } });
