import type { Layout } from '../../formats/stored/board-header.ts';
import type { BoardState, SavedBoard } from '../../formats/stored/saved-board.ts';
import { movedAnnotations } from '../../life/annotations.ts';
import type { Rect } from '../../life/geometry/geometry.ts';
import { crop, sameCells } from '../../life/pattern/combine.ts';
import { populationOf } from '../../life/pattern/measure.ts';
import type { Pattern } from '../../life/pattern/pattern.ts';
import { sameRule } from '../../life/rules/rule.ts';
import { BLANK_SCENE, type Scene } from '../../life/scene.ts';
import { sameBoard } from '../../life/topology/board.ts';
import { wouldSplitAtSeam } from '../../life/topology/seam.ts';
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
  SimulationEvent,
  Status,
} from '../protocol.ts';
import { applyEdit, cellsBeside, cellsInHand, isDrawing, type InTransit } from './edits.ts';
import { History, type Cover, type Moment } from './history.ts';

/** What a document needs of whatever moves the universe through time. */
interface Motion {
  readonly trip: { readonly kind: 'tick' | 'jump' | 'replay' } | null;
  stop(): void;
  replay(generation: bigint): void;
  sceneChanged(): void;
}

/** An undo step that is still being made. */
interface Step {
  readonly gesture: GestureId | undefined;
  readonly before: Moment;
  readonly origin: Origin;
  isResize?: boolean;
  /** Live cells that are off the board just now. */
  offBoard: bigint;
  /** Whether it moves cells that an earlier step picked up. */
  carriesOn?: boolean;
  cutsFuture?: boolean;
  /** Whether it changes the rule or the board. */
  changesSetting?: boolean;
  mergesStates?: boolean;
}

const holdsWork = ({ origin }: Cover) => origin === 'drawn' || origin === 'opened';
const sameSetting = (a: BoardState, b: BoardState) =>
  sameBoard(a.scene.board, b.scene.board) &&
  sameRule(a.scene.rule, b.scene.rule) &&
  a.scene.generation === b.scene.generation &&
  a.layout.kind === b.layout.kind &&
  a.layout.cellPx === b.layout.cellPx;

/** The open board with its past: it turns edits, gestures and runs into pins on the timeline and steps to undo. */
export class Document {
  history: History;
  cover: Cover = { id: 0, origin: 'welcome', name: '', comments: [], ownSize: false };
  /** Grows with every change to the scene. */
  revision = 0;
  private documents = 0;
  private step: Step | null = null;
  /** The kind of the latest undo step, if more of that kind would join it. */
  private joinable: string | null = null;
  private playing = false;
  private inTransit: InTransit | null = null;
  /** The undo step in which the cells last reported began to fall off. */
  private lossStep: number | null = null;
  /** Each board's last edit and cover, as they were when it was opened or named. */
  private readonly unedited = new WeakMap<Moment['head'], Cover>();

  constructor(
    private readonly universe: Universe,
    private readonly motion: Motion,
    private readonly emit: (event: SimulationEvent) => void,
    private readonly historyBytes?: number,
  ) {
    this.history = new History({ scene: BLANK_SCENE, layout: { kind: 'infinite', cellPx: 12 } }, historyBytes);
  }

  get layout(): Layout {
    return this.history.layoutAt(this.universe.generation);
  }

  get state(): BoardState {
    return { scene: this.universe.scene, layout: this.layout };
  }

  /** What should be stored. In the middle of a resize, or while cells are off the board, it is what came before. */
  get lasting(): Pick<Moment, 'scene' | 'head' | 'last' | 'cover'> {
    const { step, cover } = this;
    if (step && (step.isResize || step.offBoard > 0n)) return step.before;
    return { ...this.history.presentOf(this.universe.scene), cover };
  }

  /** A resize that is still open counts, since Undo takes it back. */
  get undoable(): Pick<Status, 'canUndo' | 'canRedo'> {
    const { canUndo, canRedo } = this.history;
    return this.step?.isResize ? { canUndo: true, canRedo: false } : { canUndo, canRedo };
  }

  /** Whether more than time has changed since it was opened or named. */
  get isEdited(): boolean {
    const { head, cover } = this.lasting;
    return this.unedited.get(head) !== cover;
  }

  /** The universe has run on, or gone back. */
  moved(): void {
    this.revision++;
    this.inTransit = null;
  }

  cellsIn(selection: Rect): Pattern {
    return cellsInHand(selection, this.inTransit) ?? crop(this.universe.scene.cells, selection);
  }

  cellsOutside(selection: Rect): Pattern {
    return cellsBeside(this.universe.scene.cells, selection, this.inTransit);
  }

