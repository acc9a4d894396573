import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import helperScript from '../../lib/helper.js?raw';
import { advance, hunt } from '../../src/core.ts';
import { startHelper } from '../../src/core/helper-threads.ts';
import { startThread } from '../../src/core/node-threads.ts';
import { randomPattern } from '../../src/life/pattern/builder.ts';
import { sameCells } from '../../src/life/pattern/combine.ts';
import { cellsOf } from '../../src/life/pattern/measure.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { LIFE } from '../../src/life/rules/rule.ts';
import { BLANK_SCENE } from '../../src/life/scene.ts';
import { PLANE } from '../../src/life/topology/board.ts';
import { Universe } from '../../src/life/universe.ts';
import { fieldOf, INTERRUPTED_ENGINES, interruptedRuns } from '../support/engine-properties.ts';
import { wordsOf } from '../support/family-properties.ts';
import { bounded, finish, KERNELS, sceneOf } from '../support/life.ts';
import { naiveLarger } from '../support/naive-larger.ts';
import { naiveRun, pointsIn, setOf } from '../support/naive.ts';
import {
  exactly,
  familiesOnThreads,
  hurriedResources,
  largerCase,
  largerOnThreads,
  testPool,
  varying,
} from '../support/thread-properties.ts';

const pools = [];
const newPool = (options = {}) => pools[pools.push(testPool(options)) - 1];
afterEach(() => {
  vi.useRealTimers();
  for (const pool of pools.splice(0)) pool.close();
});

const pause = () => new Promise((resolve) => setTimeout(resolve, 5));

/** Whether a helper gets a job is up to the system, so a check is repeated until one has. */
async function untilHelped(pool, check) {
  const before = pool.jobsHelped;
  for (check(); pool.jobsHelped === before; check()) await pause();
}

function lifeCase(board) {
  const points = fieldOf(7, { width: 1100, height: 1000, things: 900, aimed: false });
  return { scene: sceneOf(points, { board }), expected: wordsOf(pointsIn(naiveRun(setOf(points), LIFE, board, 24))) };
}

const CASES = [
  ['tiles', 24n, () => lifeCase(PLANE)],
  ['HashLife', 24n, () => ({ ...lifeCase(PLANE), algorithm: 'hashlife' })],
  ['a torus', 24n, () => lifeCase(bounded(1110, 1010, true))],
  ['Larger than Life', 6n, () => largerCase(naiveLarger('R2,C3,S7-12,B7-9,NM'), true, 1, 6)],
] as const;

function expectRun({ scene, expected, algorithm = 'tiles' }, generations, threads) {
  const universe = new Universe(scene, hurriedResources(threads), algorithm);
  // Counting at every stop would show a count that a lost thread has left out of date.
  for (const _ of universe.advanceTo(generations)) universe.population();
  expect(universe.population()).toBe(BigInt(expected.length));
  expect(wordsOf(cellsOf(universe.scene.cells))).toEqual(expected);
  universe.release();
}

describe.each([1, 2, 3, 8, 'a changing number of'])('on %s threads', (count) => {
  const threadsOf = (pool) => (seed) => (typeof count === 'number' ? exactly(pool, count) : varying(pool, seed));
  async function check(propertyFor, numRuns) {
    const pool = newPool();
    const run = () => void fc.assert(propertyFor(threadsOf(pool)), { numRuns });
    if (count !== 1) return untilHelped(pool, run);
    run();
    expect(pool.jobsHelped).toBe(0);
  }

  test.each(INTERRUPTED_ENGINES)('%s stays right through dropped requests and edits', (_, algorithm, board) =>
    check((threadsFor) => interruptedRuns(KERNELS[0], algorithm, board, threadsFor(1)), 5),
  );

  test('every family equals the reference', () => check(familiesOnThreads, 6));

  test('Larger than Life equals the reference', () => check(largerOnThreads, 6));
});

/** A real helper, whose third job runs this code in place of `job()`. */
function faultyHelper(fault) {
  const patch = `{
    let jobs = 0;
    const { Instance } = WebAssembly;
    let jobName;
    self.addEventListener('message', ({ data }) => ({ jobName } = data));
    WebAssembly.Instance = function (...args) {
      const { exports } = new Instance(...args);
      const runJob = (...numbers) => {
        const job = () => exports[jobName](...numbers);
        if (++jobs === 3) { ${fault} } else job();
      };
      return { exports: { ...exports, [jobName]: runJob } };
    };
  }`;
  const thread = startThread(patch + helperScript);
  thread.on('error', () => {});
  thread.unref();
  // It ends late, as a thread that the system has suspended would.
  return {
    send: (order) => thread.postMessage(order),
    end: () => setTimeout(() => void thread.terminate(), 300).unref(),
  };
}

const FAULTS = {
  'dies before a job': 'process.exit();',
  'dies after a job, before it has said so': 'job(); process.exit();',
  throws: 'throw new Error();',
  'never answers, and goes on writing': 'for (;;) job();',
};

