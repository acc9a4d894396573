import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { serve } from '../support/serve.mjs';
import { App, expect, GLIDER_RLE, row, PHONE, test } from './app.ts';
import { saveExport } from './exported.ts';
import { violations } from './axe.ts';

test('a file opens as the board, with its notes as plain text, and Undo brings the old board back', async ({
  app,
  page,
}) => {
  const population = await app.stat('population').textContent();
  await app.openFile(
    gzipSync(`#N <b>Bold</b>\n#C <img src=x onerror=alert(1)>\nx = 3, y = 3, rule = B36/S23:T30,20\nbo$2bo$3o!`),
  );
  await app.expectStat('dimensions', '30 × 20');
  await expect(page.getByRole('note')).toHaveText('<img src=x onerror=alert(1)>');
  await expect(page.getByText('<b>Bold</b>', { exact: true })).toBeVisible();
  await app.button('Undo').click();
  await app.expectStat('population', population);
  await expect(app.picker('Board')).toHaveValue('fit');
});

test('a dropped file opens; a bad one names its line and changes nothing', async ({ app, page }) => {
  const drop = (text) =>
    app.canvas.evaluate((canvas, value) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([value], 'mine.rle'));
      canvas.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }, text);
  await drop(GLIDER_RLE);
  await app.expectStat('population', 5);
  await drop('#C\nx = 1, y = 1, rule = B4/S345L\nA!');
  await expect(page.getByRole('alert')).toContainText(/mine.rle.*Line 2.*triangular/);
  await app.expectStat('population', 5);
});

test('pasted text arms a ghost, or offers to open when its rule differs', async ({ app, page }) => {
  await app.clear();
  await app.paste(`Look!\n[code]${GLIDER_RLE}[/code]`);
  await expect(app.picker('Pattern')).toHaveValue('Pasted pattern');
  await app.drag([[10, 10]]);
  await app.expectCells(['10,9', '11,10', ...row(9, 11, 11)]);
  await app.paste('x = 2, y = 1, rule = B2/S\n2o!');
  await expect(page.getByRole('dialog')).toContainText('B2/S');
  await app.button('Open as the board').click();
  await app.expectStat('population', 2);
  await expect(app.button('Rule: Seeds')).toBeVisible();
});

test('cut and paste go through the system clipboard as RLE', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.clear();
  await app.drag([
    [5, 5],
    [8, 5],
  ]);
  await app.press('v');
  await app.drag([
    [4, 4],
    [9, 6],
  ]);
  await app.press('r', 'ArrowRight', 'Control+x');
  await app.expectStat('population', 0);
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toContain('x = 1, y = 4, rule = B3/S23\no$o$o$o!');
  await app.press('Control+v');
  await expect(app.picker('Pattern')).toHaveValue('Pasted pattern');
  await app.drag([[20, 20]]);
  await app.expectCells(['20,18', '20,19', '20,20', '20,21']);
});

test('a glider runs for 2^40 generations, and can be painted beside', async ({ app }) => {
  await app.openFile(GLIDER_RLE);
  await app.expectStat('population', 5);
  await app.goTo('2^40');
  await app.expectStat('generation', '1,099,511,627,776');
  await app.press('f');
  await expect(app.slider('Cell size')).toHaveValue('32');
  app.cellPx = 32;
  await app.drag([[19, 10]]);
  await app.expectStat('population', 6);
  expect(await app.savedRle()).toMatch(/Pos=274877906944,274877906944 Gen=1099511627776[^]*\nbo\$2bo3bo\$3o!/);
});

test('counts past 2^53 are exact, and stay inside the stats strip', async ({ app, page }) => {
  const header = () => page.getByRole('banner').boundingBox();
  const before = await header();
  await app.openFile('xp30_ggy4g84408gxss203y5ccz11y434881431y0103');
  await app.expectStat('population', 36);
  await app.goTo('3e30');
  await app.expectStat('population', (36n + 5n * 10n ** 29n).toLocaleString('en-US'));
  expect(await header()).toEqual(before);
});

