import { contains, type Point } from '../../life/geometry/geometry.ts';
import { sampleOrState, type View } from '../../life/geometry/raster.ts';
import type { Frame, FrameRequest } from '../../simulation/protocol.ts';
import type { SharedState } from '../state/shared-state.ts';
import type { OpenBoard } from '../board/open-board.ts';
import { MAX_SPEED } from '../state/settings.ts';
import { stepSizeOf } from '../state/ui-state.ts';
import type { Viewport } from './viewport.ts';

/** After a stall, such as a hidden tab, at most this many ticks are made up. */
const MOST_TICKS_A_FRAME = 4;
/** The calm display changes at most 2.5 times a second. */
const CALM_INTERVAL_MS = 400;
const RATE_WINDOW_MS = 600;

export interface Picture {
  readonly view: View;
  readonly samples: Uint8Array<ArrayBuffer>;
  readonly generation: bigint;
  /** Changes when the board is replaced, after which pictures have nothing to do with earlier ones. */
  readonly epoch: number;
}

/** Has a say in every frame of a board whose annotations move the camera, or loop or stop the run. */
export interface CameraScript {
  /** Called on each animation frame, before any request. */
  moveCamera(now: number, isRunning: boolean): void;
  request(): Partial<FrameRequest>;
  /** False has the picture asked for again. */
  acceptsPicture(picture: NonNullable<Frame['picture']>): boolean;
  /** The generation that the camera is at, which may lie between two. */
  moment(): number;
  /** Takes the camera back from the person. */
  resume(): Promise<void>;
}

interface Write {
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
  private revision = -1;
  private wanted = false;
  private forced = false;
  private inFlight = false;
  private spare: ArrayBuffer | null = null;
  /** Strokes that no picture has included yet. They are drawn over each one until it does. */
  private unconfirmed: Write[] = [];
  private waiting: (() => void)[] = [];
  private explains = false;
  private debt = 0;
  private pumpedAt: number | null = null;
  private shownAt = -Infinity;
  private rateFrom: { at: number; generation: bigint } | null = null;

  constructor(private readonly dependencies: FramesDependencies) {
    const { board, viewport } = dependencies;
    viewport.on('moved', () => this.want());
    board.on('changed', () => this.want());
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
    this.want();
  }

