// Every card is run: its seed must stay alive on a board of any shape, and its sentence must be true.
import { describe, expect, test } from 'vitest';
import { NAMED_RULES, ruleName, ruleNamed } from '../../src/features/rules/model/named-rules.ts';
import { PreviewGrid } from '../../src/features/rules/model/preview-grid.ts';
import { demoScene } from '../../src/features/rules/model/watch-rule.ts';
import { patternOf } from '../../src/life/pattern/builder.ts';
import { sameCells } from '../../src/life/pattern/combine.ts';
import { cellsOf, populationOf } from '../../src/life/pattern/measure.ts';
import { patchySoup, sizeShapedLike, sideForRange } from '../../src/life/pattern/soups.ts';
import { weightsOf } from '../../src/life/rules/larger/neighbourhoods.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { backgroundAt } from '../../src/life/rules/rule.ts';
import { sceneAfter } from '../../src/life/universe.ts';
import { findLivelyRule } from '../../src/features/rules/worker/lively-rule.ts';
import { bounded, finish, resourcesFor, sceneOf } from '../support/life.ts';

const [SQUARE, WIDE, TALL] = [600, 900, 380].map((width) => ({ width, height: 600 }));
const after = (scene, generations) => finish(sceneAfter(scene, BigInt(generations), resourcesFor()));

/** One generation of a scene, with the measures that the sentences need. */
function lookAt(scene) {
  const cells = cellsOf(scene.cells);
  const states = new Map(cells.map(({ x, y, state = 1 }) => [x * 1e5 + y, state]));
  const at = (x, y) => states.get(x * 1e5 + y) ?? 0;
  const span = (axis) =>
    cells.reduce(([a, b], cell) => [Math.min(a, cell[axis]), Math.max(b, cell[axis])], [1e9, -1e9]);
  const [[left, right], [top, bottom]] = [span('x'), span('y')];
  const share = (holds) => cells.filter(holds).length / cells.length;
  const sides = ({ x, y }) => [at(x - 1, y), at(x + 1, y), at(x, y - 1), at(x, y + 1)].filter(Boolean).length;
  const box = { left, right, top, bottom, width: right - left + 1, height: bottom - top + 1 };
  return {
    ...box,
    cells,
    at,
    share,
    sides,
    count: cells.length,
    solidity: () => share((cell) => sides(cell) === 4),
    isKaleidoscope: () =>
      share(({ x, y }) => at(left + right - x, y) === at(x, y) && at(left + y - top, top + x - left) === at(x, y)) ===
      1,
    /** The share of its cells that another look has, so far away. */
    foundIn: (other, dx = 0, dy = 0) => share(({ x, y }) => other.at(x + dx, y + dy) === at(x, y)),
  };
}

/** A spiral has a core: a square of four cells around which the states go once through their whole cycle. */
function cores({ cells, at }, states) {
  const turn = (from, to) => ((to - from + states * 1.5) % states) - states / 2;
  return cells.filter(({ x, y }) => {
    const ring = [at(x, y), at(x + 1, y), at(x + 1, y + 1), at(x, y + 1)];
    return Math.abs(ring.reduce((sum, state, i) => sum + turn(state, ring[(i + 1) % 4]), 0)) === states;
  }).length;
}

/** The share of cells that fly along a row or column at the speed of light. */
const flying = (now, later, far) =>
  now.share(({ x, y }) => [far, -far].some((by) => [later.at(x + by, y), later.at(x, y + by)].includes(now.at(x, y))));

