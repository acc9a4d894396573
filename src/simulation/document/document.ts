import type { Layout } from '../../formats/stored/board-header.ts';
import type { BoardState, SavedBoard } from '../../formats/stored/saved-board.ts';
import { movedAnnotations } from '../../life/annotations.ts';
import { sameCells } from '../../life/pattern/combine.ts';
import { populationOf } from '../../life/pattern/measure.ts';
import type { Pattern } from '../../life/pattern/pattern.ts';
import { sameRule } from '../../life/rules/rule.ts';
import { BLANK_SCENE, type Scene } from '../../life/scene.ts';
import { sameBoard } from '../../life/topology/board.ts';
import { wouldSplitAtSeam } from '../../life/topology/seam.ts';
import type { SelectedArea } from '../../life/topology/selected-area.ts';
import type { Universe } from '../../life/universe.ts';
import type {
  AnnotateEdit,
  UndoViewState,
  FitGrid,
  SceneEdit,
  EditOptions,
  GestureId,
  OpenOptions,
  Origin,
  RewindEdit,
  RewindPoint,
  SimulationEvent,
  Status,
} from '../protocol.ts';
import { CarriedMarks } from './carried-marks.ts';
import { applyEdit, cellsInSelection, cellsOutsideSelection, isDrawing, type InTransit } from './edits.ts';
import { History, type UndoState, type TimelineEdit } from './history.ts';
import { MetadataTracker } from './metadata-tracker.ts';
import type { DocumentMetadata } from './metadata.ts';
import { renumberedAnnotations, RewindPoints, rewoundTimeline } from './rewinding.ts';

/** The part of `Runner` that a document uses. */
interface RunControl {
  readonly movement: { readonly kind: 'tick' | 'jump' | 'replay' } | null;
  stop(): void;
  replay(generation: bigint): void;
  sceneChanged(): void;
}

/** An undo step that is still being made. */
interface PendingStep {
  readonly gesture: GestureId | undefined;
  readonly before: UndoState;
  /** The document's origin before the step, for a cancelled gesture to put back. */
  readonly origin: Origin;
  isResize?: boolean;
  /** How many live cells are off the board just now. */
  offBoard: bigint;
  /** Whether the step goes on with cells that an earlier step put in transit. */
  continuesTransit?: boolean;
  /** Whether the step drops generations that the timeline had already reached. */
  dropsFuture?: boolean;
  /** Whether the step changes the rule or the board. */
  changesRuleOrBoard?: boolean;
  mergesStates?: boolean;
}

const sameExceptCells = (a: BoardState, b: BoardState) =>
  sameBoard(a.scene.board, b.scene.board) &&
  sameRule(a.scene.rule, b.scene.rule) &&
  a.scene.generation === b.scene.generation &&
  a.layout.kind === b.layout.kind &&
  a.layout.cellPx === b.layout.cellPx;

/** The open board with its past: it turns edits, gestures and runs into entries on the timeline and steps to undo. */
export class Document {
  history: History;
  /** A number that grows with every change to the scene. */
  revision = 0;
  private readonly tracker = new MetadataTracker(() => this.history);
  private step: PendingStep | null = null;
  /** The kind of the latest undo step, if a further change of that kind would be part of it. */
  private joinKind: string | null = null;
  private playing = false;
  private inTransit: InTransit | null = null;
  private readonly carriedMarks = new CarriedMarks();
  /** The undo step in which the cells last reported began to fall off. */
  private lossStep: number | null = null;
  /** The latest undo step in which a rewind replaced an earlier edit. */
  private pastReplacedStep: number | null = null;
  private readonly rewindPoints = new RewindPoints();
  /** Each board's last edit and metadata, as they were when the board was opened or named. */
  private readonly unedited = new WeakMap<TimelineEdit, DocumentMetadata>();

  constructor(
    private readonly universe: Universe,
    private readonly runner: RunControl,
    private readonly emit: (event: SimulationEvent) => void,
    private readonly historyBytes?: number,
  ) {
    this.history = new History({ scene: BLANK_SCENE, layout: { kind: 'infinite', cellPx: 12 } }, historyBytes);
  }

