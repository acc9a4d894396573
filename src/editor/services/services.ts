import type { Cell } from '../../life/geometry/geometry.ts';
import type { Connect } from '../../rpc/port.ts';
import type { BoardStore } from './board-store.ts';

/** Never throws. What cannot be stored is remembered until the page closes, and `set` returns false. */
export interface TextStore {
  get(key: string): string | null;
  set(key: string, value: string): boolean;
}

/** The page's address and its place in the browser's history. */
export interface Address {
  /** Without its "#". */
  fragment(): string;
  clearFragment(): void;
  /** Adds an entry to the history, which is the same `place`. */
  go(fragment: string): void;
  linkTo(fragment: string, view?: 'figure'): string;
  /** A name for this entry of the history, which Back and Forward find again. */
  place(): string;
}

/** Records by key. What it gives back is as it was stored, perhaps by another release. */
export interface RecordStore {
  all(): Promise<unknown[]>;
  get(key: string): Promise<unknown>;
  put(key: string, record: unknown): Promise<unknown>;
  /** Reads and writes in one transaction, so no other tab comes between. Undefined from `change` writes nothing. */
  update(key: string, change: (record: unknown) => unknown): Promise<void>;
  remove(key: string): Promise<void>;
}

/** All that the editor needs from outside itself. */
export interface Services {
  readonly connect: Readonly<Record<'simulation' | 'tasks', Connect>>;
  readonly local: TextStore;
  /** For this tab alone. */
  readonly session: TextStore;
  readonly boardStore: BoardStore | null;
  /** The database of this name, or null in an instance that stores nothing. Features reach it through their host. */
  readonly records: (name: string) => RecordStore | null;
  /** Only an instance that owns its page has one. */
  readonly address?: Address;
  readonly copyText: (text: Promise<string>) => Promise<void>;
  readonly readClipboard: () => Promise<string>;
  readonly download: (name: string, data: Blob) => void;
  readonly wantsLessMotion: () => boolean;
  readonly random: () => number;
  /** Milliseconds since 1970. */
  readonly date: () => number;
}

/** What only a screen can do. Its parts fill these in as they mount. */
export const emptyScreenHooks = () => ({
  /** Asks for an animation frame that draws, and for one that only ticks. */
  wake() {},
  keepTicking() {},
  focusCanvas() {},
  chooseFile() {},
  /** Brings the board's comments into view. */
  showNotes() {},
  /** A press that stayed on one cell, with the state that it had before. */
  clicked(_cell: Required<Cell>) {},
  /** The canvas's `Renderer`, once it has drawn. Its type is the canvas's to know: see `rendererOf`. */
  renderer: null as object | null,
});
export type ScreenHooks = ReturnType<typeof emptyScreenHooks>;

export function readJson(store: TextStore, key: string): unknown {
  try {
    return JSON.parse(store.get(key) ?? 'null');
  } catch {
    return null;
  }
}