test('a long count is shown whole, and breaks only at a comma', async ({ app, page }) => {
  const linesOf = (element) => {
    const lines = new Map();
    const range = document.createRange();
    for (const node of element.childNodes) {
      for (let at = 0; at < node.textContent.length; at++) {
        range.setStart(node, at);
        range.setEnd(node, at + 1);
        const { top } = range.getBoundingClientRect();
        lines.set(top, (lines.get(top) ?? '') + node.textContent[at]);
      }
    }
    return [...lines.values()];
  };
  for (let digits = 12; digits <= 21; digits++) {
    const generation = 10n ** BigInt(digits) - 1n;
    await app.openFile(`#CXRLE Gen=${generation}\n${GLIDER_RLE}`);
    await app.expectStat('generation', generation.toLocaleString('en-US'));
    for (const size of [{ width: 1280, height: 800 }, { width: 844, height: 390 }, PHONE.viewport]) {
      await page.setViewportSize(size);
      const lines = await app.stat('generation').evaluate(linesOf);
      expect(lines.join('|'), `${size.width} px wide`).toMatch(/^[\d,]+(?:,\|[\d,]+)?$/);
    }
  }
});

test('the wheel zooms about the pointer, and the hand and middle button pan', async ({ app, page, site }) => {
  await app.open(`${site}?board=infinite`);
  const position = page.locator('.lc-position');
  const population = await app.stat('population').textContent();
  await app.moveTo(20, 30);
  await page.mouse.wheel(0, -240);
  await expect(app.slider('Cell size')).toHaveValue('24');
  await expect(position).toHaveText('x 20 y 30');
  await page.mouse.wheel(0, 240);
  await app.drag(
    [
      [20, 30],
      [25, 30],
    ],
    { button: 'middle' },
  );
  await app.button('Hand').click();
  await app.drag([
    [20, 30],
    [20, 33],
  ]);
  await app.moveTo(0, 0);
  await expect(position).toHaveText('x -5 y -3');
  await app.expectStat('population', population);
});

test('a long jump shows progress, keeps the camera live, and stops on Cancel', async ({ app, page, site }) => {
  await app.open(`${site}?board=infinite`);
  const rule = (await app.openPanel('Rule')).getByLabel('Rule string');
  await rule.fill('B34/S349');
  await rule.press('Enter');
  await expect(page.getByRole('alert')).toContainText('not 9');
  await rule.fill('B34/S34');
  await rule.press('Enter');
  await app.button('Back').click();
  await expect(app.button(/^Rule:/)).not.toHaveText("Conway's Life");
  await app.button('Randomize').click();
  await app.goTo('1e9');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await app.press('-', '-');
  await expect(app.slider('Cell size')).toHaveValue('6');
  await app.button('Cancel').click();
  await expect(page.getByRole('progressbar')).toBeHidden();
  await expect(app.stat('generation')).not.toHaveText('0');
  await app.press('Control+z');
  await app.expectStat('generation', 0);

  await app.goTo('1e9');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await app.button('Step').click();
  await expect(page.getByRole('progressbar')).toBeHidden();
  await expect(app.stat('generation')).toHaveText(/^[1-9][\d,]{0,6}$/);
});

test('a custom board keeps the cells that fit', async ({ app, page }) => {
  await app.press('s');
  await app.expectStat('generation', 1);
  const population = await app.stat('population').textContent();
  await app.picker('Board').selectOption('Custom');
  await page.getByLabel('Width').fill('20000');
  await app.press('Enter');
  await expect(page.getByRole('alert')).toContainText('16,384');
  await page.getByLabel('Width').fill('16384');
  await app.press('Enter');
  await app.expectStat('dimensions', '16,384 × 256');
  await app.expectStat('population', population);
});

test('when the worker dies, the app says so and carries on', async ({ app, page }) => {
  await app.clear();
  await app.drag([
    [5, 5],
    [7, 5],
  ]);
  await app.stored(3);
  await page.workers()[0].evaluate(
    () =>
      void setTimeout(() => {
        throw new Error('died');
      }),
  );
  await expect(page.getByRole('alert')).toContainText('last state known');
  await app.expectCells(row(5, 7, 5));
  await app.press('s');
  await app.expectCells(['6,4', '6,5', '6,6']);
  app.problems = app.problems.filter((problem) => !problem.includes('died'));
});

