// Huge patterns in the page: helper threads, the automatic step size, and waits.
import { Bench, reportLongTasks } from './browser.mjs';
import { gollyPattern, report, soupFile } from './common.mjs';

const MAX_SPEED = 61;

/** Frames a second, generations a second, and the longest time for which the generation stood still. */
function watchPlay(page, seconds) {
  return page.evaluate(async (ms) => {
    const startedAt = performance.now();
    const first = Number(stat('generation'));
    let frames = 0;
    let changedAt = startedAt;
    let longestHoldMs = 0;
    for (let last = stat('generation'); performance.now() < startedAt + ms; last = stat('generation')) {
      await nextFrame();
      frames++;
      longestHoldMs = Math.max(longestHoldMs, performance.now() - changedAt);
      if (stat('generation') !== last) changedAt = performance.now();
    }
    return { fps: (frames * 1000) / ms, rate: ((stat('generation') - first) * 1000) / ms, longestHoldMs };
  }, seconds * 1000);
}

async function busyThreads() {
  const play = async (bench) => {
    await bench.open(soupFile(2048, 'B34/S34:T2048,2048'));
    await bench.setStepPower(10);
    await bench.press('Play');
    await bench.page.waitForTimeout(1000);
    const [watched, { longTasks }] = await Promise.all([watchPlay(bench.page, 8), bench.watch(8)]);
    return { ...watched, longTasks };
  };
  const alone = await Bench.run(play, { speed: MAX_SPEED }, undefined, {});
  const { fps, rate, longTasks } = await Bench.run(play, { speed: MAX_SPEED });
  report('A 2048² soup with all threads busy', `${fps.toFixed(1)} frames/s`, '58', fps >= 58);
  report('Its rate beside that without isolation', (rate / alone.rate).toFixed(2));
  reportLongTasks('With all threads busy', longTasks);
}

async function galaxy(bench) {
  await bench.open(gollyPattern('metapixel-galaxy.mc.gz'));
  const ms = await bench.page.getByRole('button', { name: 'Play', exact: true }).evaluate(async (button) => {
    const canvas = document.querySelector('.lc-canvas');
    const small = new OffscreenCanvas(64, 48).getContext('2d');
    const greens = () => {
      small.imageSmoothingQuality = 'high';
      small.drawImage(canvas, 0, 0, 64, 48);
      return small.getImageData(0, 0, 64, 48).data.filter((_, i) => i % 4 === 1);
    };
    const before = greens();
    const startedAt = performance.now();
    button.click();
    // A metapixel covers about six of these pixels, so several must have turned.
    while (greens().filter((green, i) => Math.abs(green - before[i]) > 50).length < 30)
      await new Promise((resolve) => setTimeout(resolve, 100));
    return performance.now() - startedAt;
  });
  report('The metapixel galaxy changes after Play in', `${(ms / 1000).toFixed(1)} s`, '10 s', ms < 10_000);
  const { fps } = await watchPlay(bench.page, 5);
  report('It then plays at', `${fps.toFixed(1)} frames/s`, '58', fps >= 58);
}

async function stepsBack(bench) {
  const { page } = bench;
  await bench.open(gollyPattern('unlimited-novelty.mc'));
  await bench.setStepPower(20);
  await bench.press('Play');
  await page.waitForFunction(() => stat('generation') >= 25e6, undefined, { timeout: 600_000 });
  const startedAt = performance.now();
  await page.waitForFunction(() => stat('generation') >= 25e6 + 4 * 2 ** 20, undefined, { timeout: 600_000 });
  const tickMs = (performance.now() - startedAt) / 4;
  await bench.press('Pause');
  await page.waitForTimeout(1500);
  const times = [];
  for (let i = 0; i < 4; i++) {
    const ms = await page.evaluate(() => {
      const wanted = String(stat('generation') - 1);
      return timeUntil(
        () => document.querySelector('[aria-label="Step back"]').click(),
        () => stat('generation') === wanted,
      );
    });
    times.push(ms);
  }
  const inSeconds = (ms) => (ms / 1000).toFixed(1);
  const result = `${times.map(inSeconds).join(', ')} s`;
  const target = `about a step of 2^20, ${inSeconds(tickMs)} s`;
  report('Steps back on unlimited-novelty at generation 29 million', result, target, times[0] < 1.5 * tickMs);
}

async function holds(bench) {
  await bench.open(gollyPattern('unlimited-novelty.mc'));
  await bench.goTo(2 ** 23);
  await bench.page.getByLabel('Step size').fill('4');
  await bench.press('Play');
  await bench.page.waitForTimeout(2000);
  const { longestHoldMs, rate } = await watchPlay(bench.page, 20);
  const result = `${longestHoldMs.toFixed(0)} ms, with a step every ${(16_000 / rate).toFixed(0)} ms`;
  report('The longest hold while 34 million cells are played, saved and kept for the timeline', result);
}

export async function hugePatterns() {
  await busyThreads();
  for (const part of [galaxy, holds, stepsBack]) await Bench.run(part);
}
