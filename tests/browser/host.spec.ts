import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test } from '@playwright/test';
import { bundleWith, installHost } from '../support/host.mjs';
import { ISOLATION, serve, STRICT_CSP } from '../support/serve.mjs';
import { App, expect, row } from './app.ts';
import { expectHelpedRun } from './helped-run.ts';

test.describe.configure({ mode: 'default', timeout: 180_000 });

let folder;
let server;
const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: 'utf8' });
const tool = (name) => resolve('node_modules/.bin', name);
const examplesIn = (language) =>
  ['README.md', 'docs/embedding.md', 'docs/core.md'].flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, 'g'))].map(
      (match) => match[1],
    ),
  );

test.beforeAll(async () => {
  test.setTimeout(180_000);
  folder = installHost();
  run(tool('vite'), 'build', '--base', '/school/', '--logLevel', 'error');
  server = await serve(join(folder, 'dist'), { base: '/school/', spa: true });
});

test.afterAll(() => {
  server?.close();
  rmSync(folder, { recursive: true, force: true });
});

async function openLesson(page) {
  const { problems } = new App(page);
  await page.goto(`${server.url}lessons/life`);
  const [figure, studio] = ['#figure', '#studio'].map((id) => {
    const root = page.locator(id);
    return { root, canvas: root.getByRole('application'), stat: (name) => root.locator(`[data-stat=${name}]`) };
  });
  await expect(figure.stat('population')).toHaveText('5');
  await expect(studio.stat('population')).not.toHaveText('0');
  return { figure, studio, problems };
}

test("the host and the docs' components compile against the packed types", () => {
  const examples = examplesIn('tsx');
  expect(examples.length).toBeGreaterThan(1);
  examples.forEach((code, i) => writeFileSync(join(folder, `src/example${i}.tsx`), code));
  writeFileSync(
    join(folder, 'src/typed.tsx'),
    `import { LifeCanvas } from 'lifecanvas';\n// @ts-expect-error\nexport const wrong = <LifeCanvas board="round" />;`,
  );
  expect(run(tool('tsc'))).toBe('');
});

test("the docs' scripts print what they say they print", () => {
  const examples = examplesIn('js');
  expect(examples.length).toBeGreaterThan(0);
  for (const code of examples) {
    const promised = [...code.matchAll(/console\.log.*\/\/ (.*)/g)].map((match) => `${match[1]}\n`).join('');
    expect(
      execFileSync(process.execPath, ['--input-type=module', '-e', code], { cwd: folder, encoding: 'utf8', env: {} }),
    ).toBe(promised);
  }
});

test('`solve` gets help from worker threads, and the process still ends by itself', () => {
  const script = `import { solve } from 'lifecanvas/core';
    import { availableParallelism } from 'node:os';
    const stopping = new AbortController();
    process.on('worker', (thread) => thread.on('message', ({ event }) => event?.update && stopping.abort('helped')));
    if (availableParallelism() === 1) stopping.abort('helped');
    const endless = { kind: 'periodic', width: 20, height: 20, period: 19 };
    console.log(await solve(endless, { signal: stopping.signal }).catch(String));`;
  expect(run(process.execPath, '--input-type=module', '-e', script)).toBe('helped\n');
});

test('it renders on a server, without a warning', () => {
  const script = `console.error = console.log; import { createElement } from 'react'; import { renderToString } from 'react-dom/server';
    import { LifeCanvas, LifeFigure } from 'lifecanvas';
    console.log(renderToString(createElement(LifeCanvas, { storageKey: 'a' })), renderToString(createElement(LifeFigure, { theme: 'light' })));`;
  expect(run(process.execPath, '--input-type=module', '-e', script)).toMatch(
    /^<div class="lifecanvas[^]*<canvas[^]*Play[^]*data-theme="light"[^]*<canvas/,
  );
});