test('the timeline steps back, scrubs, charts and says when the board has died', async ({ app, page }) => {
  await app.openFile('6bo$2o$bo3b3o!');
  await app.expectStat('population', 7);
  await app.goTo('200');
  await expect(page.getByText('Died out at generation 130')).toBeVisible();
  await app.slider('Timeline').fill('129');
  await app.expectStat('population', 2);
  await app.button('Step back').click();
  await app.expectStat('generation', 128);
  await expect(async () => {
    await app.slider('Timeline').hover({ position: { x: 0, y: 20 } });
    await expect(page.getByText('Generation 0: population 7')).toBeVisible({ timeout: 500 });
  }).toPass();
  expect(String(await saveExport(app, ['Population', 'CSV'], { 'To generation': '200' }))).toMatch(
    /^generation,population,births,deaths\n0,7,,\n1,8,[^]*\n200,0,0,0\n$/,
  );
  await app.button('Back to the start of the run').click();
  await app.expectStat('population', 7);
});

test('the lens explains a cell across a wrapped edge', async ({ app, page }) => {
  await app.clear();
  await app.drag([
    [77, 9],
    [77, 11],
  ]);
  await app.button('Why').click();
  await app.moveTo(0, 10);
  await expect(page.getByText('3 neighbours: born')).toBeVisible();
  await app.press('w');
  await expect(page.getByText('0 neighbours: stays dead')).toBeVisible();
});

test('Identify lists what a collision left', async ({ app, page }) => {
  await app.openFile('b2o$2o$bo!');
  await app.expectStat('population', 5);
  await app.press('j', '1', '1', '0', '3', 'Enter');
  await app.expectStat('population', 116);
  await app.openPanel('Objects');
  const rows = page.getByRole('region', { name: 'Objects' }).getByRole('listitem');
  await expect(rows).toContainText([
    '8 blocks',
    '6 gliders (c/4',
    '4 beehives',
    '4 blinkers',
    '1 boat',
    '1 loaf',
    '1 ship',
  ]);
  await rows.getByRole('button', { name: /1 loaf/ }).click();
  await expect.poll(async () => (await app.cells()).length).toBeGreaterThan(6);
  await app.expectStat('generation', '1,103');
});

test('the library is searched, animates, and keeps a selection as a stamp', async ({ app, page }) => {
  await app.clear();
  await app.button('Library').click();
  await page.getByLabel('Search').fill('galaxies');
  const card = page.getByRole('dialog').getByRole('listitem');
  await expect(card).toContainText(['Period 8']);
  const thumbnail = () => card.locator('canvas').evaluate((canvas) => canvas.toDataURL());
  const still = await thumbnail();
  await expect.poll(thumbnail).not.toBe(still);
  await app.button("Stamp Kok's galaxy").click();
  await app.press('Enter');
  await app.expectStat('population', 28);

  await app.press('Control+a');
  await app.button('Keep as a stamp').click();
  await page.getByLabel('Name').fill('Swirl');
  await app.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.reload();
  await app.button('Library').click();
  await app.button('My stamps').click();
  await app.button('Stamp Swirl').click();
  await app.drag([[10, 10]]);
  await app.expectStat('population', 56);

  await app.button('Library').click();
  await app.button('My stamps').click();
  await app.button('Delete Swirl').click();
  await app.button('Really delete').click();
  await expect(app.button('Showpieces')).toHaveAttribute('aria-pressed', 'true');
  await expect(app.button('My stamps')).toBeHidden();
});

test('age colours old cells differently, and trails outlast them', async ({ app }) => {
  const colourAt = (x, y) =>
    app.canvas.evaluate(
      (canvas, [left, top]) => {
        const copy = new OffscreenCanvas(1, 1).getContext('2d');
        copy.drawImage(canvas, -left * 12 - 6, -top * 12 - 6);
        return String(copy.getImageData(0, 0, 1, 1).data);
      },
      [x, y],
    );
  const colourBy = async (mode) => {
    await (await app.openPanel('Look')).getByText(mode, { exact: true }).click();
    await app.button('Close Look').click();
  };
  await app.clear();
  await app.drag([
    [5, 5],
    [7, 5],
  ]);
  await colourBy('Age');
  await app.goTo('+9');
  await app.expectStat('generation', 9);
  await expect.poll(async () => (await colourAt(6, 5)) === (await colourAt(6, 4))).toBe(false);
  await colourBy('Trails');
  await app.drag([[30, 30]]);
  await app.button('Step').click();
  await app.expectStat('population', 3);
  await expect.poll(async () => (await colourAt(30, 30)) === (await colourAt(40, 40))).toBe(false);
});

