import { Interrupted } from '../../rpc/client.ts';
import type { Bytes, Snapshot } from '../../simulation/protocol.ts';
import type { OpenBoard } from '../board/open-board.ts';
import type { BoardSummary, BoardStore } from '../services/board-store.ts';
import type { Viewport } from '../view/viewport.ts';
import type { Journal } from './journal.ts';
import { storeBoard } from './save-and-prune.ts';

/** While the board runs or the view moves, saves are at least this far apart. */
const INTERVAL_MS = 2000;
/** The interval is also at least this many times as long as the last snapshot took. */
const INTERVAL_PER_SNAPSHOT_TIME = 20;
const RETRY_MS = 5000;

/** How far one document has been saved to the board store. */
interface SaveState {
  /** The id of the document's stored version, which the next save replaces. */
  record: string | null;
  /**
   * Whether `record` is a named board that has only been played since. Its later generations are not stored as new
   * boards.
   */
  isNamed: boolean;
  /** The ids of versions whose writes timed out. They may yet be stored, so the next save replaces them too. */
  timedOutIds: Set<string>;
  /** The latest snapshot, until it has been stored. */
  unstored: { summary: BoardSummary; bytes: Bytes } | null;
}

const newSaveState = (record: string | null): SaveState => ({
  record,
  isNamed: false,
  timedOutIds: new Set(),
  unstored: null,
});

interface AutosaveDependencies {
  board: Pick<OpenBoard, 'on' | 'snapshot'>;
  viewport: Pick<Viewport, 'on' | 'viewpoint'>;
  journal: Journal;
  boardStore: BoardStore | null;
  date: () => number;
  /** Called with the error when saving begins to fail, and with null when it works again. */
  warn: (failure: { error: unknown } | null) => void;
}

/**
 * Saves every document that the open board has held, both in this tab's journal and in the board store that tabs share.
 */
