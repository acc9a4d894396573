import { describe, expect, test } from 'vitest';
import { showsGrid } from '../../src/editor/state/settings.ts';
import { toWorld } from '../../src/life/geometry/camera.ts';
import { memoryBudget } from '../../src/platform/workers/budget.ts';
import { setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();

describe('keys', () => {
  async function nameFor(press, controls = 'full') {
    const { commands } = (await TestEditor.open()).editor;
    const match = commands.forKey({ code: '', shift: false, mod: false, alt: false, ...press }, controls);
    return match?.command.name ?? null;
  }

  test.each([
    ['Russian', { key: 'с', code: 'KeyC' }, 'clear'],
    ['Russian', { key: 'я', code: 'KeyZ', mod: true }, 'undo'],
    ['Russian', { key: 'Я', code: 'KeyZ', mod: true, shift: true }, 'redo'],
    ['Russian', { key: 'ъ', code: 'BracketRight' }, 'stepSize'],
    ['Greek', { key: 'σ', code: 'KeyS' }, 'step'],
    ['AZERTY', { key: 'w', code: 'KeyZ' }, 'wrap'],
    ['AZERTY', { key: 'z', code: 'KeyW', mod: true }, 'undo'],
    ['AZERTY', { key: 'é', code: 'Digit2' }, 'pick'],
    ['AZERTY', { key: '2', code: 'Digit2', shift: true }, 'pick'],
    ['AZERTY', { key: '-', code: 'Digit6' }, 'zoomOut'],
    ['AZERTY', { key: '.', code: 'Comma', shift: true }, 'step'],
    ['Dvorak', { key: 'q', code: 'KeyC' }, 'nextDrawingTool'],
    ['AltGr', { key: '[', code: 'Digit8', alt: true }, 'stepSize'],
    ['AltGr', { key: 'ć', code: 'KeyC', alt: true }, null],
    ['any', { key: 'd', code: 'KeyD', alt: true }, null],
    ['any', { key: 'ArrowLeft', alt: true }, null],
    ['any', { key: 'ArrowRight', shift: true }, null],
    ['any', { key: 'ArrowLeft', shift: true }, null],
    ['any', { key: 'C', code: 'KeyC' }, 'clear'],
    ['any', { key: '+', code: 'Equal', mod: true }, null],
  ])('on %s layout, %j is %s', async (_, press, name) => {
    expect(await nameFor(press)).toBe(name);
  });

  test.each([
    ['compact', ['playPause', 'step', null, null, null]],
    ['none', [null, null, null, null, null]],
  ])('with %s controls, the keys of the others are left to the host', async (controls, names) => {
    const presses = [{ key: ' ' }, { key: 's' }, { key: 'c' }, { key: 'l' }, { key: 's', mod: true }];
    expect(await Promise.all(presses.map((press) => nameFor(press, controls)))).toEqual(names);
  });

  test('Grid shows and hides its lines at a small cell size too, and leaves larger ones alone', async () => {
    const tab = await TestEditor.open();
    const shown = () => [4, 12].map((px) => showsGrid(tab.editor.settings.getState(), px));
    await tab.setCellSize(4);
    expect(shown()).toEqual([false, true]);
    await tab.key('g');
    await tab.reload();
    expect(shown()).toEqual([true, true]);
    await tab.key('g');
    expect(shown()).toEqual([false, true]);
  });
});

describe.each(['fit', 'classic', 'infinite'])('the camera on a %s board', (board) => {
  const AT = { x: 240, y: 120 };
  async function start() {
    const tab = await TestEditor.blank({ board });
    await tab.drawRow(5, 55, 30);
    const wheel = (sample) =>
      tab.do((editor) =>
        editor.wheel({ position: AT, dx: 0, inLines: false, ctrl: false, timeMs: performance.now(), ...sample }),
      );
    return { tab, wheel, viewport: tab.editor.viewport, before: [tab.size, await tab.cells()] };
  }

  test('zooms about the pointer by wheel, pans by trackpad, and touches no cell', async () => {
    const { tab, wheel, viewport, before } = await start();
    const under = toWorld(viewport.camera, AT);
    await wheel({ dy: -240 });
    expect([viewport.camera.scale, toWorld(viewport.camera, AT)]).toEqual([24, under]);
    await tab.wait(500);
    // A flick grows as long as a wheel's notch.
    for (const dy of [3, 21, 96]) await wheel({ dy });
    expect([viewport.camera.scale, toWorld(viewport.camera, AT).y]).toEqual([24, under.y + 5]);
    await tab.wait(3000);
    expect([tab.size, await tab.cells()]).toEqual(before);
  });

  test("zooms smoothly by a trackpad's pinch, and is there after a reload", async () => {
    const { tab, wheel, viewport } = await start();
    for (let i = 1; i <= 5; i++) {
      await wheel({ dy: -2, ctrl: true });
      expect(viewport.camera.scale).toBeCloseTo(12 * 2 ** (i / 35));
    }
    await tab.reload();
    expect(tab.editor.viewport.visible).toEqual(viewport.visible);
  });

  test('zooms by two fingers, and paints the cell under the finger afterwards', async () => {
    const { tab, viewport, before } = await start();
    const touch = (type, id, x) =>
      tab.do(({ pointers }) =>
        pointers[type]({ id, kind: 'touch', position: { x, y: 240 }, timeMs: 0 }, type === 'down' ? 'main' : undefined),
      );
    for (const step of [
      ['down', 1, 300],
      ['down', 2, 420],
      ['move', 1, 240],
      ['move', 2, 480],
      ['up', 1, 240],
      ['up', 2, 480],
    ])
      await touch(...step);
    expect([viewport.camera.scale, tab.size, await tab.cells()]).toEqual([24, ...before]);
    await touch('down', 1, 372);
    expect(await tab.cells()).toContain('30,20');
  });
});

test('a Fit board cannot be zoomed or panned out of sight, and F shows it whole', async () => {
  const tab = await TestEditor.blank();
  const { viewport } = tab.editor;
  const leavesItToThePage = !tab.editor.wheel({ position: { x: 0, y: 0 }, dx: 0, dy: 120, timeMs: 0 });
  expect([leavesItToThePage, viewport.camera]).toEqual([true, { x: 0, y: 0, scale: 12 }]);
  await tab.do(() => (viewport.zoomBy(2), viewport.panBy(-9000, -9000)));
  await tab.key('h', 'Shift+ArrowLeft');
  expect([viewport.visible.x, viewport.visible.y, tab.ui.tool]).toEqual([27, 20, 'pan']);
  await tab.key('f');
  expect([viewport.camera, tab.ui.tool]).toEqual([{ x: 0, y: 0, scale: 12 }, 'draw']);
});

test('+ and - carry on a zoom that the camera began, and drop no cell', async () => {
  const tab = await TestEditor.blank();
  await tab.drawRow(50, 59, 39);
  await tab.do(({ viewport }) => viewport.zoomBy(2));
  await tab.key('+');
  expect(tab.editor.viewport.camera.scale).toBeCloseTo(24 * Math.SQRT2);
  await tab.key('-', '-', '-');
  await tab.wait(600);
  expect([tab.size, tab.population, tab.editor.viewport.camera.scale]).toEqual(['60 × 40', 10, 12]);
});

test('Follow keeps a glider in view until the person pans', async () => {
  const tab = await TestEditor.open({ pattern: 'bo$2bo$3o!', columns: 20, rows: 20 });
  const isInView = async () => {
    const { x, y, width, height } = tab.editor.viewport.visible;
    const points = (await tab.cells()).map((cell) => cell.split(',').map(Number));
    return points.every(([cx, cy]) => cx >= x && cy >= y && cx < x + width && cy < y + height);
  };
  await tab.key('Shift+f', ' ');
  await tab.tick(150);
  expect([tab.generation, await isInView()]).toEqual([151, true]);
  await tab.key('Shift+ArrowUp');
  await tab.tick(150);
  expect([tab.ui.follow, await isInView()]).toEqual([false, false]);
});

test.each([
  ['an iPad', { userAgent: 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)', maxTouchPoints: 5 }, 256],
  ['an iPhone', { userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)', maxTouchPoints: 5 }, 256],
  ['a Mac', { userAgent: 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)', maxTouchPoints: 0 }, 1024],
  ['a device that tells', { deviceMemory: 4 }, 512],
])('%s gets its share of memory', (_, device, mebibytes) => {
  expect(memoryBudget(device)).toBe(mebibytes * 2 ** 20);
});

test('a pasted pattern can be opened instead of stamped', async () => {
  const tab = await TestEditor.open();
  await tab.withFiles((files) => files.pasteText('x = 3, y = 1\n3o!'));
  expect(tab.ui.stamp).not.toBeNull();
  await tab.takeOffer();
  await tab.do(({ frames }) => frames.caughtUp());
  expect([tab.size, tab.population, tab.ui.stamp]).toEqual(['plane', 3, null]);
});

test('after a jump that outgrows the view, all of it is offered', async () => {
  const tab = await TestEditor.open();
  await tab.openText('x = 3, y = 3\nbo$2bo$3o!');
  const jump = (to) => tab.do(({ playback, fitting }) => playback.goTo(to).then(() => fitting.offerIfOutgrown()));
  await jump('4');
  expect(tab.toast).not.toMatch(/outside/);
  await jump('4000');
  await tab.takeOffer();
  expect(tab.view.slice(0, 2)).toEqual([1001, 1001]);
});
