import { describe, expect, test } from 'vitest';
import { showsToolbox } from '../../src/editor/state/ui-state.ts';
import { choosePaintState } from '../../src/editor/tools/paint-state.ts';
import { drawing } from '../../src/features/drawing/manifest.ts';
import { otherKeys } from '../../src/features/help/model/rows.ts';
import { cellsOf } from '../../src/life/pattern/measure.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { decodeBoard, listOf } from '../support/life.ts';
import { cellsAround, distanceOnScreen, naiveFill } from '../support/naive-drawing.ts';
import { key, pointsIn, setOf, sorted } from '../support/naive.ts';
import { cellsAre, row, setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();

const TOOLS = ['lineTool', 'rectangleTool', 'ellipseTool', 'fillTool', 'sprayTool'];

const solid = (left, top, right, bottom) =>
  cellsAre(...Array.from({ length: bottom - top + 1 }, (_, i) => row(left, right, top + i)));
const without = (cells, others) => cells.filter((cell) => !others.includes(cell));
const frame = (left, top, right, bottom) =>
  without(solid(left, top, right, bottom), solid(left + 1, top + 1, right - 1, bottom - 1));

const announced = (tab) => tab.editor.live.getState().announcement.trim();
const previewOf = (tab) => tab.with(drawing, ({ preview }) => preview());
const setRule = (tab, text) => tab.do(({ changes }) => changes.setRule(parseRule(text)));
const zoomTo = (tab, scale) => tab.do(({ viewport }) => viewport.show({ x: 0, y: 0, scale }));
const pathOf = (left, top, right = left, bottom = top) => [
  [left, top],
  [right, bottom],
];

/** Picks a tool, and presses one cell or drags to a second. */
async function draw(tab, tool, ...corners) {
  await tab.click(tool);
  await tab.drag(pathOf(...corners));
}

async function statesOn(tab) {
  const cells = cellsOf(decodeBoard(await tab.do(({ board }) => board.ask('read'))).scene.cells);
  return Object.fromEntries(cells.map(({ x, y, state = 1 }) => [key(x, y), state]));
}

describe.each(TOOLS)('%s', (tool) => {
  test('is one Undo, and its cells outlast a worker that has died unnoticed, and then a reload', async () => {
    const twin = await TestEditor.blank();
    await draw(twin, tool, 5, 5, 20, 12);
    const drawn = await twin.cells();
    expect(drawn.length).toBeGreaterThan(15);
    await twin.key('Mod+z');
    expect(await twin.cells()).toEqual([]);

    const tab = await TestEditor.blank();
    await tab.killWorker({ silent: true });
    await draw(tab, tool, 5, 5, 20, 12);
    await tab.wait(15_000, 1000);
    expect(await tab.cells()).toEqual(drawn);
    await tab.reload();
    expect(await tab.cells()).toEqual(drawn);
  });

  test.each(['Escape', 'a second finger'])('leaves no trace after %s', async (how) => {
    const tab = await TestEditor.blank();
    await tab.drawRow(40, 42, 30);
    await tab.click(tool);
    await tab.pointer('down', [5, 5], { kind: 'touch' });
    await tab.pointer('move', [20, 12], { kind: 'touch' });
    await (how === 'Escape' ? tab.key('Escape') : tab.pointer('down', [30, 30], { kind: 'touch', id: 2 }));
    await tab.pointer('up', [20, 12], { kind: 'touch' });
    expect([await tab.cells(), (await previewOf(tab))?.label, tab.ui.drawingTool]).toEqual([
      row(40, 42, 30),
      undefined,
      tool,
    ]);
    await tab.key('Mod+z');
    expect(await tab.cells()).toEqual([]);
  });

  test('paints the chosen state, in both halves under a mirror', async () => {
    const tab = await TestEditor.blank();
    await setRule(tab, 'WireWorld');
    await tab.click('mirrorX');
    await draw(tab, tool, 5, 5, 20, 12);
    const states = await statesOn(tab);
    const cells = Object.keys(states);
    expect(new Set(Object.values(states))).toEqual(new Set([3]));
    expect(sorted(pointsIn(cells).map(({ x, y }) => key(59 - x, y)))).toEqual(sorted(cells));
  });

  test('erases from a live cell or with the right button, and never with Paint only', async () => {
    const tab = await TestEditor.blank();
    await draw(tab, 'fillTool', 0, 0);
    await draw(tab, tool, 5, 5, 20, 12);
    expect(tab.population).toBeLessThan(2400 - 15);
    await tab.key('Mod+z');
    await tab.click('paintOnly');
    await tab.drag(pathOf(5, 5, 20, 12));
    expect(tab.population).toBe(2400);
    await tab.drag(pathOf(5, 5, 20, 12), { button: 'right' });
    expect(tab.population).toBeLessThan(2400 - 15);
  });
});

describe('shapes', () => {
  test('a line that erases because of its first cell says so, and offers Paint only', async () => {
    const tab = await TestEditor.blank();
    await draw(tab, 'lineTool', 5, 5, 9, 5);
    await tab.drag(pathOf(9, 5, 12, 5));
    expect([await tab.cells(), tab.toast]).toEqual([
      row(5, 8, 5),
      'Erased along a line, since it began on a live cell',
    ]);
    await tab.takeOffer();
    await tab.drag(pathOf(8, 5, 12, 5));
    expect(await tab.cells()).toEqual(sorted(row(5, 12, 5)));
  });

  test('a shape is previewed with its size, and only letting go changes the board', async () => {
    const tab = await TestEditor.blank();
    await tab.click('rectangleTool');
    await tab.pointer('down', [16, 12]);
    await tab.pointer('move', [30, 30]);
    await tab.pointer('move', [5, 5]);
    const { cells, label } = await previewOf(tab);
    expect([listOf(cells), label.text, await tab.cells()]).toEqual([frame(5, 5, 16, 12), '12 × 8', []]);
    await tab.pointer('up', [5, 5]);
    expect([await tab.cells(), announced(tab)]).toEqual([frame(5, 5, 16, 12), 'Drew a rectangle, 12 by 8']);
  });

  test('Shift, the width and Filled change a shape, and an edge cuts it off', async () => {
    const tab = await TestEditor.blank();
    await tab.click('lineTool');
    await tab.drag(pathOf(2, 30, 12, 31), { shift: true });
    await tab.click('rectangleTool');
    await tab.key('t');
    await tab.drag(pathOf(2, 2, 11, 6), { shift: true });
    await tab.key('Shift+t');
    await tab.drag(pathOf(55, 2, 70, 4));
    const thick = without(solid(2, 2, 11, 11), solid(5, 5, 8, 8));
    expect(await tab.cells()).toEqual(cellsAre(row(2, 12, 30), thick, solid(55, 2, 59, 4)));
  });

  test('a reload in the middle of a drag keeps the shape as far as it had come', async () => {
    const tab = await TestEditor.blank();
    await tab.click('lineTool');
    await tab.pointer('down', [5, 5]);
    await tab.pointer('move', [9, 5]);
    await tab.reload();
    expect(await tab.cells()).toEqual(row(5, 9, 5));
  });

  test('a shape of a million cells is drawn and erased as one step each, and a larger one is refused', async () => {
    const tab = await TestEditor.blank({ board: 'infinite' });
    await zoomTo(tab, 1 / 8);
    await tab.click('fillShapes');
    await draw(tab, 'rectangleTool', 1, 1, 1000, 1000);
    await tab.drag(pathOf(1, 1, 1000, 400), { button: 'right' });
    expect(tab.population).toBe(600_000);
    await tab.key('Mod+z');
    expect(tab.population).toBe(1_000_000);
    await tab.drag(pathOf(-1000, -1000, 1000, 1000));
    expect(tab.toast).toBe('That is too large to draw: the limit is 4,000,000 cells');
    await draw(tab, 'lineTool', -5, -5, 1e12, 0);
    expect([tab.toast, tab.population]).toEqual([
      'That is too large to draw: the limit is 30,000 cells across',
      1_000_000,
    ]);
  });
});

describe('the fill', () => {
  test.each(['B3/S23', 'B2/S34H'])(
    'under %s it fills an ellipse as previewed, and then erases all of it',
    async (rule) => {
      const tab = await TestEditor.blank();
      await setRule(tab, rule);
      await tab.drag([[50, 35]]);
      await draw(tab, 'ellipseTool', 15, 10, 40, 24);
      const outline = await tab.cells();
      const hexagonal = rule.endsWith('H');
      const { cells } = naiveFill(
        (cell) => Number(outline.includes(cell)),
        { x: 27, y: 17 },
        { hexagonal, grid: 'T60,40' },
      );
      expect(cells.size).toBeLessThan(300);
      await tab.click('fillTool');
      await tab.pointer('move', [27, 17]);
      expect(listOf((await previewOf(tab)).cells)).toEqual(sorted(cells));
      await tab.drag([[27, 17]]);
      expect([await tab.cells(), announced(tab)]).toEqual([
        cellsAre(outline, [...cells]),
        `Filled ${cells.size} cells`,
      ]);
      await tab.drag([[27, 17]]);
      expect(await tab.cells()).toEqual(['50,35']);
    },
  );

  test('it crosses an edge only while that wraps, and goes beyond the view of a board that is zoomed in', async () => {
    const tab = await TestEditor.blank();
    await draw(tab, 'lineTool', 30, 0, 30, 39);
    await tab.do(({ viewport }) => viewport.zoomBy(3, { x: 0, y: 0 }));
    await draw(tab, 'fillTool', 5, 5);
    expect(tab.population).toBe(2400);
    await tab.key('Mod+z', 'w');
    await tab.drag([[5, 5]]);
    expect(await tab.cells()).toEqual(solid(0, 0, 30, 39));
  });

  test.each(['B3/S23', 'B2/S34H'])('under %s an open area of the plane is filled as far as the view', async (rule) => {
    const tab = await TestEditor.blank({ board: 'infinite', columns: 20, rows: 12 });
    await setRule(tab, rule);
    await tab.do(({ viewport }) => viewport.show({ x: 0.3, y: 0.2, scale: 12 }));
    const shown = cellsAround({ x: 0, y: 0 }, 30).filter((cell) => tab.editor.viewport.shows(cell));
    await draw(tab, 'fillTool', 0, 0);
    expect(await tab.cells()).toEqual(sorted(setOf(shown)));
    expect(tab.toast).toBe(`Filled ${shown.length} cells, as far as the edge of the view`);
  });

  test.each([12, 1 / 16])('at %f px a cell, an enclosed area of the plane is filled whole', async (scale) => {
    const tab = await TestEditor.blank({ board: 'infinite' });
    await zoomTo(tab, 1);
    await draw(tab, 'rectangleTool', -150, -100, 149, 99);
    await zoomTo(tab, scale);
    await draw(tab, 'fillTool', 0, 0);
    expect([tab.population, announced(tab)]).toEqual([60_000, 'Filled 59,004 cells']);
    await tab.reload();
    await draw(tab, 'fillTool', 0, 0);
    expect(tab.population).toBe(0);
  });

  test.each([
    [1 / 4, 'That is too much to fill: the limit is 4,000,000 cells'],
    [1 / 16, 'Zoom in to fill an area that is open, or more than 2,048 cells across'],
  ])('at %f px a cell, the open plane is refused', async (scale, message) => {
    const tab = await TestEditor.blank({ board: 'infinite' });
    await zoomTo(tab, scale);
    await draw(tab, 'fillTool', 0, 0);
    expect([tab.toast, tab.population]).toEqual([message, 0]);
  });

  test('a fill that waits for the board is dropped if the board is changed meanwhile', async () => {
    const tab = await TestEditor.blank({ board: 'infinite' });
    await tab.click('fillTool');
    await tab.pointer('down', [0, 0]);
    await tab.do(({ pointers, changes }) => {
      pointers.release();
      return changes.undo();
    });
    expect(tab.told).toContain('The board changed, so nothing was filled');
  });

  test('it fills while the board runs, and the board runs on', async () => {
    const tab = await TestEditor.blank();
    await setRule(tab, 'B/S012345678');
    await tab.key(' ');
    await draw(tab, 'rectangleTool', 5, 5, 15, 12);
    await tab.tick(2);
    await draw(tab, 'fillTool', 8, 8);
    await tab.tick(2);
    expect([await tab.cells(), tab.ui.playing]).toEqual([solid(5, 5, 15, 12), true]);
  });

  test('it changes one state to another, and leaves the outline', async () => {
    const tab = await TestEditor.blank();
    await setRule(tab, 'WireWorld');
    await draw(tab, 'rectangleTool', 5, 5, 8, 7);
    for (const state of [1, 2]) {
      choosePaintState(tab.editor.ui, state);
      await draw(tab, 'fillTool', 6, 6);
    }
    const outline = Object.fromEntries(frame(5, 5, 8, 7).map((cell) => [cell, 3]));
    expect(await statesOn(tab)).toEqual({ ...outline, '6,6': 2, '7,6': 2 });
  });
});

test('the spray keeps to its band, and is as dense as the Density however often a stroke passes', async () => {
  const tab = await TestEditor.blank();
  tab.editor.settings.setState({ density: 40 });
  await tab.click('sprayTool');
  await tab.drag([...pathOf(5, 20, 54, 20), ...pathOf(5, 20, 54, 20)]);
  const path = pointsIn(row(5, 54, 20));
  const band = setOf(
    path.flatMap((cell) => cellsAround(cell, 4).filter((other) => distanceOnScreen(cell, other, false) < 3.5)),
  );
  const cells = await tab.cells();
  expect(cells.filter((cell) => !band.has(cell))).toEqual([]);
  expect(cells.length / band.size).toBeCloseTo(0.4, 1);
});

test('the eraser erases from an empty cell too, as wide as the brush', async () => {
  const tab = await TestEditor.blank();
  await tab.click('fillShapes');
  await draw(tab, 'rectangleTool', 5, 5, 10, 11);
  await tab.key('t');
  await draw(tab, 'eraserTool', 2, 8, 14, 8);
  expect(await tab.cells()).toEqual(cellsAre(solid(5, 5, 10, 6), solid(5, 10, 10, 11)));
});

test('choosing a state puts the eraser away', async () => {
  const tab = await TestEditor.blank();
  await setRule(tab, 'WireWorld');
  await tab.click('eraserTool');
  await tab.key('Shift+2');
  await tab.drag([[4, 4]]);
  expect(await statesOn(tab)).toEqual({ '4,4': 2 });
});

describe('with the keyboard', () => {
  const times = (count, name) => Array(count).fill(name);

  test('Enter starts and ends a shape, and its size is announced on the way', async () => {
    const tab = await TestEditor.blank();
    await tab.key('q', 'q');
    expect(announced(tab)).toBe('Brush: Rectangle');
    await tab.key('k', 'Enter');
    expect(announced(tab)).toMatch(/^Shape started\. 1 by 1\. Move, then press Enter\. /);
    await tab.key(...times(4, 'ArrowRight'), ...times(2, 'ArrowDown'));
    expect([announced(tab).slice(0, 8), await tab.cells()]).toEqual(['5 by 3. ', []]);
    await tab.key('Enter');
    expect([await tab.cells(), announced(tab)]).toEqual([frame(30, 20, 34, 22), 'Drew a rectangle, 5 by 3']);
    await tab.key('q', 'q', 'ArrowLeft', 'ArrowUp', 'Enter');
    expect([await tab.cells(), announced(tab)]).toEqual([solid(30, 20, 34, 22), 'Filled 3 cells']);
  });

  test.each(['Escape', 'q', 'v', 'c', '1', 'k'])('%s gives up a shape that has been started', async (name) => {
    const tab = await TestEditor.blank();
    await tab.key('q', 'k', 'Enter', 'ArrowRight', name);
    expect(tab.ui.keyboardMode).toBe(name !== 'k');
    expect(tab.editor.cursor.cancelShape()).toBe(false);
    await tab.click('lineTool');
    expect([(await previewOf(tab))?.label, await tab.cells()]).toEqual([undefined, []]);
  });

  test('Shift and the arrows spray and erase, each stroke as one Undo', async () => {
    const tab = await TestEditor.blank();
    await tab.key('Shift+q', 'Shift+q', 'k', ...times(6, 'Shift+ArrowRight'), 'ArrowRight');
    const sprayed = await tab.cells();
    expect(sprayed.length).toBeGreaterThan(5);
    await tab.key('q', 't', 't', 't', ...times(7, 'Shift+ArrowLeft'), 'ArrowLeft');
    expect(await tab.cells()).toEqual([]);
    await tab.key('Mod+z');
    expect(await tab.cells()).toEqual(sprayed);
  });
});

test('the toolbox makes way for other tools, and Escape closes it before it brings the pencil back', async () => {
  const tab = await TestEditor.blank();
  await tab.click('brush');
  await tab.click('lineTool');
  await tab.key('v');
  expect(showsToolbox(tab.ui)).toBe(false);
  await tab.click('brush');
  expect([showsToolbox(tab.ui), tab.ui.drawingTool]).toEqual([true, 'lineTool']);
  await tab.key('Escape');
  expect([showsToolbox(tab.ui), tab.ui.drawingTool]).toEqual([false, 'lineTool']);
  await tab.key('Escape');
  expect(tab.ui.drawingTool).toBeNull();
});

test('the tools are in Find and in Help', async () => {
  const tab = await TestEditor.blank();
  const search = await tab.finder();
  const words = ['line', 'square', 'circle', 'bucket', 'spray', 'eraser', 'pencil'];
  expect(words.map((word) => search(word)[0].label)).toEqual([
    'Line',
    'Rectangle',
    'Ellipse',
    'Fill',
    'Spray',
    'Eraser',
    'Draw',
  ]);
  const rows = otherKeys(tab.editor.commands.all, 'Draw', tab.ui);
  expect(rows.find(({ keys }) => keys.includes('q')).effect).toContain('ellipse');
});
