import type { Layout } from '../../formats/stored/board-header.ts';
import type { BoardState, EditedState, SavedBoard } from '../../formats/stored/saved-board.ts';
import { minBigInt, maxBigInt } from '../../life/bits.ts';
import { livePopulation } from '../../life/pattern/states.ts';
import type { Scene } from '../../life/scene.ts';
import type { UndoViewState, Gap, Series } from '../protocol.ts';
import { MemoryCounter } from './memory-counter.ts';
import type { DocumentMetadata } from './metadata.ts';
import { PopulationLog, thinned } from './population-log.ts';

const HISTORY_BUDGET_BYTES = 256 * 2 ** 20;
const MOST_UNDO_STEPS = 1000;
const MOST_KEYFRAMES = 512;
/** The memory that an edit takes beside its cells and its population log. */
const EDIT_BYTES = 300;

/** A scene that running could not have reached, because it was edited. Edits link back to where the timeline starts. */
export interface TimelineEdit extends EditedState {
  /** The populations that running on from here has shown. */
  readonly log: PopulationLog;
  previous: TimelineEdit | null;
  /** How many later edits, undo states and heads refer to this edit. At 0 it leaves the memory count. */
  referenceCount: number;
}

/** Everything that an undo brings back. */
export interface UndoState {
  readonly scene: Scene;
  /** The newest edit on the timeline. */
  readonly head: TimelineEdit;
  /** The farthest generation that the timeline had reached. */
  readonly last: bigint;
  readonly metadata: DocumentMetadata;
  readonly viewState: UndoViewState;
  /** Later states have higher numbers. The page knows an undo step by this number. */
  readonly serial: number;
}

const timelineEditOf = (
  { scene, layout, startsRun, gapFrom }: EditedState,
  previous: TimelineEdit | null,
): TimelineEdit => ({
  scene,
  layout,
  gapFrom,
  startsRun: startsRun || !previous,
  previous,
  referenceCount: 0,
  log: new PopulationLog(),
});

/** A scene that running has reached, kept so that a replay can start from it. */
interface Keyframe {
  readonly scene: Scene;
  /** The edit that the run started from. */
  readonly edit: TimelineEdit;
  /** The memory of a scene that is counted as if it shared none, since counting what it shares would take long. */
  readonly ownBytes?: number;
}

/** Lists an edit and all those before it, newest first. */
export function editsUpTo(head: TimelineEdit): TimelineEdit[] {
  const edits: TimelineEdit[] = [];
  for (let edit: TimelineEdit | null = head; edit; edit = edit.previous) edits.push(edit);
  return edits;
}

/**
 * Undo steps and the timeline, within one byte budget. Any generation of the timeline is found by running on from
 * the edit before it; keyframes only shorten that, so they are the first to go.
 */
export class History {
  /** The farthest generation that the timeline has reached. */
  last: bigint;
  /** The newest edit on the timeline. Only this class changes it. */
  head: TimelineEdit;
  private lastSerial = 0;
  private keyframes: Keyframe[] = [];
  private readonly redoStack: UndoState[] = [];
  private readonly undoStack: UndoState[] = [];
  private readonly memory = new MemoryCounter();

  constructor(
    start: BoardState,
    private readonly budgetBytes = HISTORY_BUDGET_BYTES,
  ) {
    this.head = this.hold(timelineEditOf({ ...start, startsRun: true }, null));
    this.last = start.scene.generation;
  }

  get bytes(): number {
    return this.memory.bytes;
  }

  get canUndo(): boolean {
    return this.undoStack.length > 0;
  }

  get canRedo(): boolean {
    return this.redoStack.length > 0;
  }

  /** The serial number of the state that an undo would return to, or 0. */
  get latestStep(): number {
    return this.undoStack.at(-1)?.serial ?? 0;
  }

  get first(): bigint {
    return this.editAt(-1n).scene.generation;
  }

  layoutAt(generation: bigint, head = this.head): Layout {
    return this.editAt(generation, head).layout;
  }

  /** Captures the present. The caller must give the result to `push` or `restore`, or its memory stays counted. */
  capture(scene: Scene, metadata: DocumentMetadata, viewState: UndoViewState): UndoState {
    this.memory.retain(scene.cells.root);
    this.lastSerial++;
    return { scene, metadata, viewState, head: this.hold(this.head), last: this.last, serial: this.lastSerial };
  }