test('every selector of its style sheet is its own', () => {
  const css = readFileSync(join(folder, 'node_modules/lifecanvas/lib/styles.css'), 'utf8').replace(
    /\/\*[^]*?\*\//g,
    '',
  );
  const selectors = [...css.replace(/@keyframes lc-[^]*?}\s*}/g, '').matchAll(/([^{}]+)\{/g)]
    .map((match) => match[1].trim())
    .filter((text) => !/^@(media|container|supports)/.test(text));
  const parts = selectors.flatMap((list) =>
    list.replace(/\((?:[^()]|\([^()]*\))*\)/g, (inner) => inner.replaceAll(',', ' ')).split(','),
  );
  expect(parts.length).toBeGreaterThan(100);
  expect(parts.filter((selector) => !/\.lifecanvas|\.lc-/.test(selector))).toEqual([]);
});

test('two instances run in workers, apart from each other and from the host', async ({ page }) => {
  const { figure, studio, problems } = await openLesson(page);
  await expect.poll(() => page.workers().length).toBe(2);
  expect(await studio.root.locator('.lifecanvas').boundingBox()).toEqual(await studio.root.boundingBox());
  await expect(figure.root.getByRole('button', { name: 'Play' })).toHaveCSS('background-color', 'rgb(255, 136, 0)');

  await page.getByRole('button', { name: 'Four more' }).click();
  await expect(page.locator('#generation')).toHaveText('4');
  await page.keyboard.press('c');
  await figure.canvas.hover();
  await page.mouse.wheel(0, 30);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(30);
  await studio.canvas.focus();
  await page.keyboard.press('s');
  await expect(studio.stat('generation')).toHaveText('1');
  await expect(figure.stat('generation')).toHaveText('4');

  await studio.root.getByRole('slider', { name: 'Speed' }).fill('30');
  const traces = await page.evaluate(async () => [
    document.title,
    location.href,
    localStorage.length,
    sessionStorage.length,
    await indexedDB.databases(),
  ]);
  expect(traces).toEqual(["A school's site", `${server.url}lessons/life`, 0, 0, []]);
  expect(problems).toEqual([]);
});

test('under React 18, its menu opens and a shortcut focuses its field', async ({ page }) => {
  expect(run(process.execPath, '-p', "require('react').version")).toMatch(/^18\./);
  const { studio, problems } = await openLesson(page);
  await studio.root.getByRole('button', { name: 'File', exact: true }).click();
  await expect(page.getByRole('button', { name: 'Save or copy' })).toBeInViewport();
  await page.keyboard.press('Escape');
  await page.keyboard.press('j');
  await expect(studio.root.getByLabel('Go to generation', { exact: true })).toBeFocused();
  expect(problems).toEqual([]);
});

test("createWorker runs the host's copy of lifecanvas/worker, and one of another release is turned down", async ({
  page,
}) => {
  let workerText = null;
  const strict = await serve(join(folder, 'dist'), {
    base: '/school/',
    spa: true,
    csp: STRICT_CSP.replace("script-src 'self'", "$& 'wasm-unsafe-eval'"),
    rewrite: (file, body) => (/\/worker-[^/]*$/.test(file) && workerText) || body,
  });
  const app = new App(page);
  const runs = async () => {
    await app.open(`${strict.url}lessons/strict`);
    await app.button('Step').click();
    await app.expectStat('generation', 1);
    await app.openPanel('Objects');
    await expect(page.getByRole('button', { name: /1 glider/ })).toBeVisible();
  };
  await runs();
  expect(page.workers().map((worker) => worker.url())).toContainEqual(expect.stringContaining('/school/assets/worker'));
  expect(app.problems).toEqual([]);

  workerText = "postMessage({ type: 'ready' })";
  await runs();
  expect(app.problems).toContainEqual(expect.stringContaining('from another release'));
  strict.close();
});

