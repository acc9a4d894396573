// Which lessons and puzzles the user has done. The interface calls these ticks.
import * as v from 'valibot';
import { type BackupStore, allOrNone } from '../../../editor/host/stores.ts';
import { readJson, type TextStore } from '../../../editor/services/services.ts';
import { countOf } from '../../../editor/text/numbers.ts';

const KEY = 'learn.v1';

const Stored = v.fallback(v.object({ done: v.array(v.unknown()) }), { done: [] });

/** The ids of the lessons and puzzles that have been done, including any that only another release knows. */
export const progressIn = (store: TextStore): string[] =>
  v.parse(Stored, readJson(store, KEY)).done.filter((id) => typeof id === 'string');

const save = (store: TextStore, done: readonly string[]) => store.set(KEY, JSON.stringify({ version: 1, done }));

/** Adds ids to what is stored now, since another tab may have got further. Returns false if storage fails. */
const markAllDone = (store: TextStore, ids: readonly string[]): boolean =>
  save(store, [...new Set([...progressIn(store), ...ids])]);

export const markDone = (store: TextStore, id: string): boolean => markAllDone(store, [id]);

export const forgetProgress = (store: TextStore): boolean => save(store, []);

export const progressBackup = (store: TextStore): BackupStore<string> => ({
  label: 'ticks in Learn',
  count: (ids) => `${countOf(ids.length, 'tick')} in Learn`,
  parse: (id) => (typeof id === 'string' ? id : undefined),
  read: async () => ({ items: progressIn(store) }),
  merge: async (ids) => allOrNone(ids, markAllDone(store, ids)),
});
