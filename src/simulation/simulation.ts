import { decodeBoard, encodeBoard, type Layout, type Viewpoint } from '../formats/stored/saved-board.ts';
import { least, most } from '../life/bits.ts';
import type { Resources } from '../life/engines/engine.ts';
import { RunLimitError } from '../life/errors.ts';
import { following, sameView, viewOf } from '../life/geometry/camera.ts';
import { sameSize, type Rect } from '../life/geometry/geometry.ts';
import { Raster } from '../life/geometry/raster.ts';
import type { Job, Scheduler } from '../life/jobs.ts';
import { crop, erase, sameCells, union } from '../life/pattern/combine.ts';
import { populationOf } from '../life/pattern/measure.ts';
import { EMPTY, type Pattern } from '../life/pattern/pattern.ts';
import { BLANK_SCENE, type Scene } from '../life/scene.ts';
import { boardRect } from '../life/topology/board.ts';
import { Universe } from '../life/universe.ts';
import { applyEdit, type Lifted } from './document/edits.ts';
import { History, type Moment } from './document/history.ts';
import type * as P from './protocol.ts';
import { drawUniverse, rectOf, thumbnailOf } from './run/pictures.ts';
import { Runner } from './run/runner.ts';
import type { Service } from './server.ts';

/** While the universe is behind, drawing waits this many times its own cost. */
const DRAW_PATIENCE = 12;
/** A jump or a replay shows only its end, unless it takes longer than this. */
const QUIET_MS = 200;

interface Gesture {
  readonly id: P.GestureId;
  readonly before: Moment;
  /** For a resize, the cells that are outside the board just now. It is an undo step only if some stay there. */
  outside?: Pattern;
}

/** The one owner of the cells. */
export class Simulation implements P.SimulationCalls {
  private readonly universe: Universe;
  private readonly runner: Runner;
  private readonly raster = new Raster();
  private history: History;
  private layout: Layout = { kind: 'infinite', cellPx: 12 };
  private gesture: Gesture | null = null;
  /** Whether the run in progress has its undo step already. */
  private inRun = false;
  private playing = false;
  private lifted: Lifted | null = null;
  /** The undo step in which the cells last reported began to fall off. */
  private lossStep: number | null = null;
  private revision = 0;
  private nextDrawAt = 0;

  constructor(
    private readonly resources: Resources,
    scheduler: Scheduler,
    private readonly notify: (notice: P.Notice) => void,
    private readonly historyBytes?: number,
  ) {
    this.universe = new Universe(BLANK_SCENE, resources);
    this.history = new History(BLANK_SCENE, historyBytes);
    this.runner = new Runner(this.universe, () => this.history, resources, scheduler, {
      moved: () => {
        this.revision++;
        this.lifted = null;
      },
      halted: (reason) => notify({ type: 'halted', reason }),
    });
  }

  kernel() {
    return this.resources.kernels.name;
  }

  frame({ camera, stage, follow, ticks, stepSize, hold, shown, buffer }: P.FrameRequest): P.Frame {
    const { universe, runner, history, raster } = this;
    if (ticks > 0) {
      if (!this.inRun && (!this.gesture || this.gesture.outside)) this.beginStep();
      this.inRun ||= !this.gesture;
      this.playing = true;
      runner.tick(ticks, stepSize);
    }
    const { trip } = runner;
    const { board } = universe.setting;
    const startedAt = this.resources.now();
    const progress =
      trip && trip.kind !== 'tick' ? Number(universe.generation - trip.from) / Number(trip.target - trip.from) : null;
    const unfinished = trip !== null || runner.studying;
    const viewMoved = shown < 0 || !sameView(viewOf(camera, stage, board), raster.view);
    const quiet =
      trip && startedAt < trip.startedAt + QUIET_MS && (trip.kind === 'replay' || (trip.kind === 'jump' && !viewMoved));
    if (quiet || (!viewMoved && (hold || shown === this.revision || (trip && startedAt < this.nextDrawAt)))) {
      return { picture: null, progress, unfinished };
    }

    const followed = follow && this.bounds();
    if (followed) camera = following(camera, followed, stage);
    const view = viewOf(camera, stage, board);
    const samples = drawUniverse(universe, raster, view, buffer);
    const { first, last, canUndo, canRedo } = history;
    const { generation } = universe;
    if (trip?.shown !== undefined) trip.shown = generation;
    const status = {
      generation,
      population: universe.population(),
      first,
      last,
      canUndo,
      canRedo,
      settled: runner.settled,
      charting: runner.isCharting,
      revision: this.revision,
    };
    this.nextDrawAt = startedAt + (this.resources.now() - startedAt) * DRAW_PATIENCE;
    return { picture: { view, samples, camera, status }, progress, unfinished };
  }

