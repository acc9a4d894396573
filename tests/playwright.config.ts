import { defineConfig } from '@playwright/test';
import { launchOptions } from './support/chromium.mjs';

// Every core has a page already.
const FEW_THREADS = ['--num-raster-threads=1', '--js-flags=--single-threaded-gc'];

export default defineConfig({
  testDir: 'browser',
  outputDir: '../test-results',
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
