import type { FeatureHost } from '../../../editor/host/feature-host.ts';
import type { BackupPart } from '../../../editor/host/stores.ts';
import type { Autosave } from '../../../editor/persistence/autosave.ts';
import { storageTrouble } from '../../../editor/persistence/storage-failures.ts';
import type { Services } from '../../../editor/services/services.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import { countOf } from '../../../editor/text/numbers.ts';
import { encodeBackup, type Backup } from '../../../formats/stored/backup.ts';
import { PatternError } from '../../../life/errors.ts';
import { boardsPart } from './backup-boards.ts';
import { type SettingsBackupDependencies, settingsBackup } from './backup-settings.ts';
import { showDialog } from './dialogs.ts';

interface BackupDependencies extends SharedState, SettingsBackupDependencies {
  services: Pick<Services, 'local' | 'boardStore' | 'download' | 'date'>;
  features: Pick<FeatureHost, 'backupStores'>;
  autosave: Pick<Autosave, 'flush' | 'unstored'>;
}

/** Joins phrases as "a, b and c", leaving out those that are empty. */
const listOf = (phrases: readonly string[]) => new Intl.ListFormat('en-GB').format(phrases.filter(Boolean));

const describeItems = <Item>(part: BackupPart<Item>, items: readonly Item[] = []) =>
  items.length > 0 ? part.count(items) : '';

/** Saves everything that is stored to one file, and restores such a file. */
export function createBackups(dependencies: BackupDependencies) {
  const { autosave, features, ui, messages } = dependencies;
  const { boardStore, download, date } = dependencies.services;
  const boards = boardsPart(boardStore, autosave);
  /** Every feature's stores and the settings, by their keys in a backup. */
  const allStores = async () => (await features.backupStores()).set('settings', settingsBackup(dependencies));
  const showInBoards = (text: string) => showDialog(ui, { kind: 'boards', news: { text } });

  return {
    /** Saves all that can be read, and says what could not. */
    async save(this: void): Promise<void> {
      const saved: string[] = [];
      const unread: { label: string; error: unknown }[] = [];
      async function read<Item>(part: BackupPart<Item>): Promise<readonly Item[]> {
        const { items, error } = await part.read();
        saved.push(describeItems(part, items));
        if (error) unread.push({ label: part.label, error });
        return items;
      }

      const backup = { boards: await read(boards), stores: {} as Record<string, readonly unknown[]> };
      for (const [key, store] of await allStores()) backup.stores[key] = await read(store);
      const contents = listOf(saved);
      const name = `lifecanvas-${new Date(date()).toISOString().slice(0, 10)}.lifecanvas`;
      if (contents || unread.length === 0) download(name, encodeBackup(backup));

      let text = contents ? `Backed up ${contents}.` : 'The backup is empty: nothing is stored here yet.';
      if (unread.length > 0) {
        const labels = listOf(unread.map(({ label }) => label));
        const outcome = contents ? `The backup has only ${contents}.` : 'No backup was saved.';
        text = `${storageTrouble(unread[0].error)} Could not be read in full: ${labels}. ${outcome}`;
      }
      if (ui.getState().dialog?.kind === 'boards') showInBoards(text);
      else if (unread.length > 0) messages.notify(text);
      else messages.toast(text);
    },

    /** Adds what is missing here, and loses nothing. A part that storage refuses does not stop the others. */
    async restore(backup: Backup): Promise<void> {
      if (!boardStore) throw new PatternError('It is a backup, and this LifeCanvas stores no boards.');
      const stores = await allStores();
      const restored: string[] = [];
      const refused: { words: string; error: unknown }[] = [];
      const notes: string[] = [];
      let unreadable = Object.values(backup.stores).flat().length;
      async function merge<Item>(part: BackupPart<Item>, items: readonly Item[]): Promise<void> {
        if (items.length === 0) return;
        const merged = await part.merge(items);
        restored.push(describeItems(part, merged.restored));
        notes.push(...(merged.notes ?? []));
        const words = describeItems(part, merged.refused?.items);
        if (words) refused.push({ words, error: merged.refused?.error });
      }

      await merge(boards, backup.boards);
      for (const [key, store] of stores) {
        const items = (backup.stores[key] ?? []).map((item) => store.parse(item)).filter((item) => item !== undefined);
        unreadable -= items.length;
        await merge(store, items);
      }

      // The sentence does not say "added", since some of the items may have been here already.
      const restoredText = listOf(restored);
      const sentences = [
        restoredText ? `This browser now has the backup's ${restoredText}.` : 'Nothing was restored.',
        ...notes,
      ];
      if (refused.length > 0) {
        const error = refused.find((each) => each.error)?.error;
        const trouble = error ? storageTrouble(error) : "This browser's storage is full or blocked.";
        const missing = listOf(refused.map(({ words }) => words));
        sentences.unshift(`${trouble} It could not store ${missing}, so keep the backup and open it again later.`);
      }
      if (unreadable > 0)
        sentences.push(`Left out ${countOf(unreadable, 'item')}: damaged, or made by a newer LifeCanvas.`);
      showInBoards(sentences.join(' '));
    },
  };
}

export type Backups = ReturnType<typeof createBackups>;