test('under reduced motion a calm display is offered, which changes at most 2.5 times a second', async ({
  browser,
  site,
}) => {
  const page = await browser.newPage({ reducedMotion: 'reduce' });
  const app = await new App(page).open(site);
  await page.getByRole('switch', { name: 'Calm motion' }).check();
  await app.slider('Speed').fill('61');
  await app.button('Play').click();
  const elapsed = await app.stat('generation').evaluate(
    (stat) =>
      new Promise((resolve) => {
        const times = [];
        new MutationObserver(() => times.push(performance.now()) === 6 && resolve(times[5] - times[0])).observe(stat, {
          childList: true,
        });
      }),
  );
  // Five changes take two seconds, less however late the first was delivered. Undamped they would take a tenth of one.
  expect(elapsed).toBeGreaterThan(1500);
  await page.close();
});

const POST = `Ann wrote:
> Which of these moves?

The first does not:
[code]#N Row
x = 3, y = 1, rule = B3/S23
3o![/code]
Code: Select allx = 5, y = 4, rule = B3/S23
bo2bo$o$o3bo$4o!
Enjoy!`;

test('a forum post with a quotation and two patterns offers both, and the chosen one plays', async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const before = await app.stat('population').textContent();
  await app.paste(POST);
  const cards = page.getByRole('dialog').getByRole('listitem');
  await expect(cards).toHaveText([/Row 3 cells/, /Pattern 2 9 cells/]);
  const litPixels = (canvases) =>
    canvases.map(
      (canvas) =>
        canvas
          .getContext('2d')
          .getImageData(0, 0, 96, 60)
          .data.filter((a, i) => a && i % 4 === 3).length,
    );
  await expect.poll(() => cards.locator('canvas').evaluateAll(litPixels)).toEqual([3 * 36, 9 * 36]);
  expect(await violations(page)).toEqual([]);
  await app.press('Tab', 'Enter');
  await app.expectStat('population', 9);
  await app.button('Play').click();
  await app.expectStat('population', 12);
  await app.button('Pause').click();
  await app.press('Control+z', 'Control+z');
  await app.expectStat('population', before);

  await app.paste(POST);
  await page.getByText('Stamp it on this board instead').click();
  await cards.first().click();
  await expect(app.picker('Pattern')).toHaveValue('Row');
});

test('a zip is searched by name, and alone loads the code that reads one', async ({ page }) => {
  let fetched = '';
  const loaded = () => ['The gzip data is', 'The zip archive is'].map((message) => fetched.includes(message));
  const server = await serve('dist', { rewrite: (_, body) => ((fetched += body), body) });
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  const app = await new App(page).open(server.url);
  await app.paste(GLIDER_RLE);
  await expect(app.picker('Pattern')).toHaveValue('Pasted pattern');
  expect(loaded()).toEqual([false, false]);
  await app.openFile(GLIDER_RLE);
  await app.expectStat('population', 5);
  expect(loaded()).toEqual([true, false]);

  const rows = Array.from({ length: 70 }, (_, i) => [`rows/row v1.${i + 1}.rle`, Buffer.from(`${i + 2}o!`)]);
  await app.openFile(zipSync(Object.fromEntries(rows)), 'all.zip');
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('with 70 patterns');
  expect(loaded()).toEqual([true, true]);
  await dialog.getByLabel('Search').fill('v1.25');
  await app.button('Watch row v1.25').click();
  await app.button('Pause').click();
  await app.fromMenu('Save or copy');
  const [file] = await Promise.all([page.waitForEvent('download'), app.button('Save').click()]);
  expect([file.suggestedFilename(), app.problems]).toEqual(['row-v1.25.rle', []]);
  server.close();
});
