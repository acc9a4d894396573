import { describe, expect, test } from 'vitest';
import { randomPattern } from '../../src/life/pattern/builder.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { LIFE } from '../../src/life/rules/rule.ts';
import { BLANK_SCENE } from '../../src/life/scene.ts';
import { PLANE } from '../../src/life/topology/board.ts';
import { History } from '../../src/simulation/document/history.ts';
import { PopulationLog, thinned } from '../../src/simulation/document/population-log.ts';
import { withGaps } from '../../src/ui/parts/chart.ts';
import {
  bounded,
  GLIDER,
  KERNELS,
  listOf,
  named,
  picture,
  R_PENTOMINO,
  resourcesFor,
  sceneOf,
  soupOf,
} from '../support/life.ts';
import { key, naiveRun, setOf, sorted } from '../support/naive.ts';
import { startSimulation } from '../support/simulation.ts';

const LAYOUT = { kind: 'infinite', cellPx: 12 } as const;

describe('history', () => {
  const soupAt = (generation) => ({
    ...BLANK_SCENE,
    generation: BigInt(generation),
    cells: randomPattern({ x: 0, y: 0, width: 256, height: 256 }, 0.3, generation),
  });

  const editAt = (generation) => ({ scene: soupAt(generation), layout: LAYOUT, startsRun: true });

  test('keyframes are thinned to the budget before any undo step goes', () => {
    const history = new History(editAt(0), 200_000);
    history.push(history.capture(soupAt(0), {}, {}));
    for (let generation = 1; generation < 100; generation++) {
      history.addKeyframe(soupAt(generation));
      expect(history.bytes).toBeLessThanOrEqual(200_000);
    }
    expect(history.canUndo).toBe(true);
    for (let generation = 0n; generation < 100n; generation++)
      expect(generation - history.nearest(generation).generation).toBeLessThan(20n);
  });

  test('old undo steps and edits go when they alone pass the budget', () => {
    const history = new History(editAt(0), 200_000);
    for (let generation = 1; generation < 60; generation++) {
      history.push(history.capture(history.nearest(BigInt(generation)), {}, {}));
      history.recordEdit(editAt(generation));
      expect(history.bytes).toBeLessThanOrEqual(200_000);
    }
    expect(history.first).toBeGreaterThan(40n);
    expect(history.undoOrRedo('undo', soupAt(59), {}, {})?.scene.generation).toBe(58n);
  });

  test('rewinding is exact with no room for keyframes', () => {
    const points = soupOf(1, 20, 20);
    const { goTo, play, scene } = startSimulation(sceneOf(points), { historyBytes: 1 });
    play(150);
    goTo(77n);
    expect(listOf(scene().cells)).toEqual(sorted(naiveRun(setOf(points), LIFE, PLANE, 77)));
  });

  test('stepping or jumping forward takes in an edit that lies ahead, and playing overwrites it', () => {
    const { simulation, moveBy, play, status } = startSimulation(sceneOf(GLIDER));
    play(8);
    simulation.edit({ kind: 'paint', cells: named('Block', 30), alive: true });
    const seen = [-1n, 1n, -5n, 20n, -20n].map((generations) => (moveBy(generations), status()?.population));
    expect(seen).toEqual([5n, 9n, 5n, 9n, 5n]);
    play(20);
    expect(status()?.population).toBe(5n);
  });

  test('a stroke in the middle of a run is one step between two runs', () => {
    const { simulation, undo, play, status } = startSimulation(sceneOf(GLIDER));
    play(4);
    for (const x of [30, 40]) {
      simulation.edit({ kind: 'paint', cells: named('Block', x), alive: true }, { gesture: 1 });
      play(2);
    }
    simulation.endGesture(1, true);
    play(4);
    const seen = [status()];
    for (let i = 0; i < 3; i++) seen.push((undo(), status()));
    expect(seen.map((now) => `${now?.generation}: ${now?.population}`)).toEqual(['12: 13', '8: 13', '4: 5', '0: 5']);
  });
});

test('a selection that passes over cells leaves them whole', () => {
  const { simulation, scene } = startSimulation(sceneOf([...GLIDER, ...named('Block', 5)]));
  for (let x = 0; x < 10; x++) {
    const rect = { x, y: 0, width: 3, height: 3 };
    simulation.edit({ kind: 'selection', rect, action: { kind: 'move', to: { ...rect, x: x + 1 } } });
  }
  expect(listOf(scene().cells)).toEqual(
    sorted(setOf([...named('Block', 5), ...GLIDER.map(({ x, y }) => ({ x: x + 10, y }))])),
  );
});

