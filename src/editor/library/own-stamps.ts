import * as v from 'valibot';
import { Base64Text } from '../../formats/stored/base64.ts';
import type { Rect } from '../../life/geometry/geometry.ts';
import type { OpenBoard } from '../board/open-board.ts';
import type { Messages } from '../messages.ts';
import { readJson, type TextStore } from '../services.ts';
import { packStamp } from './stamp-codes.ts';

const KEY = 'stamps.v1';

const OwnStamp = v.object({
  name: v.string(),
  strips: v.pipe(v.string(), v.maxLength(1e5), v.regex(/^(?:y[0-9a-z]|[0-9a-xz])+$/)),
  /** If any cell is not in state 1: the family of its rule, and a byte for each cell in reading order. */
  states: v.optional(
    v.object({ family: v.picklist(['generations', 'history', 'super', 'larger', 'table']), bytes: Base64Text }),
  ),
});
export type OwnStamp = v.InferOutput<typeof OwnStamp>;

const Stored = v.fallback(v.object({ version: v.literal(1), stamps: v.array(v.unknown()) }), {
  version: 1,
  stamps: [],
});

const readable = (items: readonly unknown[]) => items.filter((item) => v.is(OwnStamp, item));

interface Needs {
  services: { local: TextStore };
  board: Pick<OpenBoard, 'ask' | 'info'>;
  messages: Messages;
}

/** It holds nothing itself, so whatever needs the stamps calls it, and it loads with that. */
export function ownStampsOf({ services: { local }, board, messages }: Needs) {
  // Read afresh each time, and items that cannot be read are kept, so another tab's stamps and damaged ones both last.
  const storedItems = (): unknown[] => v.parse(Stored, readJson(local, KEY)).stamps;
  const list = () => readable(storedItems());

  function write(stamps: unknown[]): void {
    if (!local.set(KEY, JSON.stringify({ version: 1, stamps })))
      messages.notify('Storage is full or blocked, so this change to your stamps lasts only until you leave.');
  }

  /** Returns the name that it was given, which is its own unless that is taken. */
  function add({ name: wanted, strips, states }: OwnStamp): string {
    const taken = new Set(list().map(({ name }) => name));
    let name = wanted;
    for (let copy = 2; taken.has(name); copy++) name = `${wanted} ${copy}`;
    write([{ name, strips, states }, ...storedItems()]);
    return name;
  }

  return {
    list,
    remove: (name: string) => write(storedItems().filter((item) => !v.is(OwnStamp, item) || item.name !== name)),

    /** Adds those that are not here already, perhaps with a number after their name. */
    merge(items: readonly unknown[]): void {
      const cellsIn = ({ strips, states }: OwnStamp) => [strips, states?.family, states?.bytes].join();
      for (const stamp of readable(items).reverse())
        if (!list().some((own) => cellsIn(own) === cellsIn(stamp) && own.name.startsWith(stamp.name))) add(stamp);
    },

    async keep(selection: Rect, name: string): Promise<void> {
      const { rule } = board.info;
      const bytes = await board.ask('read', { part: selection });
      messages.toast(`Kept in the library: ${add({ name, ...packStamp(bytes, rule) })}`);
    },
  };
}

export type OwnStamps = ReturnType<typeof ownStampsOf>;
