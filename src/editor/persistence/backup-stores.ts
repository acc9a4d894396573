// All that a backup holds beside boards. A new kind of stored thing takes one entry here.
import * as v from 'valibot';
import type { Basics } from '../basics.ts';
import type { OpenBoard } from '../board/open-board.ts';
import type { Sizing } from '../board/sizing.ts';
import { collectionOf } from '../hunt/collection.ts';
import { readBatch, recordOf, type StoredBatch } from '../hunt/stored-batch.ts';
import { markAllDone, progressIn } from '../learn/progress.ts';
import { OwnStamp, type OwnStamps } from '../library/own-stamps.ts';
import { countOf } from '../numbers.ts';
import type { Later } from '../on-demand.ts';
import type { Services } from '../services.ts';
import { chosenSettings, storeSettings, validSettings } from '../settings.ts';
import type { BackupStore, Merged } from './backup-part.ts';
import { KeptRule, type RuleFiles } from './rule-files.ts';

export interface StoreNeeds extends Basics {
  services: Pick<Services, 'local' | 'findShelf'>;
  board: Pick<OpenBoard, 'untouched'>;
  sizing: Pick<Sizing, 'welcome'>;
  ownStamps: Later<Pick<OwnStamps, 'list' | 'merge'>>;
  ruleFiles: Later<Pick<RuleFiles, 'readAll' | 'keepBeside'>>;
}

/** For local storage, which takes all of the items or none, and does not say why. */
const allOrNone = <Item>(items: readonly Item[], isStored: boolean): Merged<Item> =>
  isStored ? { restored: items } : { restored: [], refused: { items, error: undefined } };

const stamps = ({ ownStamps }: StoreNeeds): BackupStore<OwnStamp> => ({
  name: 'stamps',
  label: 'stamps',
  count: (items) => countOf(items.length, 'stamp'),
  parse: (item) => (v.is(OwnStamp, item) ? item : undefined),
  read: async () => ({ items: await ownStamps.list() }),
  merge: async (items) => allOrNone(items, await ownStamps.merge(items)),
});

const rules = ({ ruleFiles }: StoreNeeds): BackupStore<KeptRule> => ({
  name: 'rules',
  label: 'rule files',
  count: (items) => countOf(items.length, 'rule file'),
  parse: (item) => (v.is(KeptRule, item) ? item : undefined),
  async read() {
    const { files, error } = await ruleFiles.readAll();
    return { items: files, error };
  },
  async merge(items) {
    const notes: string[] = [];
    for (const [done, file] of items.entries()) {
      try {
        const name = await ruleFiles.keepBeside(file);
        if (name !== file.rule) notes.push(`The backup's rule file ${file.rule} is listed here as ${name}.`);
      } catch (error) {
        return { restored: items.slice(0, done), refused: { items: items.slice(done), error }, notes };
      }
    }
    return { restored: items, notes };
  },
});

const learn = ({ services: { local } }: StoreNeeds): BackupStore<string> => ({
  name: 'learn',
  label: 'ticks in Learn',
  count: (ids) => `${countOf(ids.length, 'tick')} in Learn`,
  parse: (id) => (typeof id === 'string' ? id : undefined),
  read: async () => ({ items: progressIn(local) }),
  merge: async (ids) => allOrNone(ids, markAllDone(local, ids)),
});

const finds = ({ services }: StoreNeeds): BackupStore<StoredBatch> => ({
  name: 'finds',
  label: "the hunt's collection",
  count: () => "the hunt's collection",
  parse: readBatch,
  async read() {
    const { batches, error } = await collectionOf(services).read();
    return { items: batches.map(recordOf), error };
  },
  merge: (items) =>
    collectionOf(services)
      .merge(items)
      .then(
        () => ({ restored: items }),
        (error: unknown) => ({ restored: [], refused: { items, error } }),
      ),
});

const Setting = v.tuple([v.string(), v.union([v.string(), v.number(), v.boolean()])]);
type Setting = v.InferOutput<typeof Setting>;

function isValid([name, value]: Setting): boolean {
  const valid: Record<string, unknown> = validSettings({ [name]: value });
  return valid[name] === value;
}

/** A backup has only the settings that a person has set, and one that has also been set here stays as it is. */
const settings = ({ services: { local }, settings: store, board, sizing }: StoreNeeds): BackupStore<Setting> => ({
  name: 'settings',
  label: 'settings',
  count: (items) => countOf(items.length, 'setting'),
  parse: (item) => (v.is(Setting, item) && isValid(item) ? item : undefined),
  read: async () => ({ items: Object.entries(chosenSettings(local)) }),
  async merge(items) {
    const here: Record<string, unknown> = chosenSettings(local);
    const taken = items.filter(([name, value]) => (here[name] ?? value) === value);
    const change = Object.fromEntries(taken.filter(([name]) => !(name in here)));
    const isStored = storeSettings(local, change);
    store.setState(change);
    // These two are for new boards, and the welcome is the only open board that a reload would make anew.
    if (board.untouched && ('cellSize' in change || 'wrap' in change)) await sizing.welcome();
    const left = items.length - taken.length;
    const notes = left > 0 ? [`Kept ${countOf(left, 'setting')} that you had changed here.`] : [];
    return { ...allOrNone(taken, isStored), notes };
  },
});

export const backupStores = (needs: StoreNeeds): BackupStore<unknown>[] =>
  [stamps, rules, learn, finds, settings].map((store) => store(needs));