test('cells turned off the board are reported from the step that lost them, and again when they are back', () => {
  const line = picture('OOOOOOO');
  const { simulation, scene, notices } = startSimulation(sceneOf(line, { board: bounded(9, 3, false) }), {
    kind: 'custom',
  });
  const [flat, upright] = [
    { x: 0, y: 0, width: 7, height: 1 },
    { x: 0, y: 0, width: 1, height: 7 },
  ];
  const move = (rect, to, turn?) => simulation.edit({ kind: 'selection', rect, action: { kind: 'move', to, turn } });
  move(flat, upright, 'rotate');
  move(upright, { ...upright, x: 1 });
  move({ ...upright, x: 1 }, flat, 'rotate');
  const dropped = { type: 'cells-dropped', cells: 4n, step: 1 };
  expect(notices).toEqual([dropped, dropped, { type: 'cells-regained' }]);
  expect(listOf(scene().cells)).toEqual(sorted(setOf(line)));
});

describe('changing the board', () => {
  const points = [
    { x: 2, y: 2 },
    { x: 35, y: 25 },
  ];
  const start = () => startSimulation(sceneOf(points, { board: bounded(40, 30, true) }), { kind: 'fit' });
  const cutTo = (width) => ({ size: { width, height: 30 }, cellPx: 12 });
  const resize = (simulation, width, gesture) => simulation.edit({ kind: 'resize', cut: cutTo(width) }, { gesture });

  test('shrinking and growing back in one gesture loses nothing, and is no undo step', () => {
    const { simulation, status, notices } = start();
    resize(simulation, 10, 1);
    expect(status()?.population).toBe(1n);
    resize(simulation, 40, 1);
    simulation.endGesture(1, true);
    expect(status()).toMatchObject({ population: 2n, canUndo: false });
    expect(notices).toEqual([]);
  });

  test('cells that stay outside are reported, and one undo brings them back', () => {
    const { simulation, undo, scene, notices } = start();
    for (const width of [30, 20, 10]) resize(simulation, width, 1);
    simulation.endGesture(1, true);
    expect(notices).toEqual([{ type: 'cells-dropped', cells: 1n, step: expect.any(Number) }]);
    undo();
    expect(listOf(scene().cells)).toEqual(sorted(setOf(points)));
  });

  test.each([
    [false, 50],
    [true, 40],
  ])('one just opened is never cropped, and grows with no undo step unless cells meet (wrap: %s)', (wrap, grown) => {
    const { simulation, scene, status } = startSimulation(sceneOf(points, { board: bounded(40, 30, wrap) }), {
      kind: 'fit',
    });
    const widths = [10, 50].map((width) => (simulation.enlarge(cutTo(width)), scene().board.width));
    expect([widths, status()?.canUndo]).toEqual([[40, grown], false]);
  });

  test.each([
    [true, 2n],
    [false, 1n],
  ])('with browsing %s, a small board on the way leaves %d cells', (browsing, population) => {
    const { simulation, status } = start();
    for (const board of [bounded(5, 5, false), PLANE])
      simulation.edit({ kind: 'board', board, layout: LAYOUT, focus: points[0], centre: false, browsing });
    expect(status()?.population).toBe(population);
  });

  test('a pattern far out on the plane is brought onto a bounded board', () => {
    const { simulation, status } = startSimulation(sceneOf(named('Pulsar', -5000, 2 ** 35)));
    simulation.edit({
      kind: 'board',
      board: bounded(60, 40, false),
      layout: { ...LAYOUT, kind: 'classic' },
      focus: { x: 0, y: 0 },
      centre: false,
    });
    expect(status()?.population).toBe(48n);
  });
});

test('a frame of a wrapped board has the far side in its margin', () => {
  const { frame } = startSimulation(sceneOf([{ x: 9, y: 9 }], { board: bounded(10, 10, true) }), { kind: 'fit' });
  const { view, samples } = frame().picture ?? {};
  const lit = [...(samples ?? [])].flatMap((shade, i) =>
    shade && view ? [key(view.x + (i % view.columns), view.y + Math.floor(i / view.columns))] : [],
  );
  expect(lit).toEqual(['-1,-1', '9,-1', '-1,9', '9,9']);
});

test('a run that outgrows memory stops and says why', () => {
  const { goTo, status, notices } = startSimulation(sceneOf(soupOf(1, 8, 8), { rule: parseRule('B2/S') }), {
    resources: resourcesFor(KERNELS[0], 150_000),
  });
  goTo(10n ** 7n);
  expect(status()?.population).toBeGreaterThan(1000n);
  expect(notices).toEqual([{ type: 'halted', reason: expect.stringContaining('memory budget') }]);
});

describe('a move during a jump', () => {
  const rule = parseRule('B34/S34');
  const points = soupOf(1, 20, 20, 0.45);
  const slowly = () => startSimulation(sceneOf(points, { rule }), { resources: resourcesFor(KERNELS[0], 2 ** 28, 5) });

  test.each([1n, -1n, 100n])('of %i stops it, and counts from the generation on screen', (generations) => {
    const { simulation, goTo, moveBy, frame, runSlice, scene } = slowly();
    goTo(10n ** 9n);
    let shown = 0n;
    for (; shown < 16n; shown = frame().picture?.status.generation ?? 0n) runSlice();
    while (simulation.snapshot(null).generation === shown) runSlice();
    moveBy(generations);
    expect(scene().generation).toBe(shown + generations);
    expect(listOf(scene().cells)).toEqual(sorted(naiveRun(setOf(points), rule, PLANE, Number(shown + generations))));
  });

  test('counts from the start while nothing of the jump has been shown, and steps after it add up', () => {
    const { moveBy, scene } = slowly();
    moveBy(10n ** 9n);
    for (let i = 0; i < 3; i++) moveBy(1n);
    expect(scene().generation).toBe(3n);
  });

  test('is added to it when it is queued', () => {
    const { moveBy, scene } = slowly();
    moveBy(100n);
    moveBy(100n, true);
    expect(scene().generation).toBe(200n);
  });
});