  start(scene: Scene, layout: Layout): P.Outline {
    this.stop();
    this.gesture = null;
    this.history = new History(scene, this.historyBytes);
    return this.show(scene, layout);
  }

  open(bytes: unknown, undoable: boolean, ownSize: boolean): P.Opened {
    const { scene, layout: saved, viewpoint } = decodeBoard(bytes);
    const layout = ownSize && saved.kind === 'fit' ? { ...saved, ownSize } : saved;
    if (undoable) {
      this.stop();
      this.beginStep();
    }
    return {
      outline: undoable ? this.change(scene, layout, true) : this.start(scene, layout),
      viewpoint,
      bounds: rectOf(scene.cells),
    };
  }

  edit(edit: P.Edit, gesture?: P.GestureId): P.Outline {
    if (this.runner.trip?.kind === 'replay') this.runner.stop();
    const before = this.universe.scene;
    const { scene, afresh = false, lifted, carriesOn, uncropped } = applyEdit(before, edit, this.lifted);
    const changesSetting =
      scene.rule !== before.rule || scene.board !== before.board || scene.generation !== before.generation;
    if (afresh) this.runner.stop();
    if (changesSetting || !sameCells(before.cells, scene.cells)) {
      this.beginStep(gesture);
      this.change(scene, edit.kind === 'board' ? edit.layout : this.layout, afresh);
    }
    if (edit.kind === 'clear') this.layout = { kind: this.layout.kind, cellPx: this.layout.cellPx };
    this.lifted = lifted ?? null;
    if (uncropped) this.reportDropped(populationOf(uncropped) - populationOf(scene.cells), carriesOn);
    return this.outline();
  }

  resize({ size, cellPx, gesture }: P.Resize): P.Outline {
    const { scene } = this.universe;
    if (scene.board.kind === 'plane' || this.layout.kind !== 'fit') return this.outline();
    const board = { ...scene.board, width: size.width, height: size.height };
    const layout = { kind: this.layout.kind, cellPx };
    if (sameSize(board, scene.board)) return ((this.layout = layout), this.outline());
    if (gesture !== undefined) this.beginStep(gesture);
    const all = union(scene.cells, (gesture === undefined ? null : this.gesture?.outside) ?? EMPTY);
    const outside = erase(all, boardRect(board));
    if (gesture === undefined && outside.root) return this.outline();
    if (this.gesture && gesture !== undefined) this.gesture.outside = outside;
    if (this.runner.trip?.kind === 'replay') this.runner.stop();
    return this.change({ ...scene, board, cells: crop(all, boardRect(board)) }, layout, true);
  }

  endGesture(id: P.GestureId, keep: boolean): void {
    const { gesture, history } = this;
    if (gesture?.id !== id) return;
    this.gesture = null;
    this.revision++;
    if (!keep) return void this.returnTo(history.restore(gesture.before));
    if (gesture.outside && !gesture.outside.root) return history.discard(gesture.before);
    history.push(gesture.before);
    this.inRun = false;
    if (gesture.outside) this.reportDropped(populationOf(gesture.outside));
  }

  undo(through = Infinity): P.Outline {
    do this.travel('undo');
    while (this.history.latestStep >= through);
    return this.outline();
  }

