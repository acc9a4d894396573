import type { Viewpoint } from '../formats/stored/board-header.ts';
import { decodeBoard, encodeBoard } from '../formats/stored/saved-board.ts';
import { minBigInt, maxBigInt } from '../life/bits.ts';
import { ruleReader, type Resources } from '../life/engines/engine.ts';
import { RunLimitError } from '../life/errors.ts';
import { cameraFollowing, sameView, viewOf } from '../life/geometry/camera.ts';
import type { Point, Rect } from '../life/geometry/geometry.ts';
import { Raster } from '../life/geometry/raster.ts';
import { batched, SLICE_MS, type Job, type Scheduler } from '../life/jobs.ts';
import { BLANK_SCENE } from '../life/scene.ts';
import { Universe } from '../life/universe.ts';
import { rectOf } from '../life/pattern/measure.ts';
import { Document } from './document/document.ts';
import { snapshotOf } from './document/snapshot.ts';
import type * as P from './protocol.ts';
import { drawUniverse } from './run/pictures.ts';
import { runBoundsOf } from './run/run-bounds.ts';
import { Runner } from './run/runner.ts';

/** While the universe is behind, drawing waits this many times its own cost. */
const DRAW_PATIENCE = 18;
/** A jump or a replay shows only its end, unless it takes longer than this. */
const QUIET_MS = 200;

/** The one owner of the cells. Its document keeps their past, and its runner takes them through time. */
export class Simulation implements P.SimulationCalls {
  private readonly universe: Universe;
  private readonly runner: Runner;
  private readonly document: Document;
  private readonly raster = new Raster();
  private described: P.BoardInfo | null = null;
  private nextDrawAt = 0;

  constructor(
    private readonly resources: Resources,
    private readonly scheduler: Scheduler,
    private readonly emit: (event: P.SimulationEvent) => void,
    historyBytes?: number,
  ) {
    this.universe = new Universe(BLANK_SCENE, resources);
    this.runner = new Runner(this.universe, () => this.document.history, resources, scheduler, {
      moved: () => this.document.moved(),
      halted: (reason) => emit({ type: 'halted', reason }),
    });
    this.document = new Document(this.universe, this.runner, emit, historyBytes);
  }

  kernel() {
    return this.resources.kernels.name;
  }

  frame({ camera, stage, follow, explains, hold, shown, buffer, ...pace }: P.FrameRequest): P.Frame {
    const { universe, runner, document, raster } = this;
    if (pace.ticks > 0 && document.beginRun()) runner.tick(pace);
    const { trip } = runner;
    const { revision } = document;
    const { board, rule } = universe.setting;
    const margin = explains ? rule.range : 1;
    const startedAt = this.resources.now();
    const progress =
      trip && trip.kind !== 'tick' ? Number(universe.generation - trip.from) / Number(trip.target - trip.from) : null;
    const unfinished = trip !== null || runner.studying;
    const viewMoved = shown < 0 || !sameView(viewOf(camera, stage, board, margin), raster.view);
    const quiet =
      trip && startedAt < trip.startedAt + QUIET_MS && (trip.kind === 'replay' || (trip.kind === 'jump' && !viewMoved));
    if (quiet || (!viewMoved && (hold || shown === revision || (trip && startedAt < this.nextDrawAt)))) {
      return { picture: null, progress, unfinished };
    }

    const followed = follow && this.bounds();
    if (followed) camera = cameraFollowing(camera, followed, stage);
    const view = viewOf(camera, stage, board, margin);
    const samples = drawUniverse(universe, raster, view, buffer);
    const { first, last } = document.history;
    const { generation } = universe;
    if (trip?.shown !== undefined) trip.shown = generation;
    const status = {
      generation,
      population: universe.population(),
      first,
      last,
      start: document.history.lastEditAt(generation),
      looped: runner.looped,
      ...document.undoable,
      settled: runner.settled,
      charting: runner.isCharting,
      revision,
    };
    this.nextDrawAt = startedAt + (this.resources.now() - startedAt) * DRAW_PATIENCE;
    return { picture: { view, samples, camera, status }, progress, unfinished };
  }

  open(bytes: unknown, options: P.OpenOptions): P.Opened {
    const saved = decodeBoard(bytes, ruleReader(this.resources));
    this.changing(() => this.document.open(saved, options));
    const { cover, history } = this.document;
    const { cells, generation } = saved.scene;
    this.runner.startCharting(history.first);
    const diedOut = !cells.root && history.nearest(history.startOfRunBefore(generation)).cells.root !== null;
    return { document: cover.id, viewpoint: saved.viewpoint, bounds: rectOf(cells), generation, diedOut };
  }

