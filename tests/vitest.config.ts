import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { bindImports } from './support/bind-imports.ts';

/** The files that take more than about three seconds, slowest first. `npm run test:quick` leaves them out. */
export const SLOW_FILES = [
  'unit/course-answers.test.ts',
  'unit/solve.test.ts',
  'unit/threads.test.ts',
  'unit/cli.test.ts',
  'unit/library-names.test.ts',
  'unit/library-busy-parts.test.ts',
  'unit/library-growth.test.ts',
  'editor/snapping.test.ts',
  'editor/solving.test.ts',
  'unit/census.test.ts',
  'unit/snaps.test.ts',
  'editor/chosen-features.test.ts',
  'editor/never-lost.test.ts',
  'editor/starts.test.ts',
  'editor/export-animation.test.ts',
  'editor/export-stills.test.ts',
  'component/LifeCanvas.test.tsx',
  'unit/going-back.test.ts',
  'unit/engine-shortcuts.test.ts',
  'unit/declared-formats.test.ts',
  'unit/formats.test.ts',
  'unit/forecast.test.ts',
  'editor/bench.test.ts',
  'editor/recognising.test.ts',
  'editor/collections.test.ts',
  'editor/course.test.ts',
  'unit/engines.test.ts',
  'unit/census-families.test.ts',
  'unit/families.test.ts',
  'unit/forecast-words.test.ts',
  'unit/rule-files.test.ts',
  'unit/showpieces.test.ts',
  'component/figures.test.tsx',
  'component/route.test.tsx',
  'unit/library.test.ts',
  'unit/hunt.test.ts',
  'unit/rewind.test.ts',
  'editor/greetings.test.ts',
  'unit/construct.test.ts',
  'unit/rule-gallery.test.ts',
  'unit/welcome.test.ts',
  'unit/larger-engine.test.ts',
  'unit/history-model.test.ts',
  'editor/hunting.test.ts',
].map((file) => `tests/${file}`);

/** Starts the slow files first, so that no core idles at the end while another finishes one of them. */
class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const slow = SLOW_FILES.flatMap((name) => files.filter(({ moduleId }) => moduleId.endsWith(name)));
    return [...new Set([...slow, ...files])];
  }
}

export default defineConfig({
  root: fileURLToPath(new URL('..', import.meta.url)),
  plugins: [react(), bindImports],
  resolve: { tsconfigPaths: true },
  test: {
    include: ['tests/{unit,editor,component}/**/*.test.{ts,tsx}'],
    setupFiles: ['tests/support/setup.ts'],
    reporters: 'dot',
    maxWorkers: '100%',
    sequence: { sequencer: SlowestFirst },
    // Files share a worker, and so the code that V8 has compiled. That takes a third off the run.
    isolate: false,
    // Every core has a worker already, and the engines' memories call for many collections.
    execArgv: ['--single-threaded-gc', '--min-semi-space-size=64', '--max-semi-space-size=64'],
    // This only catches a hang. In `npm test` the browser tests take more than half of each core.
    testTimeout: 180_000,
  },
});
