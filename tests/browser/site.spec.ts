import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { devServer } from '../support/dev-server.mjs';
import { serve, STRICT_CSP } from '../support/serve.mjs';
import { App, expect, GLIDER_RLE, test } from './app.ts';
import { saveExport } from './exported.ts';
import { violations } from './axe.ts';

const RECOMMENDED_CSP = /^Content-Security-Policy: (.*)$/m.exec(readFileSync('docs/deploying.md', 'utf8'))[1];

for (const [where, start, kernel] of [
  ['from the file system', () => ({ url: pathToFileURL(resolve('dist/index.html')).href, close() {} }), 'WebAssembly'],
  ['from a subpath', () => serve('dist', { base: '/games/life/' }), 'WebAssembly'],
  ['under the strict CSP', () => serve('dist', { csp: STRICT_CSP }), 'TypeScript'],
  ['under the recommended CSP', () => serve('dist', { csp: RECOMMENDED_CSP }), 'WebAssembly'],
  ['from the dev server', devServer, 'WebAssembly'],
]) {
  test(`${String(where)}, it works in a worker with a clean console and no other origin`, async ({ page, context }) => {
    const server = await start();
    try {
      const requested = [];
      context.on('request', (request) => requested.push(request.url()));
      const app = await new App(page).open(server.url);
      await app.openFile(GLIDER_RLE);
      await app.expectStat('population', 5);
      await app.press('Space');
      await expect(page.locator('.lc-chart canvas')).toBeVisible();
      await app.press('Space', 'i');
      await expect(page.getByRole('listitem')).toContainText('1 glider');
      const brief = { Size: '720p', 'From generation': '0', 'To generation': '2', 'Length in seconds': '0.3' };
      const files = [
        await saveExport(app, ['Video'], brief),
        await saveExport(app, ['GIF']),
        await saveExport(app, ['Picture', 'SVG']),
      ];
      expect(files.map((file) => /ftyp|GIF89a|<svg/.exec(String(file.subarray(0, 8)))?.[0])).toEqual([
        'ftyp',
        'GIF89a',
        '<svg',
      ]);
      expect(requested.filter((url) => /solver-wasm|cadical\.wasm/.test(url))).toEqual([]);
      await app.find('Make it stand still');
      await expect(page.getByRole('region', { name: 'Solve' })).toContainText(
        kernel === 'WebAssembly' ? /Adding \d+ cells?|No still life/ : 'Solving needs WebAssembly, which is blocked',
      );
      await app.stored(5);
      await page.reload();
      await app.expectStat('population', 5);
      await app.press('?');
      await expect(page.getByRole('dialog')).toContainText(`Kernel in use: ${String(kernel)}`);
      expect(page.workers().length).toBeGreaterThan(0);
      expect(app.problems).toEqual([]);
      expect(
        requested.filter((url) => !url.startsWith(server.url.replace('index.html', '')) && !/^(blob|data):/.test(url)),
      ).toEqual([]);
      await app.press('Escape');
      expect(await violations(page)).toEqual([]);
    } finally {
      server.close();
    }
  });
}

test('without workers it runs on the page', async ({ page, site }) => {
  await page.addInitScript(() => delete window.Worker);
  const app = await new App(page).open(site);
  await app.openFile(GLIDER_RLE);
  await app.expectStat('population', 5);
  await app.goTo('1e9');
  await app.expectStat('generation', '1,000,000,000');
  expect(app.problems).toEqual([]);
});

test("where a worker's code does not load, it runs on the page", async ({ page }) => {
  const server = await serve('dist', { rewrite: (file, body) => (file === 'sw.js' ? '' : body) });
  await page.context().route('**/worker-*.js', (route) => route.abort());
  const app = await new App(page).open(server.url);
  await app.button('Step').click();
  await app.expectStat('generation', 1);
  expect(page.workers()).toHaveLength(0);
  server.close();
});

