import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { advance, census, hunt, soup } from '../../src/core.ts';
import { cardsOf, previewOf, longestLived, stillToFind, summaryOf } from '../../src/features/hunt/model/cards.ts';
import { Collection } from '../../src/features/hunt/model/collection.ts';
import { collectionAsCsv } from '../../src/features/hunt/model/csv.ts';
import { Hunter } from '../../src/features/hunt/model/hunter.ts';
import { openSoup } from '../../src/features/hunt/model/open-soup.ts';
import { allTotals, totalsUnder } from '../../src/features/hunt/model/totals.ts';
import { keyOf, ruleIdOf } from '../../src/features/hunt/model/stored-batch.ts';
import { applyRuleText } from '../../src/features/rules/model/change-rule.ts';
import { LIFE } from '../../src/life/rules/rule.ts';
import { Profile } from '../support/profile.ts';
import { hunt as huntFeature } from '../../src/features/hunt/manifest.ts';
import { row, setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();

/** The clock stands still in these tests, so a worker's time is made to be up after every soup. */
const hunterFor = (tab) => tab.with(huntFeature, ({ hunter }) => new Hunter(tab.editor, hunter.collection, 0));

/** Lets a hunt go on until it has so many soups, or has ended itself, and then does something to it. */
function until(tab, hunter, soups, act) {
  return tab.do(
    () =>
      new Promise((done) => {
        const stop = hunter.state.subscribe(({ results, problem }) => {
          if (results.soups < soups && !problem) return;
          stop();
          queueMicrotask(() => done(act()));
        });
      }),
  );
}

const countsOf = (finds) => finds.map(({ apgcode, count }) => [apgcode, count]);
const storedTotals = async (profile) => allTotals((await new Collection(profile.recordsOf('finds')).read()).batches);
const totalsOf = (total) => [total.soups, total.isExact, countsOf(total.finds)];

/** Hunts with one worker until the panel would show so many soups. */
async function huntUpTo(tab, soups, root = 'a', symmetry = 'C1', given?) {
  const hunter = given ?? (await hunterFor(tab));
  hunter.start(symmetry, root, 1);
  await until(tab, hunter, soups, () => hunter.stop());
  await hunter.collection.save().catch(() => {});
  return hunter;
}

/** What the soups leave, each searched once by the headless function, which keeps no collection. */
async function totalsOfFirst(count, root = 'a', symmetry = 'C1') {
  vi.useRealTimers();
  return [count, true, countsOf(await hunt({ root, count, symmetry }))];
}

async function backUp(tab) {
  await tab.backUp();
  return tab.downloads.at(-1);
}
const restore = (tab, file) => tab.withFiles((files) => files.openFiles([file]));

test('a hunt that rests and goes on misses no soup and counts none twice, and its finds outlast a reload', async () => {
  const tab = await TestEditor.blank();
  const hunter = await hunterFor(tab);
  hunter.start('C1', 'lifecanvas_', 1);
  await until(tab, hunter, 4, () => hunter.setPaused(true));
  expect([hunter.state.getState().status, hunter.state.getState().results.soups]).toEqual(['paused', 4]);
  hunter.setPaused(false);
  await until(tab, hunter, 10, () => hunter.stop());
  const { results } = hunter.state.getState();
  vi.useRealTimers();
  expect(countsOf(results.finds)).toEqual(countsOf(await hunt({ root: 'lifecanvas_', count: 10 })));
  expect(results.longLived[0].lifespan).toBeGreaterThan(1000);

  await hunter.collection.save();
  const [total] = await storedTotals(tab.profile);
  expect([total.soups, countsOf(total.finds)]).toEqual([10, countsOf(results.finds)]);
});

test('several workers search each soup once', async () => {
  const tab = await TestEditor.blank();
  const hunter = await hunterFor(tab);
  hunter.start('C1', 'a', 3);
  await until(tab, hunter, 20, () => hunter.stop());
  await hunter.collection.save();
  const { batches } = await hunter.collection.read();
  const soups = batches.find(({ first }) => first === 10).soups + 10;
  expect((await storedTotals(tab.profile)).map(totalsOf)).toEqual([await totalsOfFirst(soups)]);
});

test('a hunt goes on where it stopped after another symmetry, seed or rule, and after a reload', async () => {
  const tab = await TestEditor.blank();
  const hunter = await huntUpTo(tab, 3);
  await huntUpTo(tab, 2, '', 'C2_1', hunter);
  await huntUpTo(tab, 5, '', 'C1', hunter);
  expect(hunter.state.getState().earlierSoups).toBe(3);
  await tab.withRules((editor) => applyRuleText(editor, 'B36/S23'));
  await huntUpTo(tab, 1, 'a', 'C1', hunter);
  await tab.withRules((editor) => applyRuleText(editor, 'Life'));
  await huntUpTo(tab, 8, 'a', 'C1', hunter);
  await tab.reload();
  const { results, earlierSoups } = (await huntUpTo(tab, 12)).state.getState();
  const totals = await storedTotals(tab.profile);
  const expected = await totalsOfFirst(12);
  expect([earlierSoups, results.soups, countsOf(results.finds)]).toEqual([8, 12, expected[2]]);
  expect(totals.map(({ soups }) => soups)).toEqual([12, 2, 1]);
  expect(totals.slice(0, 2).map(totalsOf)).toEqual([expected, await totalsOfFirst(2, 'a', 'C2_1')]);
  // The soups a0 and a1 are listed under both symmetries.
  expect(longestLived(totals.slice(0, 2).map((total) => ({ ...total, longLived: totals[1].longLived })))).toHaveLength(
    4,
  );
});

test('two tabs that hunt with one seed at once count each soup once', async () => {
  const tab = await TestEditor.blank();
  const other = await tab.secondTab();
  await Promise.all([huntUpTo(tab, 12), huntUpTo(other, 7)]);
  expect((await storedTotals(tab.profile)).map(totalsOf)).toEqual([await totalsOfFirst(12)]);
});

test('the seeds "a" and "a1" both reach the soup a10, which counts once', async () => {
  const tab = await TestEditor.blank();
  await huntUpTo(tab, 3, 'a1');
  await huntUpTo(tab, 14, 'a');
  expect((await storedTotals(tab.profile)).map(totalsOf)).toEqual([await totalsOfFirst(14)]);
});

test('backups that go to and fro between two browsers count each soup once', async () => {
  const home = await TestEditor.blank();
  const school = await TestEditor.blank();
  await huntUpTo(home, 4);
  const early = await backUp(home);
  await huntUpTo(school, 12);
  for (const file of [await backUp(school), early, await backUp(school)]) await restore(home, file);
  expect((await huntUpTo(home, 14)).state.getState().earlierSoups).toBe(12);
  await restore(school, await backUp(home));
  const expected = await totalsOfFirst(14);
  for (const { profile } of [home, school]) expect((await storedTotals(profile)).map(totalsOf)).toEqual([expected]);
});

test('two rule files of one name have collections of their own', async () => {
  const tab = await TestEditor.blank();
  const rules = [];
  for (const [soups, survivor] of [
    [2, '1,0,0,0,0,1'],
    [3, '1,1,0,0,0,1'],
  ]) {
    const dies = 'var a={0,1}\nvar b=a\nvar c=a\nvar d=a\n';
    const table = `n_states:2\nneighborhood:vonNeumann\nsymmetries:rotate4\n${dies}${survivor}\n1,a,b,c,d,0\n`;
    await tab.withFiles((files) => files.pasteText(`@RULE Fade\n@TABLE\n${table}`));
    rules.push(tab.ui.info.rule);
    await huntUpTo(tab, soups);
  }
  const { batches } = await new Collection(tab.profile.recordsOf('finds')).read();
  expect(rules.map((rule) => totalsUnder(batches, ruleIdOf(rule))[0].soups)).toEqual([2, 3]);
});

test('a reset deletes the finds of one rule or of all, and the hunt then starts from its first soup', async () => {
  const tab = await TestEditor.blank({ profile: profileWithFinds() });
  await tab.withRules((editor) => applyRuleText(editor, 'B36/S23'));
  await huntUpTo(tab, 1);
  await tab.withRules((editor) => applyRuleText(editor, 'Life'));
  const hunter = await hunterFor(tab);
  hunter.start('C1', 'a', 1);
  await until(tab, hunter, 3, () => hunter.reset(tab.ui.info.rule));
  expect(hunter.state.getState()).toMatchObject({ status: 'stopped', results: { soups: 0 } });
  expect((await storedTotals(tab.profile)).map(({ rule }) => rule)).toEqual(['B36/S23']);
  await huntUpTo(tab, 2, 'a', 'C1', hunter);
  expect(hunter.state.getState()).toMatchObject({ earlierSoups: 0, results: { soups: 2 } });

  tab.profile.trouble = 'blocked';
  await expect(hunter.reset('all')).rejects.toThrow('Not all of the finds were deleted');
  tab.profile.trouble = null;
  await hunter.reset('all');
  expect(tab.profile.finds.size).toBe(0);
});

test('under a rule that explodes it says so and stops', async () => {
  const tab = await TestEditor.blank();
  await tab.withRules((editor) => applyRuleText(editor, 'B12345678/S012345678'));
  const hunter = await hunterFor(tab);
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
  expect(tab.census.objects.map(({ name }) => name)).toContain('lightweight spaceship');
  await tab.click('leavePreview');
  expect([await tab.cells(), tab.ui.spotlight]).toEqual([row(3, 5, 3), null]);
});

const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/stored/${name}.json`, 'utf8'));
const STORED = fixture('finds-v1');

function profileWithFinds(record = STORED) {
  const profile = new Profile();
  profile.finds.set(record.version < 3 ? `${record.rule} ${record.symmetry}` : keyOf(record), record);
  return profile;
}

test('a collection of version 1 opens whole, rarest first, with what is still to find', async () => {
  const totals = await storedTotals(profileWithFinds());
  expect(totals).toEqual([{ ...STORED, version: undefined, isExact: true }]);
  const cards = cardsOf(totals);
  expect(summaryOf(totals, cards)).toBe('2 kinds from 1,200 soups');
  expect(cards.map(({ name }) => name)).toEqual(['lightweight spaceship', 'block']);
  const missing = stillToFind(cards, LIFE);
  expect(missing.map(({ name }) => name)).toContain('pulsar');
  expect(missing.map(({ name }) => name)).not.toContain('block');
  expect(missing.every(previewOf)).toBe(true);
});

test.each(['finds-v1-lifelib-seed', 'finds-v2', 'finds-v3'])(
  'the seeds of %s open the soups that had its finds, here and through a backup',
  async (name) => {
    const stored = fixture(name);
    const from = await TestEditor.blank({ profile: profileWithFinds(stored) });
    const to = await TestEditor.blank();
    const [total] = await storedTotals(from.profile);
    const file = await backUp(from);
    for (const tab of [from, to, to]) {
      await restore(tab, file);
      expect([await storedTotals(tab.profile), tab.profile.finds.size]).toEqual([[total], 1]);
    }

    vi.useRealTimers();
    const counts = new Map();
    for (const seed of new Set([...total.finds.flatMap(({ seeds }) => seeds), total.longLived[0].seed])) {
      const ending = await advance(await soup(seed, { symmetry: total.symmetry }), 1000);
      for (const { apgcode, count } of await census(ending)) counts.set(apgcode, (counts.get(apgcode) ?? 0) + count);
    }
    expect(counts).toEqual(new Map(countsOf(stored.finds)));
  },
);

test('an older collection gains new seeds in full, and a seed that it has used is not counted again', async () => {
  const tab = await TestEditor.blank({ profile: profileWithFinds() });
  const summary = async () => {
    const totals = await storedTotals(tab.profile);
    return summaryOf(totals, cardsOf(totals));
  };
  await huntUpTo(tab, 2, 'a');
  expect(await summary()).toMatch(/ from 1,202 soups$/);
  const blocks = (await storedTotals(tab.profile))[0].finds[0].count;
  await huntUpTo(tab, 3, 'lifecanvas_');
  expect(await summary()).toMatch(/ from at least 1,202 soups$/);
  expect((await storedTotals(tab.profile))[0].finds[0].count).toBe(blocks);
  expect(tab.profile.finds.get('B3/S23 C1')).toEqual(fixture('finds-v1'));
});

test('finds that storage refuses are shown, go into a backup, and are stored once it works', async () => {
  const tab = await TestEditor.blank();
  tab.profile.trouble = 'full';
  const hunter = await huntUpTo(tab, 3);
  expect(tab.told).toContainEqual(expect.stringContaining('these finds last only until you leave'));
  await huntUpTo(tab, 5, 'a', 'C1', hunter);
  const other = await TestEditor.blank();
  await restore(other, await backUp(tab));
  tab.profile.trouble = null;
  await hunter.collection.save();
  const expected = await totalsOfFirst(5);
  for (const { profile } of [tab, other]) expect((await storedTotals(profile)).map(totalsOf)).toEqual([expected]);
});

test('a record of a later version is left as it is', async () => {
  const batch = fixture('finds-v3');
  const profile = profileWithFinds({ ...batch, version: 4 });
  const collection = new Collection(profile.recordsOf('finds'));
  collection.add(batch);
  await expect(collection.save()).rejects.toThrow('cannot be read');
  expect([...profile.finds.values()]).toEqual([{ ...batch, version: 4 }]);
});

test('a typed seed stays text in the CSV', () => {
  const total = { ...STORED, finds: [{ ...STORED.finds[0], seeds: ['=1+1,"x"'] }] };
  expect(collectionAsCsv([total])).toBe(
    'rule,symmetry,apgcode,name,kind,period,count,soups,seed\nB3/S23,C1,xs4_33,block,still life,1,8000,1200,"\'=1+1,""x"""\n',
  );
});
