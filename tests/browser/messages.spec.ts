// Messages and sheets: what a person is told, or is working on, can be seen.
import { expect, GLIDER_RLE, PHONE, test } from './app.ts';
import { expectReachable } from './controls.ts';

const NARROW_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };
const BAD_PATTERN = 'x = 3, y = 1, rule = B9\n3o!';

/** What the messages lie over, among the controls and the forecast. */
const coveredByMessages = (page) =>
  page.evaluate(() => {
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const messages = [...document.querySelectorAll('.lc-notice, .lc-toast')];
    return [...document.querySelectorAll('button, input, select, .lc-forecast')]
      .filter((element) => element.checkVisibility() && !element.closest('.lc-notice, .lc-toast'))
      .filter((element) => messages.some((each) => meet(each.getBoundingClientRect(), element.getBoundingClientRect())))
      .map((element) => element.ariaLabel ?? element.textContent);
  });

for (const [name, device] of [
  ['a laptop', {}],
  ['a narrow phone', NARROW_PHONE],
]) {
  test.describe(`on ${name as string}`, () => {
    test.use(device);

    test('news of dropped cells and a failed restore are above a dialog, and can be acted on', async ({
      app,
      page,
    }) => {
      await app.press('r');
      await expect(page.locator('.lc-toast')).toHaveText('Randomized');
      await app.press('+');
      await expect(page.locator('.lc-toast')).toContainText('set aside');
      await app.press('s', 'l');
      const dialog = page.getByRole('dialog');
      await expect(dialog.getByRole('alert')).toContainText('did not fit');
      await expectReachable(dialog.getByRole('button', { name: 'Undo' }));
      await dialog.getByRole('button', { name: 'Undo' }).click();
      await app.expectStat('generation', 0);
      await expect(page.getByRole('alert')).toHaveCount(0);

      await app.button('Close').click();
      await app.fromMenu('Boards');
      await app.openFile('LifeCanvas backup 1 999\n{', 'cut.lifecanvas');
      await expect(dialog.getByRole('alert')).toContainText('cut off');
      await expect(dialog.getByRole('alert')).toBeInViewport({ ratio: 1 });
      await expectReachable(app.button('Dismiss'));
    });

    test('a message covers no control and no forecast, wherever they go', async ({ app, page }) => {
      await app.clear();
      await app.press('9');
      await app.button('Aim the stamp').click();
      await app.openFile(BAD_PATTERN);
      await expect(page.getByRole('alert')).toContainText('B9');
      await expect(page.getByRole('note', { name: 'Forecast' })).toBeVisible();
      await expect.poll(() => coveredByMessages(page)).toEqual([]);
      for (const cell of [
        [12, 3],
        [12, 28],
      ]) {
        await app.drag([cell]);
        await expect(page.getByRole('note', { name: 'Forecast' })).toBeVisible();
        await expect.poll(() => coveredByMessages(page)).toEqual([]);
      }
      await app.openPanel('Soup hunt');
      await expectReachable(app.button('Dismiss'));
      await expect.poll(() => coveredByMessages(page)).toEqual([]);
    });
  });
}

/** The box around the live cells, in the page. */
const liveBox = (app) =>
  app.canvas.evaluate((canvas) => {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
    copy.drawImage(canvas, 0, 0);
    const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
    const { left, top } = canvas.getBoundingClientRect();
    const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
    for (let pixel = 0; pixel < canvas.width * canvas.height; pixel++) {
      if (data[pixel * 4 + 1] <= 180 || data[pixel * 4 + 1] <= data[pixel * 4 + 2] + 20) continue;
      const x = left + (pixel % canvas.width) / devicePixelRatio;
      const y = top + Math.floor(pixel / canvas.width) / devicePixelRatio;
      box.left = Math.min(box.left, x);
      box.right = Math.max(box.right, x);
      box.top = Math.min(box.top, y);
      box.bottom = Math.max(box.bottom, y);
    }
    return box;
  });

async function expectCellsBesideSheet(app) {
  const areInView = async () => {
    const { left, top, right, bottom } = await liveBox(app);
    const corners = [
      [left, top],
      [right, bottom],
    ];
    const isOnCanvas = (points) => points.every(([x, y]) => document.elementFromPoint(x, y)?.tagName === 'CANVAS');
    return Number.isFinite(left) && app.page.evaluate(isOnCanvas, corners);
  };
  await expect.poll(areInView).toBe(true);
}

for (const [width, height] of [
  [390, 844],
  [320, 568],
  [844, 390],
]) {
  test.describe(`under a sheet at ${width} × ${height}`, () => {
    test.use({ ...PHONE, viewport: { width, height } });

    test("Classic's blinker, a hexagonal board and a target are in the part left free", async ({ app, page }) => {
      await (await app.reach(app.picker('Board'))).selectOption('classic');
      await app.expectStat('population', 3);
      await expectCellsBesideSheet(app);

      await app.picker('Board').selectOption('fit');
      const field = (await app.openPanel('Rule')).getByLabel('Rule string');
      await field.fill('b2/s34h');
      await field.press('Enter');
      await expect(field).toHaveValue('B2/S34H');
      await expect(app.button(/^Rule:/)).toHaveCount(0);
      await expectCellsBesideSheet(app);
      await field.fill('Life');
      await field.press('Enter');

      await app.button('Clear').tap();
      await app.button('Close Rule').tap();
      const { width: canvasWidth, height: canvasHeight } = await app.canvas.boundingBox();
      const [x, y] = [Math.floor(canvasWidth / 12) - 8, Math.floor(canvasHeight / 12) - 8];
      await app.drag([
        [x, y],
        [x + 1, y],
        [x + 1, y + 1],
        [x, y + 1],
      ]);
      await app.paste(GLIDER_RLE);
      await app.button('Aim the stamp').tap();
      await app.button('Try every way').tap();
      await expect(page.getByRole('region', { name: 'Every way' })).toBeVisible();
      await expectCellsBesideSheet(app);
    });
  });
}
