import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writePattern } from '../../src/core.ts';
import { LIFE } from '../../src/life/rules/rule.ts';
import { PLANE } from '../../src/life/topology/board.ts';
import { anyCells, sceneOf, soupOf } from '../support/life.ts';
import { naiveRun, pointsIn, setOf } from '../support/naive.ts';
import { setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();

const opened = (cells) => TestEditor.open({ pattern: writePattern(sceneOf(cells), 'rle') });
const shownBox = (tab) => {
  const { box } = tab.editor.live.getState();
  return box && [Number(box.width), Number(box.height)];
};

function naiveBox(points) {
  const side = (axis) =>
    Math.max(...points.map((cell) => cell[axis])) - Math.min(...points.map((cell) => cell[axis])) + 1;
  return points.length > 0 ? [side('x'), side('y')] : null;
}

test("the box in the header is the reference's, while the board runs", () =>
  fc.assert(
    fc.asyncProperty(anyCells, fc.integer({ min: 1, max: 8 }), async (cells, generations) => {
      const tab = await opened(cells);
      await tab.play(generations);
      expect(shownBox(tab)).toEqual(naiveBox(pointsIn(naiveRun(setOf(cells), LIFE, PLANE, tab.generation))));
    }),
    { numRuns: 15 },
  ));

test('a run that has been large has no box until it pauses, though it shrinks', async () => {
  const tab = await opened(soupOf(1, 130, 130));
  await tab.key(' ');
  await tab.wait(3000);
  expect([tab.population < 5000, shownBox(tab)]).toEqual([true, null]);
  await tab.key(' ');
  expect(shownBox(tab)).toEqual(naiveBox(pointsIn(await tab.cells())));
});
