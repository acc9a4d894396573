// Real builds, served in turn. Each deployment takes the files of the one before off the server.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serve } from '../support/serve.mjs';
import { App, expect, GLIDER_RLE, row, test } from './app.ts';
import { visitUntilWorkerIs } from './service-worker.ts';

// One worker builds the releases for all of these.
test.describe.configure({ mode: 'default' });

const releases = mkdtempSync(join(tmpdir(), 'lifecanvas-releases-'));
const built = new Set();
function release(name) {
  const args = ['tests/support/build-release.mjs', name, join(releases, name), name.startsWith('early') ? 'early' : ''];
  if (!built.has(name)) execFileSync(process.execPath, args);
  built.add(name);
  return join(releases, name);
}
test.afterAll(() => rmSync(releases, { recursive: true }));

let server;
test.afterEach(() => server.close());

async function firstVisit(page, folder) {
  server = await serve(folder, { base: '/life/' });
  const app = await new App(page).open(server.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return app;
}

const releaseOf = (page) => page.evaluate(() => globalThis.release ?? 'dist');
const storedScripts = (page) =>
  page.evaluate(async () => {
    const requests = await (await caches.open((await caches.keys())[0])).keys();
    return requests.map(({ url }) => url.split('/').pop()).filter((name) => name.endsWith('.js'));
  });
const scriptsOf = (folder) => readdirSync(folder).filter((name) => /^(?!sw).*\.js$/.test(name));

test('a returning visitor is offered the update, works on meanwhile, and keeps the drawing', async ({
  page,
  context,
}) => {
  const app = await firstVisit(page, 'dist');
  server.deploy(release('next'));
  await app.open(server.url);
  await expect(page.getByRole('alert')).toContainText('A new version of LifeCanvas is ready');
  expect(await releaseOf(page)).toBe('dist');

  // These load scripts that the server no longer has, after another tab has visited.
  const other = await new App(await context.newPage()).open(server.url);
  expect(await releaseOf(other.page)).toBe('next');
  await other.page.close();
  await app.openFile(GLIDER_RLE);
  await app.expectStat('population', 5);
  await app.press('s');
  await expect(page.locator('.lc-chart canvas')).toBeVisible();

  await app.button('Reload').click();
  await page.waitForFunction(() => globalThis.release === 'next');
  await app.expectStat('population', 5);
  await app.expectStat('generation', 1);
  await expect(page.getByRole('alert')).toBeHidden();
  expect(app.problems).toEqual([]);

  await page.goto('about:blank');
  await app.open(server.url);
  await expect.poll(async () => new Set(await storedScripts(page))).toEqual(new Set(scriptsOf(release('next'))));
});

test('a visitor with release f943350 stored has the new one at the next reload', async ({ page }) => {
  const app = await firstVisit(page, release('early'));
  await app.clear();
  await app.drag([
    [5, 5],
    [9, 5],
  ]);
  await app.stored(5);
  server.deploy('dist');
  await visitUntilWorkerIs(page, server.url, 'activated');
  expect(await releaseOf(page)).toBe('early');
  await app.open(server.url);
  expect(await releaseOf(page)).toBe('dist');
  await app.expectCells(row(5, 9, 5));
  expect(app.problems).toEqual([]);
});
