import { defineConfig } from '@playwright/test';
import { launchOptions } from './support/chromium.mjs';

// Every core has a page already.
const FEW_THREADS = ['--num-raster-threads=1', '--js-flags=--single-threaded-gc'];

const FILES_THAT_BUILD = ['host.spec.ts', 'host-figures.spec.ts', 'package.spec.ts', 'upgrade.spec.ts'];

export default defineConfig({
  testDir: 'browser',
  outputDir: '../test-results',
  // Each of these files keeps one worker for long. Left to the end, they would leave the other worker idle.
  projects: [
    { name: 'builds', testMatch: FILES_THAT_BUILD },
    { name: 'site', testIgnore: FILES_THAT_BUILD },
  ],
  fullyParallel: true,
  workers: 2,
  // This only catches a hang. In `npm test` the unit tests take half of each core.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: 'dot',
  use: {
    viewport: { width: 1280, height: 800 },
    // With no GPU, Chromium would otherwise emulate one for every page.
    launchOptions: launchOptions('--disable-gpu', '--disable-software-rasterizer', ...FEW_THREADS),
  },
});
