// The screen at every size: what is in view, how large targets are, and what axe finds.
import { App, expect, PHONE, row, test } from './app.ts';
import { colourViolations, violations } from './axe.ts';
import { controlsOf, expectReachable, expectSoundControls } from './controls.ts';
import { visitPanels } from './panels.ts';

const DOCK = ['Play', 'Step', 'Randomize', 'Clear', 'Library'];

/** Opens each panel and dialog in turn. */
async function tour(app, look) {
  await look();
  await visitPanels(app, look);
  await app.page
    .locator('.lc-panel')
    .getByRole('button', { name: /^Close / })
    .click();
  await app.reach(null).then(look);
  await app.press('Escape', 's', 'e', 'Control+a');
  await expect(app.button('Deselect')).toBeVisible();
  await app.button('File').click();
  await expect(app.button('Boards')).toBeVisible();
  await look();
  await app.press('Escape', 'Escape', '9');
  await app.button('Aim the stamp').click();
  await expect(app.button('Place')).toBeVisible();
  await look();
  for (const key of ['l', '?', 'Control+k']) {
    await app.press(key);
    await expect(app.page.getByRole('dialog')).toBeVisible();
    await look();
    await app.button('Close').click();
  }
}

for (const [width, height, share] of [
  [390, 844, 0.65],
  [320, 568, 0.55],
  [844, 390, 0.55],
  [568, 320, 0.55],
]) {
  test.describe(`at ${width} × ${height}`, () => {
    test.use({ ...PHONE, viewport: { width, height }, contextOptions: { reducedMotion: 'reduce' } });

    test('the board comes first, the dock is in view, and every target is 44 px', async ({ app, page }) => {
      const box = await app.canvas.boundingBox();
      expect((box.width * box.height) / (width * height)).toBeGreaterThanOrEqual(share);
      for (const name of DOCK) await expectReachable(app.button(name));
      const subtitle = page.getByText("Conway's Game of Life");
      await expect(subtitle).toBeInViewport();
      expect(await subtitle.evaluate((text) => text.scrollWidth - text.clientWidth)).toBe(0);
      await tour(app, async () => {
        await expectSoundControls(page, 44);
        // It may slide from under a sheet.
        expect(await app.canvas.boundingBox()).toMatchObject({ width: box.width, height: box.height });
      });
    });

    test("with the sheet open, the board, a message, Undo and the stamp's Rotate are in view", async ({
      app,
      page,
    }) => {
      await app.button('Randomize').tap();
      await app.press('9');
      await (await app.reach(app.slider('Cell size'))).fill('30');
      await app.button('Step').tap();
      const [undo, offer] = [page.getByRole('banner'), page.locator('.lc-notice')].map((part) =>
        part.getByRole('button', { name: 'Undo' }),
      );
      for (const control of [undo, offer, app.button('Rotate'), app.button('Play')]) await expectReachable(control);
      const [board, sheet] = [await app.canvas.boundingBox(), await page.locator('.lc-panel').boundingBox()];
      expect(Math.max((sheet.y - board.y) / board.height, (sheet.x - board.x) / board.width)).toBeGreaterThan(1 / 3);
    });
  });
}

for (const [width, height] of [
  [860, 700],
  [1280, 800],
]) {
  test(`at ${width} × ${height} a panel takes the rail's place, and leaves the board as it is`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await app.button('Randomize').click();
    await app.expectStat('dimensions', width === 860 ? '43 × 46' : '78 × 55');
    const board = await app.canvas.boundingBox();
    await visitPanels(app, async (region) => {
      const panel = await region.boundingBox();
      expect(await app.canvas.boundingBox()).toEqual(board);
      expect(panel.x).toBeGreaterThan(board.x + board.width);
      for (const control of [app.slider('Speed'), app.button('Play'), app.button('Step'), app.button('Back')])
        await expectReachable(control);
      await expectSoundControls(page, 24);
    });
    await app.openPanel('Look');
    await app.button('Back').click();
    await expect(app.button('Look')).toBeFocused();
    await expectReachable(app.picker('Board'));
    await app.press('a');
    const [last, rail] = [await app.button('Done').boundingBox(), await app.button('Play').boundingBox()];
    expect(last.x + last.width).toBeLessThan(rail.x);
    expect(await app.canvas.boundingBox()).toEqual(board);
  });
}

