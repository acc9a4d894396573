import * as v from 'valibot';
import type { OpenBoard } from '../../../editor/board/open-board.ts';
import type { Sizing } from '../../../editor/changes/sizing.ts';
import { allOrNone, type BackupStore } from '../../../editor/host/stores.ts';
import type { Services } from '../../../editor/services/services.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import { chosenSettings, storeSettings, validSettings } from '../../../editor/state/settings.ts';
import { countOf } from '../../../editor/text/numbers.ts';

export interface SettingsBackupDependencies extends Pick<SharedState, 'settings'> {
  services: Pick<Services, 'local'>;
  board: Pick<OpenBoard, 'untouched'>;
  sizing: Pick<Sizing, 'welcome'>;
}

const SettingEntry = v.tuple([v.string(), v.union([v.string(), v.number(), v.boolean()])]);
type SettingEntry = v.InferOutput<typeof SettingEntry>;

function isValid([name, value]: SettingEntry): boolean {
  const valid: Record<string, unknown> = validSettings({ [name]: value });
  return valid[name] === value;
}

/** A backup has only the settings that a person has set, and one that has also been set here stays as it is. */
export const settingsBackup = ({
  services: { local },
  settings,
  board,
  sizing,
}: SettingsBackupDependencies): BackupStore<SettingEntry> => ({
  label: 'settings',
  count: (items) => countOf(items.length, 'setting'),
  parse: (item) => (v.is(SettingEntry, item) && isValid(item) ? item : undefined),
  read: async () => ({ items: Object.entries(chosenSettings(local)) }),

  async merge(items) {
    const here: Record<string, unknown> = chosenSettings(local);
    const taken = items.filter(([name, value]) => (here[name] ?? value) === value);
    const change = Object.fromEntries(taken.filter(([name]) => !(name in here)));
    const isStored = storeSettings(local, change);
    settings.setState(change);
    // These two settings are for new boards, and the welcome is the only open board that a reload would make anew.
    if (board.untouched && ('cellSize' in change || 'wrap' in change)) await sizing.welcome();
    const left = items.length - taken.length;
    const notes = left > 0 ? [`Kept ${countOf(left, 'setting')} that you had changed here.`] : [];
    return { ...allOrNone(taken, isStored), notes };
  },
});
