// The small calculations behind what is shown: previews, help, labels, specks and traced pictures.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { clausesOf } from '../../src/analysis/clauses.ts';
import { escapesFrom } from '../../src/analysis/escapes.ts';
import { patchOf, pointsOf } from '../../src/analysis/patch.ts';
import { findIsolatedSamples } from '../../src/canvas/cells/isolated-samples.ts';
import { stepOnTorus } from '../../src/features/library/model/animations.ts';
import { dotsFrom } from '../../src/features/create/model/dots.ts';
import { foregroundOf, trace } from '../../src/features/create/model/tracing.ts';
import { overlap } from '../../src/life/geometry/geometry.ts';
import { placeBeside } from '../../src/life/geometry/placing.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { LIFE } from '../../src/life/rules/rule.ts';
import { bounded, finish, named, sceneOf, soupOf } from '../support/life.ts';
import { naiveRun, setOf, sorted } from '../support/naive.ts';

test('a preview on a torus steps as the reference does', () => {
  const side = fc.integer({ min: 3, max: 20 });
  fc.assert(
    fc.property(fc.nat(), side, side, (seed, width, height) => {
      const soup = soupOf(seed, width, height);
      let patch = patchOf(soup.map(({ x, y }) => ({ x: x - 4, y: y - 7 })));
      for (let i = 0; i < 5; i++) patch = stepOnTorus(patch, LIFE, { x: -4, y: -7, width, height });
      const cells = pointsOf(patch).map(({ x, y }) => ({ x: x + 4, y: y + 7 }));
      expect(sorted(setOf(cells))).toEqual(sorted(naiveRun(setOf(soup), LIFE, bounded(width, height, true), 5)));
    }),
  );
});

test.each([
  ['B3/S23', 'lonely 01, survives 23, crowded 45678, born 3'],
  ['B2/S', 'lonely 012345678, born 2'],
  ['B3/S012345678', 'survives 012345678, born 3'],
  ['B2/S34H', 'lonely 012, survives 34, crowded 56, born 2'],
  ['B2n3/S23-q', 'lonely 01, survives 23?, crowded 345678?, born 23?'],
])('Help explains %s as %s', (text, expected) => {
  const rule = parseRule(text);
  const clauses = clausesOf(rule);
  expect(clauses.map(({ kind, counts, byShape }) => `${kind} ${counts.join('')}${byShape ? '?' : ''}`).join(', ')).toBe(
    expected,
  );
  for (const { kind, example } of clauses)
    expect([(example & 16) > 0, rule.table[example] > 0]).toEqual([
      kind !== 'born',
      kind === 'born' || kind === 'survives',
    ]);
});

test('a label stays in bounds, and covers neither its subject nor anything else', () => {
  const [place, length] = [fc.integer({ min: -50, max: 300 }), fc.integer({ min: 1, max: 120 })];
  const rect = fc.record({ x: place, y: place, width: length, height: length });
  let placed = 0;
  fc.assert(
    fc.property(rect, rect, fc.array(rect, { maxLength: 4 }), (subject, size, others) => {
      const label = placeBeside(subject, size, { width: 300, height: 300 }, others);
      if (!label) return;
      placed++;
      expect([subject, ...others].filter((other) => overlap(label, other))).toEqual([]);
      expect(
        Math.min(label.x, label.y, 300 - label.x - label.width, 300 - label.y - label.height),
      ).toBeGreaterThanOrEqual(0);
    }),
  );
  expect(placed).toBeGreaterThan(10);
});

test('a lone sample is a speck, even in a corner, and the edge of a crowd is not', () => {
  const samples = new Uint8Array(100 * 60);
  for (let row = 20; row < 33; row++) samples.fill(200, row * 100 + 40, row * 100 + 57);
  samples[0] = samples[5999] = 120;
  const specks = [];
  findIsolatedSamples({ x: 0, y: 0, columns: 100, rows: 60, shrink: 4 }, samples, (...at) => specks.push(String(at)));
  expect(specks).toEqual(['0,0', '99,59']);
});

test.each([
  ['a glider that is leaving is left out', [...named('Block'), ...named('Glider', 90, 90)], 1, 2],
  ['one that is coming is not', [...named('Block', 90, 90), ...named('Glider')], 0, 92],
  ['ships that are all there is stay', [...named('Glider'), ...named('Glider', 90, 0)], 0, 93],
])('%s', (_, cells, ships, width) => {
  expect(finish(escapesFrom(sceneOf(cells)))).toMatchObject({ ships, rest: { width } });
});

describe('tracing', () => {
  const ARROW = ['.....', '..#..', '.###.', '.....'];
  const pixelsOf = (rows, colours) => ({
    width: rows[0].length,
    height: rows.length,
    data: rows.flatMap((line) => line.split('').flatMap((symbol) => colours[symbol])),
  });
  const grey = (level, alpha = 255) => [level, level, level, alpha];

  test.each([
    ['dark on light', grey(0), grey(255)],
    ['light on dark', grey(255), grey(0)],
    ['faint pencil on paper', grey(180), grey(200)],
    ['black on nothing', grey(0), grey(0, 0)],
    ['white on nothing', grey(255), grey(0, 0)],
  ])('%s gives the same cells, with or without shading', (_, subject, background) => {
    const ink = foregroundOf(pixelsOf(ARROW, { '#': subject, '.': background }));
    for (const shading of [false, true]) {
      const { dots, size } = dotsFrom(trace(ink, { threshold: 0.5, shading }));
      expect([sorted(setOf(dots)), size]).toEqual([sorted(['1,0', '0,1', '1,1', '2,1']), { width: 3, height: 2 }]);
    }
    expect(trace(ink, { threshold: 0.5, invert: true })).toHaveLength(16);
  });

  test('the threshold cuts a gradient, and shading scatters a grey', () => {
    const ramp = { width: 10, height: 1, amounts: Array.from({ length: 10 }, (_, i) => (i + 0.5) / 10) };
    expect([0.2, 0.7].map((threshold) => trace(ramp, { threshold }).length)).toEqual([8, 3]);
    const flat = { width: 20, height: 20, amounts: Array(400).fill(0.45) };
    expect(trace(flat, { threshold: 0.5 })).toEqual([]);
    expect(trace(flat, { threshold: 0.5, shading: true }).length / 400).toBeCloseTo(0.43, 1);
  });

  test('a blank picture has no cells', () => {
    expect(trace(foregroundOf(pixelsOf(['..', '..'], { '.': grey(90) })), { threshold: 0.5 })).toEqual([]);
  });
});
