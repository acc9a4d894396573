import type { Cell } from '../../life/geometry/geometry.ts';
import type { Connect } from '../../rpc/port.ts';
import type { BoardStore } from './board-store.ts';

/**
 * Stores text by key, and never throws. If text cannot be stored, `set` returns false and it is remembered until the
 * page closes.
 */
export interface TextStore {
  get(key: string): string | null;
  set(key: string, value: string): boolean;
}

/** The page's address and its place in the browser's history. */
export interface Address {
  /** The kind of board that the query asked for when the instance was made. */
  readonly board?: 'classic' | 'infinite';
  /** The address's fragment, without its "#". */
  fragment(): string;
  clearFragment(): void;
  /** Adds a history entry with this fragment. The new entry has the same `place` as the current one. */
  go(fragment: string): void;
  linkTo(fragment: string, query?: string): string;
  /** An id for the current history entry. It is the same when Back or Forward returns to the entry. */
  place(): string;
  /** Whether the query has a parameter. It is removed, so that a reload does not repeat what it asks for. */
  takeParameter(name: string): boolean;
  /** Sets the one listener, which is called when anything but these methods has changed the address. */
  onChange(listener: () => void): void;
}

/** Stores records by key. They come back unvalidated, and may have been written by another release. */
export interface RecordStore {
  /** Every record, or those whose keys start with a prefix. */
  all(keyPrefix?: string): Promise<unknown[]>;
  get(key: string): Promise<unknown>;
  put(key: string, record: unknown): Promise<unknown>;
  /**
   * Reads and writes in one transaction, so that no other tab comes between. If `change` returns undefined, nothing is
   * written.
   */
  update(key: string, change: (record: unknown) => unknown): Promise<void>;
  /** Removes all of the records or none. */
  remove(...keys: string[]): Promise<void>;
}

/** All that the editor needs from outside itself. */
export interface Services {
  readonly connect: Readonly<Record<'simulation' | 'tasks', Connect>>;
  readonly local: TextStore;
  /** Storage for this tab alone. */
  readonly session: TextStore;
  readonly boardStore: BoardStore | null;
  /** The database of this name, or null in an instance that stores nothing. Features reach it through their host. */
  readonly records: (name: string) => RecordStore | null;
  /** The address of the site, or of a route. A component that is given no `location` has none. */
  readonly address?: Address;
  /** Whether the instance is the standalone site. It then hears every key, and may use the page's landmarks and title. */
  readonly ownsPage?: boolean;
  /** Applies the features' style sheets. Only the standalone site has this, since a host imports all styles at once. */
  readonly loadFeatureStyles?: () => Promise<void>;
  readonly copyText: (text: Promise<string>) => Promise<void>;
  readonly readClipboard: () => Promise<string>;
  /** Fetches a file from the page's own origin. Rejects with an error that names the cause. */
  readonly fetchFile: (url: string, signal: AbortSignal) => Promise<Blob>;
  readonly download: (name: string, data: Blob) => void;
  readonly wantsLessMotion: () => boolean;
  readonly random: () => number;
  /** Milliseconds since 1970. */
  readonly date: () => number;
}

/** The editor's ways to call the canvas and the React shell. Each does nothing until the mounted screen replaces it. */
export const emptyScreenHooks = () => ({
  /** Asks for an animation frame that redraws the canvas. */
  wake() {},
  /** Asks for an animation frame that ticks, and need not redraw. */
  keepTicking() {},
  focusCanvas() {},
  chooseFile() {},
  /** Brings the board's comments into view. */
  showNotes() {},
  /** Called when a cell is clicked, with the state that it had before. */
  clicked(_cell: Required<Cell>) {},
});
export type ScreenHooks = ReturnType<typeof emptyScreenHooks>;

export function readJson(store: TextStore, key: string): unknown {
  try {
    return JSON.parse(store.get(key) ?? 'null');
  } catch {
    return null;
  }
}