describe('settling', () => {
  const quickClock = () => ({ resources: resourcesFor(undefined, undefined, 0.001) });
  test.each([
    ['Diehard', PLANE, { generation: 130n, period: 1n, extinct: true }],
    ['Pi-heptomino', PLANE, { generation: 173n, period: 2n, extinct: false }],
    ['Pentadecathlon', PLANE, { generation: 0n, period: 15n, extinct: false }],
    ['Glider', bounded(10, 15, true), { generation: 0n, period: 120n, extinct: false }],
    ['Glider', PLANE, null],
  ])('%s on %o is %o, at any step size', (name, board, settled) => {
    for (const stepSize of [1n, 8n]) {
      const { play, status } = startSimulation(sceneOf(named(name), { board }), {
        kind: board === PLANE ? 'infinite' : 'custom',
        ...quickClock(),
      });
      play(400, stepSize);
      expect(status()?.settled).toEqual(settled);
    }
  });

  test('it is found after a jump, kept on the way back while it holds, and forgotten after an edit', () => {
    const { simulation, goTo, status } = startSimulation(sceneOf(named('Pi-heptomino')), quickClock());
    const settled = { generation: 173n, period: 2n, extinct: false };
    goTo(2n ** 40n);
    expect(status()?.settled).toEqual(settled);
    goTo(173n);
    expect(status()?.settled).toEqual(settled);
    goTo(172n);
    expect(status()?.settled).toBeNull();
    goTo(500n);
    expect(status()?.settled).toEqual(settled);
    simulation.edit({ kind: 'paint', cells: [{ x: 99, y: 99 }], alive: true });
    expect(status()?.settled).toBeNull();
  });
});

describe('the population log', () => {
  test.each([0.0001, 50])('has every generation of a short jump, on a clock that moves %d ms at each look', (ms) => {
    const { simulation, goTo, settle } = startSimulation(sceneOf(R_PENTOMINO), {
      resources: resourcesFor(undefined, undefined, ms),
    });
    goTo(1103n);
    settle();
    const { generations, populations } = simulation.series(Infinity);
    expect(generations).toHaveLength(1104);
    expect([populations[0], populations[821], populations[1103]]).toEqual([5n, 319n, 116n]);
  });

  test('is filled in after a jump that is too long to chart on the way', () => {
    const { simulation, goTo, settle } = startSimulation(sceneOf(named('Diehard')), {
      resources: resourcesFor(undefined, undefined, 0.001),
    });
    goTo(2n ** 30n);
    settle();
    const { generations, populations } = simulation.series(Infinity);
    expect(generations).toEqual(Array.from({ length: 257 }, (_, i) => BigInt(i) * 2n ** 22n));
    expect(populations).toEqual([7n, ...Array(256).fill(0n)]);
  });

  test('takes in what is played again after a jump', () => {
    const { simulation, goTo, rewind, play, settle } = startSimulation(sceneOf(R_PENTOMINO));
    goTo(10n ** 7n);
    settle();
    rewind();
    settle();
    play(3);
    expect(simulation.series(Infinity).populations.slice(0, 4)).toEqual([5n, 6n, 7n, 9n]);
  });

  test('is drawn with a gap where nothing was sampled', () => {
    const series = { generations: [10n, 11n, 110n], populations: [5n, 6n, 7n] };
    expect(withGaps(series, 10n)).toEqual([
      [0, 1, 50.5, 100],
      [5, 6, null, 7],
    ]);
  });

  test('comes back with an undo', () => {
    const { simulation, redo, undo, play } = startSimulation(sceneOf(R_PENTOMINO));
    play(20);
    const series = simulation.series(Infinity);
    simulation.edit({ kind: 'clear' });
    undo();
    undo();
    redo();
    expect(simulation.series(Infinity)).toEqual(series);
    expect(series.generations).toHaveLength(21);
  });

  test('stays bounded, and spans the whole run', () => {
    const log = new PopulationLog();
    for (let generation = 0n; generation <= 100_000n; generation++) log.record(generation, generation * 2n);
    const { generations, populations } = thinned(log.before(100_001n), Infinity);
    expect(generations.length).toBeLessThanOrEqual(8192);
    expect(generations.length).toBeGreaterThan(2000);
    expect([generations[0], generations.at(-1)]).toEqual([0n, 100_000n]);
    expect(populations).toEqual(generations.map((generation) => generation * 2n));
  });
});