  edit(edit: P.Edit, options?: P.EditOptions): bigint {
    if (edit.kind === 'annotate') return (this.changing(() => this.document.annotate(edit)), 0n);
    const another = 'another' in edit ? edit.another : undefined;
    const rule = another && ruleReader(this.resources)(another);
    return this.changing(() => this.document.edit({ ...edit, ...(rule && { rule }) }, options));
  }

  endGesture(gesture: P.GestureId, keep: boolean): void {
    this.changing(() => this.document.endGesture(gesture, keep));
  }

  enlarge(cut: P.FitGrid): void {
    this.changing(() => this.document.enlarge(cut));
  }

  rename(name: string): void {
    this.changing(() => this.document.rename(name));
  }

  undo(now: Required<P.UndoViewState>, through = Infinity): P.UndoViewState | null {
    const { document } = this;
    return this.changing(() => {
      let viewState = document.travel('undo', now);
      while (document.history.latestStep >= through)
        viewState = { ...viewState, ...document.travel('undo', { ...now, ...viewState }) };
      return viewState;
    });
  }

  redo(now: Required<P.UndoViewState>): P.UndoViewState | null {
    return this.changing(() => this.document.travel('redo', now));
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
    const shown = runner.trip?.shown ?? this.universe.generation;
    const isSingle = move.kind === 'by' && move.generations >= -1n && move.generations <= 1n;
    this.changing(() => {
      const joins = isSingle || (move.kind === 'to' && move.driven);
      document.beginMove(move.kind === 'scrub' ? move.gesture : joins ? 'single-step' : 'jump');
      const runsOn = move.kind !== 'scrub' && generation > runner.destination && runner.trip?.kind !== 'replay';
      if (runsOn) runner.jump(generation);
      else runner.replay(generation);
    });
    if (runner.trip && !isSingle && move.kind !== 'scrub') runner.trip.shown = shown;
    return true;
  }

  arrive(): Promise<void> {
    const { runner } = this;
    function* waiting(): Job {
      while (runner.trip) yield;
    }
    return this.scheduler.finish(waiting());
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

  read({ part, outside, atStart, viewpoint = null }: P.Excerpt = {}): P.Bytes {
    const { document } = this;
    const { history, state } = document;
    const scene = atStart ? history.nearest(history.lastEditAt(state.scene.generation)) : state.scene;
    const { name, comments, annotations } = part ? BLANK_SCENE : document.cover;
    const cells = !part ? scene.cells : outside ? document.cellsOutside(part) : document.cellsIn(part);
    return encodeBoard({ scene: { ...scene, cells, name, comments, annotations }, layout: state.layout, viewpoint });
  }

  snapshot(viewpoint: Viewpoint | null): P.Snapshot {
    return snapshotOf(this.document, viewpoint);
  }

  private destinationOf(move: P.TimelineMove): bigint {
    const { runner } = this;
    const { history } = this.document;
    const { first, last } = history;
    switch (move.kind) {
      case 'by':
        return maxBigInt(first, (move.queued ? runner.destination : runner.takeOver()) + move.generations);
      case 'scrub':
        return maxBigInt(first, minBigInt(maxBigInt(last, move.end ?? 0n), move.generation));
      case 'start-of-run':
        return history.startOfRunBefore(runner.takeOver());
      case 'to':
        if (move.generation >= first || move.driven) return maxBigInt(first, move.generation);
        throw new RunLimitError(`Life does not run backwards, and this run starts at generation ${first}.`);
    }
  }

  /** A step carries on to the far side of a gap, and any other move goes to the nearer. */
  private pastAnyGap(generation: bigint, move: P.TimelineMove): bigint {
    const gap = this.document.history.gapAt(generation);
    if (!gap) return generation;
    this.emit({ type: 'gap-skipped', ...gap });
    const goesOn = move.kind === 'by' ? move.generations > 0n : gap.to - generation < generation - gap.from;
    return goesOn ? gap.to + 1n : gap.from - 1n;
  }

  /** Does something to the document, and then describes the board if that has changed it. */
  private changing<T>(change: () => T): T {
    const result = change();
    const { rule, board } = this.universe.setting;
    const { name, comments, annotations, ownSize } = this.document.cover;
    const info = { rule, board, layout: this.document.layout, name, comments, annotations, ownSize };
    const { described } = this;
    this.described = info;
    this.nextDrawAt = 0;
    if (Object.entries(info).some(([key, value]) => described?.[key as keyof P.BoardInfo] !== value))
      this.emit({ type: 'described', info });
    return result;
  }
}
