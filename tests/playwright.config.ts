import { defineConfig } from '@playwright/test';
import { launchOptions } from './support/chromium.mjs';

// Every core has a page already.
const FEW_THREADS = ['--num-raster-threads=1', '--js-flags=--single-threaded-gc'];

export default defineConfig({
  testDir: 'browser',
  outputDir: '../test-results',
  // The host's tests share one install, and so one worker. Left to the end, they would keep the other idle.
  projects: [
    { name: 'host', testMatch: 'host.spec.ts' },
    { name: 'site', testIgnore: 'host.spec.ts' },
  ],
  fullyParallel: true,
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: 'dot',
  use: {
    viewport: { width: 1280, height: 800 },
    // With no GPU, Chromium would otherwise emulate one for every page.
    launchOptions: launchOptions('--disable-gpu', '--disable-software-rasterizer', ...FEW_THREADS),
  },
});
