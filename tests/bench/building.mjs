// The forecast, snapping and the soup hunt, in the page.
import { Bench, reportLongTasks } from './browser.mjs';
import { median, report } from './common.mjs';

/** Milliseconds from each of some moves of the pointer until the frame after its forecast has come. */
const followPointer = (page) =>
  page.locator('.lc-canvas').evaluate(async (canvas) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const [times, looks] = [[], []];
    for (let i = 1; i <= 60; i++) {
      const at = { clientX: left + ((i * 0.618) % 1) * width, clientY: top + ((i * 0.414) % 1) * height };
      const answered = forecasts.length;
      const move = () => canvas.dispatchEvent(new PointerEvent('pointermove', { ...at, pointerType: 'mouse' }));
      times.push(await timeUntil(move, () => forecasts.length > answered));
      looks.push(forecasts.at(-1));
    }
    return { times, looks };
  });

function listenForForecasts() {
  window.forecasts = [];
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener(
        'message',
        ({ data }) => data.value?.outcome && forecasts.push(data.value.generationsChecked),
      );
    }
  };
}

export async function forecasting() {
  for (const { what, button, settings, viewport } of [
    { what: 'the welcome' },
    { what: 'a soup', button: 'Randomize' },
    {
      what: 'a soup at 1920 × 1080 and 4 px',
      button: 'Randomize',
      settings: { cellSize: 4 },
      viewport: { width: 1920, height: 1080 },
    },
  ]) {
    const measure = async ({ page, press }) => {
      await page.evaluate(listenForForecasts);
      if (button) await press(button);
      await page.waitForTimeout(2000);
      await page.keyboard.press('9');
      await page.locator('.lc-forecast strong:not(:empty)').waitFor();
      await page.waitForTimeout(2500);
      const { times, looks } = await followPointer(page);
      const worst = times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.95)];
      const figures = `median ${median(times).toFixed(0)} ms, 95% within ${worst.toFixed(0)}, ${median(looks)} generations`;
      report(`The forecast of a glider on ${what}`, figures, '100 ms', worst < 100);
    };
    await Bench.run(measure, settings, viewport);
  }
}

/** Chooses a pattern in Find, and gives the page's time at that moment. */
async function armFromFind(page, name) {
  await page.keyboard.press('Control+k');
  await page.getByRole('combobox', { name: /^Find/ }).fill(name);
  const result = page.getByRole('dialog').getByRole('option', { name: new RegExp(`^${name}`) });
  return result.first().evaluate((option) => {
    option.click();
    return performance.now();
  });
}

/** The time from choosing a part, with the pointer on a Gosper gun's stream, until it has snapped. */
export const snapping = () =>
  Bench.run(async ({ page, press }) => {
    const { x, y } = await page.locator('.lc-canvas').boundingBox();
    const pointAt = (column, row) => page.mouse.move(x + 12 * column + 6, y + 12 * row + 6);
    await press('Clear');
    await armFromFind(page, 'Gosper glider gun');
    await pointAt(20, 8);
    await page.mouse.down();
    await page.mouse.up();
    for (const [what, name] of [
      ['an eater', 'Eater 1'],
      ['a buckaroo', 'Buckaroo'],
      ['a second buckaroo', 'Buckaroo'],
    ]) {
      await page.waitForTimeout(2000);
      const chosenAt = await armFromFind(page, name);
      await pointAt(46, 36);
      const snappedAt = await page.evaluate(async () => {
        while (!document.querySelector('.lc-forecast')?.textContent.includes('Snapped')) await nextFrame();
        return performance.now();
      });
      report(`From choosing ${what} to its first snap`, `${(snappedAt - chosenAt).toFixed(0)} ms`);
      await press('Put away');
    }
  });

export const hunting = () =>
  Bench.run(
    async (bench) => {
      const { page, press } = bench;
      await press('Play');
      await bench.fromMore('Soup hunt');
      await press('Hunt');
      const { fps, longTasks } = await bench.watch(20);
      report('The welcome at 60 generations a second, beside a hunt', `${fps.toFixed(1)} frames/s`);
      report('That hunt', await page.locator('[data-stat=hunt]').textContent());
      reportLongTasks('The same', longTasks);
    },
    { speed: 60 },
  );
