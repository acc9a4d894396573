// The host of features: when it loads them, the order of commands, and what a failed load does.
import { expect, test } from 'vitest';
import { studioShell } from '../../src/ui/studio-shell.ts';
import { STUDIO_FEATURES } from '../../src/features/studio.ts';
import { setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();

/** A feature whose code comes, or fails to, when the test says so. */
function slowFeature(manifest = {}) {
  const log = [];
  const fetches = [];
  const start = () => {
    log.push('started');
    return { handlers: { note: (key) => log.push(`note ${key}`) } };
  };
  const feature = {
    id: 'slow',
    commands: { note: { label: 'Note' }, atOnce: { label: 'At once', run: () => log.push('at once') } },
    panels: { slow: { title: 'Slow' } },
    load: () => new Promise((resolve, reject) => fetches.push({ arrive: () => resolve({ start }), fail: reject })),
    ...manifest,
  };
  return { feature, log, fetches };
}

async function openWith(manifest?) {
  const slow = slowFeature(manifest);
  const tab = await TestEditor.open({ features: [studioShell, slow.feature] });
  return { tab, ...slow };
}

test('the first screen loads no feature', async () => {
  const { features } = (await TestEditor.open()).editor;
  expect(STUDIO_FEATURES.filter((feature) => features.contributionsOf(feature))).toEqual([studioShell]);
});

test('every feature has a handler, a panel and a dialog for each that its manifest names, and no others', async () => {
  const tab = await TestEditor.open();
  for (const feature of STUDIO_FEATURES.filter(({ load }) => load)) {
    const started = await tab.with(feature, (contributions) => contributions);
    const namesIn = (table = {}) => Object.keys(table).sort();
    const { commands = {}, panels, dialogs, stores = [], provides = [], hasPage } = feature;
    expect(namesIn(started.handlers)).toEqual(namesIn(commands).filter((name) => !commands[name].run));
    expect(namesIn(started.panels)).toEqual(namesIn(panels));
    expect(namesIn(started.dialogs)).toEqual(namesIn(dialogs));
    expect(namesIn(started.backups)).toEqual(stores.flatMap((store) => (store.hasOwnBackup ? store.name : [])));
    expect(provides.filter((name) => !started[name])).toEqual([]);
    expect(Boolean(started.Page)).toBe(Boolean(hasPage));
  }
});

test('commands wait behind one whose feature is loading, and keep their order', async () => {
  const { tab, log, fetches } = await openWith();
  const { commands } = tab.editor;
  commands.run('atOnce');
  commands.run('note', 'a');
  commands.run('atOnce');
  commands.run('note', 'b');
  expect([log, fetches.length]).toEqual([['at once'], 1]);
  await tab.do(() => fetches[0].arrive());
  expect(log).toEqual(['at once', 'started', 'note a', 'at once', 'note b']);
  commands.run('note', 'c');
  expect([log.at(-1), fetches.length]).toEqual(['note c', 1]);
});

test('a failed load is reported once, holds up no other command, and is tried again by the next', async () => {
  const { tab, log, fetches } = await openWith();
  let notices = 0;
  tab.editor.ui.subscribe(({ notice }, before) => (notices += Number(notice !== before.notice)));
  for (const name of ['note', 'note', 'atOnce', 'note']) tab.editor.commands.run(name);
  await tab.do(() => fetches[0].fail(new Error('No connection.')));
  expect([log, tab.notice, notices, fetches.length]).toEqual([['at once'], 'No connection.', 1, 1]);
  tab.editor.commands.run('note', 'again');
  await tab.do(() => fetches[1].arrive());
  expect(log).toEqual(['at once', 'started', 'note again']);
});

test('a panel whose code does not come is closed, with the reason', async () => {
  const { tab, fetches } = await openWith();
  tab.editor.ui.patch({ panel: { kind: 'slow' } });
  await tab.do(() => fetches[0].fail(new Error('No connection.')));
  expect([tab.ui.panel, tab.notice]).toEqual([null, 'No connection.']);
});

test('a feature is fetched when it comes to be needed, and after a failure only when that happens again', async () => {
  const { tab, log, fetches } = await openWith({ isNeeded: ({ brush }) => brush > 1 });
  const { ui } = tab.editor;
  expect(fetches).toHaveLength(0);
  ui.patch({ brush: 3 });
  await tab.do(() => fetches[0].fail(new Error('No connection.')));
  ui.patch({ brush: 5 });
  expect(fetches).toHaveLength(1);
  ui.patch({ brush: 1 });
  ui.patch({ brush: 3 });
  await tab.do(() => fetches[1].arrive());
  expect(log).toEqual(['started']);
});

test('a store that no manifest declares cannot be had', async () => {
  const { features } = (await TestEditor.open()).editor;
  expect(() => features.records('secrets')).toThrow('no backup would have it');
});

test('a studio with no features but its shell still paints, runs, randomizes under any rule and loads', async () => {
  const tab = await TestEditor.blank({ features: [studioShell] });
  await tab.drawRow(3, 5, 3);
  await tab.key('s');
  expect(await tab.cells()).toEqual(['4,2', '4,3', '4,4']);
  await tab.do(({ load }) => load('x = 3, y = 1, rule = B36/S23\n3o!'));
  expect([tab.ui.info.rule.text, tab.population]).toEqual(['B36/S23', 3]);
  await tab.key('r');
  expect([tab.toast, tab.notice, await tab.key('l')]).toEqual(['Randomized', undefined, false]);
});

test('keys that follow Annotate before its code has come are taken as its keys, so a word clears nothing', async () => {
  const tab = await TestEditor.blank();
  await tab.drawRow(3, 5, 3);
  const { commands } = tab.editor;
  const queue = (key) => commands.queueKey({ key, code: '', shift: false, mod: false, alt: false }, 'full');
  expect(queue('Enter')).toBe(false);
  commands.run('annotate');
  expect(['Enter', 'c', 'F5'].map(queue)).toEqual([true, true, false]);
  await tab.settle();
  expect([tab.marks.map(({ kind }) => kind), tab.population]).toEqual([['label'], 3]);
});