  redo(): P.Outline {
    return this.travel('redo');
  }

  stop(): void {
    this.runner.stop();
    this.inRun = this.playing = false;
  }

  moveBy(generations: bigint, queued = false): void {
    const from = queued ? this.runner.destination : this.runner.takeOver();
    this.moveTo(most(this.history.first, from + generations), generations > 1n || generations < -1n);
  }

  goTo(generation: bigint): void {
    const { first } = this.history;
    if (generation < first)
      throw new RunLimitError(`Life does not run backwards, and this run starts at generation ${first}.`);
    this.moveTo(generation, true);
  }

  scrub(generation: bigint, gesture: P.GestureId): void {
    this.beginStep(gesture);
    this.runner.replay(most(this.history.first, least(this.history.last, generation)));
  }

  rewindRun(): void {
    this.goTo(this.history.startOfRunBefore(this.runner.takeOver()));
  }

  *arrive(): Job {
    while (this.runner.trip) yield;
  }

  bounds(): Rect | null {
    return rectOf(this.universe.scene.cells);
  }

  series(count: number): P.Series {
    return this.history.series(count);
  }

  save(viewpoint: Viewpoint | null, part?: Rect): P.Saved {
    const whole = this.universe.scene;
    const scene = part ? { ...whole, cells: crop(whole.cells, part), name: '', comments: [] } : whole;
    const { name, generation, cells } = scene;
    const bytes = encodeBoard({ scene, layout: this.layout, viewpoint });
    return { bytes, name, generation, population: populationOf(cells), thumbnail: thumbnailOf(cells) };
  }

  private outline(): P.Outline {
    const { rule, board, name, comments } = this.universe.setting;
    return { rule, board, name, comments, layout: this.layout };
  }

  private moveTo(generation: bigint, isLong: boolean): void {
    const { runner } = this;
    if (generation === runner.destination) return;
    const shown = runner.trip?.shown ?? this.universe.generation;
    this.beginStep();
    if (generation > runner.destination && runner.trip?.kind !== 'replay') runner.jump(generation);
    else runner.replay(generation);
    if (isLong && runner.trip) runner.trip.shown = shown;
  }

  /** Marks the present as the place that an undo, or a cancelled gesture, returns to. */
  private beginStep(id?: P.GestureId): void {
    if (this.gesture && this.gesture.id === id) return;
    if (this.gesture) this.endGesture(this.gesture.id, true);
    const before = this.history.capture(this.universe.scene, this.layout);
    if (id !== undefined) return void (this.gesture = { id, before });
    this.history.push(before);
    this.inRun = false;
  }

  private travel(direction: 'undo' | 'redo'): P.Outline {
    this.stop();
    if (this.gesture) this.endGesture(this.gesture.id, true);
    const moment = this.history.travel(direction, this.universe.scene, this.layout);
    return moment ? this.returnTo(moment) : this.outline();
  }

  private returnTo({ scene, layout }: Moment): P.Outline {
    this.runner.stop();
    return this.show(scene, layout);
  }

  private change(scene: Scene, layout: Layout, afresh: boolean): P.Outline {
    this.history.pin(scene, { afresh, startsRun: !this.playing });
    return this.show(scene, layout);
  }

  private show(scene: Scene, layout: Layout): P.Outline {
    this.universe.scene = scene;
    this.layout = layout;
    this.lifted = null;
    this.revision++;
    this.nextDrawAt = 0;
    this.runner.sceneChanged();
    return this.outline();
  }

  private reportDropped(cells: bigint, carriesOn = false): void {
    const earlier = carriesOn ? this.lossStep : null;
    const step = earlier ?? this.gesture?.before.serial ?? this.history.latestStep;
    this.lossStep = cells > 0n ? step : null;
    if (cells > 0n) this.notify({ type: 'dropped', cells, step });
    else if (earlier !== null) this.notify({ type: 'regained' });
  }
}

export const simulationService: Service = (resources, notify, scheduler) =>
  new Simulation(resources, scheduler, notify);
