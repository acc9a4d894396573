import * as v from 'valibot';
import { allOrNone, type BackupStore } from '../../../editor/host/stores.ts';
import { countOf } from '../../../editor/text/numbers.ts';
import { OwnStamp, ownStampsOf, type OwnStampsDependencies } from './own-stamps.ts';

export function stampsBackup(dependencies: OwnStampsDependencies): BackupStore<OwnStamp> {
  const ownStamps = ownStampsOf(dependencies);
  return {
    label: 'stamps',
    count: (items) => countOf(items.length, 'stamp'),
    parse: (item) => (v.is(OwnStamp, item) ? item : undefined),
    read: async () => ({ items: ownStamps.list() }),
    merge: async (items) => allOrNone(items, ownStamps.merge(items)),
  };
}
