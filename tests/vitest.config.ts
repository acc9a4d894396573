import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import { bindImports } from './support/bind-imports.ts';

export default defineConfig({
  root: fileURLToPath(new URL('..', import.meta.url)),
  plugins: [react(), bindImports],
  test: {
    include: ['tests/{unit,editor,component}/**/*.test.{ts,tsx}'],
    setupFiles: ['tests/support/setup.ts'],
    maxWorkers: '100%',
    // Files share a worker, and so the code that V8 has compiled. That takes a third off the run.
    isolate: false,
    // Every core has a worker already, and the engines' memories call for many collections.
    execArgv: ['--single-threaded-gc', '--min-semi-space-size=64', '--max-semi-space-size=64'],
    testTimeout: 60_000,
  },
});
