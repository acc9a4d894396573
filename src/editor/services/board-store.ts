import type { Bytes, Origin } from '../../simulation/protocol.ts';

export interface BoardSummary {
  /** The board's fingerprint, so that the same board is never stored twice. Version 1 used random ids. */
  readonly id: string;
  readonly name: string;
  readonly origin: Origin;
  /** Whether a person has named the board. Such a board is never pruned or replaced. */
  readonly kept: boolean;
  readonly damaged: boolean;
  readonly savedAt: number;
  readonly generation: string;
  readonly population: string;
  readonly thumbnail: Uint8Array;
  /** Version 1 only: the last stroke of its tab's journal that the cells include. */
  readonly stroke?: number;
}

/**
 * The stored boards, which all tabs share. Every method that returns a promise rejects if storage is blocked or full.
 */
export interface BoardStore {
  /** Lists every board, the newest first. */
  list(): Promise<BoardSummary[]>;
  find(id: string): Promise<BoardSummary | undefined>;
  read(id: string): Promise<unknown>;
  /** Stores one board and removes others, all or nothing. */
  write(summary: BoardSummary, bytes: Bytes, remove: readonly string[]): Promise<void>;
  amend(id: string, change: Partial<BoardSummary>): Promise<void>;
  remove(id: string): Promise<void>;
  /** Tells other tabs which board this tab has open, until it marks another, closes or crashes. */
  markOpen(id: string | null): void;
  /** The ids of the boards that other tabs have open. */
  openElsewhere(): Promise<Set<string>>;
  /** Asks the browser never to clear the boards by itself. Resolves with whether it agreed. */
  persist(): Promise<boolean>;
  /** Closes the connection. The next call connects again. */
  disconnect(): void;
}
