import * as v from 'valibot';
import type { OpenBoard } from '../../../editor/board/open-board.ts';
import type { Sizing } from '../../../editor/changes/sizing.ts';
import { allOrNone, type BackupStore } from '../../../editor/host/stores.ts';
import type { Services } from '../../../editor/services/services.ts';
import { chosenSettings, storeSettings, validSettings } from '../../../editor/state/settings.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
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

/**
 * The settings as a part of a backup. It holds only those that a person has set. Restoring never replaces one that has
 * also been set in this browser.
 */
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
    const chosenHere: Record<string, unknown> = chosenSettings(local);
    const accepted = items.filter(([name, value]) => (chosenHere[name] ?? value) === value);
    const change = Object.fromEntries(accepted.filter(([name]) => !(name in chosenHere)));
    const isStored = storeSettings(local, change);
    settings.setState(change);
    // These two settings apply only to new boards. An untouched welcome board is made again with them, as a reload
    // would do.
    if (board.untouched && ('cellSize' in change || 'wrap' in change)) await sizing.welcome();
    const rejectedCount = items.length - accepted.length;
    const notes = rejectedCount > 0 ? [`Kept ${countOf(rejectedCount, 'setting')} that you had changed here.`] : [];
    return { ...allOrNone(accepted, isStored), notes };
  },
});
