import type { SavedBoard } from '../../formats/stored/saved-board.ts';
import { populationOf } from '../../life/pattern/measure.ts';
import type { Scene } from '../../life/scene.ts';
import type { OpenOptions, SceneEdit } from '../protocol.ts';
import { isDrawing, type EditResult } from './edits.ts';
import type { History } from './history.ts';
import { blankMetadata, holdsWork, type DocumentMetadata } from './metadata.ts';

/**
 * Holds the open document's metadata, and decides when an edit starts another document. Autosave keeps one stored board
 * for each id, so a new id leaves the stored copy of the old document as it was.
 */
export class MetadataTracker {
  current: DocumentMetadata = blankMetadata(0, 'welcome');
  private lastId = 0;

  constructor(private readonly history: () => History) {}

  open(saved: SavedBoard, { origin, name = saved.scene.name, ownSize }: OpenOptions): void {
    this.current = {
      id: this.newId(),
      origin,
      name,
      comments: saved.scene.comments,
      annotations: saved.scene.annotations,
      ownSize: saved.ownSize === true || (ownSize === true && saved.layout.kind === 'fit'),
    };
  }

  /** Replaces the metadata with a changed copy, so that an undo brings the old back. */
  change(fields: Partial<DocumentMetadata>): void {
    this.current = { ...this.current, ...fields };
  }

  /** Notes that the welcome board is no longer untouched. */
  markUsed(): void {
    if (this.current.origin === 'welcome') this.current.origin = 'scratch';
  }

  /**
   * Call before work leaves the timeline. Undo ends with the tab, so only the stored copy under the old id keeps that
   * work.
   */
  fork(): void {
    if (holdsWork(this.current)) this.change({ id: this.newId() });
  }

  /** Decides which document the result of an edit belongs to. Call before the edit is recorded in the history. */
  beforeEdit(edit: SceneEdit, before: Scene, { scene: { cells, generation }, restartsTimeline }: EditResult): void {
    const history = this.history();
    // Half of the cells or more are going, from the only place where the timeline has them.
    const wipes =
      (edit.kind === 'selection' || (edit.kind === 'stamp' && edit.pasting !== undefined)) &&
      history.lastEditAt(generation) === generation &&
      populationOf(cells) * 2n <= populationOf(before.cells);
    const leavesNothing = !cells.root && history.first === generation && !this.current.annotations;
    if (restartsTimeline || (wipes && leavesNothing)) return this.startBlank();
    if (wipes || history.hasEditsAfter(generation)) this.fork();
    if (isDrawing(edit)) this.current.origin = 'drawn';
  }

  /** A board that holds work, or that was run, stays a document of its own. Any other gives its id to the blank one. */
  private startBlank(): void {
    const history = this.history();
    const wasRun = history.last > history.first && history.nearest(history.first).cells.root !== null;
    const id = holdsWork(this.current) || wasRun ? this.newId() : this.current.id;
    this.current = blankMetadata(id, 'scratch');
  }

  private newId(): number {
    this.lastId++;
    return this.lastId;
  }
}
