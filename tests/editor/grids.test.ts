import { describe, expect, test } from 'vitest';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { bounded } from '../support/life.ts';
import { key } from '../support/naive.ts';
import { cellsAre, row, setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();

const setHexagonal = (tab) => tab.do(({ changes }) => changes.setRule(parseRule('B2/S34H')));
const pairsOf = async (tab) => (await tab.cells()).map((cell) => cell.split(',').map(Number));

async function hexagons(board = 'fit') {
  const tab = await TestEditor.blank();
  if (board !== 'fit') await tab.chooseBoard(board);
  await setHexagonal(tab);
  return tab;
}

/** A hook with no symmetry. */
async function drawHook(tab) {
  await tab.drag([
    [20, 20],
    [25, 20],
    [25, 22],
  ]);
  return tab.cells();
}

describe('hexagons', () => {
  test.each([false, true])('a line across the corners that do not touch has no gap (Shift: %s)', async (shift) => {
    const tab = await hexagons();
    await tab.drag(
      [
        [30, 10],
        [21, 23],
      ],
      { shift },
    );
    const cells = (await pairsOf(tab)).sort(([ax, ay], [bx, by]) => ay - by || bx - ax);
    const steps = cells.slice(1).map(([x, y], i) => key(x - cells[i][0], y - cells[i][1]));
    expect([cells[0], cells.at(-1), new Set(steps)]).toEqual([[30, 10], [21, 23], new Set(['-1,0', '0,1'])]);
  });

  test('a brush of three is a cell and its six neighbours', async () => {
    const tab = await hexagons();
    tab.editor.ui.patch({ brush: 3 });
    await tab.drag([[9, 9]]);
    expect(await tab.cells()).toEqual(cellsAre(row(8, 9, 8), row(8, 10, 9), row(9, 10, 10)));
  });

  test('six turns bring a selection back, past a bystander and a drag there and back', async () => {
    const tab = await hexagons();
    await tab.drag([[22, 17]]);
    const before = await drawHook(tab);
    await tab.select(20, 20, 26, 22);
    const { selection } = tab.ui;
    const seen = new Set();
    for (let i = 0; i < 6; i++) {
      await tab.key('r');
      seen.add((await tab.cells()).join());
      const { x, y, width, height } = tab.ui.selection;
      const outside = (await pairsOf(tab)).filter(([a, b]) => a < x || b < y || a >= x + width || b >= y + height);
      expect(outside.filter(([a, b]) => key(a, b) !== '22,17')).toEqual([]);
      if (i > 0) continue;
      await tab.drag([
        [x, y],
        [x + 9, y + 3],
      ]);
      await tab.drag([
        [x + 9, y + 3],
        [x, y],
      ]);
    }
    expect([seen.size, await tab.cells(), tab.ui.selection]).toEqual([6, before, selection]);
  });

  test('a selection that is turned and flipped has the same future', async () => {
    const futureAfter = async (...commands) => {
      const tab = await hexagons('infinite');
      await drawHook(tab);
      await tab.click('selectAll');
      for (const command of commands) await tab.click(command);
      await tab.play(3);
      for (const command of ['selectAll', ...commands.toReversed()])
        for (let i = command === 'rotate' ? 5 : 1; i > 0; i--) await tab.click(command);
      const cells = await pairsOf(tab);
      const [left, top] = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
      return cellsAre(cells.map(([x, y]) => key(x - left, y - top)));
    };
    const plain = await futureAfter();
    expect(plain.length).toBeGreaterThan(3);
    expect(await futureAfter('flipX', 'rotate', 'flipY')).toEqual(plain);
  });

  test('a stamp comes back after six turns, and not after four', async () => {
    const tab = await hexagons();
    const stampedAfter = async (turns) => {
      await tab.key('c', '1', ...Array(turns).fill('r'));
      await tab.drag([[20, 20]]);
      return tab.cells();
    };
    const upright = await stampedAfter(0);
    expect(await stampedAfter(6)).toEqual(upright);
    expect(await stampedAfter(4)).not.toEqual(upright);
  });

  test('a turn that is refused leaves the cells and the selection as they were', async () => {
    const tab = await hexagons('infinite');
    await tab.openText('x = 0, y = 0, rule = B2/S34H\n2o2000000000bo!');
    await tab.click('selectAll');
    const before = [tab.ui.selection, await tab.cells()];
    await tab.key('r');
    expect(tab.notice).toContain('too much to turn');
    expect([tab.ui.selection, await tab.cells()]).toEqual(before);
  });

  test.each(['fit', 'classic'])(
    'all corners of a %s board can be painted, and Undo brings its view back',
    async (kind) => {
      const tab = await TestEditor.blank();
      await tab.chooseBoard(kind);
      const { camera } = tab.editor.viewport;
      await setHexagonal(tab);
      const corners = [
        [0, 0],
        [59, 0],
        [0, 39],
        [59, 39],
      ];
      for (const corner of corners) await tab.drag([corner]);
      expect(await tab.cells()).toEqual(cellsAre(corners.map(([x, y]) => key(x, y))));
      await tab.key(...Array(5).fill('Mod+z'));
      expect([tab.size, tab.editor.viewport.camera]).toEqual(['60 × 40', camera]);
    },
  );

  test('a Custom board that was in view whole stays so', async () => {
    const tab = await TestEditor.blank();
    await tab.do(({ changes }) => changes.moveTo('custom', bounded(52, 34, true)));
    await setHexagonal(tab);
    expect([tab.positionOf([0, 33]).x > 0, tab.positionOf([51, 0]).x < 720]).toEqual([true, true]);
  });

  test('the middle of the view stays through a change of rule and a reload', async () => {
    const tab = await TestEditor.blank();
    await tab.chooseBoard('infinite');
    await tab.do(({ viewport }) => viewport.panBy(-1206, -2406));
    await tab.drag([[130, 220]]);
    await setHexagonal(tab);
    await tab.wait(3000);
    await tab.reload();
    expect([tab.editor.viewport.centre, tab.editor.viewport.camera.hexagonal]).toEqual([{ x: 130, y: 220 }, true]);
  });

  test('the keyboard cursor goes straight down the screen', async () => {
    const tab = await hexagons();
    await tab.do(({ cursor }) => cursor.toggle());
    const { x, y } = tab.editor.focus.cursor;
    await tab.key(...Array(4).fill('ArrowDown'));
    expect(tab.editor.focus.cursor).toEqual({ x: x + 2, y: y + 4 });
  });
});

describe('edges', () => {
  test('cells are carried onto a strip, which cannot be painted beyond or lost from view', async () => {
    const tab = await TestEditor.blank();
    await tab.drawRow(20, 22, 30);
    await tab.do(({ changes }) =>
      changes.moveTo('infinite', { kind: 'plane', strip: { axis: 'y', size: 5, wrap: false } }),
    );
    await tab.drag([
      [25, -3],
      [25, 9],
    ]);
    expect(await tab.cells()).toEqual(
      cellsAre(
        row(20, 22, 2),
        [0, 1, 2, 3, 4].map((y) => key(25, y)),
      ),
    );
    await tab.select(18, -4, 30, 9);
    expect(tab.ui.selection).toEqual({ x: 18, y: 0, width: 13, height: 5 });
    await tab.do(({ viewport }) => viewport.panBy(5000, 5000));
    expect(tab.editor.viewport.visible).toMatchObject({ y: 0, height: 5 });
    await tab.key('Escape', 'w', 'r');
    expect([tab.ui.info.board.strip.wrap, new Set((await pairsOf(tab)).map(([, y]) => y))]).toEqual([
      true,
      new Set([0, 1, 2, 3, 4]),
    ]);
  });

  test('a sphere chosen on the welcome is kept through a reload, and left behind for Fit', async () => {
    const tab = await TestEditor.open();
    const sphere = { ...bounded(30, 30, true), twist: { kind: 'sphere' } };
    await tab.do(({ changes }) => changes.moveTo('custom', sphere));
    await tab.key('c');
    await tab.drawRow(9, 11, 0);
    await tab.play(1);
    await tab.wait(3000);
    await tab.reload();
    // The blinker stands up across the top edge, which is the left one.
    expect([tab.ui.info.board, await tab.cells()]).toEqual([sphere, cellsAre('0,10', '10,0', '10,1')]);
    await tab.chooseBoard('fit');
    expect(tab.ui.info.board).toEqual(bounded(60, 40, true));
  });

  test('Wrap off drops a twist, and Undo brings it back', async () => {
    const tab = await TestEditor.blank();
    const klein = { ...bounded(20, 10, true), twist: { kind: 'klein', axis: 'x', by: 0 } };
    await tab.do(({ changes }) => changes.moveTo('custom', klein));
    await tab.key('w');
    expect(tab.ui.info.board).toEqual(bounded(20, 10, false));
    await tab.key('Mod+z');
    expect(tab.ui.info.board).toEqual(klein);
  });
});

test('Wrap off and on again gives a Klein bottle back, but gives no other board its twist', async () => {
  const tab = await TestEditor.blank();
  await tab.openText('x = 1, y = 1, rule = B3/S23:K40*,20\no!');
  const { board } = tab.ui.info;
  await tab.key('w', 'w');
  expect(tab.ui.info.board).toEqual(board);
  await tab.key('w');
  await tab.openText('x = 1, y = 1, rule = B3/S23:P40,20\no!');
  await tab.key('w');
  expect(tab.ui.info.board).toEqual({ kind: 'bounded', width: 40, height: 20, wrap: true });
});
