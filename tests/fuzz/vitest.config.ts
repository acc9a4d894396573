import { defineConfig } from 'vitest/config';
import unit from '../vitest.config.ts';

// New cases on each run. A failure prints its seed, which SEED repeats.
process.env.SEED ??= String(Date.now() % 2 ** 31);
console.log(`SEED=${process.env.SEED}`);

export default defineConfig({
  ...unit,
  test: { ...unit.test, include: ['tests/fuzz/*.fuzz.ts'], testTimeout: 0, reporters: 'verbose' },
});
