import { rmSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { test } from '@playwright/test';
import { PNG } from 'pngjs';
import { buildArticle, buildServerPage, installHost } from '../support/host.mjs';
import { serve } from '../support/serve.mjs';
import { App, expect, PHONE } from './app.ts';
import { violations } from './axe.ts';

test.describe.configure({ mode: 'default', timeout: 180_000 });

let folder;

test.beforeAll(() => {
  test.setTimeout(180_000);
  folder = installHost();
});

test.afterAll(() => rmSync(folder, { recursive: true, force: true }));

for (const react of [18, 19]) {
  test(`the article of twenty figures works under React ${react}, in two workers and 90 KB`, async ({ browser }) => {
    const fetched = new Map();
    const site = await serve(await buildArticle(folder, react), {
      rewrite: (file, body) => (fetched.set(file, body), body),
    });
    const page = await browser.newPage(react === 18 ? PHONE : {});
    const app = new App(page);
    const stat = (id, name) => page.locator(`#${id} [data-stat=${name}]`);
    let workers = 0;
    page.on('worker', () => (workers = Math.max(workers, page.workers().length)));
    await page.goto(site.url);
    await expect(stat('gun', 'generation')).not.toHaveText('0');
    await expect(page.locator('body')).toHaveAttribute('data-react', new RegExp(`^${react}\\.`));
    await expect(page.locator('canvas')).toHaveCount(20);
    await expect(stat('highlife', 'population')).toHaveText('12');
    await expect(stat('highlife', 'generation')).toHaveText('0');
    expect((await page.locator('#gun .lc-slim').boundingBox()).height).toBeLessThanOrEqual(52);

    if (react === 18) {
      const swipe = async (id) => {
        const canvas = page.locator(`#${id} canvas`);
        await canvas.scrollIntoViewIfNeeded();
        const [{ x, y }, before] = [await canvas.boundingBox(), await page.evaluate(() => scrollY)];
        const session = await page.context().newCDPSession(page);
        // It rests at its end, so that the page is not flung on.
        for (const [i, down] of [150, 130, 110, 90, 70].entries())
          await session.send('Input.dispatchTouchEvent', {
            type: i ? 'touchMove' : 'touchStart',
            touchPoints: [{ x: x + 40, y: y + down }],
          });
        await page.waitForTimeout(120);
        await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
        return (await page.evaluate(() => scrollY)) > before;
      };
      expect([await swipe('gun'), await swipe('neighbours'), await swipe('paintable')]).toEqual([true, true, false]);
      await expect(page.getByRole('button', { name: "Author's view" })).toHaveCount(0);
    } else {
      await page.locator('#paintable canvas').hover();
      await expect(page.getByText('That cell is alive.')).toBeVisible();
      await page.locator('#paintable canvas').click({ position: { x: 30, y: 30 } });
      expect(await violations(page)).toEqual([]);
    }
    await expect(stat('paintable', 'population')).not.toHaveText('3');
    await page.getByRole('button', { name: 'Start over' }).click();
    await expect(stat('paintable', 'population')).toHaveText('3');

    for (const generation of [12, 3]) {
      await page.locator('#slid input').fill(String(generation));
      await expect(page.locator('#slid')).toContainText(`At generation ${generation} it has 5 cells.`);
    }

    await page.locator('#counted').getByRole('slider').press('End');
    await expect(page.locator('#counted').getByRole('slider')).toHaveAttribute(
      'aria-valuetext',
      'Generation 173 of 173',
    );
    await page.getByRole('button', { name: 'Count' }).click();
    await expect(page.locator('#counted output')).toHaveText('block: 6, blinker: 5, pond: 2');
    await page.locator('#highlife').scrollIntoViewIfNeeded();
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await expect(page.locator('#scrolled')).toContainText('Generation 1103: 116 cells.');
    await expect(stat('highlife', 'generation')).not.toHaveText('0');

    const own = [...fetched].filter(([file]) => /\.(?:js|css)$/.test(file) && !/\/(?:react|worker)-/.test(file));
    expect(own.reduce((sum, [, body]) => sum + gzipSync(body).length, 0)).toBeLessThanOrEqual(90_000);
    expect(own.filter(([, body]) => /Go to generation|Randomize|lc-panel/.test(String(body)))).toEqual([]);
    expect([...fetched].filter(([, body]) => /cadical/i.test(String(body))).map(([file]) => file)).toEqual([]);
    expect([workers, app.problems]).toEqual([2, []]);

    // When the worker that they share fails, all of them carry on from where they were, on one other.
    await page.locator('#paintable canvas').click({ position: { x: 30, y: 30 } });
    await expect(stat('paintable', 'population')).toHaveText('4');
    for (const worker of page.workers()) await worker.evaluate(() => void setTimeout(() => missing()));
    // Only a reader who may have painted is told.
    await expect(page.locator('#paintable').getByRole('alert')).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(1);
    await page.locator('#paintable canvas').click({ position: { x: 90, y: 90 } });
    await expect(stat('paintable', 'population')).toHaveText('5');
    expect(page.workers()).toHaveLength(1);
    await page.close();
    site.close();
  });
}

/** The box round the green pixels of an element, and how many there are. */
async function cellsShownIn(element) {
  const { data, width, height } = PNG.sync.read(await element.screenshot({ caret: 'initial' }));
  const shown = { left: width, top: height, right: 0, bottom: 0, pixels: 0 };
  for (let i = 0; i < width * height; i++) {
    const [red, green, blue] = data.subarray(i * 4);
    if (green < red + 100 || green < blue) continue;
    const [x, y] = [i % width, Math.floor(i / width)];
    Object.assign(shown, { left: Math.min(shown.left, x), right: Math.max(shown.right, x) });
    Object.assign(shown, { top: Math.min(shown.top, y), bottom: y, pixels: shown.pixels + 1 });
  }
  return shown;
}

for (const react of [18, 19]) {
  test(`rendered on a server, figures look and count as they will when alive, under React ${react}`, async ({
    page,
  }) => {
    const site = await serve(await buildServerPage(folder, react));
    const { problems } = new App(page);
    await page.setViewportSize({ width: 1300, height: 2000 });
    let release;
    const released = new Promise((done) => (release = done));
    await page.route('**/*.js', (route) => released.then(() => route.continue()));
    await page.goto(site.url, { waitUntil: 'commit' });
    await expect(page.locator('#studio .lc-first-picture svg')).toBeVisible();
    const look = async () => {
      const seen = {};
      for (const figure of await page.locator('section').all()) {
        const counters = await figure.locator('[data-stat]:not([data-stat=rate])').allTextContents();
        seen[await figure.getAttribute('id')] = { counters, cells: await cellsShownIn(figure.locator('.lc-stage')) };
      }
      return seen;
    };
    const before = await look();
    expect([before.glider.counters, before.followed.counters, before.torus.counters]).toEqual([
      ['0', '5', '3 × 3'],
      ['100', '121', '50 × 24'],
      ['0', '5', '30 × 20'],
    ]);

    await page.evaluate(() => {
      const counters = [...document.querySelectorAll('[data-stat=generation], [data-stat=population]')];
      const texts = () => counters.map((counter) => counter.textContent).join();
      window.countersSeen = new Set([texts()]);
      new MutationObserver(() => window.countersSeen.add(texts())).observe(document, {
        subtree: true,
        childList: true,
      });
    });
    release();
    await expect(page.locator('.lc-first-picture')).toHaveCount(0);
    const after = await look();
    // A server cannot know the size of a Fit board.
    expect(before.fit.counters.splice(2, 1, after.fit.counters[2])).toEqual(['']);
    for (const [id, { counters, cells }] of Object.entries(after)) {
      expect.soft(before[id].counters, id).toEqual(counters);
      for (const side of ['left', 'top', 'right', 'bottom'])
        expect.soft(Math.abs(before[id].cells[side] - cells[side]), `${id}: ${side}`).toBeLessThanOrEqual(2);
      expect.soft(before[id].cells.pixels / cells.pixels, id).toBeCloseTo(1, 0);
    }
    expect(await page.evaluate(() => [...window.countersSeen])).toHaveLength(1);
    expect(problems).toEqual([]);
    site.close();
  });
}

test('when their shared worker is killed without a word, figures play on within a few seconds', async ({ page }) => {
  const site = await serve(await buildArticle(folder, 18));
  const { problems } = new App(page);
  await page.clock.install();
  await page.goto(site.url);
  const generation = page.locator('#gun [data-stat=generation]');
  await expect(generation).not.toHaveText('0');
  await expect(page.locator('#highlife [data-stat=population]')).toHaveText('12');
  // From here the page's clock moves by three seconds only, however long the test waits.
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 20_000));
  // The worker that read the patterns may be ending by itself.
  for (const worker of page.workers()) await worker.evaluate(() => void setTimeout(() => self.close())).catch(() => {});
  await expect.poll(() => page.workers().length).toBe(0);
  await page.clock.runFor(3000);
  await expect.poll(() => page.workers().length).toBe(1);
  await page.clock.resume();
  const restartedAt = await generation.textContent();
  await expect(generation).not.toHaveText(restartedAt);
  await expect(page.locator('#gun').getByRole('button', { name: 'Pause' })).toBeVisible();
  expect([await page.locator('#gun').getByRole('alert').count(), problems]).toEqual([0, []]);
  site.close();
});
