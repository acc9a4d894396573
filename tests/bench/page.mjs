// The built site in headless Chromium.
import { readFileSync } from 'node:fs';
import { advance, readPattern } from '../../lib/core.js';
import { Bench, reportLongTasks } from './browser.mjs';
import { forecasting, hunting, snapping } from './building.mjs';
import { collections } from './collections.mjs';
import { gollyPattern, median, report, soupFile, time } from './common.mjs';
import { exporting } from './exporting.mjs';
import { solving } from './solving.mjs';
import { greetings } from './greetings.mjs';
import { hugePatterns } from './huge-patterns.mjs';

const MAX_SPEED = 61;

async function drawing() {
  for (const [colourMode, rule] of [['flat'], ['age'], ['trails'], ['flat', "Brian's Brain"]]) {
    const measure = async (bench) => {
      if (rule) await bench.setRule(rule);
      await bench.press('Randomize');
      await bench.press('Play');
      const { fps, longTasks } = await bench.watch(5);
      report(
        `1920 × 1080, 4 px, soup, Max, glow, ${rule ?? colourMode}`,
        `${fps.toFixed(1)} frames/s`,
        '58',
        fps >= 58,
      );
      reportLongTasks('The same', longTasks);
    };
    await Bench.run(measure, { cellSize: 4, speed: MAX_SPEED, colourMode }, { width: 1920, height: 1080 });
  }
  await Bench.run(async ({ page, press }) => {
    await press('Clear');
    await page.waitForFunction(() => stat('population') === '0');
    await page.waitForTimeout(2500);
    const frames = await page.locator('.lc-canvas').evaluate(async (canvas) => {
      const { left, top } = canvas.getBoundingClientRect();
      const probe = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
      const isLit = () => (probe.drawImage(canvas, -606, -606), probe.getImageData(0, 0, 1, 1).data[1] > 200);
      for (const type of ['pointerdown', 'pointerup'])
        canvas.dispatchEvent(new PointerEvent(type, { clientX: left + 606, clientY: top + 606 }));
      let count = 0;
      for (; !isLit(); count++) await nextFrame();
      return count;
    });
    report('Frames until a painted cell is on screen', frames, '1', frames <= 1);
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable');
    const scriptMs = async () =>
      (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ScriptDuration').value * 1000;
    await page.waitForTimeout(3000);
    const before = await scriptMs();
    await page.waitForTimeout(3000);
    const spent = (await scriptMs()) - before;
    report('Script time in 3 s, paused and untouched', `${spent.toFixed(2)} ms`, '0', spent === 0);
  });
}

async function largePatterns() {
  const expectPopulation = async ({ page }, what, ms, wanted) => {
    const population = await page.evaluate(() => stat('population'));
    report(what, `${population} cells in ${(ms / 1000).toFixed(1)} s`, wanted, population === wanted);
  };
  await Bench.run(async (bench) => {
    const { page } = bench;
    await bench.open(gollyPattern('metapixel-galaxy.mc.gz'));
    await expectPopulation(bench, 'metapixel-galaxy at 1e9', await bench.goTo(1e9), '6903676');
    await page.waitForTimeout(1000);
    const undoMs = await page.evaluate(() =>
      timeUntil(
        () => document.querySelector('[aria-label=Undo]').click(),
        () => stat('generation') === '0',
      ),
    );
    report('Undo on it', `${undoMs.toFixed(0)} ms`, '100 ms', undoMs < 100);
  });
  await Bench.run(async (bench) => {
    const { page } = bench;
    await bench.open(gollyPattern('broken-lines.mc'));
    await bench.fromMore('Jump ahead');
    await page.getByLabel('Go to generation').fill('1e9');
    await page.keyboard.press('Enter');
    await page.waitForTimeout(1000);
    const { panMs, cancelMs } = await page.locator('.lc-canvas').evaluate(async (canvas) => {
      const point = (type, x) => canvas.dispatchEvent(new PointerEvent(type, { clientX: x, clientY: 300, button: 1 }));
      const position = () => document.querySelector('.lc-position').textContent;
      let worstMs = 0;
      for (let i = 0; i < 20; i++) {
        await nextFrame();
        const before = position();
        const drag = () => [
          point('pointerdown', 300),
          point('pointermove', 320),
          point('pointerup', 320),
          point('pointermove', 300),
        ];
        worstMs = Math.max(worstMs, await timeUntil(drag, () => position() !== before));
      }
      const cancel = document.querySelector('.lc-strip .lc-bar button');
      return {
        panMs: worstMs,
        cancelMs: await timeUntil(
          () => cancel.click(),
          () => !document.querySelector('progress'),
        ),
      };
    });
    report(
      'Pan (worst of 20) and Cancel during a long jump',
      `${panMs.toFixed(0)} ms, ${cancelMs.toFixed(0)} ms`,
      '100 ms',
      Math.max(panMs, cancelMs) < 100,
    );
  });
  await Bench.run(async (bench) => {
    await bench.open(gollyPattern('metacatacryst.mc'));
    await expectPopulation(bench, 'metacatacryst at 2^32', await bench.goTo(2 ** 32), '96610819553');
  });
}

/**
 * The page plays for some seconds, and the core, warm, then goes to the same generation in one call. Max is one step a
 * frame at most, so each pattern is large enough that its steps go on outlasting a frame.
 */
async function playing() {
  for (const [what, path, stepPower] of [
    ['a wrapped 2048² soup that never settles', soupFile(2048, 'B34/S34:T2048,2048'), 7],
    ['an 8192² Life soup', soupFile(8192), 7],
    ['a 4096² Day & Night soup', soupFile(4096, 'B3678/S34678'), 8],
    ['a 4096² Hensel soup', soupFile(4096, 'B2n3/S23-q'), 8],
    ['an 8192² Hensel soup', soupFile(8192, 'B2n3/S23-q'), 6],
    ['twinprimes', gollyPattern('twinprimes.rle'), 16],
  ]) {
    const scene = await readPattern(readFileSync(path));
    await advance(scene, 2 ** stepPower);
    const play = async (bench) => {
      await bench.open(path);
      await bench.setStepPower(stepPower);
      return bench.playFor(5);
    };
    const shares = [];
    for (let i = 0; i < 3; i++) {
      const { generation, ms } = await Bench.run(play, { speed: MAX_SPEED });
      shares.push((await time(() => advance(scene, generation))).ms / ms);
    }
    const share = median(shares);
    const result = `${(share * 100).toFixed(0)}% of the headless rate`;
    report(`Playing ${String(what)} at Max in steps of 2^${String(stepPower)}`, result, '80%', share >= 0.8);
  }
}

export async function measurePage(only) {
  for (const part of [
    drawing,
    playing,
    largePatterns,
    hugePatterns,
    forecasting,
    snapping,
    hunting,
    solving,
    greetings,
    exporting,
    collections,
  ])
    if (!only || part.name === only) await part();
}

/** A wrapped 2048² soup at Max, in a rule that never settles, with history and autosave at work. */
export function soak(minutes = '10') {
  const measure = async (bench) => {
    await bench.open(soupFile(2048, 'B34/S34:T2048,2048'));
    await bench.setStepPower(5);
    await bench.press('Play');
    const [longTasks, megabytes] = [[], []];
    for (let minute = 0; minute < Number(minutes); minute++) {
      longTasks.push(...(await bench.watch(60)).longTasks);
      megabytes.push(Math.round(await bench.rendererMb()));
    }
    reportLongTasks('2048² soup at full speed', longTasks);
    const half = megabytes.length >> 1;
    const growth = Math.max(...megabytes.slice(half)) / Math.max(...megabytes.slice(0, half));
    report('Renderer MB, minute by minute', megabytes.join(', '), 'second half within 10% of the first', growth <= 1.1);
  };
  return Bench.run(measure, { speed: MAX_SPEED });
}
