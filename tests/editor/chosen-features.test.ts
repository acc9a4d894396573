import { expect, test } from 'vitest';
import { base } from '../../src/api/features/base.ts';
import { joinFeatures } from '../../src/api/features/life-feature.ts';
import * as offered from '../../src/features.ts';
import { STUDIO_FEATURES } from '../../src/features/studio.ts';
import { byFeatureId } from '../../src/tasks/task-loaders.ts';
import { studioShell } from '../../src/ui/studio-shell.ts';
import { FEATURE_TASKS } from '../../src/worker/feature-tasks.ts';
import { setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();

test('together, the features that a host can choose are the whole studio', () => {
  const { manifests, modules } = joinFeatures([...Object.values(offered), base]);
  expect(new Set(manifests)).toEqual(new Set(STUDIO_FEATURES));
  expect(Object.keys(byFeatureId(modules)).sort()).toEqual(Object.keys(FEATURE_TASKS).sort());
});

test('anything else in the list is a clear error', () => {
  for (const wrong of ['library', undefined, {}]) expect(() => joinFeatures([wrong])).toThrow(/lifecanvas\/features/);
});

const CHOICES = [['nothing', []], ...Object.entries(offered).map(([name, feature]) => [name, [feature]])];

test.each(CHOICES)('with %s alone, no command needs what is left out', async (_, chosen) => {
  const { manifests, modules } = joinFeatures([base].concat(chosen));
  const leftOut = Object.fromEntries(Object.keys(FEATURE_TASKS).map((id) => [id, undefined]));
  const moreTasks = { ...leftOut, ...byFeatureId(modules) };
  const tab = await TestEditor.open({ features: manifests, moreTasks, pattern: 'bo$2bo$3o!' });
  const { commands, features, ui } = tab.editor;
  const situations = [async () => {}, () => tab.key('1'), () => tab.do(() => commands.run('selectAll'))];
  let commandsRun = 0;
  for (const enter of situations) {
    for (const command of commands.all.filter(({ name }) => !['clear', 'cut', 'delete', 'randomize'].includes(name))) {
      await tab.do(() =>
        ui.patch({ dialog: null, panel: null, page: null, stamp: null, selection: null, tool: 'draw' }),
      );
      // Earlier commands leave cells behind, on which a search could take very long.
      if (!(command.name in studioShell.commands)) await tab.do(({ load }) => load('2o$2o!'));
      await enter();
      if (!commands.isAvailable(command)) continue;
      await tab.do(() => commands.run(command.name, command.keys?.[0]));
      await tab.do(() => tab.editor.playback.pause());
      commandsRun++;
      if (tab.ui.dialog) expect(features.openDialog(), command.name).toBeDefined();
      if (tab.ui.panel) expect(features.openPanel(), command.name).toBeDefined();
    }
  }
  expect(commandsRun).toBeGreaterThan(60);
  expect(
    tab.told.filter((text) => /no (?:task|command|handler)|No feature|not a function|undefined/.test(text)),
  ).toEqual([]);
});
