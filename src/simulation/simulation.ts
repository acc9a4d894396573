import { overviewOf, type Overview } from '../analysis/overview.ts';
import type { Viewpoint } from '../formats/stored/board-header.ts';
import { decodeBoard, encodeBoard } from '../formats/stored/saved-board.ts';
import { minBigInt, maxBigInt } from '../life/bits.ts';
import { ruleReader, type Resources } from '../life/engines/engine.ts';
import { RunLimitError } from '../life/errors.ts';
import { cameraFollowing, sameView, viewOf } from '../life/geometry/camera.ts';
import type { Point, Rect } from '../life/geometry/geometry.ts';
import { Raster } from '../life/geometry/raster.ts';
import { batched, SLICE_MS, type Job, type RunningJob, type Scheduler } from '../life/jobs.ts';
import { limitedThreads } from '../life/kernel/threads.ts';
import { sameCells } from '../life/pattern/combine.ts';
import { boundsOf, rectOf } from '../life/pattern/measure.ts';
import { BLANK_SCENE } from '../life/scene.ts';
import { clipToBoard, PLANE } from '../life/topology/board.ts';
import { Universe } from '../life/universe.ts';
import { Document } from './document/document.ts';
import { runCopyOf } from './document/run-copy.ts';
import { snapshotOf } from './document/snapshot.ts';
import type * as P from './protocol.ts';
import { drawUniverse } from './run/pictures.ts';
import { runBoundsOf } from './run/run-bounds.ts';
import { Runner } from './run/runner.ts';

/** While the universe is catching up, the next picture waits this many times as long as the last one took to draw. */
const DRAW_COST_FACTOR = 18;
/** A jump or a replay shows only its end, unless it takes longer than this. */
const QUIET_MS = 200;

/** The one owner of the cells. Its `Document` keeps their past, and its `Runner` moves them through time. */
export class Simulation implements P.SimulationCalls {
  private readonly resources: Resources;
  private readonly universe: Universe;
  private readonly runner: Runner;
  private readonly document: Document;
  private readonly raster = new Raster();
  /** How many steps each undo that can be redone took back, so that one redo reverses one undo. */
  private stepsOfUndos: number[] = [];
  private lastInfo: P.BoardInfo | null = null;
  private nextDrawAt = 0;
  /** The latest snapshot of a large board, which is made between frames. */
  private saving: RunningJob | null = null;

  constructor(
    { threads, ...resources }: Resources,
    private readonly scheduler: Scheduler,
    private readonly emit: (event: P.SimulationEvent) => void,
    historyBytes?: number,
  ) {
    this.resources = resources;
    // Helper threads serve the run on screen while it is behind, and never a copy, so that they spare a battery.
    const whileBehind = threads && limitedThreads(threads, () => (this.runner.isBehind ? Infinity : 1));
    this.universe = new Universe(BLANK_SCENE, { ...resources, threads: whileBehind });
    this.runner = new Runner(this.universe, () => this.document.history, resources, scheduler, {
      moved: () => this.document.moved(),
      halted: (reason) => emit({ type: 'halted', reason }),
    });
    this.document = new Document(this.universe, this.runner, emit, historyBytes);
  }

  kernel() {
    return this.resources.kernels.name;
  }

  frame({ camera, stage, follow, explains, measures, hold, shown, buffer, ...pace }: P.FrameRequest): P.Frame {
    const { universe, runner, document, raster } = this;
    if (pace.ticks > 0 && document.beginRun()) runner.tick(pace);
    const { movement } = runner;
    const { revision } = document;
    const { board, rule } = universe.setting;
    const margin = explains ? rule.range : 1;
    const startedAt = this.resources.now();
    const progress =
      movement && movement.kind !== 'tick'
        ? Number(universe.generation - movement.from) / Number(movement.target - movement.from)
        : null;
    const unfinished = movement !== null || runner.isAnalysing;
    const viewMoved = shown < 0 || !sameView(viewOf(camera, stage, board, margin), raster.view);
    const quiet =
      movement &&
      startedAt < movement.startedAt + QUIET_MS &&
      (movement.kind === 'replay' || (movement.kind === 'jump' && !viewMoved));
    const isTooSoon = movement !== null && startedAt < this.nextDrawAt;
    const keepsPicture = !viewMoved && (hold || shown === revision || isTooSoon);
    if (quiet || keepsPicture) return { picture: null, progress, unfinished };

    const followed = follow && this.bounds();
    if (followed) camera = cameraFollowing(camera, followed, stage);
    const view = viewOf(camera, stage, board, margin);
    const samples = drawUniverse(universe, raster, view, buffer);
    const { first, last } = document.history;
    const { generation } = universe;
    if (movement?.shown !== undefined) movement.shown = generation;
    const status = {
      generation,
      population: universe.population(),
      box: measures && universe.isQuickToCopy ? boundsOf(universe.scene.cells) : null,
      first,
      last,
      start: document.history.lastEditAt(generation),
      looped: runner.looped,
      ...document.undoable,
      settled: runner.settled,
      charting: runner.isCharting,
      revision,
    };
    this.nextDrawAt = startedAt + (this.resources.now() - startedAt) * DRAW_COST_FACTOR;
    return { picture: { view, samples, camera, status }, progress, unfinished };
  }

