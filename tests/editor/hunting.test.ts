import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { advance, census, hunt, soup } from '../../src/core.ts';
import { collected, exhibitOf, stillToFind } from '../../src/editor/hunt/cards.ts';
import { Collection, collectionAsCsv } from '../../src/editor/hunt/collection.ts';
import { Hunter } from '../../src/editor/hunt/hunter.ts';
import { openSoup } from '../../src/editor/hunt/open-soup.ts';
import { applyRuleText } from '../../src/editor/rules/change-rule.ts';
import { LIFE } from '../../src/life/rules/rule.ts';
import { Profile } from '../support/profile.ts';
import { row, setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();

/** The clock stands still in these tests, so a worker's time is made to be up after every soup. */
function hunterFor({ editor }) {
  const runQuietly = (label, signal, work) =>
    editor.tasks.runQuietly(label, signal, (call) => work((method, rule, stretch) => call(method, rule, stretch, 0)));
  return new Hunter({ ...editor, tasks: { runQuietly } });
}

/** Lets a hunt go on until it has so many soups, or has ended itself, and then does something to it. */
function until(tab, hunter, soups, act) {
  return tab.do(
    () =>
      new Promise((done) => {
        const stop = hunter.state.subscribe(({ haul, problem }) => {
          if (haul.soups < soups && !problem) return;
          stop();
          queueMicrotask(() => done(act()));
        });
      }),
  );
}

const countsOf = (finds) => finds.map(({ apgcode, count }) => [apgcode, count]);

test('a hunt that rests and goes on misses no soup and counts none twice, and its finds outlast a reload', async () => {
  const tab = await TestEditor.blank();
  const hunter = hunterFor(tab);
  hunter.start('C1', 'lifecanvas_', 1);
  await until(tab, hunter, 4, () => hunter.setResting(true));
  expect([hunter.state.getState().status, hunter.state.getState().haul.soups]).toEqual(['resting', 4]);
  hunter.setResting(false);
  await until(tab, hunter, 10, () => hunter.stop());
  const { haul } = hunter.state.getState();
  vi.useRealTimers();
  expect(countsOf(haul.finds)).toEqual(countsOf(await hunt({ root: 'lifecanvas_', count: 10 })));
  expect(haul.longLived[0].lifespan).toBeGreaterThan(1000);

  await hunter.collection.save();
  const [page] = await new Collection(tab.profile.findShelf).pages();
  expect([page.soups, countsOf(page.finds)]).toEqual([10, countsOf(haul.finds)]);
});

test('each worker has soups of its own', async () => {
  const tab = await TestEditor.blank();
  const hunter = hunterFor(tab);
  hunter.start('C1', 'a', 3);
  await until(tab, hunter, 6, () => hunter.stop());
  const numbers = hunter.state.getState().haul.longLived.map(({ seed }) => Math.floor(seed.slice(1) / 2000));
  expect(new Set(numbers)).toEqual(new Set([0, 1, 2]));
});

test('under a rule that explodes it says so and stops', async () => {
  const tab = await TestEditor.blank();
  await tab.do((editor) => applyRuleText(editor, 'B12345678/S012345678'));
  const hunter = hunterFor(tab);
  hunter.start('C1', '', 1);
  await until(tab, hunter, Infinity, () => {});
  expect(hunter.state.getState()).toMatchObject({ status: 'stopped', problem: expect.stringContaining('explode') });
});

test("a card opens its soup, framed on where the object forms, and one's own board comes back", async () => {
  const tab = await TestEditor.blank();
  await tab.drawRow(3, 5, 3);
  const ship = { kind: 'spaceship', apgcode: 'xq4_6frc', name: 'lightweight spaceship', period: 4, dx: 2, dy: 0 };
  await tab.do((editor) => openSoup(editor, { rule: LIFE, symmetry: 'C1', seed: 'lifecanvas_80' }, ship));
  const { x, y, width, height } = tab.ui.spotlight;
  const { centre } = tab.editor.viewport;
  expect(Math.hypot(centre.x - x - width / 2, centre.y - y - height / 2)).toBeLessThan(3);
  await tab.takeOffer();
  await tab.do(({ playback }) => playback.goTo('+20'));
  await tab.do(({ selection }) => selection.set({ x: x - 10, y: y - 10, width: width + 20, height: height + 20 }));
  await tab.key('i');
  expect(tab.ui.census.objects.map(({ name }) => name)).toContain('lightweight spaceship');
  await tab.click('leaveVisit');
  expect([await tab.cells(), tab.ui.spotlight]).toEqual([row(3, 5, 3), null]);
});

const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/stored/${name}.json`, 'utf8'));
const STORED = fixture('finds-v1');

function profileWithFinds(record = STORED) {
  const profile = new Profile();
  profile.finds.set(`${record.rule} ${record.symmetry}`, record);
  return profile;
}

test('a collection of version 1 opens whole, rarest first, with what is still to find', async () => {
  const pages = await new Collection(profileWithFinds().findShelf).pages();
  expect(pages).toEqual([STORED]);
  const cards = collected(pages, LIFE);
  expect(cards.map(({ name }) => name)).toEqual(['lightweight spaceship', 'block']);
  const missing = stillToFind(cards, LIFE);
  expect(missing.map(({ name }) => name)).toContain('pulsar');
  expect(missing.map(({ name }) => name)).not.toContain('block');
  expect(missing.every(exhibitOf)).toBe(true);
});

test.each(['finds-v1-lifelib-seed', 'finds-v2'])(
  'the seeds of %s open the soups that had its finds, before and after more is saved',
  async (name) => {
    const stored = fixture(name);
    const collection = new Collection(profileWithFinds(stored).findShelf);
    const [page] = await collection.pages();
    collection.add({ ...page, soups: 0, finds: [], longLived: [] });
    await collection.save();
    expect(await collection.pages()).toEqual([{ ...page, version: 2 }]);

    vi.useRealTimers();
    const counts = new Map();
    for (const seed of new Set([...page.finds.flatMap(({ seeds }) => seeds), page.longLived[0].seed])) {
      const ending = await advance(await soup(seed, { symmetry: page.symmetry }), 1000);
      for (const { apgcode, count } of await census(ending)) counts.set(apgcode, (counts.get(apgcode) ?? 0) + count);
    }
    expect(counts).toEqual(new Map(countsOf(stored.finds)));
  },
);

test('two tabs add to one collection, and storage that fails loses nothing', async () => {
  const profile = profileWithFinds();
  const [ours, theirs] = [0, 1].map(() => new Collection(profile.findShelf));
  for (const collection of [ours, theirs]) collection.add(STORED);
  await theirs.save();
  profile.trouble = 'full';
  await expect(ours.save()).rejects.toThrow();
  profile.trouble = null;
  expect((await ours.pages())[0].soups).toBe(3600);
  await ours.save();
  expect(profile.finds.get('B3/S23 C1')).toMatchObject({
    version: 2,
    soups: 3600,
    finds: [{ count: 24_000 }, { count: 9 }],
  });
});

test('a record of a later version is left as it is', async () => {
  const later = { ...STORED, version: 3 };
  const profile = profileWithFinds(later);
  const collection = new Collection(profile.findShelf);
  collection.add(STORED);
  await expect(collection.save()).rejects.toThrow('cannot be read');
  expect(profile.finds.get('B3/S23 C1')).toEqual({ ...STORED, version: 3 });
});

test('a typed seed stays text in the CSV', () => {
  const page = { ...STORED, finds: [{ ...STORED.finds[0], seeds: ['=1+1,"x"'] }] };
  expect(collectionAsCsv([page])).toBe(
    'rule,symmetry,apgcode,name,kind,period,count,soups,seed\nB3/S23,C1,xs4_33,block,still life,1,8000,1200,"\'=1+1,""x"""\n',
  );
});
