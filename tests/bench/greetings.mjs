// Building and playing boards on which gliders write a drawing, in the page.
import { PNG } from 'pngjs';
import { Bench, reportLongTasks } from './browser.mjs';
import { report } from './common.mjs';

const GREETING = 'Happy birthday, dearest Grandmama';

/** A square picture of seeded black specks on white, which gives a dot for about half of its pixels. */
function specklesPng(side) {
  const png = new PNG({ width: side, height: side });
  let seed = 1;
  for (let i = 0; i < side * side; i++) {
    seed = (seed * 48_271) % 2_147_483_647;
    png.data.fill(seed % 100 < 49 ? 0 : 255, 4 * i, 4 * i + 3);
    png.data[4 * i + 3] = 255;
  }
  return PNG.sync.write(png);
}

async function choosePhoto({ page, press }, side) {
  await press('Photo');
  const file = { name: 'specks.png', mimeType: 'image/png', buffer: specklesPng(side) };
  await page.locator('input[accept="image/*"]').setInputFiles(file);
  await page.getByRole('slider', { name: 'Size', exact: true }).fill(String(side));
}

/** Presses Watch it. Gives the time until the board plays, and the frames that showed a new generation until it stops. */
const buildAndPlay = (page) =>
  page.getByRole('button', { name: 'Watch it' }).evaluate(async (button) => {
    const isPlaying = () => document.querySelector('.lc-dock').textContent.includes('Pause');
    const longTasks = [];
    new PerformanceObserver((list) => longTasks.push(...list.getEntries().map(({ duration }) => duration))).observe({
      type: 'longtask',
    });
    const buildMs = await timeUntil(() => button.click(), isPlaying);
    const startedAt = performance.now();
    let frames = 0;
    let newGenerations = 0;
    while (isPlaying()) {
      const last = stat('generation');
      await nextFrame();
      frames++;
      if (stat('generation') !== last) newGenerations++;
    }
    const seconds = (performance.now() - startedAt) / 1000;
    return { buildMs, seconds, fps: frames / seconds, newFps: newGenerations / seconds, longTasks };
  });

export async function greetings() {
  for (const { what, choose, targetMs } of [
    {
      what: 'A greeting of 30 letters',
      choose: ({ page }) => page.getByLabel('Your word').fill(GREETING),
      targetMs: 200,
    },
    { what: 'A photo', choose: (bench) => choosePhoto(bench, 101), targetMs: 3000 },
    { what: 'A photo near the limit', choose: (bench) => choosePhoto(bench, 198) },
  ]) {
    await Bench.run(async (bench) => {
      const { page, press } = bench;
      await press('Word or photo');
      await choose(bench);
      await page.waitForTimeout(2000);
      const subject = `${what} (${await page.getByText(/gliders leave/).textContent()})`;
      const { buildMs, seconds, fps, newFps, longTasks } = await buildAndPlay(page);
      const isMet = (met) => (targetMs === undefined ? undefined : met);
      report(
        `${subject} is built, checked and opened in`,
        `${buildMs.toFixed(0)} ms`,
        targetMs && `${targetMs} ms`,
        isMet(buildMs <= targetMs),
      );
      const rates = `${seconds.toFixed(1)} s at ${fps.toFixed(1)} frames/s, of which ${newFps.toFixed(1)} show a new generation`;
      report('It plays for', rates, targetMs && '58 frames/s', isMet(newFps >= 58));
      if (targetMs) reportLongTasks('Both', longTasks);
    });
  }
}
