// Exporting a video in the page, beside the browser's encoder alone on the same frames.
import { statSync } from 'node:fs';
import { Bench, reportLongTasks } from './browser.mjs';
import { report, soupFile } from './common.mjs';

const FULL_HD = { width: 1920, height: 1080 };

async function chooseVideo({ page, press }, seconds, fields = {}) {
  await press('File');
  await press('Export');
  await press('16:9');
  for (const [label, value] of Object.entries({ 'Length in seconds': seconds, 'Hold at the end': 0, ...fields }))
    await page.getByLabel(label, { exact: true }).fill(String(value));
  await page.getByText(`${seconds} s, 1920 × 1080`).waitFor();
}

/** Presses Save. Gives the time until the dialog has closed, the long tasks on the way, and the size of the file. */
async function save({ page }) {
  const download = page.waitForEvent('download', { timeout: 0 });
  const timing = await page.getByRole('button', { name: 'Save', exact: true }).evaluate(async (button) => {
    const longTasks = [];
    const observer = new PerformanceObserver((list) =>
      longTasks.push(...list.getEntries().map(({ duration }) => duration)),
    );
    observer.observe({ type: 'longtask' });
    const startedAt = performance.now();
    button.click();
    while (button.isConnected) await new Promise((resolve) => setTimeout(resolve, 20));
    observer.disconnect();
    return { ms: performance.now() - startedAt, longTasks };
  });
  return { ...timing, megabytes: statSync(await (await download).path()).size / 1e6 };
}

/** Saves the same video again while keeping its frames, and then times an encoder that is given nothing else to do. */
async function timeEncoderAlone(bench, choose) {
  const { page } = bench;
  await choose();
  await page.evaluate(() => {
    const { configure, encode } = Object.getOwnPropertyDescriptors(VideoEncoder.prototype);
    window.kept = { frames: [], restore: () => Object.defineProperties(VideoEncoder.prototype, { configure, encode }) };
    VideoEncoder.prototype.configure = function (config) {
      window.kept.config = config;
      configure.value.call(this, config);
    };
    VideoEncoder.prototype.encode = function (frame, options) {
      window.kept.frames.push({ frame: frame.clone(), options });
      encode.value.call(this, frame, options);
    };
  });
  await save(bench);
  return page.evaluate(async () => {
    const { frames, config, restore } = window.kept;
    restore();
    const encoder = new VideoEncoder({ output() {}, error: reportError });
    const startedAt = performance.now();
    encoder.configure(config);
    for (const { frame, options } of frames) encoder.encode(frame, options);
    await encoder.flush();
    const ms = performance.now() - startedAt;
    for (const { frame } of frames) frame.close();
    return { ms, frames: frames.length };
  });
}

async function playGreeting({ page, press }) {
  await press('Word or photo');
  await page.getByLabel('Your word').fill('Happy birthday, dearest Grandmama');
  await page.getByText(/gliders leave/).waitFor();
  await press('Watch it');
  await page.getByRole('button', { name: 'Send' }).waitFor();
}

/** The highest memory of the page's process while the video of a soup is saved. */
async function peakMegabytes(bench, seconds) {
  await bench.press('Randomize');
  await chooseVideo(bench, seconds, { 'To generation': seconds * 30 });
  let peak = 0;
  const saving = save(bench);
  for (;;) {
    peak = Math.max(peak, await bench.rendererMb());
    const saved = await Promise.race([saving, new Promise((resolve) => setTimeout(resolve, 500))]);
    if (saved) return { peak, file: saved.megabytes };
  }
}

export async function exporting() {
  const randomize = ({ press }) => press('Randomize');
  for (const { what, prepare, settings, viewport, fields } of [
    { what: 'The welcome', prepare: () => {} },
    { what: 'A soup, a new generation in every frame', prepare: randomize, fields: { 'To generation': 599 } },
    {
      what: 'The same at 4 px with trails',
      prepare: randomize,
      settings: { cellSize: 4, colourMode: 'trails' },
      viewport: FULL_HD,
      fields: { 'To generation': 599 },
    },
    { what: 'A 1000² soup, all in view', prepare: (bench) => bench.open(soupFile(1000)) },
    {
      what: 'A hexagonal soup',
      prepare: (bench) => bench.open(soupFile(60, 'B2/S34H')),
      fields: { 'To generation': 599 },
    },
    { what: 'A greeting', prepare: playGreeting },
  ]) {
    const measure = async (bench) => {
      await prepare(bench);
      const choose = () => chooseVideo(bench, 10, fields);
      await choose();
      const { ms, longTasks, megabytes } = await save(bench);
      const alone = await timeEncoderAlone(bench, choose);
      const times = `${(ms / 1000).toFixed(1)} s to the encoder's ${(alone.ms / 1000).toFixed(1)} s`;
      const file = `${alone.frames} frames, ${megabytes.toFixed(1)} MB`;
      report(
        `${what}: 10 s of 1080p (${file})`,
        `${(ms / alone.ms).toFixed(2)} times (${times})`,
        '2',
        ms <= 2 * alone.ms,
      );
      reportLongTasks('The same', longTasks);
    };
    await Bench.run(measure, settings, viewport);
  }

  await Bench.run(async (bench) => {
    await randomize(bench);
    await chooseVideo(bench, 60);
    await bench.press('Save');
    await bench.page.waitForTimeout(2000);
    const cancelMs = await bench.page.getByRole('button', { name: 'Cancel' }).evaluate((button) =>
      timeUntil(
        () => button.click(),
        () => !button.isConnected,
      ),
    );
    report('Cancel answers in', `${cancelMs.toFixed(0)} ms`, '200 ms', cancelMs <= 200);
  });

  const peaks = [];
  for (const seconds of [10, 80]) peaks.push(await Bench.run((bench) => peakMegabytes(bench, seconds)));
  const [short, long] = peaks;
  const described = peaks.map(({ peak, file }) => `${peak.toFixed(0)} MB (a file of ${file.toFixed(0)})`).join(' and ');
  report(
    "The page's peak memory for 10 s and for 80 s",
    described,
    'no more growth than the file',
    long.peak - short.peak <= long.file - short.file,
  );
}
