import type { Bytes, Reply, Request } from '../simulation/protocol.ts';

export interface Port {
  send(request: Request, transfer: ArrayBuffer[]): void;
  close(): void;
}

/** What a port is wanted for, and where its replies go. */
export interface Line {
  readonly purpose: 'simulation' | 'tasks';
  readonly receive: (reply: Reply) => void;
  readonly died: () => void;
}

export type Connect = (line: Line) => Port;

/** Never throws. What cannot be stored is remembered until the page closes, and `set` returns false. */
export interface TextStore {
  get(key: string): string | null;
  set(key: string, value: string): boolean;
}

export interface BoardSummary {
  readonly id: string;
  readonly name: string;
  /** Named by the user, and so never pruned or changed. */
  readonly kept: boolean;
  readonly damaged: boolean;
  readonly savedAt: number;
  /** The last stroke that the cells include. */
  readonly stroke: number;
  readonly generation: string;
  readonly population: string;
  readonly thumbnail: Uint8Array;
}

/** The stored boards. Every method rejects if storage is blocked or full. */
export interface Shelf {
  /** Newest first. */
  list(): Promise<BoardSummary[]>;
  read(id: string): Promise<unknown>;
  /** Replaces the record `over` if nobody has changed it since, and otherwise adds one. Resolves with the id used. */
  write(summary: BoardSummary, bytes: Bytes, over?: Pick<BoardSummary, 'id' | 'savedAt'>): Promise<string>;
  amend(id: string, change: Partial<BoardSummary>): Promise<void>;
  remove(id: string): Promise<void>;
  close(): void;
}

/** All that the editor needs from outside itself. */
export interface Services {
  readonly connect: Connect;
  readonly local: TextStore;
  /** For this tab alone. */
  readonly session: TextStore;
  readonly shelf: Shelf | null;
  readonly copyText: (text: Promise<string>) => Promise<void>;
  readonly readClipboard: () => Promise<string>;
  readonly download: (name: string, data: Blob) => void;
  readonly random: () => number;
  /** Milliseconds since 1970. */
  readonly date: () => number;
}

export function readJson(store: TextStore, key: string): unknown {
  try {
    return JSON.parse(store.get(key) ?? 'null');
  } catch {
    return null;
  }
}
