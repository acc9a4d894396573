// The form of a saved board that links use for scattered copies of a few shapes.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { listShapes } from '../../src/features/share/worker/list-shapes.ts';
import { encodeBoard } from '../../src/formats/stored/saved-board.ts';
import { decodeShapeList, encodeShapeList } from '../../src/formats/stored/shape-list.ts';
import { PatternError } from '../../src/life/errors.ts';
import { translate } from '../../src/life/pattern/pattern.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { anyCells, decodeBoard, listOf, resourcesFor, sceneOf, soupOf } from '../support/life.ts';
import { setOf, sorted } from '../support/naive.ts';

const layout = { kind: 'infinite', cellPx: 12 };
const listed = (scene) =>
  listShapes({ board: encodeBoard({ scene, layout, viewpoint: null }) }, { resources: resourcesFor() });

test('any cells, anywhere, come back whole with all that the board says', () =>
  fc.assert(
    fc.property(anyCells, fc.bigInt(-(2n ** 90n), 2n ** 90n), (points, offset) => {
      const near = sceneOf(points, { name: 'Far', generation: 7n, annotations: { stop: 9 } });
      const { scene } = decodeBoard(listed({ ...near, cells: translate(near.cells, offset, -offset) }));
      expect(scene).toMatchObject({ name: 'Far', generation: 7n, annotations: { stop: 9 } });
      expect(listOf(translate(scene.cells, -offset, offset))).toEqual(sorted(setOf(points)));
    }),
  ));

test('cells with further states, or too far apart, are left to the tree', () => {
  expect(listed(sceneOf([{ x: 0, y: 0, state: 2 }], { rule: parseRule('/2/3') }))).toBeNull();
  expect(
    listed(
      sceneOf([
        { x: 0, y: 0 },
        { x: 2 ** 50, y: 0 },
      ]),
    ),
  ).toBeNull();
});

test('a list that is garbled, or that would be too many cells, is called damaged', () => {
  const square = soupOf(1, 30, 30, 1);
  expect(() => decodeShapeList(encodeShapeList([{ cells: square, places: square }]))).toThrow('damaged');
  fc.assert(
    fc.property(fc.int32Array({ maxLength: 12 }), (words) => {
      const failure = (() => {
        try {
          return void decodeShapeList(words);
        } catch (error) {
          return error;
        }
      })();
      expect(failure === undefined || failure instanceof PatternError).toBe(true);
    }),
    { numRuns: 500 },
  );
});