  get metadata(): DocumentMetadata {
    return this.tracker.current;
  }

  get layout(): Layout {
    return this.history.layoutAt(this.universe.generation);
  }

  get state(): BoardState {
    return { scene: this.universe.scene, layout: this.layout };
  }

  /**
   * The state to store. In the middle of a resize, or while cells are off the board, that is the state before the step.
   * Otherwise it has no scene, which stands for the universe's.
   */
  get storable(): Pick<UndoState, 'head' | 'last' | 'metadata'> & { readonly scene?: Scene } {
    const { step, metadata, history } = this;
    if (step && (step.isResize || step.offBoard > 0n)) return step.before;
    return { head: history.head, last: history.last, metadata };
  }

  /** A resize that is still open counts as a step, since Undo takes it back. */
  get undoable(): Pick<Status, 'canUndo' | 'canRedo'> {
    const { canUndo, canRedo } = this.history;
    return this.step?.isResize ? { canUndo: true, canRedo: false } : { canUndo, canRedo };
  }

  /** Whether more than the generation has changed since the board was opened or named. */
  get isEdited(): boolean {
    const { head, metadata } = this.storable;
    return this.unedited.get(head) !== metadata;
  }

  /** Call when the universe has run on, or gone back. */
  moved(): void {
    this.revision++;
    this.inTransit = null;
  }

  cellsIn(selection: SelectedArea): Pattern {
    return cellsInSelection(this.universe.scene, selection, this.inTransit);
  }

  cellsOutside(selection: SelectedArea): Pattern {
    return cellsOutsideSelection(this.universe.scene, selection, this.inTransit);
  }

  open(saved: SavedBoard, options: OpenOptions): void {
    const { viewState, joinsStep } = options;
    this.stop();
    if (viewState) {
      this.addStep(viewState);
      if (joinsStep) this.history.dropStepsAfter(joinsStep);
    } else {
      this.step = null;
      this.pastReplacedStep = null;
      this.history = new History(saved, this.historyBytes);
    }
    this.history.resume(saved);
    this.tracker.open(saved, options);
    this.setScene(saved.scene);
    this.noteUnedited();
  }

  rename(name: string): void {
    this.tracker.markUsed();
    this.metadata.name = name;
    this.metadata.ownSize ||= this.layout.kind === 'fit';
    this.noteUnedited();
  }

  annotate({ said, joins }: AnnotateEdit): void {
    this.addStep({}, joins === undefined ? null : `annotate ${joins}`);
    this.tracker.change({ ...said, origin: 'drawn' });
  }

  /** Returns how many live cells the edit has left off the board. */
  edit(edit: SceneEdit, { gesture, viewState }: EditOptions = {}): bigint {
    const { runner, history } = this;
    if (runner.movement?.kind === 'replay') runner.stop();
    if (this.step && this.step.gesture !== gesture) this.commitStep();
    const before = this.state;
    const edited = applyEdit(before, edit, this.inTransit);
    const { restartsTimeline, inTransit, continuesTransit, uncropped, mergesStates, moved, ...after } = edited;
    const { name, ownSize, annotations } = this.metadata;
    const offBoard = uncropped ? populationOf(uncropped) - populationOf(after.scene.cells) : 0n;
    const withMovedMarks = this.carriedMarks.after(edit, before.scene, annotations, continuesTransit);
    if (!isDrawing(edit)) runner.stop();
    const wipesMetadata = restartsTimeline && (name || ownSize || annotations);
    if (wipesMetadata || !sameExceptCells(before, after) || !sameCells(before.scene.cells, after.scene.cells)) {
      const step = this.beginStep(gesture, viewState);
      // A rule that follows a new board within one step leaves that board's losses as they were.
      if (uncropped) step.offBoard = offBoard;
      step.isResize = edit.kind === 'resize';
      step.changesRuleOrBoard ||= edit.kind === 'rule' || edit.kind === 'board';
      // The timeline's edit that has the old states is about to be replaced.
      if (mergesStates && !step.mergesStates && history.lastEditAt(after.scene.generation) === after.scene.generation)
        this.tracker.fork();
      step.mergesStates = mergesStates || (step.mergesStates && !continuesTransit);
      step.continuesTransit ??= continuesTransit && edit.kind !== 'rule';
      step.dropsFuture ||= !restartsTimeline && history.last > after.scene.generation;
      this.tracker.beforeEdit(edit, before.scene, edited);
      if (moved && annotations) this.tracker.change({ annotations: movedAnnotations(annotations, moved) });
      history.recordEdit({ ...after, startsRun: isDrawing(edit) && !this.playing }, restartsTimeline);
      this.setScene(after.scene);
    }
    if (withMovedMarks) {
      this.beginStep(gesture, viewState);
      this.tracker.change({ annotations: withMovedMarks, origin: 'drawn' });
    }
    if (gesture === undefined) this.commitStep();
    this.inTransit = inTransit ?? null;
    return offBoard;
  }

