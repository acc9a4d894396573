// @vitest-environment happy-dom
// A feature that the product does not have, added from one folder and one line in a list.
import '@testing-library/jest-dom/vitest';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { STUDIO_FEATURES } from '../../src/features/studio.ts';
import { PlayerContext } from '../../src/ui/context.ts';
import { RailTools } from '../../src/ui/rail/RailTools.tsx';
import { OpenDialog, OpenPanel } from '../../src/ui/screens.tsx';
import { peak } from '../example/peak/manifest.ts';
import { setUpEditors, TestEditor, watchFetchesOf } from '../support/test-editor.ts';

setUpEditors();
afterEach(cleanup);
watchFetchesOf(peak);

const features = [...STUDIO_FEATURES, peak];

/** The worker finds the tasks of the folders in `src/features`, and this stands in for that. */
const moreTasks = { peak: async () => (await import('../example/peak/tasks.ts')).tasks };

/** A row of four cells becomes a beehive of six, and a row of five grows to twenty. */
async function studioWithRow(length) {
  const tab = await TestEditor.blank({ features, moreTasks });
  await tab.drawRow(20, 19 + length, 20);
  return tab;
}

function show({ editor }) {
  render(
    <PlayerContext.Provider value={editor}>
      <RailTools areAllShown />
      <OpenPanel />
      <OpenDialog />
    </PlayerContext.Provider>,
  );
}

const press = (tab, name) => act(() => tab.do(() => fireEvent.click(screen.getByRole('button', { name }))));
const measure = (tab) => tab.with(peak, ({ handlers }) => handlers.measurePeak());
const storedPeaks = (tab) => tab.profile.recordsOf('peaks').all();

test('its button opens its panel, which shows what its task streams', async () => {
  const tab = await studioWithRow(5);
  show(tab);
  expect(tab.editor.features.contributionsOf(peak)).toBeUndefined();
  await press(tab, 'Peak population');
  await press(tab, 'Measure the peak');
  expect(screen.getByRole('region', { name: 'Peak' })).toContainElement(screen.getByLabelText('Climb'));
  // A stream advances by one update each time that the editor comes to rest.
  const shown = new Set();
  for (let rests = 0; rests < 8; rests++) {
    shown.add(screen.getByLabelText('Climb').textContent);
    await act(() => tab.settle());
  }
  expect([...shown].slice(-2)).toEqual(['5, 9, 12', '5, 9, 12, 20']);
});

test('it is in Find, by its keywords too', async () => {
  const tab = await studioWithRow(4);
  const [first] = (await tab.finder())('summit');
  expect(first).toMatchObject({ label: 'Peak population', key: 'u' });
  await tab.do(first.run);
  expect(tab.ui.panel.kind).toBe('peak');
});

test('it is in Help, and its key works', async () => {
  const tab = await studioWithRow(4);
  show(tab);
  await act(() => tab.key('?'));
  await press(tab, 'All shortcuts');
  expect(screen.getByText('Peak population', { selector: 'dt' }).nextElementSibling).toHaveTextContent('U');
  await act(() => tab.key('?', 'u'));
  expect(tab.ui.panel.kind).toBe('peak');
});

test('its store is in a backup, and is merged from one without loading the feature', async () => {
  const high = await studioWithRow(5);
  const low = await studioWithRow(4);
  for (const tab of [high, low]) {
    await measure(tab);
    await tab.backUp();
  }
  expect(high.toast).toBe('Backed up 1 board and 1 peak.');

  const fresh = await TestEditor.open({ features });
  const seen = [];
  for (const from of [low, high, low]) {
    await fresh.withFiles((files) => files.openFiles(from.downloads));
    seen.push(...(await storedPeaks(fresh)));
  }
  expect(seen).toEqual([6, 20, 20].map((population) => ({ version: 1, rule: 'B3/S23', population })));
  expect(fresh.editor.features.contributionsOf(peak)).toBeUndefined();
});

test('a restore leaves a record of a later release alone, and says that it could not store its own', async () => {
  const from = await studioWithRow(4);
  await measure(from);
  await from.backUp();
  const to = await TestEditor.open({ features });
  await to.profile.recordsOf('peaks').put('B3/S23', { version: 2 });
  await to.withFiles((files) => files.openFiles(from.downloads));
  expect(await storedPeaks(to)).toEqual([{ version: 2 }]);
  expect(to.ui.dialog.news.text).toContain(
    'Some of the peaks here are damaged, or from a newer LifeCanvas. It could not store 1 peak',
  );
});
