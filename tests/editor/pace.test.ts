import { expect, test } from 'vitest';
import { GLIDER } from '../support/life.ts';
import { setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();

/** Two blinkers so many cells apart. The canvas is 720 pixels wide. */
const farApart = (cells, notes = '') => `${notes}x = ${cells + 6}, y = 1, rule = B3/S23\n3o${cells}b3o!`;
/** A pixel spans about 50 of its cells, as it does of the metapixel galaxy's. */
const FAR_OUT = farApart(32_000);

async function opened(text, options?) {
  const tab = await TestEditor.open(options);
  await tab.openText(text);
  return tab;
}

const stepOf = ({ ui }) => [2 ** ui.stepPower, ui.stepChoice];
const zoomBy = (tab, factor) => tab.do(({ viewport }) => viewport.zoomBy(factor));

test('a pattern that opens far out takes large steps, which shrink to 1 as one zooms in to its cells', async () => {
  const tab = await opened(FAR_OUT);
  expect(stepOf(tab)).toEqual([32, 'auto']);
  await tab.key(' ');
  await tab.tick(3);
  expect(tab.generation).toBe(4 * 32);
  await zoomBy(tab, 8);
  expect(stepOf(tab)).toEqual([4, 'auto']);
  await zoomBy(tab, 8);
  expect(stepOf(tab)).toEqual([1, 'auto']);
  await tab.wait(3000);
  expect(stepOf(tab)).toEqual([1, 'auto']);
  await zoomBy(tab, 1 / 64);
  expect(stepOf(tab)).toEqual([32, 'auto']);
});

test('the step doubles while the picture stands still, up to a limit, and Step stays one generation', async () => {
  const tab = await opened(FAR_OUT);
  await tab.key(' ');
  await tab.wait(6000, 1000 / 12);
  expect(stepOf(tab)).toEqual([2048, 'auto']);
  await tab.key(' ');
  const { generation } = tab;
  await tab.key('s');
  expect(tab.generation).toBe(generation + 1);
  await zoomBy(tab, 64);
  expect(stepOf(tab)).toEqual([1, 'auto']);
});

test('the step does not grow while things visibly move', async () => {
  // Each glider is at another place within the patches in which change is measured.
  const gliders = Array.from({ length: 40 }, (_, i) => GLIDER.map(({ x, y }) => `${x + i * 821} ${y + i * 53}`));
  const tab = await opened(['#Life 1.06', ...gliders.flat()].join('\n'));
  await tab.key(' ');
  await tab.wait(6000, 1000 / 12);
  expect(stepOf(tab)).toEqual([32, 'auto']);
});

test('a step that is set by hand stays at any zoom, until Auto is chosen again or another board is opened', async () => {
  const tab = await opened(FAR_OUT);
  await tab.key('[');
  await zoomBy(tab, 4);
  await tab.key(' ');
  await tab.wait(2000);
  expect(stepOf(tab)).toEqual([16, 'fixed']);
  await tab.do(({ ui }) => ui.patch({ stepChoice: 'auto' }));
  expect(stepOf(tab)).toEqual([8, 'auto']);
  await tab.openText('3o!');
  await zoomBy(tab, 1 / 1000);
  expect(stepOf(tab)).toEqual([1, 'none']);
});

test('after a reload the step suits the view again', async () => {
  const tab = await opened(FAR_OUT);
  await zoomBy(tab, 100);
  await tab.wait(3000);
  await tab.reload();
  expect(stepOf(tab)).toEqual([1, 'auto']);
  await zoomBy(tab, 1 / 100);
  expect(stepOf(tab)).toEqual([32, 'auto']);
});

test('Undo back to a Fit board brings back the usual pace', async () => {
  const tab = await opened(FAR_OUT);
  await tab.click('undo');
  expect([tab.ui.info.layout.kind, ...stepOf(tab)]).toEqual(['fit', 1, 'none']);
});

test.each([
  ['another pattern', (tab) => tab.openText('3o!')],
  ['a Fit board', (tab) => tab.do(({ changes, sizing }) => changes.moveTo('fit', sizing.boardFor('fit')))],
  ['a Classic board', (tab) => tab.do(({ changes, sizing }) => changes.moveTo('classic', sizing.boardFor('classic')))],
])('%s has the usual step, and Undo and Redo bring back the step of each board', async (_, leave) => {
  const tab = await opened(FAR_OUT);
  for (const step of [
    [32, 'auto'],
    [64, 'fixed'],
  ]) {
    await leave(tab);
    expect(stepOf(tab)).toEqual([1, 'none']);
    await tab.click('undo');
    expect(stepOf(tab)).toEqual(step);
    await tab.click('redo');
    expect(stepOf(tab)).toEqual([1, 'none']);
    await tab.click('undo');
    await tab.key(']');
  }
});

test.each([
  ['fits the screen', farApart(700), {}, 1],
  ['has a script that sets its step', farApart(32_000, '#C [[ STEP 4 ]]\n'), {}, 4],
  ['has a script that stops it', farApart(32_000, '#C [[ STOP 10 ]]\n'), {}, 1],
  ['is given a speed by its host', FAR_OUT, { speed: 5 }, 1],
])('a pattern that %s gets no automatic step', async (_, text, options, step) => {
  expect(stepOf(await opened(text, options))).toEqual([step, 'none']);
});
