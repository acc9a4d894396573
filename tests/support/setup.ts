import fc from 'fast-check';
import * as bits from '../../src/life/bits.ts';
import * as layout from '../../src/life/kernel/layout.ts';
import * as nodeLayout from '../../src/life/kernel/shared/node-layout.ts';
import * as naiveRule from './naive-rule.ts';

// The same cases on every run. Set SEED and RUNS to explore others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1970), numRuns: Number(process.env.RUNS ?? 100) });

// Vitest turns each use of an import into a lookup in a slow object, and inner loops use these.
// V8 makes an object fast once it has been read as a prototype, which takes a third off the engines' tests.
for (const module of [bits, layout, nodeLayout, naiveRule]) for (const _ in Object.create(module));
