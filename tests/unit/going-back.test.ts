// What keeps a huge pattern from holding a person up: HashLife's way back, and copies that are made while it runs on.
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { RepeatDetector } from '../../src/analysis/settling.ts';
import { encodeBoard } from '../../src/formats/stored/saved-board.ts';
import { Arena } from '../../src/life/engines/hashlife/arena.ts';
import { limitedThreads } from '../../src/life/kernel/threads.ts';
import { randomPattern } from '../../src/life/pattern/builder.ts';
import { sameCells } from '../../src/life/pattern/combine.ts';
import { cellsOf } from '../../src/life/pattern/measure.ts';
import { branch, EMPTY, LEAF_LEVEL, LEAF_WORDS, leaf } from '../../src/life/pattern/pattern.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { LIFE } from '../../src/life/rules/rule.ts';
import { BLANK_SCENE } from '../../src/life/scene.ts';
import { PLANE } from '../../src/life/topology/board.ts';
import { sceneAfter, Universe } from '../../src/life/universe.ts';
import { wordsOf } from '../support/family-properties.ts';
import { bounded, decodeBoard, finish, listOf, named, resourcesFor, sceneOf, soupOf } from '../support/life.ts';
import { naiveFamily, naiveStatesRun } from '../support/naive-families.ts';
import { naiveRun, setOf, sorted } from '../support/naive.ts';
import { startSimulation } from '../support/simulation.ts';

describe("HashLife's earlier roots", () => {
  test('give the cells of the reference after any moves back and on, through collections', () => {
    let movesBack = 0;
    const property = fc.property(
      fc.nat(),
      fc.constantFrom('B3/S23', 'B36/S23', 'B026/S1'),
      fc.constantFrom(2 ** 16, 2 ** 22),
      fc.array(fc.oneof(fc.integer({ min: -3, max: 3 }), fc.integer({ min: -40, max: 70 })), { minLength: 6 }),
      (seed, text, budget, moves) => {
        const points = soupOf(seed, 16, 16);
        const start = sceneOf(points, { rule: parseRule(text) });
        const universe = new Universe(start, resourcesFor(undefined, budget), 'hashlife');
        for (const move of [64, ...moves]) {
          const target = BigInt(Math.max(0, Number(universe.generation) + move));
          if (universe.goBack(target, 0n)) movesBack++;
          else if (target < universe.generation) universe.scene = start;
          finish(universe.advanceTo(target));
        }
        const expected = naiveStatesRun(points, naiveFamily(text), '', 0, Number(universe.generation));
        expect(wordsOf(cellsOf(universe.scene.cells))).toEqual(wordsOf(expected));
      },
    );
    fc.assert(property, { numRuns: 25 });
    expect(movesBack).toBeGreaterThan(25);
  });

  test('are not used from before an edit', () => {
    const { simulation, goTo, moveBy, scene, settle } = startSimulation(sceneOf(named('Gosper glider gun')));
    goTo(2n ** 21n);
    settle();
    simulation.edit({ kind: 'paint', cells: [{ x: -50, y: -50 }], alive: true });
    const edited = scene();
    moveBy(64n);
    settle();
    moveBy(-64n);
    expect(sameCells(scene().cells, edited.cells)).toBe(true);
  });

  test('make a step back after a long jump a small part of the work', () => {
    const leafSteps = vi.spyOn(Arena.prototype, 'stepLeaves');
    const start = sceneOf(soupOf(3, 200, 200));
    const universe = new Universe(start, resourcesFor(), 'hashlife');
    finish(universe.advanceTo(4096n));
    const generationsComputed = () => leafSteps.mock.calls.reduce((sum, [node, count]) => sum + (node ? count : 0), 0);
    const forJump = generationsComputed();
    expect(universe.goBack(4095n, 0n)).toBe(true);
    finish(universe.advanceTo(4095n));
    const forStepBack = generationsComputed() - forJump;
    leafSteps.mockRestore();
    expect(forStepBack).toBeLessThan(forJump / 20);
    expect(listOf(universe.scene.cells)).toEqual(sorted(naiveRun(setOf(cellsOf(start.cells)), LIFE, PLANE, 4095)));
  });
});

/** It has enough leaves that a copy of it yields, and stays half alive. */
const largeScene = (rule = 'B3678/S34678', board = PLANE) => ({
  ...BLANK_SCENE,
  rule: parseRule(rule),
  board,
  cells: randomPattern({ x: 0, y: 0, width: 3100, height: 3000 }, 0.5, 1),
});

test.each([
  ['tiles', 'tiles', () => largeScene()],
  ['HashLife, through collections', 'hashlife', () => largeScene()],
  ['a torus', 'auto', () => largeScene(undefined, bounded(3100, 3000, true))],
  ['Larger than Life', 'auto', () => largeScene('R2,C0,M1,S13..25,B13..25,NM')],
] as const)('a copy of %s has the cells of its moment, though the run goes on', (_, algorithm, sceneFor) => {
  const start = sceneFor();
  const universe = new Universe(
    start,
    resourcesFor(undefined, algorithm === 'hashlife' ? 2 ** 24 : 2 ** 28),
    algorithm,
  );
  finish(universe.advanceTo(2n));
  const copying = universe.copyScene();
  let slices = 0;
  let next;
  do {
    finish(universe.advanceTo(universe.generation + 3n));
    next = copying.next();
    slices++;
  } while (!next.done);
  const after = (generations) => finish(sceneAfter(start, generations, resourcesFor(), 'tiles')).cells;
  expect(slices).toBeGreaterThan(1);
  expect(next.value.generation).toBe(2n);
  expect(sameCells(next.value.cells, after(2n))).toBe(true);
  expect(sameCells(universe.scene.cells, after(universe.generation))).toBe(true);
});

