import { contains, type Point } from '../../life/geometry/geometry.ts';
import { sampleOrState, type View } from '../../life/geometry/raster.ts';
import type { Frame, FrameRequest } from '../../simulation/protocol.ts';
import type { OpenBoard } from '../board/open-board.ts';
import { MAX_SPEED } from '../state/settings.ts';
import type { SharedState } from '../state/shared-state.ts';
import { stepSizeOf } from '../state/ui-state.ts';
import type { Viewport } from './viewport.ts';

/** After a stall, such as a hidden tab, at most this many ticks are made up. */
const MOST_TICKS_A_FRAME = 4;
/** The calm display changes at most 2.5 times a second. */
const CALM_INTERVAL_MS = 400;
/** A tick may come this early. Frame times are rounded, so at 60 a second some frames would get none and others two. */
const EARLIEST_TICK_MS = 2;
const RATE_WINDOW_MS = 600;
/** Finding the box round the cells takes a copy of them, which would slow a run of more than this many. */
const MOST_CELLS_MEASURED_IN_A_RUN = 5000n;

/** The cells in view at one generation, as a grid of samples. When zoomed out, a sample stands for several cells. */
export interface Picture {
  readonly view: View;
  readonly samples: Uint8Array<ArrayBuffer>;
  readonly generation: bigint;
  /** Changes when the board is replaced, after which pictures have nothing to do with earlier ones. */
  readonly epoch: number;
}

/** The hooks that `Frames` calls for a board whose annotations move the camera, or loop or stop the run. */
export interface CameraScript {
  /** Called on each animation frame, before any request. */
  moveCamera(now: number, isRunning: boolean): void;
  /** Returns fields that override those of the next request for a frame. */
  request(): Partial<FrameRequest>;
  /** Whether to show a picture that has arrived. If not, another is asked for. */
  acceptsPicture(picture: NonNullable<Frame['picture']>): boolean;
  /** The generation that the camera is at, which may lie between two. */
  moment(): number;
  /** The view that tracking and waypoints start from: the cell in its middle, and the script's zoom. */
  openingView(): Point & { zoom: number };
  /** Gives the camera back to the script, after the person has moved it. */
  resume(): Promise<void>;
}

interface PaintedCells {
  readonly cells: readonly Point[];
  readonly state: number;
}

interface FramesDependencies extends SharedState {
  board: Pick<OpenBoard, 'on' | 'frame' | 'epoch'>;
  viewport: Viewport;
}

/** Pulls pictures from the simulation, one request at a time, and holds the one on screen. */
export class Frames {
  picture: Picture | null = null;
  /** Grows whenever the picture's samples change. */
  version = 0;
  cameraScript?: CameraScript;
  /** The simulation's revision of the picture on screen, so that it need not send the same picture again. */
  private revision = -1;
  /** Whether a frame should be requested even if no tick is due. */
  private wanted = false;
  /** Whether the next request asks for a picture even if nothing has changed. */
  private forced = false;
  private inFlight = false;
  /** The previous picture's buffer, which goes back to the worker to be used again. */
  private spareBuffer: ArrayBuffer | null = null;
  /** Strokes that no picture has included yet. They are drawn over each picture until one does. */
  private unconfirmed: PaintedCells[] = [];
  /** The callers of `caughtUp` that are still waiting. */
  private waiting: (() => void)[] = [];
  private explains = false;
  /** It stays true until the run pauses, so that the box does not come and go while the population wavers. */
  private hasRunGrownLarge = false;
  /** The ticks that are due and have not been requested, with any fraction of one. */
  private ticksDue = 0;
  private tickedAt: number | null = null;
  private shownAt = -Infinity;
  private rateFrom: { at: number; generation: bigint } | null = null;

  constructor(private readonly dependencies: FramesDependencies) {
    const { board, viewport } = dependencies;
    viewport.on('moved', () => this.wantFrame());
    board.on('changed', () => this.wantFrame());
    board.on('committed', () => this.redraw());
    board.on('replaced', () => {
      this.unconfirmed = [];
      this.rateFrom = null;
      this.redraw();
    });
  }

  /** Asks for a picture and status even if the scene has not changed. */
  redraw(): void {
    this.forced = true;
    this.wantFrame();
  }