describe.each(CASES)('with %s', (_, generations, caseFor) => {
  test.each(Object.entries(FAULTS))('a helper that %s costs no cell', async (_name, fault) => {
    const run = caseFor();
    const pool = newPool({ startHelper: () => faultyHelper(fault), patienceMs: 40 });
    const batches = vi.spyOn(pool, 'run');
    while (!batches.mock.results.some(({ value }) => value === 'lost')) {
      expectRun(run, generations, exactly(pool, 2));
      await pause();
    }
    expectRun(run, generations, exactly(pool, 2));
  });

  test('helpers that never start, or cannot be started, cost no cell', () => {
    const run = caseFor();
    expectRun(run, generations, exactly(newPool({ startHelper: () => ({ send() {}, end() {} }) }), 3));
    const refuse = vi.fn(() => {
      throw new Error('No threads.');
    });
    expectRun(run, generations, exactly(newPool({ startHelper: refuse }), 3));
    expect(refuse).toHaveBeenCalledTimes(3);
  });
});

test('two runs that take turns keep their own cells, and the second gets the helpers when the first rests', () => {
  vi.useFakeTimers();
  const pool = newPool();
  const cases = [lifeCase(PLANE), lifeCase(bounded(1110, 1010, true))];
  const enlists = vi.spyOn(pool, 'enlist');
  const universes = cases.map(({ scene }) => new Universe(scene, hurriedResources(exactly(pool, 2)), 'tiles'));
  const threadsUpTo = (universe, generation) => {
    finish(universe.advanceTo(generation));
    return enlists.mock.results.at(-1).value;
  };
  expect(universes.map((universe) => threadsUpTo(universe, 8n))).toEqual([2, 1]);
  vi.advanceTimersByTime(1500);
  expect(threadsUpTo(universes[1], 24n)).toBe(2);
  expect(threadsUpTo(universes[0], 24n)).toBe(1);
  expect(universes.map(({ scene }) => wordsOf(cellsOf(scene.cells)))).toEqual(cases.map(({ expected }) => expected));
});

test('helpers serve run after run, are ended when idle, and start again', () => {
  vi.useFakeTimers();
  const ended = vi.fn();
  const start = vi.fn(() => {
    const helper = startHelper();
    return { ...helper, end: () => ended(helper.end()) };
  });
  const pool = newPool({ startHelper: start });
  const run = lifeCase(PLANE);
  expectRun(run, 24n, exactly(pool, 3));
  const paused = new Universe(run.scene, hurriedResources(exactly(pool, 3)), 'tiles');
  finish(paused.advanceTo(9n));
  expect([start.mock.calls.length, ended.mock.calls.length]).toEqual([2, 0]);
  vi.advanceTimersByTime(30_000);
  expect(ended).toHaveBeenCalledTimes(2);
  finish(paused.advanceTo(24n));
  expect(start).toHaveBeenCalledTimes(4);
  expect(wordsOf(cellsOf(paused.scene.cells))).toEqual(run.expected);
});

describe('the core', () => {
  const soup = (rule) => ({
    ...BLANK_SCENE,
    rule: parseRule(rule),
    cells: randomPattern({ x: 0, y: 0, width: 1300, height: 1300 }, 0.4, 3),
  });

  test.each(['B3/S23', 'B0123478/S34678', 'R5,C0,M1,S34..58,B34..45,NM'])(
    'gives the same cells under %s on any number of threads, and in calls that overlap',
    async (rule) => {
      const runs = [1, 2, 3, 8].map((threads) => advance(soup(rule), 301, { threads }));
      const [alone, ...others] = await Promise.all(runs);
      others.push(await advance(soup(rule), 301, { threads: 8 }));
      expect(others.map(({ cells }) => sameCells(cells, alone.cells))).toEqual([true, true, true, true]);
    },
  );

  test('finds the same objects and seeds in a hunt on any number of threads', async () => {
    const told = [];
    const options = { root: 'threads_', count: 3000 };
    const shared = await hunt({ ...options, threads: 3, onProgress: (soups) => told.push(soups) });
    expect(shared).toEqual(await hunt({ ...options, threads: 1 }));
    expect(told).toEqual(told.toSorted((a, b) => a - b));
    expect(told.at(-1)).toBe(3000);
  });

  test.each([
    [0, '0'],
    [1.5, '1.5'],
    [NaN, 'NaN'],
    ['2', '"2"'],
    [2n, '2n'],
  ])('refuses %o threads', async (threads, shown) => {
    const message = `Threads must be a whole number, 1 or more, not ${shown}.`;
    await expect(advance(BLANK_SCENE, 1, { threads })).rejects.toThrow(message);
    await expect(hunt({ root: 'a', count: 1, threads })).rejects.toThrow(message);
  });

  test('lets a process that has started helpers exit by itself', () => {
    const program = `
      import { advance, createScene } from './lib/core.js';
      let helpers = 0;
      process.on('worker', () => helpers++);
      const cells = Array.from({ length: 600_000 }, (_, i) => ({ x: i % 1000, y: Math.floor(i / 1000) }));
      const scene = await createScene(cells.filter(({ x, y }) => Math.imul(x * x + y, y * 31 + x) % 7 < 3));
      while (helpers < 2) await advance(scene, 2000, { threads: 3, algorithm: 'tiles' });
      console.log(helpers);`;
    const output = execFileSync(process.execPath, ['--input-type=module', '-e', program], { timeout: 150_000 });
    expect(String(output)).toBe('2\n');
  });
});