export class Autosave {
  /** The save state of each document that undo can reach, by the simulation's number for it. */
  private readonly saveStates = new Map<number, SaveState>();
  /** The documents that have a snapshot to store, in the order in which they will be written. */
  private readonly waiting = new Set<SaveState>();
  private current = newSaveState(null);
  private state: 'off' | 'unchanged' | 'on' = 'off';
  /** When the next snapshot is due: an edit is saved at once, and a run or a new view after a while. */
  private due: 'now' | 'soon' | null = null;
  private isFailing = false;
  private snapshots: Promise<void> | null = null;
  private writes: Promise<void> = Promise.resolve();
  private intervalMs = INTERVAL_MS;
  private saveTimer: ReturnType<typeof setTimeout> | undefined;
  private retryTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly dependencies: AutosaveDependencies) {
    const { board, viewport, journal } = dependencies;
    board.on('ticked', () => this.saveSoon());
    board.on('news', ({ type }) => {
      if (type === 'future-dropped') this.save();
    });
    viewport.on('moved', () => {
      if (this.record !== null && this.state === 'on') this.saveSoon();
    });
    board.on('leaving', () => {
      if (this.due) this.takeSnapshot();
    });
    board.on('committed', (edits) => {
      if (this.state === 'off') return;
      this.state = 'on';
      journal.add(edits);
      if (edits?.length) this.writeJournal();
      this.save();
    });
    board.on('opened', (bytes, source, document) => {
      const { origin, name, ownSize, isNamed = false, record = null, resumes, viewState } = source;
      if (!viewState) this.saveStates.clear();
      if (!resumes) this.current = newSaveState(record);
      this.current.isNamed = isNamed;
      this.saveStates.set(document, this.current);
      journal.noteCopy(
        { id: record, bytes, through: journal.lastStep, source: { origin, name, ownSize, isNamed } },
        record !== null && !resumes,
      );
      if (this.state !== 'off') this.state = 'on';
      this.markOpen();
      if (viewState && record === null) this.save();
    });
  }

  /** The id of the stored board that this tab has open. */
  get record(): string | null {
    return this.current.record;
  }

  /** Whether the open board is the named board `record`, at whatever generation. */
  get isNamed(): boolean {
    return this.current.isNamed;
  }

  setNamed(isNamed: boolean): void {
    this.current.isNamed = isNamed;
    // Saving passes the flag on to the journal, with the next copy of the board.
    this.save();
  }

  /** The snapshots that are waiting to be stored. */
  get unstored(): NonNullable<SaveState['unstored']>[] {
    return [...this.waiting].flatMap(({ unstored }) => unstored ?? []);
  }

  /**
   * Starts saving. `unchanged` means that the board is the one that the page always begins with, and is not worth
   * keeping yet.
   */
  start(state: 'unchanged' | 'on'): void {
    this.state = state;
    this.store();
  }

  stop(): void {
    this.noteLeaving();
    this.state = 'off';
    clearTimeout(this.saveTimer);
    clearTimeout(this.retryTimer);
    this.dependencies.boardStore?.markOpen(null);
  }

  save(): void {
    this.due = 'now';
    if (!this.snapshots) this.takeSnapshot();
  }

  /** Resolves when all that has changed is stored or has failed to be, with whether it was stored. */
  async flush(): Promise<boolean> {
    if (this.due) this.takeSnapshot();
    await this.snapshots;
    this.store();
    await this.writes;
    return !this.isFailing;
  }

  writeJournal(): void {
    if (this.state !== 'off')
      this.dependencies.journal.write(this.dependencies.viewport.viewpoint, this.state === 'unchanged');
  }

  /** Called when the page is going away. Writes the journal, which may lack the latest view. */
  noteLeaving(): void {
    if (this.state === 'on') this.writeJournal();
  }

  fail(error: unknown): void {
    if (!this.isFailing) this.dependencies.warn({ error });
    this.isFailing = true;
  }

  private saveSoon(): void {
    this.due ??= 'soon';
    this.saveTimer ??= setTimeout(() => this.save(), this.intervalMs);
  }

  /** Records which stored board is open, in the journal and for other tabs. */
  private markOpen(): void {
    this.dependencies.journal.record = this.record;
    this.dependencies.boardStore?.markOpen(this.record);
    this.writeJournal();
  }

  private takeSnapshot(): void {
    const { board, viewport, journal, date } = this.dependencies;
    const through = journal.lastStep;
    const startedAt = date();
    clearTimeout(this.saveTimer);
    this.saveTimer = undefined;
    this.due = null;
    if (this.state === 'off') return;
    const taking = board
      .snapshot(viewport.viewpoint)
      .then((snapshot) => {
        this.intervalMs = Math.max(INTERVAL_MS, (date() - startedAt) * INTERVAL_PER_SNAPSHOT_TIME);
        this.receive(snapshot, through);
      })
      .catch((error: unknown) => (error instanceof Interrupted ? undefined : this.fail(error)))
      .then(() => {
        if (this.snapshots !== taking) return;
        this.snapshots = null;
        if (this.due === 'now') this.takeSnapshot();
      });
    this.snapshots = taking;
  }

  /**
   * Takes a snapshot into the journal and queues it for the board store. `through` is the last journal step that it
   * includes.
   */
  private receive(snapshot: Snapshot, through: number): void {
    const { bytes, fingerprint: id, origin, document, name, thumbnail, generation, population } = snapshot;
    // A worker that has only just replaced a dead one has no board yet.
    if (document === 0) return;
    this.current = this.saveStates.get(document) ?? newSaveState(null);
    this.saveStates.set(document, this.current);
    if (snapshot.isEdited) this.current.isNamed = false;
    const { isNamed, record } = this.current;
    this.dependencies.journal.noteCopy(
      { id: isNamed ? record : id, bytes, through, source: { origin, isNamed } },
      isNamed,
    );
    this.state = 'on';
    this.markOpen();
    if (origin === 'welcome' || !this.dependencies.boardStore || (isNamed && id !== record)) return;
    const counts = {
      generation: String(generation),
      population: String(population),
      savedAt: this.dependencies.date(),
    };
    this.current.unstored = { summary: { id, name, origin, kept: false, damaged: false, thumbnail, ...counts }, bytes };
    // The document moves to the end of the queue, so that the open board is the newest in the store.
    this.waiting.delete(this.current);
    this.waiting.add(this.current);
    this.store();
  }

  /** Writes the waiting snapshots, after any writes that are under way. If one fails, it tries again later. */
  private store(): void {
    this.writes = this.writes.then(async () => {
      const { boardStore, warn } = this.dependencies;
      if (!boardStore || this.waiting.size === 0 || this.state === 'off') return;
      clearTimeout(this.retryTimer);
      const errors: unknown[] = [];
      for (const saveState of Array.from(this.waiting)) {
        // A write is tried twice, since a browser may drop its connection to the database at any time.
        await this.write(boardStore, saveState)
          .catch((error: unknown) => (this.isFailing ? Promise.reject(error) : this.write(boardStore, saveState)))
          .catch((error: unknown) => errors.push(error));
      }
      if (errors.length > 0) {
        this.fail(errors[0]);
        this.retryTimer = setTimeout(() => this.store(), Math.max(RETRY_MS, this.intervalMs));
      } else if (this.isFailing) {
        this.isFailing = false;
        warn(null);
      }
    });
  }

  private async write(boardStore: BoardStore, saveState: SaveState): Promise<void> {
    const { unstored } = saveState;
    // While saving fails, a board that was only opened and has since been left is given up. It can be opened again, and
    // may be too large ever to fit.
    const isWanted = saveState === this.current || unstored?.summary.origin === 'drawn' || !this.isFailing;
    if (!unstored || !isWanted) {
      this.waiting.delete(saveState);
      return;
    }
    const { id } = unstored.summary;
    try {
      await storeBoard(
        boardStore,
        unstored.summary,
        unstored.bytes,
        [saveState.record ?? [], ...saveState.timedOutIds].flat(),
      );
    } catch (error) {
      if (error instanceof Error && error.name === 'TimeoutError') saveState.timedOutIds.add(id);
      throw error;
    }
    saveState.record = id;
    saveState.timedOutIds.clear();
    if (saveState.unstored === unstored) {
      saveState.unstored = null;
      this.waiting.delete(saveState);
    }
    this.dependencies.journal.noteSafe(id);
    if (this.state !== 'off') this.markOpen();
  }
}