/** Each takes a look at any generation, and the rule. All that it lists must hold. */
const CLAIMS = {
  Bloomerang: (g) => [g(0).width < 30, g(150).width > 100, g(150).isKaleidoscope()],
  "Brian's Brain": (g) => [g(200).foundIn(g(201)) === 0, flying(g(200), g(206), 6) > 0.4],
  'Star Wars': (g) => [
    g(0).width <= 20,
    g(60).width > 100 && g(60).isKaleidoscope(),
    g(60).share(({ x, y }) => g(60).at(x, y) === 1 && g(61).at(x, y) === 1) > 0.3,
    flying(g(110), g(118), 8) > 0.1,
  ],
  Spirals: (g) => [g(0).count < 600, cores(g(200), 5) > 4],
  Fireworks: (g) => [g(0).count < 120, g(40).count > 3000, g(40).share(({ state }) => state > 10) > 0.2],
  "Conway's Life": (_, rule) => [rule.text === 'B3/S23'],
  HighLife: (g) => [g(15).count === 2 * g(3).count, g(39).count === 4 * g(3).count, g(99).count === 2 * g(3).count],
  'Day & Night': (g, { table }) => [table.every((next, code) => next !== table[511 - code]), g(300).solidity() > 0.7],
  Seeds: (g) => [g(30).foundIn(g(31)) === 0, g(60).count > 30 * g(0).count],
  'Life without Death': (g) => [g(100).foundIn(g(101)) === 1, g(400).count > 50 * g(0).count],
  Maze: (g) => [g(150).width > 4 * g(0).width, g(150).share((cell) => [1, 2].includes(g(150).sides(cell))) > 0.7],
  '2x2': (g) =>
    [1, 2, 9, 30].map((n) => {
      const { left, top, at, share } = g(n);
      return share(({ x, y }) => at(left + ((x - left) ^ 1), y) && at(x, top + ((y - top) ^ 1))) === 1;
    }),
  Morley: (g) => [g(1200).width > 200, g(1200).width < 300, g(1200).count > g(520).count + 100],
  Diamoeba: (g) => [
    Math.abs(g(480).count / g(480).width / g(480).height - 0.5) < 0.1,
    g(480).solidity() > 0.85 && g(480).foundIn(g(492)) < 1,
  ],
  Replicator: (g) => [g(8).count === 8 * g(0).count, g(0).foundIn(g(8), 8, -8) === 1],
  Bugs: (g, rule) => [(2 * rule.range + 1) ** 2 - 1 === 120, g(300).solidity() < 0.6, g(300).foundIn(g(360)) < 0.5],
  Microbes: (g, rule) => [weightsOf(rule)(5, 5) === 0, g(300).solidity() < 0.6, g(300).foundIn(g(360)) < 0.5],
  Majority: (g) => [g(0).solidity() < 0.1, g(20).solidity() > 0.85],
  Waffle: (g) => [g(40).width > 4 * g(0).width, g(40).isKaleidoscope(), g(40).solidity() < 0.85],
  Whirlpools: (g, rule) => [weightsOf(rule)(3, 3) === 0, cores(g(300), 8) > 4],
  Tartan: (g, rule) => [weightsOf(rule)(1, 1) === 0, g(30).width > 100, g(30).isKaleidoscope()],
  WireWorld: (g) => {
    const { left, top } = g(0);
    const period = Array.from({ length: 12 }, (_, n) => g(120 + n));
    const pulsesAt = (x, y) => period.filter(({ at }) => at(left + x, top + y) === 1).length;
    const rows = [2, 6, 12, 16];
    return [rows.every((y) => pulsesAt(11, y) === 1), rows.map((y) => pulsesAt(20, y)).join() === '1,0,0,1'];
  },
  "Langton's ant": (g) => [
    g(9900).width < 55,
    g(12_000 + 104).count === g(12_000).count + 12,
    g(12_000 + 1040).width === g(12_000).width + 20,
  ],
  Snowflake: (g) => {
    const [{ x: cx, y: cy }] = g(0).cells;
    return [g(20).count > 400, g(20).share(({ x, y }) => g(20).at(x - (y - cy), cy + x - cx)) === 1];
  },
  Honeycomb: (g) => [g(600).count < g(0).count / 10, g(600).foundIn(g(601)) < 0.7, g(600).foundIn(g(660)) > 0.9],
  'Hex ripples': (g, rule) => [rule.hexagonal, cores(g(300), 6) > 2],
  Lace: (g) => [g(15).width === 31, g(15).isKaleidoscope(), g(15).count < 0.8 * (15 * 15 + 16 * 16)],
  'Just Friends': (_, { table }) => [table[0b011] === 0, table[0b101] === 1, table[0b010_000_010] === 1],
  tlife: (g) => [g(0).count === 20, g(5).count === 20, g(0).foundIn(g(5), 0, 1) === 1],
  LifeHistory: (g) => [
    g(50).share(({ x, y }) => g(200).at(x, y)) === 1,
    g(200).share(({ state }) => state === 2) > 0.5,
  ],
  'Rule 30': (g) => {
    const { left, right, bottom, at } = g(80);
    const repeats = (edge, way) =>
      Array.from({ length: 16 }, (_, i) => edge + way * i).every((x) => at(x, bottom) === at(x + way * 8, bottom - 8));
    return [g(40).foundIn(g(80)) === 1, repeats(left, 1), !repeats(right, -1)];
  },
  'Rule 90': (g) => [g(31).count === 3 * g(15).count, g(15).foundIn(g(31), 16, 16) === 1],
  Sail: (g) => [
    g(31).left === g(0).left && g(31).top === g(0).top,
    g(15).foundIn(g(31), 16, 0) === 1,
    g(31).count < 400,
  ],
  Strobe: (g, rule) => [backgroundAt(rule, 0n) === 0 && backgroundAt(rule, 1n) === 1, g(11).count < 500],
};

