import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deriveGoals, judge } from '../../src/analysis/goals/judge.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { bounded, finish, GLIDER, named, picture, R_PENTOMINO, resourcesFor, sceneOf } from '../support/life.ts';
import { historyOf, naiveMeets, neighboursOf } from '../support/naive-goals.ts';

const resources = resourcesFor();
const verdictOf = (points, goals, rest?) => finish(judge(sceneOf(points, rest), goals, resources));

const place = fc.integer({ min: 0, max: 4 });
const point = fc.record({ x: place, y: place });
const small = fc.integer({ min: 0, max: 6 });
const box = fc.record({
  x: place,
  y: place,
  width: fc.integer({ min: 1, max: 4 }),
  height: fc.integer({ min: 1, max: 4 }),
});
const cells = fc.oneof(
  fc.uniqueArray(point, { maxLength: 9, selector: ({ x, y }) => x * 5 + y }),
  fc.constantFrom(GLIDER, named('Blinker', 1, 1), named('Block', 1, 1), named('Toad'), named('Beehive')),
);
const kind = (name, fields, optional = {}) =>
  fc.record({ kind: fc.constant(name), ...fields, ...optional }, { requiredKeys: ['kind', ...Object.keys(fields)] });

/** Goals that are met about as often as they are missed. */
const goalFor = (at) =>
  fc.oneof(
    kind('repeats', { period: fc.constantFrom(1, 2, 4) }, { moves: fc.boolean() }),
    kind('count', { at: small }, { least: small, most: small, within: box }),
    kind('neighbours', { cell: point, count: fc.integer({ min: 0, max: 3 }) }),
    kind('guards', { until: small, box }),
    kind('survives', { at: small, cells: fc.array(point, { maxLength: 2 }), name: fc.constant('it') }),
    kind('lasts', { least: small }, { most: fc.integer({ min: 0, max: 30 }) }),
    fc
      .tuple(small, small, fc.constantFrom(undefined, 'it'), fc.boolean(), fc.boolean())
      .map(([time, other, name, isMirrored, among]) => {
        const shape = at(other).length > 0 ? at(other) : GLIDER;
        return {
          kind: 'becomes',
          at: time,
          name,
          among,
          cells: isMirrored ? shape.map(({ x, y }) => ({ x: y, y: x })) : shape,
        };
      }),
  );

test('a verdict is what the naive reference gives, and a cell that it names has that fate', () => {
  const seen = new Set();
  const cases = fc.tuple(cells, fc.constantFrom('B3/S23', 'B36/S23', 'B3/S12')).chain(([points, text]) => {
    const at = historyOf(points, { text });
    return fc.tuple(fc.constant({ points, text, at }), fc.array(goalFor(at), { minLength: 1, maxLength: 2 }));
  });
  fc.assert(
    fc.property(cases, ([{ points, text, at }, goals]) => {
      const { isMet, goal, finding, at: time } = verdictOf(points, goals, { rule: parseRule(text) });
      expect(isMet).toBe(naiveMeets(at, goals));
      seen.add(`${goal.kind} ${isMet}`);
      if (finding.kind !== 'cell') return;
      const { fate } = finding;
      const has = (when) => at(when).some(({ x, y }) => x === fate.x && y === fate.y);
      const before = Math.max(0, time - 1);
      expect(fate).toMatchObject({ was: has(before), is: has(before + 1), neighbours: neighboursOf(at(before), fate) });
    }),
    { numRuns: 400, seed: 17 },
  );
  expect(seen.size).toBe(14);
});

test('nothing at all is no still life, and a still life does not repeat every two steps', () => {
  expect(verdictOf([], [{ kind: 'repeats', period: 1 }])).toMatchObject({ isMet: false, finding: { kind: 'empty' } });
  expect(verdictOf(named('Block'), [{ kind: 'repeats', period: 2 }])).toMatchObject({
    isMet: false,
    finding: { kind: 'repeats', period: 1 },
  });
});

test('a glider is never busy, and the R-pentomino is until 1,103', () => {
  expect(verdictOf(GLIDER, [{ kind: 'lasts', least: 101 }])).toMatchObject({ isMet: false, at: 0 });
  expect(verdictOf(R_PENTOMINO, [{ kind: 'lasts', least: 1104 }])).toMatchObject({ isMet: false, at: 1103 });
});

test('a board’s edges count', () => {
  const row = picture('OOO');
  const blinks = [{ kind: 'repeats', period: 2 }];
  expect(verdictOf(row, blinks, { board: bounded(8, 8, true) }).isMet).toBe(true);
  expect(verdictOf(row, blinks, { board: bounded(8, 8, false) }).isMet).toBe(false);
});

test('a board is offered only the goals that need the cells which are taken out', () => {
  const kindsFor = (whole, lacking, time) =>
    finish(deriveGoals(sceneOf(whole), sceneOf(lacking), time, 200, resources)).map((goal) => goal.kind);
  expect(kindsFor(GLIDER, GLIDER.slice(1), 8)).toEqual(['repeats', 'becomes', 'count']);
  expect(kindsFor(R_PENTOMINO, [], 50)).toEqual(['becomes', 'count', 'lasts']);
  expect(kindsFor([...R_PENTOMINO, { x: 2, y: 2 }, { x: 0, y: 2 }], R_PENTOMINO, 50)).toContain('count');
  expect(kindsFor([{ x: 0, y: 0 }], [], 5)).toEqual([]);
});
