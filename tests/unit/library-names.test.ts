import { describe, expect, test } from 'vitest';
import { identifyByName } from '../../src/analysis/census/census.ts';
import { ORIENTATIONS } from '../../src/analysis/census/symmetries.ts';
import { identifyWithin } from '../../src/analysis/census/within.ts';
import { census } from '../../src/core.ts';
import { aged } from '../../src/editor/library/arrange.ts';
import { LIBRARY } from '../../src/editor/library/entries.ts';
import { rowsOf, summaryOf } from '../../src/editor/tools/census-rows.ts';
import { labelOf } from '../../src/editor/tools/label.ts';
import { modulo } from '../../src/life/bits.ts';
import { rectAround } from '../../src/life/geometry/geometry.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { bounded, finish, named, resourcesFor, sceneOf } from '../support/life.ts';

const inCategory = (...names) => LIBRARY.filter(({ category }) => names.includes(category));
const objectsIn = (points, rest = {}) => finish(identifyByName(sceneOf(points, rest), resourcesFor()));
const labelsIn = (points, rest = {}) => objectsIn(points, rest).map(labelOf);
const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

test.each(inCategory('Still lifes', 'Oscillators', 'Spaceships', 'Guns'))(
  '$name is called that, whatever its phase and orientation',
  ({ name, category, period = 1 }) => {
    let cells: readonly { x: number; y: number }[] = named(name);
    // Each phase takes the next orientation. The slowest gun takes 0.2 s to identify, so its phases are sampled.
    const stride = period > 100 ? 13 : 1;
    for (let phase = 0; phase < Math.max(period, 8); phase += stride, cells = aged(cells, stride)) {
      const labels = labelsIn(cells.map(ORIENTATIONS[phase % 8])).map(capitalised);
      const own = labels.filter((label) => category !== 'Guns' || label !== 'Glider');
      expect(own, `phase ${phase}`).toEqual([name]);
    }
  },
);

describe.each(inCategory('Methuselahs', 'Growers'))('$name', ({ name }) => {
  test('is one object with that name in every orientation, and has not settled', () => {
    for (const cells of ORIENTATIONS.map((orient) => named(name, 7, 3).map(orient))) {
      const objects = objectsIn(cells);
      expect(objects).toMatchObject([{ name, kind: 'unsettled', population: cells.length }]);
      expect(objects[0].rect).toEqual(rectAround(cells));
      expect(summaryOf(rowsOf(objects))).toBe(`1 ${name} (not settled)`);
    }
  });

  test("has no name in the core's census", async () => {
    const unsettled = (await census(sceneOf(named(name)))).filter(({ apgcode }) => apgcode.startsWith('zz_'));
    expect(unsettled).toMatchObject([{ apgcode: 'zz_UNSETTLED', name: 'not settled' }]);
  });
});

test('each name has a row of its own, whose key picks out its objects', () => {
  const names = ['Acorn', 'Acorn', 'Diehard', 'Block', 'Bi-gun', 'New gun 1'];
  const objects = objectsIn([...names.flatMap((name, i) => named(name, 300 * i, 0)), { x: 0, y: 300 }]);
  const rows = rowsOf(objects);
  expect(summaryOf(rows)).toBe(
    '1 Bi-gun, 1 block, 1 New gun 1, 1 Diehard (not settled), 2 Acorns (not settled), 1 region not settled',
  );
  for (const row of rows) expect(objects.filter(({ apgcode }) => apgcode === row.apgcode)).toEqual(row.objects);
});

test('a seed is named across a wrapped corner, and in a selection', () => {
  const points = named('Acorn', -3, -1).map(({ x, y }) => ({ x: modulo(x, 40), y: modulo(y, 30) }));
  expect(labelsIn(points, { board: bounded(40, 30, true) })).toEqual(['Acorn']);
  const selection = { x: 0, y: 0, width: 3, height: 3 };
  expect(finish(identifyWithin(sceneOf(named('Acorn')), selection, resourcesFor())).map(labelOf)).toEqual(['Acorn']);
});

test.each([
  ['with a cell missing', named('Acorn').slice(1), {}],
  ['with a cell to spare', [...named('Acorn'), { x: 9, y: 2 }], {}],
  ['a generation later', aged(named('Acorn'), 1), {}],
  ['under another rule', named('Acorn'), { rule: parseRule('B36/S23') }],
])('an acorn %s is not an acorn', (_, points, rest) => {
  expect(labelsIn(points, rest)).toEqual(['not settled']);
});
