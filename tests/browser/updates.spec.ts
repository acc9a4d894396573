// A later release is deployed over this one, which takes this one's files off the server.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serve } from '../support/serve.mjs';
import { App, expect, GLIDER_RLE, test } from './app.ts';

let nextRelease;
let server;
test.beforeAll(() => {
  nextRelease = mkdtempSync(join(tmpdir(), 'lifecanvas-next-'));
  execFileSync(process.execPath, ['tests/support/build-release.mjs', 'next', nextRelease]);
});
test.afterAll(() => {
  server?.close();
  rmSync(nextRelease, { recursive: true });
});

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
  server = await serve('dist', { base: '/life/' });
  const app = await new App(page).open(server.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  server.deploy(nextRelease);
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
  // The solver is stored only once it has been used.
  const precached = scriptsOf(nextRelease).filter((name) => !name.startsWith('solver-wasm-'));
  await expect.poll(async () => new Set(await storedScripts(page))).toEqual(new Set(precached));
});
