import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { App, expect, PHONE, test } from './app.ts';
import { gifFramesOf, saveExport } from './exported.ts';
import { violations } from './axe.ts';

const ORANGE = [0xf0, 0x92, 0x1e];
const SHIP = `#N A ship
#C It keeps pace.
#C [[ ZOOM 16 GPS 30 TRACKLOOP 40 -1/2 0 COLOR LABEL #f0921e LABEL 2 -3 16 FIXED "Along" COLOR POLY #2b8fe8 POLYLINE -8 6 -8 9 16 ]]
x = 5, y = 4, rule = B3/S23
bo2bo$o$o3bo$4o!`;

/** The leftmost column that has a colour, or -1. */
function leftmost({ data, width }, colour) {
  let least = Infinity;
  for (let i = 0; i < data.length; i += 4)
    if (colour.every((channel, at) => Math.abs(data[i + at] - channel) < 12)) least = Math.min(least, (i / 4) % width);
  return least === Infinity ? -1 : least;
}

const spoken = (page) => page.getByRole('list', { name: 'Annotations' }).getByRole('listitem');

test('by mouse and keyboard, a board is annotated, and its QR code opens it as a figure on a phone', async ({
  app,
  page,
  browser,
}) => {
  await app.clear();
  await app.drag([
    [30, 20],
    [32, 20],
  ]);
  await (await app.reach(app.button('Annotate'))).click();
  await expect(app.button('Done')).toBeVisible();
  await app.drag([[31, 15]]);
  await expect(page.getByLabel('Label text')).toBeFocused();
  await page.keyboard.type('<i>Clears</i>');
  await page.getByRole('radio', { name: 'Orange' }).click();
  await app.button('Arrow').press('Enter');
  await app.press('Shift+ArrowLeft', 'ArrowUp');
  await app.canvas.press('Tab');
  await app.press('ArrowRight');
  const lines = ['Label at x 32, y 15: <i>Clears</i>', 'Arrow from x 34, y 21 to x 38, y 26'];
  await expect(spoken(page)).toHaveText(lines);
  await app.button('Title, note and playback').click();
  await page.getByLabel('Title', { exact: true }).fill('A blinker');
  await page.getByLabel('Note', { exact: true }).fill('It turns.');
  await page.getByLabel('Stop at generation').fill('soon');
  await app.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Type a whole number');
  await page.getByLabel('Stop at generation').fill('7');
  await page.getByText('Play when opened').click();
  await app.button('Share').click();
  await page.getByText('Open as a figure').click();
  expect(await violations(page)).toEqual([]);
  await app.button('Enlarge for a class').click();
  const { data, width, height } = PNG.sync.read(await page.screenshot());
  const link = jsQR(new Uint8ClampedArray(data), width, height).data;
  expect(link).toBe(await page.getByLabel('Link', { exact: true }).inputValue());

  const phone = new App(await browser.newPage(PHONE));
  await phone.open(link);
  await phone.expectStat('generation', 7);
  await expect(phone.button('Play')).toBeVisible();
  await expect(phone.button('Clear')).toHaveCount(0);
  await expect(phone.page.getByRole('note')).toHaveText('It turns.');
  await expect(spoken(phone.page)).toHaveText(['A blinker', 'It turns.', 'It stops at generation 7.', ...lines]);
  expect(leftmost(PNG.sync.read(await phone.canvas.screenshot()), ORANGE)).toBeGreaterThan(0);
  expect([await violations(phone.page), await phone.page.evaluate(() => indexedDB.databases())]).toEqual([[], []]);
  await phone.page.getByRole('link', { name: 'Open in LifeCanvas' }).tap();
  await expect(phone.button('Clear')).toBeVisible();
  await phone.expectStat('population', 3);
  expect(phone.problems).toEqual([]);
  await phone.page.close();
});

test.describe('by finger', () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test('a label is typed and a box is drawn, with their controls in view, and both outlast a reload', async ({
    app,
    page,
  }) => {
    await (await app.reach(app.button('Annotate'))).tap();
    await expect(app.button('Done')).toBeInViewport({ ratio: 1 });
    await app.touch(['Start', [3, 2]], ['End']);
    await expect(page.getByLabel('Label text')).toBeFocused();
    await page.keyboard.type('Hello');
    await expect(page.getByRole('group', { name: 'Annotation', exact: true })).toBeInViewport({ ratio: 1 });
    expect(await violations(page)).toEqual([]);
    await app.button('Box').tap();
    await app.touch(['Start', [10, 18]], ['Move', [12, 20]], ['Move', [15, 22]], ['End']);
    const lines = ['Label at x 3, y 2: Hello', 'Box around 6 by 5 cells from x 10, y 18'];
    await expect(spoken(page)).toHaveText(lines);
    await page.reload();
    await expect(spoken(page)).toHaveText(lines);
  });
});

test('a picture and a film have the marks and the caption, and the film tracks and loops', async ({ app, page }) => {
  await app.openFile(SHIP);
  await expect(spoken(page)).toHaveCount(5);
  const { height } = await app.canvas.boundingBox();
  const png = PNG.sync.read(await saveExport(app, ['Picture']));
  expect([leftmost(png, ORANGE) > 0, png.height / 2 - height]).toEqual([true, 65]);

  const frames = gifFramesOf(await saveExport(app, ['GIF'], { Size: '1080p' }));
  const [first, later, latest] = [0, 8, 16].map((frame) =>
    [ORANGE, [0x34, 0xe6, 0xb0], [0x2b, 0x8f, 0xe8]].map((colour) => leftmost(frames[frame], colour)),
  );
  expect(Math.min(...first)).toBeGreaterThan(0);
  // The label and the ship stay put. The line is left behind, by four cells in eight generations.
  const cellPixels = Math.round((16 * frames[0].width) / (await app.canvas.boundingBox()).width);
  const lineAfter = (cells) => [first[0], first[1], first[2] + cells * cellPixels];
  expect([frames.length, later, latest]).toEqual([40, lineAfter(4), lineAfter(8)]);
});

test('Share warns of a link that is too long for mail, and then for a QR code, and offers the file', async ({
  app,
  page,
}) => {
  const qr = page.getByRole('img', { name: 'QR code of the link' });
  let seed = 1;
  const cell = () => ((seed = (seed * 48_271) % 2_147_483_647) % 2 ? 'o' : 'b');
  for (const [rows, warning, codes] of [
    [180, /characters. Mail and chat/, 1],
    [300, /too many for a QR code/, 0],
  ] as const) {
    await app.openFile(
      `${Array.from({ length: rows }, () => Array.from({ length: 64 }, cell).join('')).join('$')}!`,
      `${rows}.rle`,
    );
    await expect(page.getByText(`Opened: ${rows}`).first()).toBeAttached();
    await app.button('Share').click();
    await expect(page.getByRole('alert')).toHaveText(warning);
    await expect(qr).toHaveCount(codes);
    await app.button('Save a file').click();
    await expect(app.picker('Format')).toBeVisible();
    await app.press('Escape');
  }
});

test('a page scrolls under a wheel that is over a figure’s frame', async ({ app, page }) => {
  const figure = (await app.link()).replace('#', '?view=figure#');
  await page.setContent(`<iframe src="${figure}" width="640" height="480"></iframe><div style="height: 3000px"></div>`);
  await expect(page.frameLocator('iframe').locator('[data-stat=population]')).toHaveText('388');
  await page.mouse.move(200, 200);
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});