  open(bytes: unknown, options: P.OpenOptions): P.Opened {
    const saved = decodeBoard(bytes, ruleReader(this.resources));
    this.changing(() => this.document.open(saved, options));
    const { metadata, history } = this.document;
    const { cells, generation } = saved.scene;
    this.runner.startCharting(history.first);
    const diedOut = !cells.root && history.nearest(history.startOfRunBefore(generation)).cells.root !== null;
    return { document: metadata.id, viewpoint: saved.viewpoint, bounds: rectOf(cells), generation, diedOut };
  }

  edit(edit: P.Edit, options?: P.EditOptions): bigint {
    if (edit.kind === 'annotate') {
      this.changing(() => this.document.annotate(edit));
      return 0n;
    }
    if (edit.kind === 'rewind') return this.changing(() => this.document.rewind(edit));
    const another = 'another' in edit ? edit.another : undefined;
    const rule = another && ruleReader(this.resources)(another);
    return this.changing(() => this.document.edit({ ...edit, ...(rule && { rule }) }, options));
  }

  endGesture(gesture: P.GestureId, keep: boolean): void {
    this.changing(() => this.document.endGesture(gesture, keep));
  }

  enlarge(grid: P.FitGrid): void {
    this.changing(() => this.document.enlarge(grid));
  }

  rename(name: string): void {
    this.changing(() => this.document.rename(name));
  }

  undo(viewNow: Required<P.UndoViewState>, through = Infinity): P.UndoViewState | null {
    const { document } = this;
    return this.changing(() => {
      if (!document.history.canRedo) this.stepsOfUndos = [];
      let viewState = document.undoOrRedo('undo', viewNow);
      let steps = 1;
      for (; document.history.latestStep >= through; steps++)
        viewState = { ...viewState, ...document.undoOrRedo('undo', { ...viewNow, ...viewState }) };
      if (viewState) this.stepsOfUndos.push(steps);
      return viewState;
    });
  }

  redo(viewNow: Required<P.UndoViewState>): P.UndoViewState | null {
    const { document } = this;
    return this.changing(() => {
      let viewState = document.undoOrRedo('redo', viewNow);
      for (let left = (this.stepsOfUndos.pop() ?? 1) - 1; viewState && left > 0; left--)
        viewState = { ...viewState, ...document.undoOrRedo('redo', { ...viewNow, ...viewState }) };
      return viewState;
    });
  }

  latestStep(): number {
    return this.document.history.latestStep;
  }

  stop(): void {
    this.document.stop();
  }

  seek(move: P.TimelineMove): boolean {
    const { runner, document } = this;
    const generation = this.pastAnyGap(this.destinationOf(move), move);
    if (generation === runner.destination && move.kind !== 'scrub') return false;
    const shown = runner.movement?.shown ?? this.universe.generation;
    const isSingle = move.kind === 'by' && move.generations >= -1n && move.generations <= 1n;
    this.changing(() => {
      if (move.kind === 'scrub') document.beginMove(move.gesture);
      else if (isSingle || (move.kind === 'to' && move.driven)) document.beginMove('single-step');
      else document.beginMove('jump');
      const runsOn = move.kind !== 'scrub' && generation > runner.destination && runner.movement?.kind !== 'replay';
      if (runsOn) runner.jump(generation);
      else runner.replay(generation);
    }, true);
    if (runner.movement && !isSingle && move.kind !== 'scrub') runner.movement.shown = shown;
    return true;
  }