  /** Resolves once the simulation has answered for the view and the cells as they are now. */
  caughtUp(): Promise<void> {
    this.want();
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  /** Called on each animation frame. Returns whether another is needed. While `resting`, time stands still. */
  tick(now: number, resting: boolean): boolean {
    const { settings, ui, messages } = this.dependencies;
    const runs = () => ui.getState().playing && ui.getState().hostOverrides.playing !== false && !resting;
    this.cameraScript?.moveCamera(now, runs());
    const { calm } = settings.getState();
    const speed = ui.getState().speedOverride ?? settings.getState().speed;
    const playing = runs();
    // The first tick comes at once, so that Play answers even at one generation a second.
    const due = this.pumpedAt === null || speed === MAX_SPEED ? 1 : ((now - this.pumpedAt) * speed) / 1000;
    this.debt = playing ? Math.min(this.debt + due, speed === MAX_SPEED ? 1 : MOST_TICKS_A_FRAME) : 0;
    this.pumpedAt = playing ? now : null;
    if (!playing) this.rateFrom = null;

    const explains = ui.getState().why || ui.getState().keyboardMode;
    if (this.explains !== (this.explains = explains)) this.wanted = true;
    const ticks = Math.floor(this.debt + 1e-6);
    if (!this.inFlight && (this.wanted || ticks > 0)) {
      this.debt -= ticks;
      const hold = calm && (playing || ui.getState().task !== null) && now < this.shownAt + CALM_INTERVAL_MS;
      messages.attempt(this.request(ticks, now, hold));
    }
    return playing;
  }

  /** A cell's state on screen. 0 when the view is too far out to tell. */
  stateAt(cell: Point): number {
    return sampleOrState(this.picture?.samples[this.indexOf(cell)] ?? 0);
  }

  /** Shows a stroke now, without waiting for the simulation. */
  write(cells: readonly Point[], state: number): void {
    this.unconfirmed.push({ cells, state });
    this.overlay({ cells, state });
    this.version++;
  }

  private want(): void {
    this.wanted = true;
    this.dependencies.screenHooks.wake();
  }

  private indexOf(cell: Point): number {
    const view = this.picture?.view;
    if (!view || view.shrink > 0 || !contains({ ...view, width: view.columns, height: view.rows }, cell)) return -1;
    return (cell.y - view.y) * view.columns + cell.x - view.x;
  }

  private overlay({ cells, state }: Write): void {
    for (const cell of cells) {
      const index = this.indexOf(cell);
      if (this.picture && index >= 0) this.picture.samples[index] = sampleOrState(state);
    }
  }

  private async request(ticks: number, now: number, hold: boolean): Promise<void> {
    const { board, viewport, ui, live } = this.dependencies;
    const { spare: buffer, explains } = this;
    const waiting = this.waiting.length;
    const shown = this.forced ? -1 : this.revision;
    const { follow } = ui.getState();
    const { camera, size: stage } = viewport;
    const included = this.unconfirmed.length;
    this.wanted = this.forced = false;
    this.inFlight = true;
    this.spare = null;
    let frame: Frame | null;
    try {
      const request = { camera, stage, follow, explains, ticks, hold, shown, buffer };
      frame = await board.frame({ ...request, stepSize: stepSizeOf(ui.getState()), ...this.cameraScript?.request() });
    } finally {
      this.inFlight = false;
    }
    if (!frame || (frame.picture && this.cameraScript?.acceptsPicture(frame.picture) === false)) return this.redraw();
    if (frame.picture || !(frame.unfinished || hold)) this.unconfirmed.splice(0, included);
    if (frame.picture) this.show(frame.picture, now, follow);
    else this.forced ||= shown < 0;
    for (const resolve of this.waiting.splice(0, waiting)) resolve();
    if (frame.progress !== null) live.setState({ progress: frame.progress });
    // Drawing the same picture again meanwhile would take time from the simulation.
    this.wanted ||= frame.unfinished || hold;
    if (this.wanted) this.dependencies.screenHooks.keepTicking();
  }

  private show({ view, samples, camera, status }: NonNullable<Frame['picture']>, now: number, followed: boolean): void {
    const { board, viewport, ui, live, screenHooks } = this.dependencies;
    const { canUndo, canRedo, revision, looped, ...counts } = status;
    this.spare = this.picture?.samples.buffer ?? null;
    this.picture = { view, samples, generation: status.generation, epoch: board.epoch };
    for (const write of this.unconfirmed) this.overlay(write);
    this.version++;
    this.revision = revision;
    this.shownAt = now;
    if (followed && ui.getState().follow) viewport.followTo(camera);
    live.setState({ ...counts, rate: this.measureRate(status.generation + looped, now) });
    // Play sets these itself, so that a tick never renders.
    if (!ui.getState().playing) ui.patch({ canUndo, canRedo, hasTimeline: status.last > status.first });
    screenHooks.wake();
  }

  /** `generation` counts on through a loop's returns to its start. */
  private measureRate(generation: bigint, now: number): number {
    const { rate } = this.dependencies.live.getState();
    if (!this.dependencies.ui.getState().playing) return 0;
    const from = (this.rateFrom ??= { at: now, generation });
    if (now - from.at < RATE_WINDOW_MS) return rate;
    this.rateFrom = { at: now, generation };
    const measured = (Math.max(0, Number(generation - from.generation)) * 1000) / (now - from.at);
    // Jitter is smoothed away, but a real change of speed shows at once.
    return Math.abs(measured - rate) < rate * 0.1 ? (measured + rate) / 2 : measured;
  }
}