  private discard({ scene, head }: UndoState): void {
    this.memory.release(scene.cells.root);
    this.drop(head);
  }

  private discardFarthest(stack: UndoState[]): void {
    const farthest = stack.shift();
    if (farthest) this.discard(farthest);
  }

  push(state: UndoState): void {
    for (const future of this.redoStack.splice(0)) this.discard(future);
    this.undoStack.push(state);
    this.trim();
  }

  /** Does nothing if the step itself is gone, since the latest undo step must always stay. */
  dropStepsAfter(serial: number): void {
    const index = this.undoStack.findIndex((state) => state.serial === serial);
    if (index >= 0) for (const state of this.undoStack.splice(index + 1)) this.discard(state);
  }

  restore(state: UndoState): UndoState {
    this.moveHead(state.head);
    this.last = state.last;
    this.discard(state);
    return state;
  }

  /** Swaps the present for the nearest undo or redo state. */
  undoOrRedo(
    direction: 'undo' | 'redo',
    scene: Scene,
    metadata: DocumentMetadata,
    viewNow: Required<UndoViewState>,
  ): UndoState | null {
    const from = direction === 'undo' ? this.undoStack : this.redoStack;
    const to = direction === 'undo' ? this.redoStack : this.undoStack;
    const state = from.pop();
    if (!state) return null;
    // The way back restores only those parts of the view that this step restores.
    const restored = Object.entries(viewNow).filter(([key]) => key in state.viewState);
    to.push(this.capture(scene, metadata, Object.fromEntries(restored)));
    this.restore(state);
    this.trim();
    return state;
  }

  /** Records an edit, which ends the timeline there. With `restartsTimeline` the timeline also starts there. */
  recordEdit(state: EditedState, restartsTimeline = false): void {
    const { generation } = state.scene;
    let previous: TimelineEdit | null = restartsTimeline ? null : this.head;
    let { startsRun, gapFrom } = state;
    for (; previous && previous.scene.generation >= generation; previous = previous.previous) {
      if (previous.scene.generation > generation) continue;
      startsRun ||= previous.startsRun;
      gapFrom = previous.gapFrom;
    }
    this.last = generation;
    this.moveHead(timelineEditOf({ ...state, startsRun, gapFrom }, previous));
    this.keepKeyframes((keyframe) => keyframe.scene.generation < generation);
    this.trim();
  }

  /** Replaces the timeline's edits, and adds `shift` to the farthest generation reached. */
  replaceEdits(head: TimelineEdit, shift: bigint): void {
    this.moveHead(head);
    this.last += shift;
    this.trim();
  }

  /** Replaces the timeline with that of a saved board. */
  resume({ scene, layout, timeline }: SavedBoard): void {
    const [first, ...later] = timeline?.edits ?? [{ scene, layout, startsRun: true }];
    this.moveHead(
      later.reduce<TimelineEdit>((previous, edit) => timelineEditOf(edit, previous), timelineEditOf(first, null)),
    );
    this.last = timeline?.last ?? scene.generation;
    for (const { scene: edited } of editsUpTo(this.head))
      this.notePopulation(edited.generation, livePopulation(edited.cells, edited.rule));
    this.addKeyframe(scene);
    this.trim();
  }

  /** Drops the edits after a generation, since playing from there overwrites them. Returns whether there were some. */
  runFrom(generation: bigint): boolean {
    if (!this.hasEditsAfter(generation)) return false;
    this.moveHead(this.editAt(generation));
    this.last = generation;
    return true;
  }

  reached(generation: bigint): void {
    this.last = maxBigInt(this.last, generation);
  }

  notePopulation(generation: bigint, population: bigint): void {
    const { log } = this.editAt(generation);
    this.memory.bytes -= log.bytes;
    log.record(generation, population);
    this.memory.bytes += log.bytes;
  }

  /** Population along the whole timeline, in about `count` samples at most. */
  series(count: number): Series {
    const edits = editsUpTo(this.head).reverse();
    return thinned(
      edits.flatMap(({ log }, i) =>
        log.before(edits[i + 1]?.gapFrom ?? edits[i + 1]?.scene.generation ?? this.last + 1n),
      ),
      count,
    );
  }

  addKeyframe(scene: Scene, ownBytes?: number): void {
    if (this.nearest(scene.generation).generation === scene.generation) return;
    if (ownBytes) this.memory.bytes += ownBytes;
    else this.memory.retain(scene.cells.root);
    this.keyframes.push({ scene, edit: this.editAt(scene.generation), ownBytes });
    this.keyframes.sort((a, b) => Number(a.scene.generation - b.scene.generation));
    this.trim();
  }

