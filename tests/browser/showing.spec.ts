// The gallery, words and photos, the light theme and presenting.
import { PNG } from 'pngjs';
import { expect, PHONE, row, test } from './app.ts';
import { colourAt, gifFramesOf, saveExport } from './exported.ts';

const drawRow = (app, from, to, y) =>
  app.drag([
    [from, y],
    [to, y],
  ]);

/** A dark square, half as wide as its white paper. */
function squareOnPaper() {
  const png = new PNG({ width: 200, height: 200 });
  for (let i = 0; i < 40_000; i++) {
    const isInk = [i % 200, Math.floor(i / 200)].every((at) => at >= 50 && at < 150);
    png.data.fill(isInk ? 20 : 250, i * 4, i * 4 + 3).fill(255, i * 4 + 3, i * 4 + 4);
  }
  return [...PNG.sync.write(png)];
}

const give = (app, how, bytes) =>
  app.page.evaluate(
    ([type, data]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(data)], 'me.png', { type: 'image/png' }));
      const init = { clipboardData: transfer, dataTransfer: transfer, bubbles: true, cancelable: true };
      document.activeElement.dispatchEvent(
        type === 'drop' ? new DragEvent(type, init) : new ClipboardEvent(type, init),
      );
    },
    [how, bytes],
  );

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the Library opens on showpieces that move while in view, and Watch is one Undo from home', async ({
    app,
    page,
  }) => {
    await app.clear();
    await app.touch(['Start', [3, 4]], ['Move', [9, 4]], ['End']);
    await app.button('Library').tap();
    const pictures = page.getByRole('dialog').locator('canvas');
    await expect(app.button('Showpieces')).toHaveAttribute('aria-pressed', 'true');
    await expect(page.getByLabel('Search')).not.toBeFocused();
    const seen = () => pictures.evaluateAll((all) => [all[0], all.at(-1)].map((canvas) => canvas.toDataURL()));
    const [first, last] = await seen();
    await expect.poll(async () => (await seen())[0]).not.toBe(first);
    expect((await seen())[1]).toBe(last);

    await app.button('Watch Glider heart').tap();
    await expect(app.stat('generation')).toHaveText(/^\d\d/);
    await expect(app.button('Back to my board')).toBeInViewport();
    await app.button('Undo').tap();
    await app.expectCells(row(3, 9, 4));
  });

  test('a word becomes cells on a clear board', async ({ app, page }) => {
    await (await app.openPanel('Word or photo')).getByLabel('Your word').fill('Charlotte');
    await app.button('As it is').tap();
    await expect(page.getByText('too large for this board')).toBeVisible();
    await expect(app.button('On a clear board')).toHaveClass(/lc-primary/);
    await page.getByLabel('Your word').fill('T');
    await app.slider('Size').fill('12');
    await expect(app.slider('Size')).toHaveAttribute('aria-valuetext', '20 cells');
    await app.button('On a clear board').tap();
    await expect(page.locator('.lc-toast')).toHaveText('Stamped: “T”');
    const widths = async () => {
      const ys = (await app.cells()).map((cell) => Number(cell.split(',')[1])).sort((a, b) => a - b);
      return [...new Set(ys)].map((y) => ys.filter((other) => other === y).length);
    };
    await expect.poll(async () => Math.abs((await widths()).length - 20)).toBeLessThanOrEqual(1);
    const rows = await widths();
    expect(rows[1]).toBeGreaterThan(2.5 * rows.at(-2));
  });
});

test('after Watch by keyboard, Space pauses, and the way back outlasts a stray click', async ({ app }) => {
  await app.clear();
  await drawRow(app, 3, 9, 3);
  await app.button('Library').press('Enter');
  await app.button('Watch Fireworks').press('Enter');
  await expect(app.canvas).toBeFocused();
  await app.press('Space');
  await expect(app.button('Play')).toBeVisible();
  await app.drag([[1, 1]]);
  await app.button('Back to my board').press('Enter');
  await app.expectCells(row(3, 9, 3));
  await expect(app.canvas).toBeFocused();
});

test('under reduced motion the cards stand still', async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.button('Library').click();
  await app.button('Oscillators').click();
  const pictures = await page
    .locator('.lc-preview')
    .first()
    .evaluate(async (canvas) => {
      const seen = new Set();
      for (let i = 0; i < 8; i++)
        seen.add(await new Promise((done) => setTimeout(() => done(canvas.toDataURL()), 110)));
      return seen.size;
    });
  expect(pictures).toBe(1);
});

test('a search looks in every category, with the closest name first', async ({ app, page }) => {
  await app.button('Library').click();
  await app.button('Still lifes').click();
  await page.getByLabel('Search').fill('Gliders');
  const names = page.locator('.lc-card strong');
  await expect(names.first()).toHaveText('Glider');
  await expect(names).toContainText(['Gosper glider gun']);
  // The list holds only the cards near the view, and a card with the word in its note comes after those named by it.
  await expect(async () => {
    await page.locator('.lc-gallery').evaluate((list) => list.scrollBy(0, list.clientHeight / 2));
    await expect(names.getByText('Eater 1', { exact: true })).toBeAttached({ timeout: 200 });
  }).toPass({ intervals: [0] });
  await page.getByLabel('Search').press('Enter');
  await expect(app.picker('Pattern')).toHaveValue('Glider');
});

