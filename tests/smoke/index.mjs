// Paints, plays, opens a file and reloads the built site in real Firefox and WebKit.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { serve } from '../support/serve.mjs';
import { eventually, firefox, webkit } from './drivers.mjs';

/** Neither driver reports the console, so the page keeps its own list. */
const RECORDER = `window.problems = [];
addEventListener('error', (event) => problems.push(event.message));
addEventListener('unhandledrejection', (event) => problems.push(String(event.reason)));
console.error = console.warn = (...parts) => problems.push(parts.join(' '));`;

async function journey(browser, url, name) {
  const textOf = (selector) => browser.evaluate(`document.querySelector('${selector}').textContent`);
  const expectText = (selector, shape) => eventually(async () => assert.match(await textOf(selector), shape));
  const expectStat = (stat, shape) => expectText(`[data-stat=${stat}]`, shape);
  const expectNoProblems = async () => assert.deepEqual(await browser.evaluate('problems'), []);

  await browser.open(url);
  await expectStat('population', /^[1-9]/);
  const corner = await browser.evaluate(`document.querySelector('.lc-canvas').getBoundingClientRect().toJSON()`);
  const cell = (x, y) => ({ x: corner.x + x * 12 + 6, y: corner.y + y * 12 + 6 });
  await browser.drag(cell(1, 1), cell(1, 1));
  await browser.press('c');
  await expectStat('population', /^0$/);
  await browser.drag(cell(10, 12), cell(19, 12));
  await expectStat('population', /^10$/);

  await browser.press(' ');
  await expectStat('generation', /^\d\d/);
  await browser.press(' ');
  await browser.press('i');
  await expectText('.lc-panel', /1 pentadecathlon/);
  const chartInk = `((canvas) => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean))(document.querySelector('.lc-chart canvas'))`;
  await eventually(async () => assert.ok(await browser.evaluate(chartInk), 'The chart is blank.'), 3000);
  writeFileSync(`test-results/${name}.png`, await browser.screenshot());

  await browser.upload(resolve('tests/fixtures/inputs/gzip.rle.gz'));
  await expectStat('population', /^7$/);
  await browser.press('s');
  await expectStat('generation', /^1$/);
  await expectNoProblems();
  await new Promise((done) => setTimeout(done, 1000));
  await browser.reload();
  await expectStat('generation', /^1$/);
  await expectStat('population', /^8$/);
  // One rule that is compiled to a circuit, and one that has a kernel of its own.
  for (const [file, before, after] of [
    ['rule-generations-bsc.rle', /^7$/, /^7$/],
    ['rule-larger-than-life.rle', /^12$/, /^0$/],
  ]) {
    await browser.upload(resolve(`tests/fixtures/inputs/${file}`));
    await expectStat('population', before);
    await browser.press('s');
    await expectStat('population', after);
  }
  await browser.press('?');
  await expectText('dialog', /Kernel in use: WebAssembly/);
  await expectNoProblems();
}

mkdirSync('test-results', { recursive: true });
const site = await serve('dist', {
  rewrite: (file, body) =>
    file === 'index.html' ? String(body).replace('<head>', `<head><script>${RECORDER}</script>`) : body,
});
try {
  for (const [name, start] of Object.entries({ firefox, webkit })) {
    const browser = await start();
    await journey(browser, site.url, name).finally(() => browser.close());
    console.log(`${name}: passed`);
  }
} finally {
  site.close();
}