describe.each(NAMED_RULES.map((card) => [card.name, card]))('%s', (name, card) => {
  const rule = parseRule(card.text);

  test('its sentence is true', () => {
    const { scene } = demoScene(rule, card, SQUARE);
    const looks = new Map();
    let latest = scene;
    const g = (n) => {
      if (looks.has(n)) return looks.get(n);
      const from = latest.generation <= n ? latest : scene;
      latest = after(from, n - Number(from.generation));
      return looks.set(n, lookAt(latest)).get(n);
    };
    const claims = CLAIMS[name](g, rule);
    expect(claims).toEqual(claims.map(() => true));
  });

  test('it still moves after 15 seconds, on a stage of any shape', () => {
    for (const stage of card.spreads ? [SQUARE] : [SQUARE, WIDE, TALL]) {
      const scene = after(demoScene(rule, card, stage).scene, 15 * card.speed);
      expect(populationOf(scene.cells)).toBeGreaterThan(15n);
      expect(sameCells(scene.cells, after(scene, 1).cells)).toBe(false);
    }
  });

  test('its preview opens on what the engines make of the same seed', () => {
    const [width, opening, last, seed = card.seed] = card.preview;
    const size = { width, height: width };
    const previewGrid = new PreviewGrid(rule, seed, size);
    while (previewGrid.generation < opening) previewGrid.step();
    const expected = new Uint8Array(width * width);
    const scene = after(sceneOf(seed(size), { rule, board: bounded(width, width, true) }), opening);
    for (const { x, y, state = 1 } of cellsOf(scene.cells)) expected[y * width + x] = state;
    expect(previewGrid.states.join()).toBe(expected.join());
    for (const { cells } of [scene, after(scene, last - opening)]) expect(populationOf(cells)).toBeGreaterThan(10n);
  });
});

test('names and strings lead to each other, and a long string is cut short', () => {
  for (const { name, text } of NAMED_RULES)
    expect([ruleName(text), ruleNamed(name.toUpperCase())]).toEqual([name, text]);
  expect(ruleName('B36/S23History')).toBe('HighLife with History');
  expect(ruleName(`MAP${'A'.repeat(86)}`)).toHaveLength(41);
});

describe('Surprise me', () => {
  /** Judged at a generation that the search does not look at, by states and not by the search's measures. */
  function verdictOn(text, seed) {
    const rule = parseRule(text);
    const size = sizeShapedLike(SQUARE, sideForRange(rule.range));
    const board = bounded(size.width, size.height, true);
    const scene = after(sceneOf([], { rule, board, cells: patternOf(patchySoup(size, rule.range, seed)) }), 650);
    const [now, next, later] = [scene, after(scene, 2), after(scene, 84)].map(lookAt);
    const unlike = (other) => (now.count * (1 - now.foundIn(other))) / (size.width * size.height);
    if (now.count === 0) return 'dies';
    return unlike(later) < 0.01
      ? 'freezes'
      : now.share((cell) => next.at(cell.x, cell.y) === 0) * now.count > 0.13 * size.width * size.height
        ? 'boils'
        : 'lives';
  }

  test('the measure tells dull rules from lively ones', () => {
    const verdicts = ['B8/S', 'B3/S12345', 'B2/S', 'B34/S34', '/2/3'].map((text) => verdictOn(text, 1));
    expect(verdicts).toEqual(['dies', 'freezes', 'boils', 'boils', 'lives']);
  });

  test('its picks live, and are of several kinds', () => {
    const picks = [2, 3, 8, 12, 15, 23].map((n) => [
      finish(findLivelyRule(n * 7919, SQUARE, resourcesFor())),
      n * 7919,
    ]);
    for (const [text, seed] of picks) expect([text, verdictOn(text, seed)]).toEqual([text, 'lives']);
    const kinds = picks
      .map(([text]) => parseRule(text))
      .map((rule) => [rule.family, rule.totalistic, rule.hexagonal].join());
    expect(new Set(kinds).size).toBe(5);
  });
});