  arrive(): Promise<void> {
    const { runner } = this;
    function* waiting(): Job {
      while (runner.movement) yield;
    }
    return this.scheduler.finish(waiting());
  }

  rewindPoint(): P.RewindPoint | null {
    return this.document.rewindPointAt(this.runner.destination);
  }

  bounds(): Rect | null {
    return rectOf(this.universe.scene.cells);
  }

  runBounds(generations: number, drift: Point): Promise<Rect | null> {
    const { resources } = this;
    const job = runBoundsOf(this.universe.scene, generations, drift, resources);
    return this.scheduler.finish(batched(job, resources.now, SLICE_MS));
  }

  series(count: number): P.Series {
    return this.document.history.series(count);
  }

  read({ part, outside, atStart, atFirst, viewpoint = null }: P.Excerpt = {}): P.Bytes {
    const { document } = this;
    const { history, state } = document;
    const start = atFirst ? history.first : history.lastEditAt(state.scene.generation);
    const scene = atStart || atFirst ? history.nearest(start) : state.scene;
    const { name, comments, annotations } = part ? BLANK_SCENE : document.metadata;
    let { cells } = scene;
    if (part) cells = outside ? document.cellsOutside(part) : document.cellsIn(part);
    const crossesEdge = part?.only && !sameCells(clipToBoard(cells, scene.board), cells);
    const board = crossesEdge ? PLANE : scene.board;
    const layout = crossesEdge ? ({ ...state.layout, kind: 'infinite' } as const) : state.layout;
    return encodeBoard({ scene: { ...scene, cells, board, name, comments, annotations }, layout, viewpoint });
  }

  readRun(lookBack: bigint): P.RunCopy {
    return runCopyOf(this.document, lookBack);
  }

  overview(): Overview {
    return overviewOf(this.universe);
  }

  snapshot(viewpoint: Viewpoint | null): P.Snapshot | Promise<P.Snapshot> {
    this.finishSaving();
    const job = snapshotOf(this.document, this.universe, viewpoint);
    const first = job.next();
    if (first.done) return first.value;
    return new Promise((resolve, reject) => {
      this.saving = this.scheduler.run(batched(job, this.resources.now, SLICE_MS), resolve, reject);
    });
  }

  /** The page takes a snapshot for one of the document that is open, so it must be answered before that can change. */
  private finishSaving(): void {
    this.saving?.finish();
    this.saving = null;
  }

  private destinationOf(move: P.TimelineMove): bigint {
    const { runner } = this;
    const { history } = this.document;
    const { first, last } = history;
    switch (move.kind) {
      case 'by': {
        const from = move.queued ? runner.destination : runner.interrupt();
        if (move.staysAtRewindPoint && this.document.rewindPointAt(from)) return from;
        return maxBigInt(first, from + move.generations);
      }
      case 'scrub':
        return maxBigInt(first, minBigInt(maxBigInt(last, move.end ?? 0n), move.generation));
      case 'start-of-run':
        return history.startOfRunBefore(runner.interrupt());
      case 'to':
        if (move.generation >= first || move.driven) return maxBigInt(first, move.generation);
        throw new RunLimitError(
          `This run starts at generation ${first}. To rewind past that, give a move such as -100.`,
        );
    }
  }

  /**
   * Moves a destination out of a gap in the timeline: a step goes on to the far side, and any other move to the nearer
   * side.
   */
  private pastAnyGap(generation: bigint, move: P.TimelineMove): bigint {
    const gap = this.document.history.gapAt(generation);
    if (!gap) return generation;
    this.emit({ type: 'gap-skipped', ...gap });
    const goesOn = move.kind === 'by' ? move.generations > 0n : gap.to - generation < generation - gap.from;
    return goesOn ? gap.to + 1n : gap.from - 1n;
  }

  /** Runs a change to the document, and then emits the board's description if that has changed. */
  private changing<T>(change: () => T, onlyMoves = false): T {
    if (!onlyMoves) this.finishSaving();
    const result = change();
    const { rule, board } = this.universe.setting;
    const { name, comments, annotations, ownSize } = this.document.metadata;
    const info = { rule, board, layout: this.document.layout, name, comments, annotations, ownSize };
    const { lastInfo } = this;
    this.lastInfo = info;
    this.nextDrawAt = 0;
    if (Object.entries(info).some(([key, value]) => lastInfo?.[key as keyof P.BoardInfo] !== value))
      this.emit({ type: 'described', info });
    return result;
  }
}
