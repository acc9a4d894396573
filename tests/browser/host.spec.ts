import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { test } from '@playwright/test';
import { serve, STRICT_CSP } from '../support/serve.mjs';
import { App, expect } from './app.ts';

test.describe.configure({ mode: 'default', timeout: 180_000 });

let folder;
let server;
const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: 'utf8' });
const tool = (name) => resolve('node_modules/.bin', name);
const examplesIn = (language) =>
  ['README.md', 'docs/embedding.md'].flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, 'g'))].map(
      (match) => match[1],
    ),
  );

test.beforeAll(async () => {
  test.setTimeout(180_000);
  folder = mkdtempSync(join(tmpdir(), 'lifecanvas-host-'));
  cpSync('tests/host', folder, { recursive: true });
  // Packed from a copy without scripts, since `prepare` would rebuild lib/ under the other tests.
  const { scripts: _, ...manifest } = JSON.parse(readFileSync('package.json', 'utf8'));
  cpSync('lib', join(folder, 'package/lib'), { recursive: true });
  writeFileSync(join(folder, 'package/package.json'), JSON.stringify(manifest));
  run('npm', 'install', '--prefer-offline', '--no-audit', `./${run('npm', 'pack', '--silent', './package').trim()}`);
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

test('it renders on a server, without a warning', () => {
  const script = `console.error = console.log; import { createElement } from 'react'; import { renderToString } from 'react-dom/server';
    import { LifeCanvas } from 'lifecanvas'; console.log(renderToString(createElement(LifeCanvas, { storageKey: 'a' })));`;
  expect(run(process.execPath, '--input-type=module', '-e', script)).toMatch(
    /^<div class="lifecanvas[^]*<canvas[^]*Play/,
  );
});

test('every selector of its style sheet is its own', () => {
  const css = readFileSync(join(folder, 'node_modules/lifecanvas/lib/styles.css'), 'utf8').replace(
    /\/\*[^]*?\*\//g,
    '',
  );
  const selectors = [...css.replace(/@keyframes lc-[^]*?}\s*}/g, '').matchAll(/([^{}]+)\{/g)]
    .map((match) => match[1].trim())
    .filter((text) => !/^@(media|container)/.test(text));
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
    await app.button('Identify').click();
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

test(
  'fifty mounts and unmounts leave no worker, listener or node, and no growing heap',
  { tag: '@long' },
  async ({ page }) => {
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
  },
);