  /** Resolves once the simulation has answered for the view and the cells as they are now. */
  caughtUp(): Promise<void> {
    this.wantFrame();
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  /** Called on each animation frame. Returns whether another is needed. While `isOffScreen`, time stands still. */
  tick(now: number, isOffScreen: boolean): boolean {
    const { settings, ui, messages } = this.dependencies;
    const runs = () => ui.getState().playing && ui.getState().hostOverrides.playing !== false && !isOffScreen;
    this.cameraScript?.moveCamera(now, runs());
    const { calm } = settings.getState();
    const speed = ui.getState().speedOverride ?? settings.getState().speed;
    const playing = runs();
    // The first tick comes at once, so that Play answers even at one generation a second.
    const newTicks = this.tickedAt === null || speed === MAX_SPEED ? 1 : ((now - this.tickedAt) * speed) / 1000;
    this.ticksDue = playing ? Math.min(this.ticksDue + newTicks, speed === MAX_SPEED ? 1 : MOST_TICKS_A_FRAME) : 0;
    this.tickedAt = playing ? now : null;
    if (!playing) this.rateFrom = null;

    const explains = ui.getState().why || ui.getState().keyboardMode;
    if (this.explains !== explains) this.wanted = true;
    this.explains = explains;
    const ticks = Math.floor(this.ticksDue + (EARLIEST_TICK_MS * speed) / 1000);
    if (!this.inFlight && (this.wanted || ticks > 0)) {
      this.ticksDue -= ticks;
      // With `hold`, the simulation runs on but sends no new picture unless the view has moved.
      const hold = calm && (playing || ui.getState().task !== null) && now < this.shownAt + CALM_INTERVAL_MS;
      messages.attempt(this.request(ticks, now, hold));
    }
    return playing;
  }

  /** A cell's state in the picture on screen. It is 0 when the view is too far out to tell. */
  stateAt(cell: Point): number {
    return sampleOrState(this.picture?.samples[this.indexOf(cell)] ?? 0);
  }

  /** Shows a stroke now, without waiting for the simulation. */
  write(cells: readonly Point[], state: number): void {
    this.unconfirmed.push({ cells, state });
    this.overlay({ cells, state });
    this.version++;
  }

  private wantFrame(): void {
    this.wanted = true;
    this.dependencies.screenHooks.wake();
  }

  private indexOf(cell: Point): number {
    const view = this.picture?.view;
    if (!view || view.shrink > 0 || !contains({ ...view, width: view.columns, height: view.rows }, cell)) return -1;
    return (cell.y - view.y) * view.columns + cell.x - view.x;
  }

  private overlay({ cells, state }: PaintedCells): void {
    for (const cell of cells) {
      const index = this.indexOf(cell);
      if (this.picture && index >= 0) this.picture.samples[index] = sampleOrState(state);
    }
  }

  private async request(ticks: number, now: number, hold: boolean): Promise<void> {
    const { board, viewport, ui, live } = this.dependencies;
    const { spareBuffer: buffer, explains } = this;
    const waiting = this.waiting.length;
    const shown = this.forced ? -1 : this.revision;
    const { follow, playing, info } = ui.getState();
    this.hasRunGrownLarge =
      playing && (this.hasRunGrownLarge || live.getState().population > MOST_CELLS_MEASURED_IN_A_RUN);
    const measures = info.board.kind === 'plane' && !this.hasRunGrownLarge;
    const { camera, size: stage } = viewport;
    const included = this.unconfirmed.length;
    this.wanted = false;
    this.forced = false;
    this.inFlight = true;
    this.spareBuffer = null;
    let frame: Frame | null;
    try {
      const request = { camera, stage, follow, explains, measures, ticks, hold, shown, buffer };
      frame = await board.frame({ ...request, stepSize: stepSizeOf(ui.getState()), ...this.cameraScript?.request() });
    } finally {
      this.inFlight = false;
    }
    if (!frame || (frame.picture && this.cameraScript?.acceptsPicture(frame.picture) === false)) {
      this.redraw();
      return;
    }
    if (frame.picture || !(frame.unfinished || hold)) this.unconfirmed.splice(0, included);
    // A camera that has been moved since the request must not be put back by the answer.
    if (frame.picture) this.show(frame.picture, now, follow && viewport.camera === camera);
    else this.forced ||= shown < 0;
    for (const resolve of this.waiting.splice(0, waiting)) resolve();
    if (frame.progress !== null) live.setState({ progress: frame.progress });
    // An unfinished frame is requested again without a redraw, which would take time from the simulation.
    this.wanted ||= frame.unfinished || hold;
    if (this.wanted) this.dependencies.screenHooks.keepTicking();
  }

  private show({ view, samples, camera, status }: NonNullable<Frame['picture']>, now: number, followed: boolean): void {
    const { board, viewport, ui, live, screenHooks } = this.dependencies;
    const { canUndo, canRedo, revision, looped, ...counts } = status;
    this.spareBuffer = this.picture?.samples.buffer ?? null;
    this.picture = { view, samples, generation: status.generation, epoch: board.epoch };
    for (const write of this.unconfirmed) this.overlay(write);
    this.version++;
    this.revision = revision;
    this.shownAt = now;
    if (followed && ui.getState().follow) viewport.followTo(camera);
    live.setState({ ...counts, rate: this.measureRate(status.generation + looped, now) });
    // While playing, these keep the values that Play gave them, so that a tick never causes a React render.
    if (!ui.getState().playing) ui.patch({ canUndo, canRedo, hasTimeline: status.last > status.first });
    screenHooks.wake();
  }

  /** Measures generations a second. `generation` must keep counting up when a loop returns to its start. */
  private measureRate(generation: bigint, now: number): number {
    const { rate } = this.dependencies.live.getState();
    if (!this.dependencies.ui.getState().playing) return 0;
    this.rateFrom ??= { at: now, generation };
    const from = this.rateFrom;
    if (now - from.at < RATE_WINDOW_MS) return rate;
    this.rateFrom = { at: now, generation };
    const measured = (Math.max(0, Number(generation - from.generation)) * 1000) / (now - from.at);
    // Jitter is smoothed away, but a real change of speed shows at once.
    return Math.abs(measured - rate) < rate * 0.1 ? (measured + rate) / 2 : measured;
  }
}