  /** The latest kept scene from which running leads to a generation. */
  nearest(generation: bigint): Scene {
    const edit = this.editAt(generation);
    return (this.keyframes.findLast((frame) => frame.edit === edit && frame.scene.generation <= generation) ?? edit)
      .scene;
  }

  lastEditAt(generation: bigint): bigint {
    return this.editAt(generation).scene.generation;
  }

  hasEditsAfter(generation: bigint): boolean {
    return this.head.scene.generation > generation;
  }

  /** The range of generations that a stored board has no record of, if `generation` lies in one. */
  gapAt(generation: bigint): Gap | null {
    const next = editsUpTo(this.head).findLast(({ scene }) => scene.generation > generation);
    const from = next?.previous ? next.gapFrom : undefined;
    return next && from !== undefined && from <= generation ? { from, to: next.scene.generation - 1n } : null;
  }

  startOfRunBefore(generation: bigint): bigint {
    let edit = this.editAt(generation - 1n);
    while (!edit.startsRun && edit.previous) edit = edit.previous;
    return edit.scene.generation;
  }

  /** The latest edit at or before a generation, or else the first edit. */
  private editAt(generation: bigint, head = this.head): TimelineEdit {
    let edit = head;
    while (edit.scene.generation > generation && edit.previous) edit = edit.previous;
    return edit;
  }

  private moveHead(edit: TimelineEdit): void {
    const old = this.head;
    this.head = this.hold(edit);
    this.drop(old);
    const live = new Set(editsUpTo(this.head));
    this.keepKeyframes((keyframe) => live.has(keyframe.edit));
  }

  private hold(head: TimelineEdit): TimelineEdit {
    for (let edit: TimelineEdit | null = head; edit; edit = edit.previous) {
      edit.referenceCount++;
      if (edit.referenceCount > 1) break;
      this.memory.retain(edit.scene.cells.root);
      this.memory.bytes += EDIT_BYTES + edit.log.bytes;
    }
    return head;
  }

  private drop(head: TimelineEdit | null): void {
    for (let edit = head; edit; edit = edit.previous) {
      edit.referenceCount--;
      if (edit.referenceCount !== 0) break;
      this.memory.release(edit.scene.cells.root);
      this.memory.bytes -= EDIT_BYTES + edit.log.bytes;
    }
  }

  private keepKeyframes(keep: (keyframe: Keyframe, index: number) => boolean): void {
    this.keyframes = this.keyframes.filter((keyframe, index) => {
      if (keep(keyframe, index)) return true;
      if (keyframe.ownBytes) this.memory.bytes -= keyframe.ownBytes;
      else this.memory.release(keyframe.scene.cells.root);
      return false;
    });
  }

  /**
   * Gives the index of the keyframe whose loss leaves the shortest gap, so that the rest stay evenly spread. The newest
   * goes last.
   */
  private mostCrowdedKeyframe(): number {
    const generations = this.keyframes.map(({ scene }) => scene.generation);
    const gaps = generations
      .slice(1)
      .map((next, i) => next - (generations[i - 1] ?? this.keyframes[0].edit.scene.generation));
    return gaps.length === 0 ? 0 : gaps.indexOf(gaps.reduce(minBigInt));
  }

  /**
   * Drops keyframes, then undo steps, then old edits, to fit the budget. The latest edit and undo step always stay,
   * even if they alone pass the budget.
   */
  private trim(): void {
    const isOverBudget = () => this.bytes > this.budgetBytes;
    while (this.keyframes.length > MOST_KEYFRAMES || (isOverBudget() && this.keyframes.length > 0)) {
      const spare = this.mostCrowdedKeyframe();
      this.keepKeyframes((_, index) => index !== spare);
    }
    while (this.undoStack.length > MOST_UNDO_STEPS || (isOverBudget() && this.undoStack.length > 1))
      this.discardFarthest(this.undoStack);
    while (isOverBudget() && this.redoStack.length > 1) this.discardFarthest(this.redoStack);
    while (isOverBudget() && this.head.previous) {
      const edits = editsUpTo(this.head);
      const oldestKept = edits[(edits.length - 1) >> 1];
      this.drop(oldestKept.previous);
      oldestKept.previous = null;
    }
  }
}
