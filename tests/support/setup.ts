import fc from 'fast-check';

// The same cases on every run. Set SEED and RUNS to explore others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1970), numRuns: Number(process.env.RUNS ?? 100) });