  open(saved: SavedBoard, { origin, name = saved.scene.name, ownSize, viewState }: OpenOptions): void {
    this.stop();
    if (viewState) this.mark(viewState);
    else {
      this.step = null;
      this.history = new History(saved, this.historyBytes);
    }
    this.history.resume(saved);
    this.cover = {
      id: ++this.documents,
      origin,
      name,
      comments: saved.scene.comments,
      annotations: saved.scene.annotations,
      ownSize: saved.ownSize === true || (ownSize === true && saved.layout.kind === 'fit'),
    };
    this.show(saved.scene);
    this.noteUnedited();
  }

  rename(name: string): void {
    this.touch();
    this.cover.name = name;
    this.cover.ownSize ||= this.layout.kind === 'fit';
    this.noteUnedited();
  }

  annotate({ said, joins }: AnnotateEdit): void {
    this.mark({}, joins === undefined ? null : `saying ${joins}`);
    this.cover = { ...this.cover, ...said, origin: 'drawn' };
  }

  edit(edit: SceneEdit, { gesture, viewState }: EditOptions = {}): bigint {
    const { motion, history } = this;
    if (motion.trip?.kind === 'replay') motion.stop();
    if (this.step && this.step.gesture !== gesture) this.commit();
    const before = this.state;
    const edited = applyEdit(before, edit, this.inTransit);
    const { afresh, inTransit, carriesOn, uncropped, mergesStates, moved, ...after } = edited;
    const { name, ownSize, annotations } = this.cover;
    const offBoard = uncropped ? populationOf(uncropped) - populationOf(after.scene.cells) : 0n;
    if (!isDrawing(edit)) motion.stop();
    const wipesCover = afresh && (name || ownSize || annotations);
    if (wipesCover || !sameSetting(before, after) || !sameCells(before.scene.cells, after.scene.cells)) {
      const step = this.begin(gesture, viewState);
      // A rule that follows a new board within one step leaves that board's losses as they were.
      if (uncropped) step.offBoard = offBoard;
      step.isResize = edit.kind === 'resize';
      step.changesSetting ||= edit.kind === 'rule' || edit.kind === 'board';
      // The pin that has the old states is about to be replaced.
      if (mergesStates && !step.mergesStates && history.lastEditAt(after.scene.generation) === after.scene.generation)
        this.branchOff();
      step.mergesStates = mergesStates || (step.mergesStates && !carriesOn);
      step.carriesOn ??= carriesOn && edit.kind !== 'rule';
      step.cutsFuture ||= !afresh && history.last > after.scene.generation;
      this.chooseCover(edit, after.scene, afresh);
      if (moved && annotations) this.cover = { ...this.cover, annotations: movedAnnotations(annotations, moved) };
      history.pin({ ...after, startsRun: isDrawing(edit) && !this.playing }, afresh);
      this.show(after.scene);
      if (gesture === undefined) this.commit();
    }
    this.inTransit = inTransit ?? null;
    return offBoard;
  }

  enlarge(cut: FitGrid): void {
    const { scene, layout, uncropped } = applyEdit(this.state, { kind: 'resize', cut }, null);
    if (this.history.last > scene.generation || !sameCells(uncropped ?? scene.cells, scene.cells)) return;
    if (wouldSplitAtSeam(this.universe.scene, scene.board)) return;
    this.history.pin({ scene, layout, startsRun: false });
    this.show(scene);
  }

  endGesture(gesture: GestureId, keep: boolean): void {
    const { step } = this;
    if (!step || step.gesture !== gesture) return;
    if (keep) return this.commit();
    const { generation } = this.universe;
    this.step = null;
    this.returnTo(this.history.restore(step.before));
    this.cover.origin = step.origin;
    // The stroke leaves no trace, but the time that passed under it stays passed.
    if (generation > step.before.scene.generation) this.motion.replay(generation);
  }

  /** Call before ticks. False while a resize has the board smaller than it was, since running there would wreck it. */
  beginRun(): boolean {
    const { step, history, universe } = this;
    const now = universe.setting.board;
    const before = step?.before.scene.board;
    const hasShrunk =
      now.kind === 'bounded' && before?.kind === 'bounded' && (now.width < before.width || now.height < before.height);
    if (step?.isResize && (hasShrunk || step.offBoard > 0n)) return false;
    // The ticks between a label's letters are part of its typing.
    const isTyping = this.playing && this.joinable?.startsWith('saying');
    if ((!step || step.isResize) && !isTyping) this.mark({}, 'run');
    this.playing = true;
    if (this.motion.trip || !history.runFrom(universe.generation)) return true;
    this.branchOff();
    this.emit({
      type: 'future-dropped',
      after: universe.generation,
      step: this.step?.before.serial ?? history.latestStep,
    });
    return true;
  }

  /** Call before a move through time. Single steps in a row are one undo step, so that they cannot crowd out edits. */
  beginMove(how: 'single-step' | 'jump' | GestureId): void {
    if (typeof how === 'number') this.begin(how);
    else this.mark({}, how === 'single-step' ? 'single-steps' : null);
  }

