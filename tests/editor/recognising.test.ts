// What a collection's patterns are measured to be, and how the search, Identify and "What is this?" use that.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { grows } from '../../src/analysis/census/describe.ts';
import { ORIENTATIONS } from '../../src/analysis/symmetries.ts';
import { unpackTexts } from '../../src/features/library/model/collections/stored-types.ts';
import { tasks } from '../../src/features/library/tasks.ts';
import { patternOf } from '../../src/life/pattern/builder.ts';
import { libraryOf, namesIn, openFiles, shownIn, untilMeasured, zipOf } from '../support/collections.ts';
import { rleOf } from '../support/exports.ts';
import { cornered } from '../support/greetings.ts';
import { finish, GLIDER, named, picture, resourcesFor, soupOf } from '../support/life.ts';
import { firstReturn, gunPeriodOf, run } from '../support/naive-patterns.ts';
import { setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();

const moved = (points, dx, dy) => points.map(({ x, y }) => ({ x: x + dx, y: y + dy }));
const fileOf = (name, points, rule = 'B3/S23', note = '') => rleOf(cornered(points), rule, `#N ${name}\n#C ${note}\n`);

/** A barber pole and a barge that are too long to have names of their own, and a shape that never repeats. */
const POLE = picture(
  'OO............',
  'O.O...........',
  '..............',
  '..O.O.........',
  '..............',
  '....O.O.......',
  '..............',
  '......O.O.....',
  '..............',
  '........O.O...',
  '..............',
  '..........O.O.',
  '...........OO.',
);
const BARGE = Array.from({ length: 9 }, (_, i) => [
  { x: i + 1, y: i },
  { x: i, y: i + 1 },
]).flat();
const SEED = picture('OOO.O', 'O..OO', '.OO..');

async function tabWith(files) {
  const tab = await TestEditor.blank({ board: 'infinite' });
  await openFiles(tab, zipOf(files));
  await untilMeasured(tab);
  tab.editor.ui.patch({ dialog: null });
  return tab;
}

const MINE = {
  'pole.rle': fileOf('Long pole', POLE),
  'barge.rle': fileOf('Canal boat', BARGE, 'B3/S23', 'It is not period 30.'),
  'seed.rle': fileOf('My seed', SEED, 'B3/S23', 'Said to make a period 30 oscillator.'),
  'cannon.rle': fileOf('Cannon', run(named('Gosper glider gun'), 77)),
  'high.rle': fileOf('High barge', [...BARGE, { x: 10, y: 9 }, { x: 9, y: 10 }], 'B36/S23'),
  'smoke.rle': fileOf('Smoker', named('Blinker puffer 1')),
};

async function measured(points) {
  const context = { resources: resourcesFor(), progress() {} };
  const files = [{ path: 'a.rle', file: new Blob([rleOf(cornered(points))]) }];
  const { value: batch } = await tasks.readCollection({ files, storedRules: [], onlyIfSeveral: false }, context).next();
  const [{ text }] = await unpackTexts(batch.packedTexts);
  return finish(tasks.measureCards({ patterns: [{ card: batch.cards[0], text }] }, context))[0].facts;
}

test("a pattern's kind, period and speed are the reference's, and its code is the same in any phase and turn", async () => {
  const names = [
    'Glider',
    'Pulsar',
    'Loaf',
    'Copperhead',
    'Lightweight spaceship',
    'Queen bee shuttle',
    'Gosper glider gun',
  ];
  const ash = fc.nat().map((seed) => run(soupOf(seed, 5, 5, 0.5), 40));
  const patterns = fc
    .oneof(
      fc.constantFrom(...names).map((name) => named(name)),
      ash,
    )
    .filter(({ length }) => length > 0 && length < 60);
  const property = fc.asyncProperty(
    patterns,
    fc.nat(45),
    fc.constantFrom(...ORIENTATIONS),
    async (points, age, orient) => {
      const facts = await measured(points);
      const motion = firstReturn(points, 60);
      if (motion) {
        const steps = Math.max(Math.abs(motion.dx), Math.abs(motion.dy));
        const stillKind = motion.period === 1 ? 'still life' : 'oscillator';
        expect([facts.kind, facts.period]).toEqual([steps > 0 ? 'spaceship' : stillKind, motion.period]);
        const [, cells, generations] = /^(\d*)c\/(\d+)$/.exec(facts.speed) ?? [0, '0', 1];
        expect(Number(cells || 1) / Number(generations)).toBeCloseTo(steps / motion.period);
      } else if (facts.kind) expect([facts.kind, facts.period]).toEqual(['gun', gunPeriodOf(points)]);
      const other = await measured(run(points, facts.kind ? age : 0).map(orient));
      expect(other).toEqual(facts);
    },
  );
  await fc.assert(property, { numRuns: 40 });
});

test('the search finds by measured facts, and trusts notes only where nothing was measured', async () => {
  const tab = await tabWith(MINE);
  const { contents } = await libraryOf(tab);
  const mine = (search) => namesIn(contents.search(search).items.filter(({ from }) => from === 'collection'));
  const expected = {
    'period 30': ['Cannon', 'My seed'],
    p2: ['Long pole'],
    gun: ['Cannon'],
    'period-30 guns': ['Cannon'],
    'still lifes': ['Canal boat', 'High barge'],
    puffer: ['Smoker'],
    '2c/4 orthogonal': ['Smoker'],
    'c/3': [],
    'b36/s23': ['High barge'],
    'rule 23/36': ['High barge'],
    highlife: ['High barge'],
    cannno: ['Cannon'],
    'canal baot': ['Canal boat'],
  };
  expect(Object.fromEntries(Object.keys(expected).map((search) => [search, mine(search).toSorted()]))).toEqual(
    expected,
  );

  const find = await tab.finder();
  expect(find('long pole')[0]).toMatchObject({ label: 'Long pole', kind: 'all.zip' });
  expect(find('cannno').map(({ label }) => label)).toContain('Cannon');
  expect(find('qqqq').map(({ label }) => label)).toEqual([
    expect.stringMatching(/LifeWiki's archive.*Golly's Patterns folder/),
  ]);
  await tab.do(() => find('oscillator').at(-1).run());
  expect(namesIn(await shownIn(tab))).toContain('Long pole');
});

test("Identify gives objects the collections' names in every phase and orientation, and only under their rule", async () => {
  const tab = await tabWith(MINE);
  const namesFor = async (points, rule) => {
    await tab.openText(rleOf(cornered(points), rule));
    await tab.do(({ features, commands }) =>
      features.loadProvided('patternCards').then(() => commands.run('identify')),
    );
    while (!tab.census) await tab.settle();
    return tab.census.objects.map(({ name }) => name).toSorted();
  };
  for (const [age, orient] of ORIENTATIONS.entries()) {
    const points = [...run(POLE, age), ...moved(BARGE, 40, 0), ...moved(SEED, 0, 40), ...moved(GLIDER, 60, 60)];
    expect(await namesFor(points.map(orient))).toEqual(['Canal boat', 'Long pole', 'My seed', 'glider']);
  }
  expect(await namesFor(BARGE, 'LifeHistory')).toEqual(['Canal boat']);
  expect(await namesFor(BARGE, 'B36/S23')).toEqual([undefined]);
});

test("a gun's, a puffer's and a rake's card is found at any age and in any orientation, and no other's", async () => {
  const names = ['Period-22 gun', 'Gosper glider gun', 'Blinker puffer 1', 'Space rake', 'Backward space rake'];
  const tab = await tabWith(Object.fromEntries(names.map((name) => [`${name}.rle`, fileOf(name, named(name))])));
  const { recognising } = await libraryOf(tab);
  const property = fc.asyncProperty(fc.nat(60), fc.constantFrom(...ORIENTATIONS), async (age, orient) => {
    for (const name of names) {
      await tab.openText(rleOf(cornered(run(named(name), age).map(orient))));
      await tab.do(({ commands }) => commands.run('identify'));
      while (!tab.census) await tab.settle();
      await tab.do(() => recognising.showCardsOf(tab.census.objects.find(grows)));
      expect(namesIn((await shownIn(tab)).filter(({ from }) => from === 'collection'))).toEqual([name]);
      tab.editor.ui.patch({ dialog: null, panel: null });
    }
  });
  await fc.assert(property, { numRuns: 4, examples: [[7, ORIENTATIONS[1]]] });
});

test('a picked object has its name from a collection', async () => {
  const tab = await tabWith(MINE);
  await tab.do(({ board }) => board.edit({ kind: 'stamp', cells: patternOf(moved(BARGE, 5, 5)) }));
  await tab.key('v');
  await tab.drag([[6, 5]]);
  while (!tab.ui.selection) await tab.settle();
  expect(tab.ui.selection.objects.map(({ name }) => name)).toEqual(['Canal boat']);
});

test('"What is this?" finds the cards of a selection, or says that there are none', async () => {
  const tab = await tabWith(MINE);
  const { browsing, recognising } = await libraryOf(tab);
  const answerFor = async (points) => {
    await tab.openText(rleOf(cornered(points)));
    await tab.key('Mod+a');
    await tab.do(() => recognising.whatIsSelected());
    return [browsing.state.getState().tab.sentence, ...namesIn(await shownIn(tab))];
  };
  expect(await answerFor(run(named('Gosper glider gun'), 14).map(ORIENTATIONS[6]))).toEqual([
    'This is: Gosper glider gun.',
    'Gosper glider gun',
    'Cannon',
  ]);
  expect(await answerFor(run(POLE, 1))).toEqual(['This is: Long pole.', 'Long pole']);
  expect(await answerFor(named('Glider heart').map(ORIENTATIONS[2]))).toEqual([
    'This is: Glider heart.',
    'Glider heart',
  ]);
  const [sentence, ...cards] = await answerFor([...BARGE, ...named('Loaf', 30)]);
  expect(sentence).toMatch(/^The selection holds: (?:Canal boat, loaf|loaf, Canal boat)\.$/);
  expect(new Set(cards)).toEqual(new Set(['Canal boat', 'Loaf']));
  expect(await answerFor(BARGE.slice(0, 16))).toEqual([
    'This is: 16-cell still life. The Library has no card for that.',
  ]);
});
