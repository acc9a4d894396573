// A built-in pattern of several pieces is one object with its name, to Identify, Select and "What is this?".
import { expect, test } from 'vitest';
import { LIBRARY } from '../../src/features/library/model/entries.ts';
import { gliders } from '../../src/features/library/model/place-cells.ts';
import { measure } from '../../src/features/objects/model/measuring.ts';
import { patternOf } from '../../src/life/pattern/builder.ts';
import { libraryOf, namesIn, shownIn } from '../support/collections.ts';
import { decodeBoard, listOf, named } from '../support/life.ts';
import { run } from '../support/naive-patterns.ts';
import { setOf, sorted } from '../support/naive.ts';
import { setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();

const SNARK = named('Snark', 20, 10);
const { glider } = LIBRARY.find(({ name }) => name === 'Snark');
const BUSY_SNARK = run([...SNARK, ...gliders('SE', 20 + glider.x, 10 + glider.y, glider.age)], 60);

async function tabWith(points) {
  const tab = await TestEditor.blank({ board: 'infinite' });
  await tab.do(({ board }) => board.edit({ kind: 'stamp', cells: patternOf(points) }));
  return tab;
}

test.each([
  ['at rest', SNARK],
  ['at work', BUSY_SNARK],
])('Identify names a Snark %s, measures it as it is at rest, and finds its card', async (_, points) => {
  const tab = await tabWith(points);
  await tab.key('i');
  while (!tab.census) await tab.settle();
  const [snark, ...others] = tab.census.objects;
  expect([snark.name, snark.population, others]).toEqual(['Snark', points.length, []]);
  const { facts } = await tab.do((editor) => measure(editor, snark, new AbortController().signal));
  expect(facts).toContainEqual(['Cells', `${SNARK.length}`]);
  const { recognising } = await libraryOf(tab);
  await tab.do(() => recognising.showCardsOf(snark));
  expect(namesIn(await shownIn(tab))).toEqual(['Snark']);
});

test('a click on one piece of a Snark picks all of it', async () => {
  const tab = await tabWith([...SNARK, ...named('Block', 45, 12)]);
  await tab.key('v');
  await tab.drag([[SNARK[0].x, SNARK[0].y]]);
  while (!tab.ui.selection) await tab.settle();
  expect(tab.ui.selection.objects.map(({ name }) => name)).toEqual(['Snark']);
  const selected = decodeBoard(await tab.do(({ selection }) => selection.read())).scene.cells;
  expect(listOf(selected)).toEqual(sorted(setOf(SNARK)));
});