for (const [worker, route] of [
  ['its own worker', 'studio'],
  ["the host's copy of the worker", 'lessons/strict'],
]) {
  test(`in an isolated host, ${worker} gets helper threads`, async ({ page }) => {
    const isolated = await serve(join(folder, 'dist'), { base: '/school/', spa: true, headers: ISOLATION });
    await expectHelpedRun(await new App(page).open(`${isolated.url}${route}`));
    isolated.close();
  });
}

test("a dialog covers only its own instance, and the host's page stays in use", async ({ page }) => {
  const { figure, studio, problems } = await openLesson(page);
  const library = studio.root.getByRole('button', { name: 'Library' });
  await library.click();
  const [box, dialog] = [await studio.root.boundingBox(), page.getByRole('dialog')];
  await expect(dialog.getByRole('button', { name: 'Watch' }).first()).toBeVisible();
  const { x, y, width, height } = await dialog.boundingBox();
  expect([x >= box.x, y >= box.y, x + width <= box.x + box.width, y + height <= box.y + box.height]).toEqual(
    Array(4).fill(true),
  );
  expect(await studio.canvas.evaluate((canvas) => canvas.closest('[inert]') !== null)).toBe(true);
  await page.getByRole('button', { name: 'Four more' }).click();
  await expect(figure.stat('generation')).toHaveText('4');
  await dialog.press('Escape');
  await expect(library).toBeFocused();
  expect(problems).toEqual([]);
});

test('it rests while off screen', async ({ page }) => {
  const { figure } = await openLesson(page);
  const generationsInASecond = () =>
    figure.stat('generation').evaluate(async (stat) => {
      const before = Number(stat.textContent);
      await new Promise((done) => setTimeout(done, 1000));
      return Number(stat.textContent) - before;
    });
  await figure.root.getByRole('button', { name: 'Play' }).click();
  await page.evaluate(() => scrollTo(0, 2500));
  await expect.poll(generationsInASecond).toBe(0);
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(generationsInASecond).toBeGreaterThan(0);
});

test('fifty mounts and unmounts leave no worker, listener or node, and no growing heap', async ({ page }) => {
  const { problems } = await openLesson(page);
  const session = await page.context().newCDPSession(page);
  const cycle = async (times) => {
    await page.evaluate(async (count) => {
      const until = async (condition) => {
        while (!condition()) await new Promise((done) => setTimeout(done, 5));
      };
      for (let i = 0; i < count; i++) {
        document.querySelectorAll('nav a')[1].click();
        await until(() => document.querySelector('#figure [data-stat=population]')?.textContent === '5');
        for (const play of document.querySelectorAll('.lc-primary')) play.click();
        await until(() => document.querySelector('.lc-chart canvas'));
        document.querySelector('nav a').click();
        await until(() => !document.querySelector('canvas'));
      }
    }, times);
    await expect.poll(() => page.workers().length).toBe(0);
  };
  const measure = async () => {
    await session.send('HeapProfiler.collectGarbage');
    const { jsEventListeners, nodes } = await session.send('Memory.getDOMCounters');
    return { jsEventListeners, nodes, heap: (await session.send('Runtime.getHeapUsage')).usedSize };
  };
  await cycle(10);
  const before = await measure();
  await cycle(50);
  await expect(async () => {
    const after = await measure();
    expect(after.jsEventListeners).toBeLessThanOrEqual(before.jsEventListeners);
    expect(after.nodes).toBeLessThanOrEqual(before.nodes);
    // Compiled code still grows a little. One leaked pair of instances a mount would be ten times this.
    expect(after.heap - before.heap).toBeLessThan(1_000_000);
  }).toPass({ timeout: 10_000 });
  expect(problems).toEqual([]);
});