describe('a save of a large board', () => {
  test('is made between frames, and has the generation that it was asked at', async () => {
    const start = largeScene();
    const { simulation, play, frame, runSlice, settle } = startSimulation(start);
    play(2);
    const saving = simulation.snapshot(null);
    expect(saving).toBeInstanceOf(Promise);
    runSlice();
    expect(frame({ ticks: 1 }).picture).not.toBeNull();
    settle();
    const { scene } = decodeBoard((await saving).bytes);
    expect(scene.generation).toBe(2n);
    expect(sameCells(scene.cells, finish(sceneAfter(start, 2n, resourcesFor())).cells)).toBe(true);
  });

  test('is answered before another board is opened', async () => {
    const { simulation, play } = startSimulation(largeScene());
    play(1);
    const answered = vi.fn();
    void Promise.resolve(simulation.snapshot(null)).then(answered);
    const layout = { kind: 'infinite', cellPx: 12 } as const;
    simulation.open(encodeBoard({ scene: BLANK_SCENE, layout, viewpoint: null }), { origin: 'opened' });
    await Promise.resolve();
    expect(answered).toHaveBeenCalledWith(expect.objectContaining({ generation: 1n, document: 1 }));
  });
});

test('a keyframe that was being copied when the past was edited is dropped', () => {
  const { simulation, frame, runSlice, goTo, scene, settle } = startSimulation(largeScene());
  const copies = vi.spyOn(Universe.prototype, 'copyScene');
  while (copies.mock.calls.length === 0) {
    frame({ ticks: 1 });
    runSlice();
  }
  const copiedAt = copies.mock.contexts[0].generation;
  copies.mockRestore();
  simulation.stop();
  goTo(0n);
  simulation.edit({ kind: 'paint', cells: soupOf(1, 30, 30, 1, -100, -100), alive: true });
  const expected = finish(sceneAfter(scene(), copiedAt, resourcesFor()));
  goTo(copiedAt + 1n);
  settle();
  goTo(copiedAt);
  expect(sameCells(scene().cells, expected.cells)).toBe(true);
});

test('a large board that repeats is noticed, and one that does not is never copied for that', () => {
  const bits = new Int32Array(LEAF_WORDS);
  for (let row = 2; row < 60; row += 6) bits[row * 2] = 0x1c71c71c;
  let root = leaf(bits);
  for (let level = 0; level < 6; level++) root = branch([root, root, root, root]);
  const blinkers = { ...BLANK_SCENE, cells: { ...EMPTY, root, level: LEAF_LEVEL + 6 } };
  const repeatIn = (start) => {
    const universe = new Universe(start, resourcesFor());
    const copies = vi.spyOn(universe, 'scene', 'get');
    const detector = new RepeatDetector(() => 0);
    let repeat = null;
    while (!repeat && universe.generation < 10n) {
      finish(universe.advanceTo(universe.generation + 1n));
      repeat = detector.observe(universe, universe.population());
    }
    return { span: repeat?.span, wasCopied: copies.mock.calls.length > 0 };
  };
  expect(repeatIn(blinkers)).toEqual({ span: 2n, wasCopied: true });
  expect(repeatIn(largeScene())).toEqual({ span: undefined, wasCopied: false });
});

describe('playing', () => {
  /** A simulation on a soup of hundreds of tiles, with threads that are only asked for. */
  function withThreads() {
    const enlist = vi.fn(() => 1);
    const threads = limitedThreads({ enlist, run: () => 'lost', release() {} }, () => 8);
    const start = { ...largeScene(), cells: randomPattern({ x: 0, y: 0, width: 1000, height: 1000 }, 0.5, 1) };
    const resources = { ...resourcesFor(undefined, undefined, 0.25), threads };
    const asksForHelp = () => enlist.mock.calls.some((call) => call[2] > 1);
    return { ...startSimulation(start, { resources }), resources, enlist, asksForHelp };
  }

  test('asks for helper threads only while ticks come late', () => {
    const { play, frame, settle, resources, enlist, asksForHelp } = withThreads();
    play(3, 128n);
    expect(asksForHelp()).toBe(false);
    frame({ ticks: 1, stepSize: 128n });
    frame({ ticks: 1, stepSize: 128n });
    settle();
    expect(asksForHelp()).toBe(true);
    for (let ms = 0; ms < 2000; ms += 0.25) resources.now();
    enlist.mockClear();
    play(3, 128n);
    expect(asksForHelp()).toBe(false);
  });

  test('asks for them in a jump that takes more than a frame', () => {
    const { moveBy, settle, asksForHelp } = withThreads();
    moveBy(1n);
    settle();
    expect(asksForHelp()).toBe(false);
    moveBy(1000n);
    settle();
    expect(asksForHelp()).toBe(true);
  });

  test('takes a smaller step size at once, in the middle of a large tick', () => {
    const { frame, status } = withThreads();
    frame({ ticks: 1, stepSize: 2n ** 30n });
    frame({ ticks: 1, stepSize: 2n });
    expect(status().generation).toBeLessThan(100n);
  });
});