test('the footer credits 1ShotGen', async ({ app }) => {
  const link = app.page.getByRole('link', { name: 'Built with a one-shot prompt from 1ShotGen', exact: true });
  expect(await link.evaluate(({ href, target, rel }) => [href, target, rel])).toEqual([
    'https://1shotgen.com/',
    '_blank',
    'noopener noreferrer',
  ]);
});

test('paused and untouched, the page asks for no frames and sends no messages', async ({ app, page }) => {
  await app.press('Space');
  await expect(app.stat('generation')).not.toHaveText('0');
  await app.press('Space');
  await page.evaluate(() => {
    for (const [owner, name] of [
      [window, 'requestAnimationFrame'],
      [Worker.prototype, 'postMessage'],
    ]) {
      owner[name] = new Proxy(owner[name], { apply: (...call) => ((window.calls += 1), Reflect.apply(...call)) });
    }
  });
  const callsInASecond = () =>
    page.evaluate(() => new Promise((done) => ((window.calls = 0), setTimeout(() => done(window.calls), 1000))));
  await expect.poll(callsInASecond).toBe(0);
});

test('a script that did not reach a worker is fetched again at the next try', async ({ page }) => {
  let isBroken = false;
  const rewrite = (file, body) => (isBroken && file.startsWith('families-') ? 'cut off (' : body);
  const server = await serve('dist', { rewrite });
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  const app = await new App(page).open(server.url);
  await app.openFile(GLIDER_RLE);
  await app.expectStat('population', 5);

  const underHighLife = 'x = 3, y = 1, rule = B36/S23\n3o!';
  isBroken = true;
  await app.openFile(underHighLife);
  await expect(page.getByRole('alert')).toContainText('did not load. Check the connection.');
  await app.expectStat('population', 5);
  isBroken = false;
  await app.openFile(underHighLife);
  await app.expectStat('population', 3);
  server.close();
});

test('the first load has at most 230 KB of gzipped scripts, workers and styles', async ({ page }) => {
  const sizes = new Map();
  const server = await serve('dist', {
    rewrite: (file, body) => (/\.(?:js|css)$/.test(file) && sizes.set(file, gzipSync(body).length), body),
  });
  // The offline cache fetches the rest in the background, once the page is in use.
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await new App(page).open(server.url);
  server.close();
  expect([...sizes.keys()]).toContainEqual(expect.stringContaining('worker'));
  expect(
    [...sizes.values()].reduce((sum, size) => sum + size, gzipSync(readFileSync('dist/sw.js')).length),
  ).toBeLessThanOrEqual(230_000);
});

test('it is installable, and reloads and opens files offline', async ({ page }) => {
  const server = await serve('dist', { base: '/life/', csp: RECOMMENDED_CSP });
  const app = await new App(page).open(server.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(
    await page.evaluate(async () => (await fetch(document.querySelector('[rel=manifest]').href)).json()),
  ).toMatchObject({ name: 'LifeCanvas', display: 'standalone' });
  await expect(page.getByRole('alert')).toBeHidden();

  server.close();
  await app.open(`${server.url}?board=classic`);
  await app.openFile(GLIDER_RLE);
  await app.expectStat('population', 5);
  expect(app.problems).toEqual([]);
});

test('the solver is fetched at its first use, and then works offline', async ({ page }) => {
  const fetched = [];
  const server = await serve('dist', { csp: RECOMMENDED_CSP, rewrite: (file, body) => (fetched.push(file), body) });
  const solverFetches = () => fetched.filter((file) => file.startsWith('solver-wasm')).length;
  const app = await new App(page).open(server.url);
  const findGlider = async () => {
    await app.button('Diagonal ship').click();
    await expect(app.stat('solve')).toContainText('Found 1 period-4 c/4 diagonal spaceship');
  };
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await app.find('Find an oscillator');
  await expect(app.button('Search')).toBeVisible();
  expect(solverFetches()).toBe(0);
  await findGlider();
  expect(solverFetches()).toBe(1);

  server.close();
  await app.open(server.url);
  await app.find('Find an oscillator');
  await findGlider();
  expect(app.problems).toEqual([]);
});
