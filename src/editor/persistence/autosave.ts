import { messageOf, PatternError } from '../../life/errors.ts';
import type { Point } from '../../life/geometry/geometry.ts';
import type { Bytes, Saved } from '../../simulation/protocol.ts';
import { Interrupted } from '../client.ts';
import type { Editor } from '../editor.ts';
import type { BoardSummary } from '../services.ts';
import { Journal, type Stroke } from './journal.ts';

/** While running or panning, saves are at least this far apart, and take at most a twentieth of the time. */
const INTERVAL_MS = 2000;
const PATIENCE = 20;

/**
 * Keeps the board: in IndexedDB for the next visit, and in memory in case the worker dies.
 * A page writes only to a record that it made itself, or made before a reload, so tabs cannot overwrite each other.
 */
export class Autosave {
  private readonly journal: Journal;
  private ownsRecord = false;
  /** When the record was last written, as far as this page knows. */
  private recordSavedAt = 0;
  private changed = false;
  /** Whether the record holds the user's work, which Clear, Randomize and dropping cells should leave on the shelf. */
  private holdsWork = false;
  private spareRecord = false;
  private queue = Promise.resolve();
  private queuedSave: symbol | null = null;
  private intervalMs = INTERVAL_MS;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private complained = false;

  constructor(
    private readonly editor: Editor,
    opening: string,
    /** The last state known. */
    public latest: Bytes | null = null,
  ) {
    this.journal = new Journal(editor.services.session, opening);
  }

  get isStored(): boolean {
    return this.ownsRecord;
  }

  get boardId(): string | null {
    return this.journal.boardId;
  }

  /**
   * Brings back this tab's board, or with `orNewest` the one saved last, or the last state known. Otherwise calls
   * `startFresh`. Either way, strokes that were never saved are drawn again.
   */
  async restore(orNewest: boolean, startFresh: () => Promise<void>): Promise<void> {
    const { editor, journal } = this;
    const entry = journal.read();
    const boards = (await editor.services.shelf?.list().catch((error: unknown) => this.complain(error))) ?? [];
    const own = boards.find(({ id }) => id === entry?.boardId);
    const wanted = own ?? (orNewest && !entry ? boards[0] : undefined);
    const restored = wanted !== undefined && (await this.openRecord(wanted, false));
    if (!restored) await (this.latest ? editor.boards.open(this.latest, 'storage', false) : startFresh());
    if (wanted && !restored) return;

    this.ownsRecord = own !== undefined && entry?.released === true && !own.kept;
    const strokes = entry?.strokes.filter(({ number }) => number > (wanted?.stroke ?? 0)) ?? [];
    journal.lastStroke = Math.max(wanted?.stroke ?? 0, ...strokes.map(({ number }) => number));
    if (restored && entry?.viewpoint) editor.viewport.lookAt(entry.viewpoint);
    this.replay(strokes);
  }

  /** Opens a stored board. A damaged one is reported, and kept. */
  async openRecord({ id, damaged, stroke, savedAt }: BoardSummary, undoable: boolean): Promise<boolean> {
    const { editor } = this;
    const { shelf } = editor.services;
    try {
      const bytes = await shelf?.read(id);
      if (undoable) this.startNewRecord();
      await editor.boards.open(bytes, 'storage', undoable);
      this.latest = bytes instanceof Uint8Array ? new Uint8Array(bytes) : null;
      await this.queue;
      if (damaged) await shelf?.amend(id, { damaged: false }).catch(() => {});
      this.journal.boardId = id;
      this.recordSavedAt = savedAt;
      this.journal.lastStroke = Math.max(this.journal.lastStroke, stroke);
      this.holdsWork = true;
      this.note();
      return true;
    } catch (error) {
      if (error instanceof Interrupted) throw error;
      editor.notify(`${messageOf(error)} It has been left as it is, under Boards.`);
      if (error instanceof PatternError && !damaged) await shelf?.amend(id, { damaged: true }).catch(() => {});
      return false;
    }
  }

  /** After the worker has died. */
  async recover(): Promise<void> {
    const strokes = this.journal.strokes;
    if (this.latest) await this.editor.boards.open(this.latest, 'storage', false);
    else await this.editor.welcome();
    this.replay(strokes);
  }

  noteWork(): void {
    this.holdsWork = true;
  }

  noteStroke(cells: readonly Point[], alive: boolean): void {
    this.journal.add(cells, alive);
    this.note();
  }

  /** The board has changed, and is saved now. */
  save(): void {
    this.changed = true;
    if (this.queuedSave) return;
    const save = (this.queuedSave = Symbol());
    this.enqueue(async () => {
      if (this.queuedSave !== save) return;
      this.queuedSave = null;
      // In the middle of a resize, cells may be off the board for now. Its end saves again.
      if (this.changed && !this.editor.boards.isResizing) await this.store(this.snapshot());
    });
  }

