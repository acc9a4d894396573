// The stamps that a user has kept from selections. They are stored together, as one JSON text in local storage.
import * as v from 'valibot';
import type { OpenBoard } from '../../../editor/board/open-board.ts';
import { readJson, type TextStore } from '../../../editor/services/services.ts';
import type { Messages } from '../../../editor/state/messages.ts';
import type { Selection } from '../../../editor/tools/selection.ts';
import { Base64Text } from '../../../formats/stored/base64.ts';
import { freeName } from './free-name.ts';
import { packStamp } from './stamp-codes.ts';

const KEY = 'stamps.v1';

export const OwnStamp = v.object({
  name: v.string(),
  /** The cells, as the strips of an apgcode. */
  strips: v.pipe(v.string(), v.maxLength(1e5), v.regex(/^(?:y[0-9a-z]|[0-9a-xz])+$/)),
  /** Present if any cell is not in state 1. It holds the rule's family, and a byte for each cell in reading order. */
  states: v.optional(
    v.object({ family: v.picklist(['generations', 'history', 'super', 'larger', 'table']), bytes: Base64Text }),
  ),
});
export type OwnStamp = v.InferOutput<typeof OwnStamp>;

const StoredStamps = v.fallback(v.object({ version: v.literal(1), stamps: v.array(v.unknown()) }), {
  version: 1,
  stamps: [],
});

const readable = (items: readonly unknown[]) => items.filter((item) => v.is(OwnStamp, item));

const namesOf = (stamps: readonly OwnStamp[]) => stamps.map(({ name }) => name);

/**
 * Equal for two copies of one stamp. It ignores numbers after the name, which `freeName` may have added in either
 * browser.
 */
const identityOf = ({ name, strips, states }: OwnStamp) =>
  JSON.stringify([name.replace(/(?: \d+)+$/, ''), strips, states?.family, states?.bytes]);

export interface OwnStampsDependencies {
  services: { local: TextStore };
  board: Pick<OpenBoard, 'info'>;
  messages: Messages;
}

/** Gives access to the stored stamps. The returned object has no state, so it can be made wherever it is needed. */
export function ownStampsOf({ services: { local }, board, messages }: OwnStampsDependencies) {
  // Every change starts from what is stored now, unreadable items included, so it loses neither those nor another tab's
  // stamps.
  const storedItems = (): unknown[] => v.parse(StoredStamps, readJson(local, KEY)).stamps;
  const list = () => readable(storedItems());

  const store = (stamps: unknown[]) => local.set(KEY, JSON.stringify({ version: 1, stamps }));

  function write(stamps: unknown[]): void {
    if (!store(stamps))
      messages.notify('Storage is full or blocked, so this change to your stamps lasts only until you leave.');
  }

  /** Stores a stamp and returns its name, which has a number after it if the wanted name was taken. */
  function add({ name: wanted, strips, states }: OwnStamp): string {
    const name = freeName(wanted, namesOf(list()));
    write([{ name, strips, states }, ...storedItems()]);
    return name;
  }

  return {
    list,
    remove: (name: string) => write(storedItems().filter((item) => !v.is(OwnStamp, item) || item.name !== name)),

    /**
     * Adds the stamps that are not here already, with a number after a name that is taken. Returns false if storage
     * fails.
     */
    merge(stamps: readonly OwnStamp[]): boolean {
      const here = list();
      const identities = new Set(here.map(identityOf));
      const added: OwnStamp[] = [];
      for (const stamp of stamps.filter((each) => !identities.has(identityOf(each)))) {
        const isTaken = [...here, ...added].some(({ name }) => name === stamp.name);
        added.push(isTaken ? { ...stamp, name: freeName(stamp.name, namesOf([...here, ...added, ...stamps])) } : stamp);
      }
      return store([...added, ...storedItems()]);
    },

    /** Stores cells that are all in state 1 as a new stamp, unless the same cells are one already. */
    keepStrips(name: string, strips: string): void {
      const same = list().find((stamp) => stamp.strips === strips && !stamp.states);
      messages.toast(same ? `In the library already: ${same.name}` : `Kept in the library: ${add({ name, strips })}`);
    },

    /** Stores the selected cells as a new stamp. */
    async keep(selection: Pick<Selection, 'read'>, name: string): Promise<void> {
      const { rule } = board.info;
      const bytes = await selection.read();
      messages.toast(`Kept in the library: ${add({ name, ...packStamp(bytes, rule) })}`);
    },
  };
}
