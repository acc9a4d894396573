import { describe, expect, test } from 'vitest';
import { stampOf } from '../../src/editor/patterns/catalogue.ts';
import { construction } from '../../src/features/construction/manifest.ts';
import { forecastInWords } from '../../src/features/construction/model/descriptions.ts';
import { startForecasting } from '../../src/features/construction/model/forecasting.ts';
import { galleryOf } from '../../src/features/construction/model/gallery.ts';
import { studioForecastRequest } from '../../src/features/construction/model/studio-forecast-request.ts';
import { placeCollision } from '../../src/features/construction/model/try-every-way.ts';
import { LIBRARY } from '../../src/features/library/model/entries.ts';
import { centredOn } from '../../src/life/geometry/geometry.ts';
import { patternOf } from '../../src/life/pattern/builder.ts';
import { cellsOf } from '../../src/life/pattern/measure.ts';
import { named } from '../support/life.ts';
import { moved } from '../support/naive-objects.ts';
import { runFor, shipsAmong } from '../support/naive-streams.ts';
import { pointsIn, setOf, sorted } from '../support/naive.ts';
import { setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();

const arm = (tab, name) =>
  tab.do(({ stamping }) => stamping.arm(stampOf(LIBRARY.find((entry) => entry.name === name))));
const partsOf = (tab) => tab.editor.features.contributionsOf(construction);
const ghostOf = (tab) => tab.editor.stamping.ghostOf(tab.ui.stamp);
const noteOf = (tab) => partsOf(tab).snapping.note();
const snapsOf = (tab) => partsOf(tab).snapping.found.getState().snaps;

async function boardWith(points, { board = 'fit', columns = 100, rows = 80 } = {}) {
  const tab = await TestEditor.blank({ columns, rows });
  if (board !== 'fit') await tab.chooseBoard(board);
  await tab.do((editor) => editor.board.edit({ kind: 'stamp', cells: patternOf(points) }));
  return tab;
}

/** The forecast's line for the stamp where it is now. */
async function forecastOf(tab) {
  const { forecast, snapping } = partsOf(tab);
  const stop = startForecasting({ ...tab.editor, forecast, snapping }, () => studioForecastRequest(tab.editor));
  await tab.settle();
  const { line } = forecastInWords(forecast.getState());
  stop();
  return line;
}

/** Each takes the armed stamp to about a cell, calls `look`, and places it. */
const HANDS = {
  async mouse(tab, cell, look) {
    await tab.pointer('move', cell);
    await look();
    await tab.drag([cell]);
  },
  async finger(tab, cell, look) {
    await tab.pointer('down', [cell[0] - 9, cell[1] - 2], { kind: 'touch' });
    await tab.pointer('move', cell, { kind: 'touch' });
    await look();
    await tab.pointer('up', cell, { kind: 'touch' });
  },
  async keyboard(tab, [x, y], look) {
    const held = () => tab.editor.stamping.heldAt(tab.ui.stamp);
    const axes = [
      ['x', x, 'ArrowLeft', 'ArrowRight'],
      ['y', y, 'ArrowUp', 'ArrowDown'],
    ] as const;
    for (const [axis, wanted, back, on] of axes) {
      while (Math.abs(wanted - held()[axis]) > 4) await tab.key(`Shift+${wanted < held()[axis] ? back : on}`);
      for (let left = 4; left > 0 && held()[axis] !== wanted; left--) await tab.key(wanted < held()[axis] ? back : on);
    }
    await look();
    await tab.key('Enter');
  },
};

/** Throws unless the board repeats after 10,000 generations, and still has all its parts. Gives the cells by then. */
async function expectWhole(tab, period, parts) {
  const world = tab.ui.info;
  const late = runFor(pointsIn(await tab.cells()), world, period * Math.ceil(10_000 / period));
  const cells = setOf(late);
  expect(sorted(setOf(runFor(late, world, period)))).toEqual(sorted(cells));
  for (const part of parts) {
    // A part may be busy with a ship in some phases, so its cells must be there at some time in the period.
    const isThereAt = (age) => {
      const board = setOf(runFor(late, world, age));
      return [...setOf(runFor(part.cells, world, period * 10 + tab.generation - part.generation + age))].every((cell) =>
        board.has(cell),
      );
    };
    expect(Array.from({ length: period }, (_, age) => age).some(isThereAt)).toBe(true);
  }
  return late;
}

/** Joins a gun, two reflectors and an eater, each by holding it on the stream some way on from the last. */
async function build(tab, hand, { gun, reflector, period, runsBetween = false }) {
  const origin = tab.editor.viewport.visible;
  await arm(tab, gun);
  await HANDS[hand](tab, [origin.x + 30, origin.y + 16], () => {});
  const gunCells = pointsIn(await tab.cells());
  const ships = shipsAmong(runFor(gunCells, { ...tab.ui.info, board: { kind: 'plane' } }, 240), tab.ui.info.rule);
  expect(ships[0].direction).toBe('south-east');
  // The first reflector is held a little to one side of the stream, which chooses that side.
  let target = { x: ships[0].x + 1 + (origin.y + 46 - ships[0].y), y: origin.y + 47 };
  const parts = [];
  const lines = [];
  for (const [name, wanted] of [
    [reflector, 'north-east'],
    [reflector, 'south-east'],
    ['Eater 1', ''],
  ]) {
    if (runsBetween) await tab.do(({ playback }) => playback.stepBy(70n));
    await arm(tab, name);
    let snap;
    await HANDS[hand](tab, [target.x, target.y], async () => {
      for (let turns = 0; turns < 4 && !(await forecastOf(tab)).includes(wanted); turns++) await tab.key('r');
      lines.push(await forecastOf(tab));
      snap = ghostOf(tab);
    });
    expect(tab.ui.stamp).toBeNull();
    parts.push({ cells: snap.fit.cells, generation: tab.generation });
    const step = wanted === 'north-east' ? { x: 22, y: -22 } : { x: 15, y: 15 };
    target = { x: Math.round(snap.contact.x) + step.x, y: Math.round(snap.contact.y) + step.y };
  }
  expect(lines).toEqual([
    'Turns the stream to the north-east',
    'Turns the stream to the south-east',
    expect.stringMatching(/^Eats a glider .* survives$/),
  ]);
  const late = await expectWhole(tab, period, parts);
  expect(new Set(shipsAmong(late, tab.ui.info.rule).map(({ direction }) => direction))).toContain('north-east');
}

describe('a gun, two reflectors and an eater are joined at the first try', () => {
  const GOSPER = { gun: 'Gosper glider gun', reflector: 'Buckaroo', period: 30 };
  test.each([
    ['mouse', 'fit', GOSPER],
    ['finger', 'fit', { ...GOSPER, runsBetween: true }],
    ['keyboard', 'infinite', GOSPER],
  ])('by %s, on the %s board', async (hand, board, machine) => {
    await build(await boardWith([], { board, columns: 130, rows: 75 }), hand, machine);
  });
});

test('a gun that is picked with its reflector is not said to meet its own earlier stream', async () => {
  const tab = await boardWith(named('Gosper glider gun', 5, 4), { columns: 78, rows: 55 });
  for (const [name, cell] of [
    ['Buckaroo', [45, 28]],
    ['Buckaroo', [58, 11]],
    ['Eater 1', [69, 22]],
  ]) {
    await arm(tab, name);
    await tab.pointer('move', cell);
    await tab.drag([cell]);
  }
  await tab.do(({ playback }) => playback.stepBy(3000n));
  await tab.key('v');
  await tab.drag([[16, 7]]);
  await tab.drag([[49, 25]], { shift: true });
  expect(tab.ui.selection.objects.map(({ name }) => name)).toEqual(['Gosper glider gun', 'Buckaroo']);
  await tab.key('>', '<');
  expect(await forecastOf(tab)).toBe('Makes a period-30 oscillator');
});

describe('a part', () => {
  const GUN = named('Gosper glider gun', 1, 1);
  const FIRING = runFor(GUN, { rule: { text: 'B3/S23' }, board: { kind: 'plane' } }, 200);
  /** It is on the gun's stream. */
  const ON_STREAM = [45, 31];
  const cellsOfGhost = (ghost) => {
    const { x, y } = centredOn(ghost.centre, ghost.size);
    return moved(cellsOf(ghost.cells), x, y);
  };

  test('goes round its ways with Rotate, and stays at its point of the stream', async () => {
    const tab = await boardWith(GUN, { columns: 78, rows: 55 });
    await arm(tab, 'Buckaroo');
    await tab.pointer('move', [41, 25]);
    const first = ghostOf(tab);
    const ways = [];
    for (let turn = 0; turn < 12; turn++) {
      await tab.key('r');
      ways.push(ghostOf(tab).way);
      expect(ghostOf(tab).contact.x).toBe(first.contact.x);
    }
    expect(ways.slice(-3)).toContain(first.way);
    expect(new Set(ways.slice(-3)).size).toBe(3);
  });

  test('removes the ships in its way in the same Undo, and says so', async () => {
    const tab = await boardWith(FIRING, { rows: 70 });
    const before = await tab.cells();
    await arm(tab, 'Eater 1');
    await tab.pointer('move', ON_STREAM);
    const { fit } = ghostOf(tab);
    expect(noteOf(tab)).toContain(`Removes ${fit.shipsInTheWay.length} ships.`);
    await tab.drag([ON_STREAM]);
    expect(tab.toast).toBe(`Stamped: Eater 1 (removed ${fit.shipsInTheWay.length} ships)`);
    await expectWhole(tab, 30, [{ cells: fit.cells, generation: 0 }]);
    const after = await tab.cells();
    await tab.key('Mod+z');
    expect(await tab.cells()).toEqual(before);
    await tab.key('Mod+Shift+z');
    await tab.reload();
    expect(await tab.cells()).toEqual(after);
  });

  test('is placed in the right phase on a running board, which runs on', async () => {
    const tab = await boardWith(GUN, { board: 'infinite' });
    await tab.do(({ viewport }) => viewport.frame({ x: 0, y: 0, width: 80, height: 60 }));
    await tab.key(' ');
    await arm(tab, 'Buckaroo');
    await tab.pointer('move', ON_STREAM);
    await tab.tick(7);
    expect(await forecastOf(tab)).toMatch(/^Turns the stream/);
    // The next stamp is chosen before this one has been fitted.
    await tab.do(({ commands }) => [commands.run('stampAtCentre'), commands.run('pick', '1')]);
    expect([tab.ui.stamp.name, tab.ui.playing]).toEqual(['Block', true]);
    await tab.key(' ');
    const late = runFor(pointsIn(await tab.cells()), tab.ui.info, 1500);
    expect(
      shipsAmong(late, tab.ui.info.rule).filter(({ direction }) => direction !== 'south-east').length,
    ).toBeGreaterThan(40);
  });

  test('is placed freely with snapping off, and a block never snaps', async () => {
    const tab = await boardWith(GUN);
    await tab.key('1');
    await tab.pointer('move', ON_STREAM);
    expect([snapsOf(tab), noteOf(tab), ghostOf(tab).centre]).toEqual([[], '', { x: 45, y: 31 }]);
    await arm(tab, 'Eater 1');
    await tab.pointer('move', [46, 30]);
    expect(ghostOf(tab).fit).toBeDefined();
    await tab.key('z');
    expect([ghostOf(tab).centre, ghostOf(tab).cells, snapsOf(tab)]).toEqual([{ x: 46, y: 30 }, tab.ui.stamp.cells, []]);
    await tab.key('z');
    expect(ghostOf(tab).fit).toBeDefined();
    const snapped = cellsOfGhost(ghostOf(tab));
    await tab.key('>', 'ArrowLeft');
    expect(cellsOfGhost(ghostOf(tab))).toEqual(moved(snapped, -1, 0));
  });

  test('that is too slow says so, and Try every way goes to the nearest place or says why there is none', async () => {
    const tab = await boardWith(GUN, { board: 'infinite' });
    await tab.do(({ viewport }) => viewport.frame({ x: 0, y: 0, width: 80, height: 60 }));
    await arm(tab, 'Snark');
    expect(noteOf(tab)).toMatch(/^Too slow for this stream/);
    await tab.key('a');
    expect(tab.editor.live.getState().announcement).toMatch(/^Too slow for this stream/);
    expect(tab.toast ?? '').not.toMatch(/^Too slow/);
    await tab.key('1', 'a');
    expect(tab.toast).toBe('No place was found in view where the Block stops or turns a ship and survives');
    await arm(tab, 'Eater 1');
    await tab.pointer('move', [5, 50]);
    expect(ghostOf(tab).fit).toBeUndefined();
    await tab.key('a', 'Enter');
    await expectWhole(tab, 30, []);
    await tab.key('c');
    await arm(tab, 'Eater 1');
    await tab.key('a');
    expect(tab.toast).toBe('No spaceship or stream was found in view');
  });

  test('that is pasted snaps, and its marks go with the stream', async () => {
    const tab = await boardWith(GUN);
    await tab.withFiles((files) => files.pasteText('x = 4, y = 4\n2b2o$2bo$obo$2o!'));
    expect(snapsOf(tab).length).toBeGreaterThan(10);
    await tab.key('Mod+z');
    expect([tab.population, snapsOf(tab)]).toEqual([0, []]);
  });

  test('that is picked and dragged snaps, in one Undo', async () => {
    const kind = 'touch';
    const tab = await boardWith([...FIRING, ...named('Buckaroo', 8, 50)], { rows: 70 });
    const before = await tab.cells();
    const [grip] = named('Buckaroo', 8, 50).slice(10);
    await tab.key('v');
    await tab.drag([[grip.x, grip.y]], { kind });
    await tab.pointer('down', [grip.x, grip.y], { kind });
    await tab.pointer('move', ON_STREAM, { kind });
    expect(await forecastOf(tab)).toMatch(/^Turns the stream/);
    const { cells, shipsInTheWay } = ghostOf(tab).fit;
    await tab.pointer('up', ON_STREAM, { kind });
    const removed = setOf(shipsInTheWay.flat());
    expect(removed.size).toBeGreaterThan(0);
    expect(await tab.cells()).toEqual(sorted([...setOf([...FIRING, ...cells])].filter((cell) => !removed.has(cell))));
    await tab.key('Mod+z');
    expect(await tab.cells()).toEqual(before);
  });
});

describe('a gun', () => {
  async function holdingGun() {
    const tab = await boardWith(named('Gosper glider gun', 1, 1), { board: 'infinite' });
    await tab.do(({ viewport }) => viewport.frame({ x: 0, y: 0, width: 120, height: 70 }));
    await arm(tab, 'Gosper glider gun');
    await tab.key('x');
    await tab.pointer('move', [85, 7]);
    return tab;
  }

  test('is timed so that its stream stops another', async () => {
    const tab = await holdingGun();
    expect(await forecastOf(tab)).toBe('The two streams stop each other');
    await tab.drag([[85, 7]]);
    const late = runFor(pointsIn(await tab.cells()), tab.ui.info, 3000);
    expect(runFor(late, tab.ui.info, 600).length).toBe(late.length);
  });

  test('has a gallery of what the meeting can give, and lands as the chosen card has it', async () => {
    const tab = await holdingGun();
    const before = pointsIn(await tab.cells());
    await tab.key('a');
    const way = galleryOf(tab.ui.panel.meetings).cards.at(-1).ways[0];
    await tab.do((editor) => placeCollision(editor, way));
    expect([await tab.cells(), tab.ui.panel]).toEqual([sorted(setOf([...before, ...way.cells])), null]);
  });
});
