// What only a real browser does: its menus, zoom, history, quota, canvas and default actions.
import { App, expect, GLIDER_RLE, row, test } from './app.ts';

const drawRow = (app, from, to, y) =>
  app.drag([
    [from, y],
    [to, y],
  ]);

test('Space plays after a click on Clear, and presses a button that was reached by keyboard', async ({ app }) => {
  await app.button('Clear').click();
  await drawRow(app, 3, 5, 3);
  await app.button('Step').click();
  await app.press('Space');
  await expect(app.button('Pause')).toBeVisible();
  await app.press('Space');

  await app.button('Randomize').focus();
  await app.press('Tab', 'Space');
  await app.expectStat('population', 0);
  await expect(app.button('Play')).toBeVisible();
});

test('the File menu is walked by the arrows, and closes on Escape or a click elsewhere', async ({ app, page }) => {
  const items = page.locator('.lc-menu').getByRole('button');
  await app.button('File').focus();
  await app.press('Enter', 'ArrowDown');
  await expect(items.first()).toBeFocused();
  await expect(items.last()).toBeInViewport({ ratio: 1 });
  await app.press('Escape');
  await expect(items).toHaveCount(0);
  await expect(app.button('File')).toBeFocused();

  await app.button('File').click();
  await expect(items.first()).toBeVisible();
  await page.getByRole('heading', { name: 'LifeCanvas' }).click();
  await expect(items).toHaveCount(0);
});

test('Ctrl+click paints nothing, and the paste that ends a middle-button pan is ignored', async ({ app, page }) => {
  await app.clear();
  await page.keyboard.down('Control');
  await app.drag([[5, 5]]);
  await page.keyboard.up('Control');
  // As Linux does, in the same task as the release.
  await page.evaluate(() =>
    addEventListener('auxclick', () => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', '3o!');
      globalThis.wasTaken = !document.body.dispatchEvent(
        new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
      );
    }),
  );
  await app.drag([[9, 9]], { button: 'middle' });
  await page.waitForFunction(() => 'wasTaken' in globalThis);
  expect(await page.evaluate(() => globalThis.wasTaken)).toBe(false);
  await app.drag([[7, 7]]);
  await app.expectCells(['7,7']);
});

test("the browser's zoom leaves a Fit board as it is", async ({ app, page }) => {
  await app.clear();
  await drawRow(app, 70, 77, 53);
  const before = await app.canvas.boundingBox();
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setDeviceMetricsOverride', {
    width: 1024,
    height: 640,
    deviceScaleFactor: 1.25,
    mobile: false,
  });
  await expect.poll(async () => (await app.canvas.boundingBox()).width).toBeLessThan(before.width);
  await app.press('s');
  await app.expectStat('population', 18);
  await app.expectStat('dimensions', '78 × 55');
});

test('a canvas whose context comes back blank is drawn again', async ({ app }) => {
  const cells = await app.cells();
  expect(cells.length).toBeGreaterThan(0);
  await app.canvas.evaluate(async (canvas) => {
    await new Promise((done) => setTimeout(done, 300));
    canvas.getContext('2d').reset();
  });
  await app.expectCells([]);
  await app.canvas.dispatchEvent('contextrestored');
  await app.expectCells(cells);
});

test("Back from a link returns to one's own board", async ({ app, page, browser, site }) => {
  const sender = await new App(await browser.newPage()).open(site);
  await sender.openFile(GLIDER_RLE);
  await sender.expectStat('population', 5);
  const link = await sender.link();
  await sender.page.close();

  await app.clear();
  await drawRow(app, 3, 9, 3);
  await page.goto(link);
  await app.expectStat('population', 5);
  await page.goBack();
  await app.expectCells(row(3, 9, 3));
  await page.goForward();
  await app.expectStat('population', 5);
});

test('each spell of a real full quota is told, and nothing drawn meanwhile is lost', async ({ page, site }) => {
  const session = await page.context().newCDPSession(page);
  const setQuota = (quotaSize) =>
    session.send('Storage.overrideQuotaForOrigin', { origin: new URL(site).origin, quotaSize });
  // The database reserves room ahead of its writes, so the quota must be gone before the first.
  await setQuota(1);
  const app = await new App(page).open(site);
  await app.clear();
  await drawRow(app, 3, 9, 3);
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await page.reload();
  await app.expectCells(row(3, 9, 3));
  await expect(page.getByRole('alert')).toContainText('storage is full');

  await setQuota(2 ** 20);
  await app.stored(7);
  await expect(page.getByRole('alert')).toBeHidden();
  await app.openFile('x = 0, y = 0, rule = B3/S23:T4000,4000\n!');
  await expect(app.stat('dimensions')).toHaveText(/4,?000/);
  await app.button('Randomize').click();
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await app.stored(7);
});

test('a backup brings boards and their timelines to another browser', async ({ app, browser, site }) => {
  await app.clear();
  await drawRow(app, 3, 4, 3);
  await app.press('s');
  await app.expectStat('population', 0);
  await app.fromMenu('Boards');
  const backup = await app.download(() => app.button('Back up all').click());

  const other = await new App(await browser.newPage({ viewport: app.page.viewportSize() })).open(site);
  await other.openFile(backup, 'mine.lifecanvas');
  await other.page.getByRole('button', { name: /generation 1/ }).click();
  await other.expectStat('generation', 1);
  await other.canvas.press('Home');
  await other.expectCells(row(3, 4, 3));
  await other.page.close();
});