  /** The board keeps changing, and is saved now and then. */
  saveSoon(): void {
    this.changed = true;
    this.timer ??= setTimeout(() => this.save(), this.intervalMs);
  }

  viewMoved(): void {
    if (this.ownsRecord && this.editor.ready) this.saveSoon();
  }

  /** Call just before the board is replaced: the old one stays on the shelf, and the next save starts a record. */
  startNewRecord(): void {
    const last = this.changed ? this.snapshot() : null;
    this.holdsWork = false;
    // A save that is waiting its turn would put the new board in the old record.
    this.queuedSave = null;
    this.enqueue(async () => {
      if (last) await this.store(last);
      this.ownsRecord = false;
    });
  }

  beforeWiping(): void {
    if (this.holdsWork) this.startNewRecord();
  }

  /** Cells have been dropped, and no save has seen that yet. Undo ends with the tab, so the whole board stays too. */
  afterLoss(): void {
    this.spareRecord ||= this.holdsWork;
    this.holdsWork = false;
  }

  async keepAs(name: string): Promise<void> {
    const saved = await this.editor.client.call('save', this.editor.viewport.viewpoint);
    await this.editor.services.shelf?.write({ ...this.summaryOf(saved, 0), name, kept: true }, saved.bytes);
  }

  /** Resolves when all that has changed is stored, or has failed to be. */
  flush(): Promise<void> {
    if (this.changed) this.save();
    return this.queue;
  }

  /** Whether the board would outlast a reload. If not, the user is told, even if they have been before. */
  async ensureStored(): Promise<boolean> {
    this.changed ||= this.complained;
    this.complained = false;
    await this.flush();
    return !this.complained;
  }

  /** The page is going away, or has come back from the browser's cache. */
  setAway(away: boolean): void {
    if (this.editor.ready) this.note(away && this.ownsRecord);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.setAway(true);
  }

  private replay(strokes: readonly Stroke[]): void {
    this.journal.strokes = [...strokes];
    for (const { cells, alive } of strokes) this.editor.attempt(this.editor.edit({ kind: 'paint', cells, alive }));
    if (strokes.length > 0) this.save();
    this.note();
  }

  private note(released = false): void {
    this.journal.write(this.editor.viewport.viewpoint, released);
  }

  private enqueue(step: () => Promise<void>): void {
    this.queue = this.queue.then(step).catch((error: unknown) => this.complain(error));
  }

  private async snapshot(): Promise<Saved & { stroke: number }> {
    const { editor } = this;
    clearTimeout(this.timer);
    this.timer = undefined;
    this.changed = false;
    const [stroke, startedAt] = [this.journal.lastStroke, editor.services.date()];
    const saved = await editor.client.call('save', editor.viewport.viewpoint);
    this.intervalMs = Math.max(INTERVAL_MS, (editor.services.date() - startedAt) * PATIENCE);
    return { ...saved, stroke };
  }

  private async store(snapshot: Promise<Saved & { stroke: number }>): Promise<void> {
    const { journal, editor } = this;
    const saved = await snapshot;
    const { shelf } = editor.services;
    this.latest = saved.bytes;
    if (this.spareRecord) this.ownsRecord = this.spareRecord = false;
    if (shelf) {
      const summary = this.summaryOf(saved, saved.stroke);
      const own = this.ownsRecord && journal.boardId ? { id: journal.boardId, savedAt: this.recordSavedAt } : undefined;
      journal.boardId = await shelf.write(summary, saved.bytes, own);
      this.recordSavedAt = summary.savedAt;
      this.ownsRecord = true;
    }
    journal.forgetThrough(saved.stroke);
    if (editor.ready) this.note();
  }

  private summaryOf({ name, generation, population, thumbnail }: Saved, stroke: number): BoardSummary {
    const { date, random } = this.editor.services;
    // Always later than the last, since it is what tells one version of a record from another.
    const savedAt = Math.max(date(), this.recordSavedAt + 1);
    return {
      id: `${savedAt.toString(36)}-${random().toString(36).slice(2)}`,
      name,
      kept: false,
      damaged: false,
      savedAt,
      stroke,
      generation: String(generation),
      population: String(population),
      thumbnail,
    };
  }

  private complain(error: unknown): undefined {
    if (this.complained || error instanceof Interrupted) return;
    this.complained = true;
    const name = error instanceof Error ? error.name : '';
    const cause =
      name === 'PatternError'
        ? messageOf(error)
        : `This browser's storage is ${name === 'QuotaExceededError' ? 'full' : 'blocked'}.`;
    this.editor.notify(`${cause} Your work is not being saved automatically, so save a file to keep it.`, {
      label: 'Save a file',
      run: () => this.editor.patch({ dialog: { kind: 'save' } }),
    });
  }
}