  /** The edit at a generation, if Step back should rewind it there and not return to the board before it. */
  rewindPointAt(generation: bigint): RewindPoint | null {
    return this.rewindPoints.at(this.history.head, generation);
  }

  /** Returns how many generations the board has gone back. Rewinds and single steps in a row are one undo step. */
  rewind({ edit, cells, generations }: RewindEdit): bigint {
    const { history, universe } = this;
    if (this.playing || this.runner.movement || this.rewindPointAt(universe.generation)?.edit !== edit) return 0n;
    this.beginMove('single-step');
    const { head, scene, shift, replacesWork } = rewoundTimeline(history.head, universe.generation, cells, generations);
    // The stored copy that one fork leaves has all the earlier edits, so the rest of the undo step needs no other.
    if (replacesWork && this.pastReplacedStep !== history.latestStep) {
      this.pastReplacedStep = history.latestStep;
      this.tracker.fork();
      this.emit({ type: 'past-replaced', step: history.latestStep });
    }
    const { annotations } = this.metadata;
    if (annotations && (shift > 0n || annotations.loop))
      this.tracker.change({ annotations: renumberedAnnotations(annotations, Number(shift), Number(generations)) });
    history.replaceEdits(head, shift);
    this.setScene(scene);
    return generations;
  }

  enlarge(grid: FitGrid): void {
    const { scene, layout, uncropped } = applyEdit(this.state, { kind: 'resize', cut: grid }, null);
    if (this.history.last > scene.generation || !sameCells(uncropped ?? scene.cells, scene.cells)) return;
    if (wouldSplitAtSeam(this.universe.scene, scene.board)) return;
    this.history.recordEdit({ scene, layout, startsRun: false });
    this.setScene(scene);
  }

  endGesture(gesture: GestureId, keep: boolean): void {
    const { step } = this;
    if (!step || step.gesture !== gesture) return;
    if (keep) return this.commitStep();
    const { generation } = this.universe;
    this.step = null;
    this.returnTo(this.history.restore(step.before));
    this.metadata.origin = step.origin;
    // A cancelled gesture leaves no trace, but the generations that ran during it are not taken back.
    if (generation > step.before.scene.generation) this.runner.replay(generation);
  }

  /**
   * Call before ticks. Returns false while a resize has the board smaller than it was, since running there would wreck
   * the pattern.
   */
  beginRun(): boolean {
    const { step, history, universe } = this;
    const now = universe.setting.board;
    const before = step?.before.scene.board;
    const hasShrunk =
      now.kind === 'bounded' && before?.kind === 'bounded' && (now.width < before.width || now.height < before.height);
    if (step?.isResize && (hasShrunk || step.offBoard > 0n)) return false;
    // Ticks that run while a label is being typed join the typing's undo step.
    const isTyping = this.playing && this.joinKind?.startsWith('annotate');
    if ((!step || step.isResize) && !isTyping) this.addStep({}, 'run');
    this.playing = true;
    if (this.runner.movement || !history.runFrom(universe.generation)) return true;
    this.tracker.fork();
    this.emit({
      type: 'future-dropped',
      after: universe.generation,
      step: this.step?.before.serial ?? history.latestStep,
    });
    return true;
  }

