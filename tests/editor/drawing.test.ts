import { describe, expect, test } from 'vitest';
import { rowsOf } from '../../src/features/objects/model/census-rows.ts';
import { named } from '../support/life.ts';
import { key } from '../support/naive.ts';
import { planOf } from '../support/exports.ts';
import { cellsAre, row, setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();

const finger = (id) => ({ id, kind: 'touch' });
const PEN = { id: 9, kind: 'pen' };

describe('painting', () => {
  test('a fast diagonal drag leaves no gap, and going back over it erases nothing', async () => {
    const tab = await TestEditor.blank();
    await tab.drag([
      [2, 2],
      [30, 30],
      [10, 10],
    ]);
    expect(await tab.cells()).toEqual(cellsAre(Array.from({ length: 29 }, (_, i) => key(i + 2, i + 2))));
    expect(tab.population).toBe(29);
  });

  test('the first cell decides between drawing and erasing, and a right drag always erases', async () => {
    const tab = await TestEditor.blank();
    await tab.drawRow(2, 20, 5);
    await tab.drawRow(15, 25, 5);
    await tab.drag(
      [
        [0, 5],
        [4, 5],
      ],
      { button: 'right' },
    );
    expect(await tab.cells()).toEqual(cellsAre(row(5, 14, 5)));
  });

  test('Shift draws a straight line, and Escape takes a stroke back', async () => {
    const tab = await TestEditor.blank();
    await tab.drag(
      [
        [3, 9],
        [8, 30],
        [12, 9],
      ],
      { shift: true },
    );
    await tab.pointer('down', [3, 20]);
    await tab.pointer('move', [9, 20]);
    expect(tab.population).toBe(17);
    await tab.key('Escape');
    await tab.pointer('up', [9, 20]);
    expect(await tab.cells()).toEqual(cellsAre(row(3, 12, 9)));
  });

  test('a second finger takes a stroke back, but not the generations that passed under it', async () => {
    const tab = await TestEditor.blank();
    await tab.drawRow(5, 7, 5);
    await tab.key(' ');
    await tab.pointer('down', [5, 7], finger(1));
    await tab.pointer('move', [9, 7], finger(1));
    await tab.tick(6);
    await tab.pointer('down', [30, 30], finger(2));
    expect([tab.generation, tab.ui.playing, await tab.cells()]).toEqual([7, true, ['6,4', '6,5', '6,6']]);
  });

  test.each(['before', 'after'])('a palm that lands %s the pen neither blocks it nor paints', async (when) => {
    const tab = await TestEditor.blank();
    const restPalm = async () => {
      await tab.pointer('down', [30, 30], finger(1));
      await tab.pointer('move', [32, 30], finger(1));
    };
    if (when === 'before') await restPalm();
    await tab.pointer('down', [3, 3], PEN);
    if (when === 'after') await restPalm();
    await tab.pointer('down', [35, 33], finger(2));
    await tab.pointer('move', [50, 38], finger(2));
    await tab.pointer('move', [8, 3], PEN);
    await tab.pointer('up', [8, 3], PEN);
    await tab.pointer('up', [32, 30], finger(1));
    expect([await tab.cells(), tab.ui.zoomedIn]).toEqual([cellsAre(row(3, 8, 3)), false]);
    await tab.wait(1000);
    await tab.drag([[20, 20]], finger(3));
    expect(tab.population).toBe(7);
  });

  test('the selection and the keyboard cursor stay on a board that shrinks', async () => {
    const tab = await TestEditor.blank();
    await tab.select(40, 30, 50, 35);
    await tab.key('k');
    await tab.setCellSize(32);
    expect([tab.size, tab.ui.selection]).toEqual(['22 × 15', null]);
    await tab.key('d', 'Enter');
    expect(await tab.cells()).toEqual(['21,14']);
  });
});

describe('stamps', () => {
  test('a ghost turns and flips, Shift keeps it armed, and Enter stamps at the centre', async () => {
    const tab = await TestEditor.blank();
    await tab.key('9', 'r');
    await tab.drag([[10, 10]], { shift: true });
    await tab.key('x');
    await tab.drag([[20, 10]]);
    expect(await tab.cells()).toEqual(
      cellsAre(['9,9', '9,10', '11,10', '9,11', '10,11', '21,9', '21,10', '19,10', '21,11', '20,11']),
    );
    await tab.key('c', '4', 'Enter');
    expect([await tab.cells(), tab.toast, tab.ui.stamp]).toEqual([row(29, 31, 20), 'Stamped: Blinker', null]);
  });

  test.each([[[2, 20]], [[0, 0]], [[59, 39]]])(
    'a pulsar at %j wraps round the edges, and still pulses',
    async ([x, y]) => {
      const tab = await TestEditor.blank();
      await tab.key('7');
      await tab.drag([[x, y]]);
      const cells = cellsAre(named('Pulsar', x + 54, y + 34).map((cell) => key(cell.x % 60, cell.y % 40)));
      expect([await tab.cells(), tab.toast]).toEqual([cells, 'Stamped: Pulsar']);
      await tab.key('s', 's', 's');
      expect(await tab.cells()).toEqual(cells);
    },
  );

  test.each([
    ['a dead edge', { board: 'classic' }],
    ['a wrapped board that is too small', { columns: 9 }],
  ])('at %s it says how many cells were clipped', async (_, options) => {
    const tab = await TestEditor.blank(options);
    await tab.key('7');
    await tab.drag([[2, 20]]);
    expect(tab.population).toBeLessThan(48);
    expect(tab.toast).toBe(`Stamped: Pulsar (clipped: ${48 - tab.population} cells did not fit)`);
  });
});

describe('selections', () => {
  test('Undo and Redo take the selection with the cells, so R still rotates', async () => {
    const tab = await TestEditor.blank();
    await tab.drawRow(5, 7, 5);
    await tab.select(5, 5, 7, 5);
    const flat = tab.ui.selection;
    await tab.key('ArrowDown', 'Mod+z');
    expect(tab.ui.selection).toEqual(flat);
    await tab.key('Mod+y');
    expect(tab.ui.selection).toEqual({ ...flat, y: 6 });
    await tab.key('s', 'Mod+z', 'r');
    expect(await tab.cells()).toEqual(['6,5', '6,6', '6,7']);
  });

  test('Cut copies what was carried, and leaves what it lay over', async () => {
    const tab = await TestEditor.blank();
    await tab.drawRow(5, 6, 5);
    await tab.drag([[17, 6]]);
    await tab.select(5, 5, 8, 7);
    await tab.drag([
      [5, 5],
      [15, 5],
    ]);
    await tab.key('Mod+x');
    expect([tab.clipboard.split('\n').at(-2), await tab.cells()]).toEqual(['2o!', ['17,6']]);
  });

  test('Cut on a running board copies the generation that it removes', async () => {
    const tab = await TestEditor.blank();
    await tab.drawRow(5, 9, 9);
    await tab.select(0, 0, 7, 20);
    await tab.key(' ');
    await tab.tick(3);
    const before = tab.population;
    await tab.key('Mod+x');
    const left = tab.population;
    await tab.openText(tab.clipboard);
    expect([left > 0, tab.population, tab.generation]).toEqual([true, before - left, 4]);
  });

  const listed = (tab) => rowsOf(tab.census.objects).map(({ title }) => title);
  const loopOf = async (tab) => (await planOf(tab, { kind: 'gif' })).period;

  test('Identify names the whole of what is partly selected, and nothing outside', async () => {
    const tab = await TestEditor.blank();
    await tab.key('7');
    await tab.drag([[1, 20]]);
    await tab.key('1');
    await tab.drag([[30, 5]]);
    await tab.select(2, 14, 6, 14);
    await tab.key('i');
    expect(listed(tab)).toEqual(['1 pulsar']);
  });

  test('a blinker that its neighbour is about to wreck is no blinker, and no loop', async () => {
    const tab = await TestEditor.blank();
    await tab.drawRow(10, 12, 10);
    await tab.select(10, 10, 12, 10);
    expect(await loopOf(tab)).toBe(2n);
    await tab.key('d');
    await tab.drawRow(11, 12, 12);
    await tab.select(10, 10, 12, 10);
    await tab.key('i');
    expect(listed(tab)).toEqual(['1 region not settled']);
    expect(await loopOf(tab)).toBeNull();
  });

  test.each([
    ['fit', 4n],
    ['classic', null],
  ])('a glider that is followed to the edge of a %s board has the loop %s', async (board, period) => {
    const tab = await TestEditor.blank({ board });
    await tab.key('9');
    await tab.drag([[52, 33]]);
    await tab.key('Mod+a');
    expect(await loopOf(tab)).toBe(period);
  });
});