test('at 1920 × 1080 the rail is whole beside every panel, and the board keeps its size', async ({ app, page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await expect(app.stat('dimensions')).not.toHaveText('78 × 55');
  await app.button('Randomize').click();
  const dimensions = await app.stat('dimensions').textContent();
  await visitPanels(app, async (region) => {
    const panel = await region.boundingBox();
    await expect.poll(() => app.canvas.boundingBox().then((box) => box.x + box.width)).toBeLessThan(panel.x);
    await expect(page.locator('.lc-panel')).toHaveCount(1);
    for (const control of [app.slider('Speed'), app.picker('Board'), app.button('Play')])
      await expectReachable(control);
    await expectSoundControls(page, 24);
    await app.expectStat('dimensions', dimensions);
  });
});

for (const { name, device, theme } of [
  { name: 'a phone', device: PHONE, theme: 'Dark' },
  { name: 'a laptop', device: {}, theme: 'Light' },
]) {
  test.describe(`on ${name}`, () => {
    test.use({ ...device, contextOptions: { reducedMotion: 'reduce' } });

    test('with text at 200%, nothing is cut off and the actions are in view', async ({ app, page }) => {
      await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
      await expect(page.locator('.lifecanvas')).toHaveCSS('font-size', '28px');
      for (const action of [...DOCK, 'Controls']) await expectReachable(app.button(action));
      await tour(app, () => expectSoundControls(page, 24));
    });

    test(`axe finds nothing in the ${theme} theme, or in the colours of the other`, async ({ app, page }) => {
      const look = async () => {
        expect(await violations(page)).toEqual([]);
        expect(await colourViolations(page, theme === 'Dark' ? 'light' : 'dark')).toEqual([]);
      };
      await (await app.openPanel('Look')).getByText(theme).click();
      await tour(app, look);
      if (device === PHONE) return;
      for (const item of ['Boards', 'Paste a pattern', 'Save or copy', 'Share', 'Export']) {
        await (item === 'Share' ? app.button(item).click() : app.fromMenu(item));
        await expect(page.getByRole('dialog')).toBeVisible();
        await look();
        await app.button('Close').click();
      }
      await (await app.reach(app.button('Present'))).click();
      await expect(app.button('Leave')).toBeVisible();
      await look();
    });
  });
}

test('a change of text size drops no cells', async ({ app, page }) => {
  await app.clear();
  await app.drag([
    [70, 54],
    [77, 54],
  ]);
  for (const size of ['125%', '200%', '100%']) {
    const before = await app.canvas.boundingBox();
    await page.evaluate((fontSize) => (document.documentElement.style.fontSize = fontSize), size);
    await expect.poll(() => app.canvas.boundingBox()).not.toEqual(before);
  }
  await app.expectCells(row(70, 77, 54));
});

test.describe('on a narrow phone', () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test('Undo stays under the finger, the menu opens the same twice, and closing it paints nothing', async ({
    app,
    page,
  }) => {
    await app.button('Clear').tap();
    await expect(app.button('Undo')).toBeEnabled();
    const undo = await app.button('Undo').boundingBox();
    const widths = [];
    for (let i = 0; i < 2; i++) {
      await app.button('File').tap();
      widths.push((await app.button('Boards').boundingBox()).width);
      const { x, y } = await app.at(1, 30);
      await page.touchscreen.tap(x, y);
      await expect(app.button('Boards')).toBeHidden();
    }
    expect(widths[1]).toBe(widths[0]);
    await app.button('Undo').tap();
    await expect(app.button('Undo')).toBeDisabled();
    expect(await app.button('Undo').boundingBox()).toEqual(undo);
  });
});

test('it keeps clear of a notch and a home bar', async ({ browser, site }) => {
  const page = await browser.newPage({ ...PHONE, viewport: { width: 844, height: 390 } });
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 47, right: 47, bottom: 21 } });
  const app = await new App(page).open(site);
  const isUnsafe = ({ left, right, bottom }) => left < 47 || right > 844 - 47 || bottom > 390 - 21;
  expect((await controlsOf(page)).filter(isUnsafe)).toEqual([]);
  expect((await app.canvas.boundingBox()).x).toBeGreaterThanOrEqual(47);
  await page.close();
});

test.describe('a finger on a slider', () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test('scrolls the sheet and drops no cells, unless it slides or taps', async ({ app, page }) => {
    await app.button('Randomize').tap();
    const slider = await app.reach(app.slider('Cell size'));
    const session = await page.context().newCDPSession(page);
    const stroke = async (share, dx, dy) => {
      await slider.hover({ trial: true });
      const box = await slider.boundingBox();
      const at = (step) => [{ x: box.x + box.width * share + (dx * step) / 6, y: box.y + 22 + (dy * step) / 6 }];
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
      for (let step = 1; step <= 6; step++)
        await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(step) });
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    await stroke(0.3, -40, 0);
    await expect(slider).toHaveValue('4');
    await stroke(0.5, 0, 0);
    await expect(slider).toHaveValue('18');
    await app.button('Randomize').click();
    const dimensions = await app.stat('dimensions').textContent();
    await stroke(0.9, 3, -60);
    await expect.poll(() => page.locator('.lc-panel-body').evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(20);
    await expect(slider).toHaveValue('18');
    await app.expectStat('dimensions', dimensions);
  });
});

test("the desktop's first screen has 31 controls, with one Share and one ellipsis", async ({ app, page }) => {
  await expect(page.locator(':is(button, select, input):visible')).toHaveCount(31);
  await app.button('File').click();
  await expect(app.button('Export')).toBeVisible();
  await expect(page.getByRole('button', { name: /Share/ })).toHaveCount(1);
  await expect(page.locator('.lucide-ellipsis')).toHaveCount(1);
});