for (const how of ['drop', 'paste']) {
  test(`a photo that comes by ${how} is previewed and stamped, and a broken one is named`, async ({ app, page }) => {
    await app.clear();
    await app.openPanel('Word or photo');
    await give(app, how, [1, 2, 3]);
    await expect(page.getByRole('alert')).toContainText('me.png is not a picture');
    await give(app, how, squareOnPaper());
    await expect(app.button('Photo')).toHaveAttribute('aria-pressed', 'true');
    await app.button('As it is').click();
    await app.slider('Size').fill('20');
    await expect(page.getByText('10 × 10 cells')).toBeVisible();
    await app.button('Stamp it').click();
    await expect(app.canvas).toBeFocused();
    await app.press('Enter');
    await app.expectCells(Array.from({ length: 10 }, (_, y) => row(34, 43, 22 + y)).flat());
  });
}

test('the light theme is chosen and kept, and pictures and films have its colours', async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: 'light' });
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(10, 12, 16)');
  await app.clear();
  await drawRow(app, 5, 7, 5);
  const look = await app.openPanel('Look');
  for (const choice of ['Light', 'Age']) await look.getByText(choice, { exact: true }).click();
  await look.getByRole('switch', { name: 'Glow' }).uncheck();
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(245, 247, 250)');
  await app.expectStat('population', 3);
  await app.press('s');
  await app.expectStat('generation', 1);
  await app.goTo('+100');
  await app.expectStat('generation', 101);

  const canvasWidth = (await app.canvas.boundingBox()).width;
  const coloursIn = (picture) => {
    const side = Math.round((12 * picture.width) / canvasWidth);
    return [
      [6, 5],
      [20, 20],
    ].map(([x, y]) => colourAt(picture, (x + 0.5) * side, (y + 0.5) * side).slice(0, 3));
  };
  const oldAndBackground = [
    [104, 96, 235],
    [245, 247, 250],
  ];
  expect(coloursIn(PNG.sync.read(await saveExport(app, ['Picture'])))).toEqual(oldAndBackground);
  const frames = gifFramesOf(await saveExport(app, ['GIF']));
  const nearly = (colour) => colour.map((channel) => expect.closeTo(channel, -0.7));
  expect(frames.map(coloursIn)).toEqual([oldAndBackground.map(nearly), oldAndBackground.map(nearly)]);
});

test('presenting fills the screen, fades its controls, and costs no cell', async ({ app, page }) => {
  await app.clear();
  await drawRow(app, 70, 77, 54);
  await (await app.reach(app.button('Present'))).click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.className)).toContain('lifecanvas');
  await expect.poll(async () => (await app.canvas.boundingBox()).width).toBe(1280);
  await expect(app.stat('generation')).toHaveCSS('font-size', '40px');
  const controls = page.getByRole('group', { name: 'Presenting' });
  await expect(controls).toHaveCSS('opacity', '0');
  await page.mouse.move(300, 20);
  await app.button('Leave').click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBeNull();
  await app.expectStat('dimensions', '78 × 55');
  await app.expectCells(row(70, 77, 54));

  await app.press('p');
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  await app.press('PageDown');
  await app.expectStat('generation', 1);
  await page.evaluate(() => document.exitFullscreen());
  await expect(app.button('More tools')).toBeVisible();
});

test("the selection's actions float clear of it, and leave the timeline in place", async ({ app, page }) => {
  await app.press('s', 'v');
  const bar = page.getByRole('group', { name: 'Selection' });
  await app.drag([
    [30, 20],
    [40, 30],
  ]);
  await expect(bar.getByRole('button').first()).toHaveText('Rotate');
  const [above, top] = [await bar.boundingBox(), await app.at(30, 19.5)];
  expect(top.y - above.y - above.height).toBeCloseTo(8, 0);
  await app.drag([
    [2, 1],
    [12, 9],
  ]);
  await expect.poll(async () => (await bar.boundingBox()).y - (await app.at(2, 9.5)).y).toBeCloseTo(8, 0);
  await expect(app.slider('Timeline')).toBeVisible();
});

test('far-apart gliders stay visible when all is in view', async ({ app }) => {
  await app.openFile('b2o$2o$bo!');
  await app.expectStat('population', 5);
  await app.goTo('1e6');
  await app.expectStat('population', 116);
  await app.canvas.press('f');
  const brightPixels = () =>
    app.canvas.evaluate((canvas) => {
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
      copy.drawImage(canvas, 0, 0);
      return copy.getImageData(0, 0, canvas.width, canvas.height).data.filter((value, i) => i % 4 === 1 && value > 220)
        .length;
    });
  await expect(app.button('Leave them out')).toBeVisible();
  // The ash, and gliders in three directions.
  await expect.poll(brightPixels).toBeGreaterThanOrEqual(4 * 16);
});