  stop(): void {
    this.motion.stop();
    if (this.playing || this.joinable === 'run') this.joinable = null;
    this.playing = false;
  }

  travel(direction: 'undo' | 'redo', now: Required<UndoViewState>): UndoViewState | null {
    this.stop();
    this.commit();
    this.joinable = null;
    const moment = this.history.travel(direction, this.universe.scene, this.cover, now);
    if (moment) this.returnTo(moment);
    return moment?.viewState ?? null;
  }

  private noteUnedited(): void {
    this.unedited.set(this.lasting.head, this.cover);
  }

  private touch(): void {
    if (this.cover.origin === 'welcome') this.cover.origin = 'scratch';
  }

  /** Work that is wiped stays a document of its own, and so does a run. A board with neither is not worth one. */
  private startBlankCover(): void {
    const { history } = this;
    const wasRun = history.last > history.first && history.nearest(history.first).cells.root !== null;
    const id = holdsWork(this.cover) || wasRun ? ++this.documents : this.cover.id;
    this.cover = { id, origin: 'scratch', name: '', comments: [], ownSize: false };
  }

  /** Undo ends with the tab, so before work leaves the timeline, the board with that work stays as it was stored. */
  private branchOff(): void {
    if (holdsWork(this.cover)) this.cover = { ...this.cover, id: ++this.documents };
  }

  /** Call before an edit is pinned. Says which document its result belongs to. */
  private chooseCover(edit: SceneEdit, { cells, generation }: Scene, afresh = false): void {
    const { history } = this;
    // Half of the cells or more are going, from the only place where the timeline has them.
    const wipes =
      (edit.kind === 'selection' || (edit.kind === 'stamp' && edit.pasting !== undefined)) &&
      history.lastEditAt(generation) === generation &&
      populationOf(cells) * 2n <= populationOf(this.universe.scene.cells);
    const leavesNothing = !cells.root && history.first === generation && !this.cover.annotations;
    if (afresh || (wipes && leavesNothing)) return this.startBlankCover();
    if (wipes || history.hasEditsAfter(generation)) this.branchOff();
    if (isDrawing(edit)) this.cover.origin = 'drawn';
  }

  /** Marks the present as the place that an undo, or a cancelled gesture, returns to. */
  private begin(gesture?: GestureId, viewState: UndoViewState = {}): Step {
    if (this.step && this.step.gesture === gesture) return this.step;
    this.commit();
    const before = this.history.capture(this.universe.scene, this.cover, viewState);
    this.step = { gesture, before, origin: this.cover.origin, offBoard: 0n };
    this.touch();
    return this.step;
  }

  /** Makes an undo step of whatever follows, unless that can join the latest. */
  private mark(viewState: UndoViewState, joinable: string | null = null): void {
    if (joinable && joinable === this.joinable && (!this.step || joinable === 'run')) return;
    this.begin(undefined, viewState);
    this.commit();
    this.joinable = joinable;
  }

  private commit(): void {
    const { step, history } = this;
    if (!step) return;
    const { before } = step;
    this.step = null;
    this.revision++;
    if (step.isResize) {
      this.inTransit = null;
      const layout = history.layoutAt(before.scene.generation, before.head);
      if (step.offBoard === 0n && sameSetting(this.state, { scene: before.scene, layout }))
        return this.returnTo(history.restore(before));
    }
    history.push(before);
    // A run that carries on under a new rule or board is part of that change, so that one Undo brings back the old.
    this.joinable = step.changesSetting && this.playing ? 'run' : null;
    if (step.mergesStates) this.emit({ type: 'states-merged', step: before.serial });
    if (step.cutsFuture) this.emit({ type: 'future-dropped', after: before.scene.generation, step: before.serial });
    if (step.isResize && wouldSplitAtSeam(before.scene, this.universe.setting.board))
      this.emit({ type: 'cells-parted', step: before.serial });
    this.reportLoss(step);
  }

  private reportLoss({ before, offBoard, carriesOn }: Step): void {
    const earlier = carriesOn ? this.lossStep : null;
    this.lossStep = offBoard > 0n ? (earlier ?? before.serial) : null;
    if (this.lossStep === null) return earlier === null ? undefined : this.emit({ type: 'cells-regained' });
    if (earlier === null && before.head.scene.generation >= before.scene.generation) this.branchOff();
    this.emit({ type: 'cells-dropped', cells: offBoard, step: this.lossStep });
  }

  private returnTo({ scene, cover }: Moment): void {
    this.motion.stop();
    this.cover = cover;
    this.show(scene);
  }

  private show(scene: Scene): void {
    this.universe.scene = scene;
    this.moved();
    this.motion.sceneChanged();
  }
}
