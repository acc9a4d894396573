import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyGarbled } from '../support/script-properties.ts';
import { setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();

const withScript = (script) => `#C [[ ${script} ]]\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!`;

async function opened(script, options?) {
  const tab = await TestEditor.open(options);
  await tab.openText(withScript(script));
  return tab;
}

/** A script's STEP runs at 60 ticks a second. At 20, each tick has a frame of its own. */
const slowed = (script) => opened(script, { speed: 20 });

/** Every generation that is shown in so much time. */
async function watch(tab, ms) {
  const shown = [tab.generation];
  const unsubscribe = tab.editor.live.subscribe(() => tab.generation !== shown.at(-1) && shown.push(tab.generation));
  await tab.wait(ms, 50);
  unsubscribe();
  return shown;
}

test('the camera, pace and grid are as the script says, and none of it is stored or outlasts the board', async () => {
  const tab = await opened('ZOOM 9 X 10 Y -3 GPS 5 GRID OFF AUTOSTART');
  expect([tab.view, tab.ui.gridOverride]).toEqual([[11, -2, 9], false]);
  expect(await watch(tab, 650)).toEqual([1, 2, 3, 4]);
  await tab.openText('3o!');
  expect(tab.ui).toMatchObject({
    speedOverride: null,
    stepPower: 0,
    gridOverride: null,
    cameraControl: 'none',
    playing: false,
  });
  expect(tab.editor.settings.getState()).toMatchObject({ speed: 12, grid: true });
});

test('a loop shows each generation of a lap, never its end, and is one undo step however long it runs', async () => {
  const tab = await slowed('STEP 2 LOOP 5');
  await tab.key(' ');
  expect((await watch(tab, 2000)).slice(0, 8)).toEqual([2, 4, 0, 2, 4, 0, 2, 4]);
  await tab.key('Mod+z');
  expect([tab.generation, tab.population]).toEqual([0, 5]);
  await tab.key('Mod+z');
  expect(tab.ui.info.annotations).toBeUndefined();
  await tab.key(' ');
  await tab.wait(1000, 50);
  expect(tab.generation).toBeGreaterThan(10);
});

test('a loop goes back to the last edit, so what is painted meanwhile stays', async () => {
  const tab = await opened('GPS 20 LOOP 8 ZOOM 12 AUTOSTART');
  await tab.wait(100, 50);
  const { generation } = tab;
  await tab.drawRow(10, 12, -8);
  const shown = await watch(tab, 1000);
  expect([Math.min(...shown), Math.max(...shown), tab.population]).toEqual([generation, generation + 7, 8]);
});

test('a run stops exactly, whatever its step, and Play goes on from there', async () => {
  const tab = await slowed('STEP 4 STOP 10 AUTOSTART');
  expect([await watch(tab, 1000), tab.ui.playing]).toEqual([[4, 8, 10], false]);
  await tab.key(' ');
  expect([tab.generation, tab.ui.playing]).toEqual([14, true]);
  await tab.key('Home', ' ');
  await tab.wait(1000, 50);
  expect([tab.generation, tab.ui.playing]).toEqual([10, false]);
});

test('it opens at STARTFROM, but a reload carries on where it had got to', async () => {
  const tab = await opened('STARTFROM 100');
  expect(tab.generation).toBe(100);
  await tab.key('b');
  await tab.reload();
  expect(tab.generation).toBe(99);
});

test('a pause holds its generation while the camera goes on, and then the run does', async () => {
  const tab = await opened('GPS 20 ZOOM 8 AUTOSTART T 4 X 10 PAUSE 1 ZOOM 32 T 8 X 0 STOP 8');
  await tab.wait(700, 50);
  const [x, , zoom] = tab.view;
  expect([tab.generation, x, zoom > 10 && zoom < 28]).toEqual([4, 11, true]);
  await tab.wait(1500, 50);
  expect([tab.generation, tab.view]).toEqual([8, [1, 1, 32]]);
});

describe('a camera that tracks', () => {
  test('has every picture cover its view, even when it leaps', async () => {
    const tab = await slowed('ZOOM 30 STEP 100 TRACKLOOP 400 1/4 1/4 AUTOSTART');
    const seen = [];
    tab.editor.live.subscribe(({ generation }, before) => {
      const { view, samples } = tab.editor.frames.picture;
      if (generation !== before.generation)
        seen.push([Number(generation), samples.filter(Boolean).length, view.x <= tab.editor.viewport.visible.x]);
    });
    await tab.wait(1000, 50);
    expect(new Set(seen.map(String))).toEqual(new Set([0, 100, 200, 300].map((generation) => `${generation},5,true`)));
  });

  test.each([
    ['a pan', ({ viewport }) => viewport.panBy(5, 0)],
    ['a zoom', ({ viewport }) => viewport.zoomBy(2)],
  ])('is taken over by %s, until it is given back', async (_, touch) => {
    const tab = await opened('ZOOM 10 TRACK 1/4 1/4');
    await tab.do(touch);
    const { view } = tab;
    await tab.do(({ playback }) => playback.stepBy(40n));
    expect(tab.view).toEqual(view);
    await tab.click('ownView');
    expect(tab.view).toEqual([11, 11, 10]);
  });
});

test.each([
  ['GPS 5 STEP 3', 180],
  ['GPS 240', 240],
])('%s runs %i generations a second', async (script, rate) => {
  const tab = await opened(`${script} AUTOSTART`);
  const { generation } = tab;
  await tab.wait(1000, 25);
  expect(Math.abs(tab.generation - generation - rate)).toBeLessThan(rate / 15);
});

test('AUTOFIT after a waypoint fits the view on the way to that one alone, and the next sets out from there', async () => {
  const tab = await opened('ZOOM 32 T 40 T 400 AUTOFIT T 800 GPS 9');
  const stepBy = (generations) => tab.do(({ playback }) => playback.stepBy(generations));
  await stepBy(40n);
  expect([tab.ui.follow, tab.view]).toEqual([false, [1, 1, 32]]);
  await stepBy(360n);
  const { view } = tab;
  expect([tab.ui.follow, tab.editor.viewport.shows({ x: 101, y: 101 })]).toEqual([true, true]);
  await stepBy(2000n);
  expect([tab.ui.follow, tab.view]).toEqual([false, view]);
});

test('AUTOFIT keeps the pattern in view until the camera is touched', async () => {
  const tab = await opened('AUTOFIT');
  await tab.do(({ playback }) => playback.stepBy(4000n));
  expect(tab.editor.viewport.shows({ x: 1001, y: 1001 })).toBe(true);
  await tab.key('+');
  expect(tab.ui.follow).toBe(false);
});

test.each([
  ['under reduced motion', { lessMotion: true, autoplay: true }],
  ['when the host says so', { autoplay: false }],
])('nothing starts by itself %s', async (_, options) => {
  const tab = await TestEditor.open({ ...options, pattern: withScript('AUTOSTART') });
  await tab.wait(500);
  expect([tab.generation, tab.population]).toEqual([0, 5]);
});

test('a pasted script is followed at once on the welcome, and offered over a drawing', async () => {
  const tab = await TestEditor.open();
  await tab.withFiles((files) => files.pasteText(withScript('ZOOM 5 PASTE 3o! 9 9')));
  expect([tab.view, tab.notice]).toEqual([[1, 1, 5], expect.stringContaining('as its author meant')]);
  await tab.withFiles((files) => files.pasteText(withScript('ZOOM 7')));
  expect(tab.ui.dialog.reason).toContain('viewer script');
  await tab.withFiles((files) => files.pasteText(withScript('THUMBNAIL THEME 6')));
  expect(tab.ui.stamp.size).toEqual({ width: 3, height: 3 });
});

test('however garbled its script, a pattern opens, runs and comes back after a reload', async () => {
  const tab = await TestEditor.open();
  await fc.assert(
    fc.asyncProperty(anyGarbled, async (text) => {
      await tab.openText(text);
      await tab.wait(100, 50);
      await tab.reload();
      expect([tab.population, tab.view.every(Number.isFinite), tab.notice]).toEqual([5, true, undefined]);
    }),
    { numRuns: 25 },
  );
});

test('a run that has come to its stop stays there after a reload', async () => {
  const tab = await opened('AUTOSTART GPS 20 STOP 3');
  await tab.wait(500, 50);
  await tab.reload();
  await tab.wait(500, 50);
  expect(tab.generation).toBe(3);
});

test('round a torus, the camera comes back with the ship', async () => {
  const tab = await TestEditor.open();
  await tab.openText(withScript('ZOOM 16 TRACK 1/4 1/4').replace('S23', 'S23:T20,20'));
  await tab.do(({ playback }) => playback.stepBy(84n));
  expect(tab.view).toEqual([11, 11, 16]);
});
