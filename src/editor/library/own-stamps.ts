import * as v from 'valibot';
import { decodeBoard } from '../../formats/stored/saved-board.ts';
import { encodeStrips } from '../../formats/text/strips.ts';
import { PatternError } from '../../life/errors.ts';
import type { Rect } from '../../life/geometry/geometry.ts';
import { boundsOf, cellsOf } from '../../life/pattern/measure.ts';
import type { OpenBoard } from '../board/open-board.ts';
import type { Messages } from '../messages.ts';
import { readJson, type TextStore } from '../services.ts';

const KEY = 'stamps.v1';
const LARGEST_SIDE = 512;

const OwnStamp = v.object({
  name: v.string(),
  strips: v.pipe(v.string(), v.maxLength(1e5), v.regex(/^(?:y[0-9a-z]|[0-9a-xz])+$/)),
});
export type OwnStamp = v.InferOutput<typeof OwnStamp>;

const Stored = v.fallback(v.object({ version: v.literal(1), stamps: v.array(v.unknown()) }), {
  version: 1,
  stamps: [],
});

const readable = (items: readonly unknown[]) => items.filter((item) => v.is(OwnStamp, item));

export function createOwnStamps(local: TextStore, board: Pick<OpenBoard, 'ask' | 'info'>, messages: Messages) {
  // Read afresh each time, and items that cannot be read are kept, so another tab's stamps and damaged ones both last.
  const storedItems = (): unknown[] => v.parse(Stored, readJson(local, KEY)).stamps;
  const list = () => readable(storedItems());

  function write(stamps: unknown[]): void {
    if (!local.set(KEY, JSON.stringify({ version: 1, stamps })))
      messages.notify('Storage is full or blocked, so this change to your stamps lasts only until you leave.');
  }

  /** Returns the name that it was given, which is its own unless that is taken. */
  function add({ name: wanted, strips }: OwnStamp): string {
    const taken = new Set(list().map(({ name }) => name));
    let name = wanted;
    for (let copy = 2; taken.has(name); copy++) name = `${wanted} ${copy}`;
    write([{ name, strips }, ...storedItems()]);
    return name;
  }

  return {
    list,
    remove: (name: string) => write(storedItems().filter((item) => !v.is(OwnStamp, item) || item.name !== name)),

    /** Adds those that are not here already, perhaps with a number after their name. */
    merge(items: readonly unknown[]): void {
      for (const stamp of readable(items).reverse())
        if (!list().some(({ name, strips }) => strips === stamp.strips && name.startsWith(stamp.name))) add(stamp);
    },

    async keep(selection: Rect, name: string): Promise<void> {
      const { cells } = decodeBoard(await board.ask('read', { part: selection }), () => board.info.rule).scene;
      const box = boundsOf(cells);
      if (!box) throw new PatternError('There are no live cells in the selection.');
      if (box.width > LARGEST_SIDE || box.height > LARGEST_SIDE)
        throw new PatternError(
          `A stamp can be at most ${LARGEST_SIDE} cells a side. Keep it as a named board instead.`,
        );
      messages.toast(`Kept in the library: ${add({ name, strips: encodeStrips(cellsOf(cells)) })}`);
    },
  };
}

export type OwnStamps = ReturnType<typeof createOwnStamps>;
