import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { App, expect, PHONE, test } from './app.ts';
import { violations } from './axe.ts';

test.use(PHONE);

/** The box around the bright cells of a canvas, as shares of its width and height. */
async function brightBox(canvas) {
  const { data, width, height } = PNG.sync.read(await canvas.screenshot());
  const xs = [];
  const ys = [];
  for (let i = 0; i < width * height; i++) {
    if (data[4 * i + 1] < 200 || data[4 * i] > 100) continue;
    xs.push((i % width) / width);
    ys.push(Math.floor(i / width) / height);
  }
  const across = xs.toSorted((a, b) => a - b);
  return { left: across[0], right: across.at(-1), top: ys[0], bottom: ys.at(-1) };
}

test('on a phone, a greeting of 30 letters is typed, sent by QR code, plays for its receiver, and leads on', async ({
  app,
  page,
  browser,
}) => {
  await app.button('Controls').tap();
  await app.button('Word or photo').tap();
  await page.getByLabel('Your word').fill('Happy birthday, dearest Grandmama');
  const preview = () => page.locator('.lc-tracing canvas').evaluate((canvas) => canvas.toDataURL());
  const firstPreview = await preview();
  await expect.poll(preview).not.toBe(firstPreview);
  const blocks = Number((await page.getByText(/gliders leave/).textContent()).match(/(\d+) blocks/)[1]);
  await app.slider('Time').fill('5');
  await app.button('Watch it').tap();
  await app.button('Send').tap();
  await app.button('Enlarge for a class').tap();
  const { data, width, height } = PNG.sync.read(await page.screenshot());
  const link = jsQR(new Uint8ClampedArray(data), width, height).data;
  await page.close();

  const phone = new App(await browser.newPage(PHONE));
  await phone.open(link);
  await expect(phone.button('Pause')).toBeVisible();
  await expect(phone.page).toHaveTitle('Written by gliders · LifeCanvas');
  expect(await phone.page.content()).not.toMatch(/grandma/i);
  await expect(phone.button('Play')).toBeVisible({ timeout: 60_000 });
  await phone.expectStat('population', (4 * blocks).toLocaleString('en-US'));
  const { left, right, top, bottom } = await brightBox(phone.canvas);
  expect([left > 0.02, right < 0.98, right - left > 0.8, top > 0.02, bottom < 0.98]).toEqual(Array(5).fill(true));
  expect(await violations(phone.page)).toEqual([]);

  await phone.button('Again').tap();
  await expect(phone.button('Pause')).toBeVisible();
  await phone.page.getByRole('link', { name: 'Make your own' }).tap();
  await expect(phone.page.getByLabel('Your word')).toHaveValue('');
  await expect(phone.button('Written by gliders')).toHaveAttribute('aria-pressed', 'true');
  expect([new URL(phone.page.url()).search, phone.problems]).toEqual(['', []]);
  await phone.page.close();
});
