// Takes the pictures of the README and the manual from the built site.
import { writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import gifenc from 'gifenc';
import { PNG } from 'pngjs';
import { launchOptions } from './support/chromium.mjs';
import { serve } from './support/serve.mjs';

const LAPTOP = { viewport: { width: 1180, height: 700 } };
const PHONE = { viewport: { width: 340, height: 640 }, hasTouch: true, isMobile: true };
const GAP_PX = 16;
const UNCHANGED = 255;

const [site, browser] = [await serve('dist'), await chromium.launch(launchOptions())];

/** `act` is given a fresh page, and may return the frames of a film in place of its last picture. */
async function shoot(device, act, address = '') {
  const context = await browser.newContext({ ...device, serviceWorkers: 'block' });
  const page = await context.newPage();
  const rest = () => page.waitForTimeout(900);
  const press = async (...names) => {
    for (const name of names) await page.getByRole('button', { name, exact: true }).click().then(rest);
  };
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name).then(rest);
  };
  const look = async (clip) => PNG.sync.read(await page.screenshot({ clip }));
  await page.goto(site.url + address).then(rest);
  const result = (await act({ page, press, keys, look, rest })) ?? (await rest().then(() => look()));
  await context.close();
  return result;
}

function save(name, ...pictures) {
  const width = pictures.reduce((sum, each) => sum + each.width + GAP_PX, -GAP_PX);
  const sheet = new PNG({ width, height: Math.max(...pictures.map(({ height }) => height)) });
  pictures.reduce(
    (x, each) => (PNG.bitblt(each, sheet, 0, 0, each.width, each.height, x, 0), x + each.width + GAP_PX),
    0,
  );
  writeFileSync(`docs/pictures/${name}.png`, PNG.sync.write(sheet));
}

function saveFilm(name, frames) {
  const [gif, palette] = [gifenc.GIFEncoder(), gifenc.quantize(frames.at(-1).data, UNCHANGED)];
  let before;
  for (const { data, width, height } of frames) {
    const now = gifenc.applyPalette(data, palette);
    const changed = now.map((colour, i) => (colour === before?.[i] ? UNCHANGED : colour));
    const first = !before && { palette: [...palette, ...Array(256 - palette.length).fill([0, 0, 0])] };
    gif.writeFrame(changed, width, height, {
      ...first,
      delay: 90,
      dispose: 1,
      transparent: true,
      transparentIndex: UNCHANGED,
    });
    before = now;
  }
  gif.finish();
  writeFileSync(`docs/pictures/${name}.gif`, gif.bytes());
}

const film = await shoot({ viewport: { width: 920, height: 540 } }, async ({ page, look }) => {
  const frames = [];
  await page.getByRole('slider', { name: 'Cell size' }).fill('8');
  await page.getByRole('slider', { name: 'Speed' }).fill('3');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  for (let frame = 0; frame < 60; frame++) {
    const shown = await page.locator('[data-stat=generation]').textContent();
    await page.waitForFunction((old) => document.querySelector('[data-stat=generation]').textContent !== old, shown);
    if (frame >= 20 && frame <= 34) await page.mouse.move(frame * 28 - 470, 300 + 40 * Math.sin(frame / 2));
    if (frame === 20) await page.mouse.down();
    if (frame === 34) await page.mouse.up().then(() => page.mouse.move(0, 0));
    frames.push(await look());
  }
  return frames;
});
saveFilm('running', film);

const writing = await shoot(
  { viewport: { width: 820, height: 420 } },
  async ({ page, look }) => {
    const frames = [];
    await page.getByLabel('Your word').fill('Life');
    await page.getByRole('button', { name: 'Watch it' }).click();
    await page.getByRole('button', { name: 'Send', exact: true }).click();
    const link = await page.getByLabel('Link', { exact: true }).inputValue();
    // The page's clock is moved by hand, so that the film has the greeting's own pace.
    await page.clock.install();
    await page.goto(link);
    await page.getByRole('button', { name: 'Pause' }).waitFor();
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 100));
    const stage = await page.locator('canvas').boundingBox();
    while (await page.getByRole('button', { name: 'Pause' }).isVisible()) {
      for (let frame = 0; frame < 6; frame++) await page.clock.runFor(16);
      frames.push(await look(stage));
    }
    // The film starts and ends with the word, which is also what shows where GIFs do not play.
    return [...Array(8).fill(frames.at(-1)), ...frames, ...Array(12).fill(frames.at(-1))];
  },
  '?create',
);
saveFilm('writing', writing);

const leftOf = (width, height) => ({ x: 0, y: 56, width, height });

save('screen', await shoot(LAPTOP, () => {}), await shoot(PHONE, ({ press }) => press('Controls')));
save(
  'why',
  await shoot(LAPTOP, async ({ page, keys, look, rest }) => {
    await page.getByRole('slider', { name: 'Cell size' }).fill('32');
    await keys('c', '9');
    await page.mouse.click(418, 236);
    await keys('e');
    await page.mouse.move(418, 204);
    await page.waitForTimeout(1500).then(rest);
    return look(leftOf(870, 300));
  }),
);
save(
  'forecast',
  await shoot(
    LAPTOP,
    async ({ page, keys, rest }) => {
      await keys('c', '2');
      await page.mouse.click(460, 400);
      await keys('9');
      await page.mouse.move(232, 160);
      await page.waitForTimeout(1000).then(rest);
    },
    '?board=infinite',
  ),
);
save('library', await shoot(LAPTOP, ({ press }) => press('Library')));
save('rules', await shoot(LAPTOP, ({ press }) => press("Rule: Conway's Life", "Watch Brian's Brain")));
save(
  'identify',
  await shoot(LAPTOP, async ({ press }) => {
    await press('More tools');
    await press('Identify');
  }),
);
save(
  'learn',
  await shoot(PHONE, () => {}, '#learn'),
  await shoot(PHONE, ({ press }) => press('It lives'), '#learn/death'),
  await shoot(PHONE, ({ press }) => press('Hint', 'Flip', 'Move down', 'Move down'), '#learn/build-a-pond'),
);
/** A phone with the word HI on its board, and the Solve panel open. */
const solving = (...buttons) =>
  shoot(PHONE, async ({ page, press }) => {
    await press('Controls', 'Word or photo', 'As it is');
    await page.getByLabel('Your word').fill('HI');
    await page.getByRole('slider', { name: 'Size', exact: true }).fill('1');
    await press('On a clear board', 'Controls', 'Solve', ...buttons);
    await page.waitForTimeout(9000);
  });
save(
  'solve',
  await solving('What came before?'),
  await solving('Stand still', 'Make it stand still'),
  await solving('Find new', 'Period 4'),
);
const greeting = [];
await shoot(PHONE, async ({ page, press, look }) => {
  await press('Controls', 'Word or photo');
  await page.getByLabel('Your word').fill('Happy birthday Mum ❤️');
  await page.waitForTimeout(2500);
  greeting.push(await look());
  await press('Watch it');
  await page.waitForTimeout(6500);
  greeting.push(await look());
  await page.getByRole('button', { name: 'Play', exact: true }).waitFor();
  greeting.push(await look());
});
save('greeting', ...greeting);

const exposure = await shoot(
  LAPTOP,
  async ({ page, press, keys }) => {
    await page.getByRole('slider', { name: 'Cell size' }).fill('4');
    await keys('r', '-', '-');
    await press('File', 'Export', 'Long exposure');
    await page.getByLabel('To generation').fill('1500');
    await page.getByLabel('To generation').blur();
    await page.waitForTimeout(1500);
  },
  '?board=infinite',
);
save('export', exposure);

await browser.close();
site.close();