test.describe('as a route under React Router', () => {
  const addressOf = (page) => page.url().replace(server.url, '');
  const follow = (page, name) => page.getByRole('navigation').getByRole('link', { name }).click();

  async function drawn(page, cells) {
    const app = await new App(page).open(`${server.url}life`);
    await app.button('Clear').click();
    await app.drag([
      [3, 3],
      [2 + cells, 3],
    ]);
    await app.expectStat('population', cells);
    return app;
  }

  test('a shared link opens over a stored board, and Back returns to that board', async ({ page, browser }) => {
    const link = await (await drawn(page, 7)).link();
    expect(link).toContain(`${server.url}life#life=`);

    const friend = await drawn(await browser.newPage(), 4);
    await friend.page.goto(link);
    await friend.expectStat('population', 7);
    await expect.poll(() => addressOf(friend.page)).toBe('life');
    await friend.page.goBack();
    await friend.expectStat('population', 4);

    await follow(friend.page, 'Home');
    await friend.page.goto(link);
    await friend.expectStat('population', 7);
    expect([await friend.page.title(), friend.problems]).toEqual(["A school's site", []]);
    await friend.page.close();
  });

  test("a lesson has an address, Back leaves Learn and not the route, and the route's board is kept", async ({
    page,
  }) => {
    const app = await drawn(page, 7);
    await follow(page, 'Birth');
    await expect(page.locator('.lc-learn-head')).toContainText('Lesson');
    await app.button('All lessons and puzzles').click();
    await expect.poll(() => addressOf(page)).toBe('life#learn');
    await page.goBack();
    await page.reload();
    await expect(page.locator('.lc-learn-head')).toContainText('Lesson');
    await page.goBack();
    await app.expectStat('population', 7);
    expect(addressOf(page)).toBe('life');

    for (const comeBack of [() => follow(page, 'Life'), () => page.goBack()]) {
      await follow(page, 'Home');
      await expect(page.getByRole('heading', { name: 'Welcome' })).toBeVisible();
      await comeBack();
      await app.expectCells(row(3, 9, 3));
    }
    expect(app.problems).toEqual([]);
  });

  test('a puzzle and a greeting are made, and open from their links', async ({ page }) => {
    const app = await drawn(page, 3);
    const linkShown = () => page.getByLabel('Link', { exact: true }).inputValue();
    await app.press('Control+a');
    await app.button('Share').click();
    await app.button('Make a puzzle').click();
    await page.goto(await linkShown());
    await expect(page.getByText('3 of 3 cells left')).toBeVisible();

    await page.goto(`${server.url}life?create`);
    await page.getByLabel('Your word').fill('Hi');
    await app.button('Watch it').click();
    await app.button('Send').click();
    await page.goto(await linkShown());
    expect(addressOf(page)).toMatch(/^life\?view=figure#life=/);
    await page.getByRole('link', { name: 'Make your own' }).click();
    await expect(page.getByLabel('Your word')).toHaveValue('');
    expect([addressOf(page), app.problems]).toEqual(['life', []]);
  });
});

test("a bundle has the code and the workers' tasks of the features that it chooses, and no others", async () => {
  // Each is a text that only one feature has, on the page and in a worker.
  const marks = {
    hunt: [/Soup hunt/],
    learn: [/Who lives next door/],
    library: [/Keep as a stamp/, /Snark/],
    solve: [/What came before/],
    exporting: [/Export a video/, /GIF89a/],
  };
  const names = Object.keys(await import(pathToFileURL(join(folder, 'node_modules/lifecanvas/lib/features.js'))));
  expect(names.length).toBeGreaterThan(10);
  for (const chosen of ['', ...names]) {
    const code = await bundleWith(folder, chosen);
    for (const [name, texts] of Object.entries(marks))
      for (const text of texts) expect.soft(text.test(code), `${text} with ${chosen}`).toBe(name === chosen);
    expect.soft(/cadical/i.test(code), `the solver with ${chosen}`).toBe(['solve', 'greetings'].includes(chosen));
    const idsIn = (pattern) => new Set(Array.from(code.matchAll(pattern), ([, id]) => id));
    expect
      .soft(idsIn(/features\/(\w+)\/tasks\.ts["`]: ?\(\) ?=> ?(?:__vitePreload|import)/g), chosen)
      .toEqual(idsIn(/\.of\("(\w+)"\)/g));
  }
});
