import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LIFE } from '../../src/life/rules/rule.ts';
import { Universe } from '../../src/life/universe.ts';
import {
  INTERRUPTED_ENGINES,
  interruptedRuns,
  largeFields,
  soups,
  sparseFields,
} from '../support/engine-properties.ts';
import { bounded, finish, GLIDER, KERNELS, listOf, resourcesFor, sceneOf } from '../support/life.ts';
import { naiveRun, setOf, sorted } from '../support/naive.ts';

test('sparse fields, at the edges of tiles and anywhere, equal the reference in every engine', () =>
  fc.assert(sparseFields, { numRuns: 400 }));

test('fields of thousands of tiles equal the reference in every engine', () => fc.assert(largeFields, { numRuns: 2 }));

test('soups equal the reference in every engine', () => fc.assert(soups, { numRuns: 40 }));

describe.each(KERNELS)('with the $name kernel', (kernels) => {
  test.each(INTERRUPTED_ENGINES)('%s stays right through dropped requests and edits', (_, algorithm, board) =>
    fc.assert(interruptedRuns(kernels, algorithm, board), { numRuns: 12 }),
  );

  test('a wrapped board takes a longer stride after a round was interrupted', () => {
    const board = bounded(1100, 1100, true);
    const points = GLIDER.map(({ x, y }) => ({ x: x + 1097, y: y + 1097 }));
    const universe = new Universe(sceneOf(points, { board }), resourcesFor(kernels, 2 ** 28, 5));
    universe.advanceTo(1n).next();
    expect(universe.generation).toBe(0n);
    finish(universe.advanceTo(8n));
    expect(listOf(universe.scene.cells)).toEqual(sorted(naiveRun(setOf(points), LIFE, board, 8)));
  });
});
