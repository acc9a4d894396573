import { Interrupted } from '../../rpc/client.ts';
import type { Bytes, Snapshot } from '../../simulation/protocol.ts';
import type { OpenBoard } from '../board/open-board.ts';
import type { Viewport } from '../view/viewport.ts';
import type { Journal } from './journal.ts';
import type { BoardSummary, BoardStore } from '../services/board-store.ts';
import { storeBoard } from './save-and-prune.ts';

/** While running or panning, saves are at least this far apart, and take at most a twentieth of the time. */
const INTERVAL_MS = 2000;
const PATIENCE = 20;
const RETRY_MS = 5000;

/** One document's place on the shelf. */
interface Lineage {
  /** Its stored version. */
  record: string | null;
  /** Whether `record` is a named board that has only been played since. Such runs are not stored beside it. */
  isNamed: boolean;
  /** Versions whose writes timed out, and may yet go through. */
  doubtful: Set<string>;
  unstored: { summary: BoardSummary; bytes: Bytes } | null;
}

const lineageOf = (record: string | null): Lineage => ({ record, isNamed: false, doubtful: new Set(), unstored: null });

interface AutosaveDependencies {
  board: Pick<OpenBoard, 'on' | 'snapshot'>;
  viewport: Pick<Viewport, 'on' | 'viewpoint'>;
  journal: Journal;
  boardStore: BoardStore | null;
  date: () => number;
  /** Hears why saving fails, once for each spell of failures, and null when it works again. */
  warn: (trouble: { error: unknown } | null) => void;
}

/** Listens to the open board, and keeps every document that it has been: in the journal and on the shelf. */
export class Autosave {
  private readonly lineages = new Map<number, Lineage>();
  private readonly waiting = new Set<Lineage>();
  private current = lineageOf(null);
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
    board.on('news', ({ type }) => type === 'future-dropped' && this.save());
    viewport.on('moved', () => this.record !== null && this.state === 'on' && this.saveSoon());
    board.on('leaving', () => this.due && this.takeSnapshot());
    board.on('committed', (edits) => {
      if (this.state === 'off') return;
      this.state = 'on';
      journal.add(edits);
      if (edits?.length) this.writeJournal();
      this.save();
    });
    board.on('opened', (bytes, source, document) => {
      const { origin, name, ownSize, isNamed = false, record = null, resumes, viewState } = source;
      if (!viewState) this.lineages.clear();
      if (!resumes) this.current = lineageOf(record);
      this.current.isNamed = isNamed;
      this.lineages.set(document, this.current);
      journal.noteCopy(
        { id: record, bytes, through: journal.lastStep, source: { origin, name, ownSize, isNamed } },
        record !== null && !resumes,
      );
      if (this.state !== 'off') this.state = 'on';
      this.markOpen();
      if (viewState && record === null) this.save();
    });
  }

  /** The stored board that this tab has open. */
  get record(): string | null {
    return this.current.record;
  }

  /** Whether the open board is the named board `record`, at whatever generation. */
  get isNamed(): boolean {
    return this.current.isNamed;
  }

  setNamed(isNamed: boolean): void {
    this.current.isNamed = isNamed;
    // The journal learns of it with its next copy.
    this.save();
  }

  /** What is waiting to be stored. */
  get unstored(): NonNullable<Lineage['unstored']>[] {
    return [...this.waiting].flatMap(({ unstored }) => unstored ?? []);
  }

  /** A board that is `unchanged` from what the page always begins with is not worth keeping yet. */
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

  /** The page is going away, and its view is all that the journal may lack. */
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
        this.intervalMs = Math.max(INTERVAL_MS, (date() - startedAt) * PATIENCE);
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

  private receive(snapshot: Snapshot, through: number): void {
    const { bytes, fingerprint: id, origin, document, name, thumbnail, generation, population } = snapshot;
    // A worker that has only just replaced a dead one has no board yet.
    if (document === 0) return;
    this.current = this.lineages.get(document) ?? lineageOf(null);
    this.lineages.set(document, this.current);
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
    // Last in line, so that the open board is the newest on the shelf.
    this.waiting.delete(this.current);
    this.waiting.add(this.current);
    this.store();
  }

  private store(): void {
    this.writes = this.writes.then(async () => {
      const { boardStore, warn } = this.dependencies;
      if (!boardStore || this.waiting.size === 0 || this.state === 'off') return;
      clearTimeout(this.retryTimer);
      const errors: unknown[] = [];
      for (const lineage of Array.from(this.waiting)) {
        // A browser may drop its connection to the database at any time, and one failure is not worth a warning.
        await this.write(boardStore, lineage)
          .catch((error: unknown) => (this.isFailing ? Promise.reject(error) : this.write(boardStore, lineage)))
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

  private async write(boardStore: BoardStore, lineage: Lineage): Promise<void> {
    const { unstored } = lineage;
    // What was only opened and has been left can be opened again, and may be too large ever to fit.
    const isWanted = lineage === this.current || unstored?.summary.origin === 'drawn' || !this.isFailing;
    if (!unstored || !isWanted) return void this.waiting.delete(lineage);
    const { id } = unstored.summary;
    try {
      await storeBoard(
        boardStore,
        unstored.summary,
        unstored.bytes,
        [lineage.record ?? [], ...lineage.doubtful].flat(),
      );
    } catch (error) {
      if (error instanceof Error && error.name === 'TimeoutError') lineage.doubtful.add(id);
      throw error;
    }
    lineage.record = id;
    lineage.doubtful.clear();
    if (lineage.unstored === unstored) {
      lineage.unstored = null;
      this.waiting.delete(lineage);
    }
    this.dependencies.journal.noteSafe(id);
    if (this.state !== 'off') this.markOpen();
  }
}