  /** Call before a move through time. Single steps in a row are one undo step, so that they cannot crowd out edits. */
  beginMove(how: 'single-step' | 'jump' | GestureId): void {
    if (typeof how === 'number') this.beginStep(how);
    else this.addStep({}, how === 'single-step' ? 'single-steps' : null);
  }

  stop(): void {
    this.runner.stop();
    if (this.playing || this.joinKind === 'run') this.joinKind = null;
    this.playing = false;
  }

  undoOrRedo(direction: 'undo' | 'redo', viewNow: Required<UndoViewState>): UndoViewState | null {
    this.stop();
    this.commitStep();
    this.joinKind = null;
    const state = this.history.undoOrRedo(direction, this.universe.scene, this.metadata, viewNow);
    if (state) this.returnTo(state);
    return state?.viewState ?? null;
  }

  private noteUnedited(): void {
    this.unedited.set(this.storable.head, this.metadata);
  }

  /** Marks the present as the place that an undo, or a cancelled gesture, returns to. */
  private beginStep(gesture?: GestureId, viewState: UndoViewState = {}): PendingStep {
    if (this.step && this.step.gesture === gesture) return this.step;
    this.commitStep();
    const before = this.history.capture(this.universe.scene, this.metadata, viewState);
    this.step = { gesture, before, origin: this.metadata.origin, offBoard: 0n };
    this.tracker.markUsed();
    return this.step;
  }

  /** Makes an undo step of whatever follows, unless that can join the latest. */
  private addStep(viewState: UndoViewState, joinKind: string | null = null): void {
    if (joinKind && joinKind === this.joinKind && (!this.step || joinKind === 'run')) return;
    this.beginStep(undefined, viewState);
    this.commitStep();
    this.joinKind = joinKind;
  }

  private commitStep(): void {
    const { step, history } = this;
    if (!step) return;
    const { before } = step;
    this.step = null;
    this.revision++;
    if (step.isResize) {
      this.inTransit = null;
      const layout = history.layoutAt(before.scene.generation, before.head);
      if (step.offBoard === 0n && sameExceptCells(this.state, { scene: before.scene, layout }))
        return this.returnTo(history.restore(before));
    }
    history.push(before);
    // A run that carries on under a new rule or board is part of that change, so that one Undo brings back the old.
    this.joinKind = step.changesRuleOrBoard && this.playing ? 'run' : null;
    if (step.mergesStates) this.emit({ type: 'states-merged', step: before.serial });
    if (step.dropsFuture) this.emit({ type: 'future-dropped', after: before.scene.generation, step: before.serial });
    if (step.isResize && wouldSplitAtSeam(before.scene, this.universe.setting.board))
      this.emit({ type: 'cells-parted', step: before.serial });
    this.reportLoss(step);
  }

  private reportLoss({ before, offBoard, continuesTransit }: PendingStep): void {
    const earlier = continuesTransit ? this.lossStep : null;
    this.lossStep = offBoard > 0n ? (earlier ?? before.serial) : null;
    if (this.lossStep === null) {
      if (earlier !== null) this.emit({ type: 'cells-regained' });
      return;
    }
    if (earlier === null && before.head.scene.generation >= before.scene.generation) this.tracker.fork();
    this.emit({ type: 'cells-dropped', cells: offBoard, step: this.lossStep });
  }

  private returnTo({ scene, metadata }: UndoState): void {
    this.runner.stop();
    this.tracker.current = metadata;
    this.setScene(scene);
  }

  private setScene(scene: Scene): void {
    this.universe.scene = scene;
    this.moved();
    this.runner.sceneChanged();
  }
}
