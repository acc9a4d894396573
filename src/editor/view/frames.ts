import { contains, type Point } from '../../life/geometry/geometry.ts';
import { ALIVE, type View } from '../../life/geometry/raster.ts';
import type { Frame } from '../../simulation/protocol.ts';
import type { Editor } from '../editor.ts';
import { MAX_SPEED } from '../settings.ts';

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

interface Write {
  readonly cells: readonly Point[];
  readonly alive: boolean;
}

/** Pulls pictures from the simulation, one request at a time, and holds the one on screen. */
export class Frames {
  picture: Picture | null = null;
  /** Grows whenever the picture's samples change. */
  version = 0;
  private revision = -1;
  private epoch = 0;
  private wanted = false;
  private forced = false;
  private inFlight = false;
  private spare: ArrayBuffer | null = null;
  /** Strokes that no picture has included yet. They are drawn over each one until it does. */
  private unconfirmed: Write[] = [];
  private debt = 0;
  private pumpedAt: number | null = null;
  private shownAt = -Infinity;
  private rateFrom: { at: number; generation: bigint } | null = null;

  constructor(private readonly editor: Editor) {}

  /** Asks for a frame at the next opportunity. */
  want(): void {
    this.wanted = true;
    this.editor.wake();
  }

  /** Asks for a picture and status even if the scene has not changed. */
  redraw(): void {
    this.forced = true;
    this.want();
  }

  /** Drops the frame on its way, which shows a board that is about to be replaced. */
  supersede(): void {
    this.epoch++;
    this.unconfirmed = [];
    this.forced = true;
    this.rateFrom = null;
  }

  /** Called on each animation frame. Returns whether another is needed. While `resting`, time stands still. */
  pump(now: number, resting: boolean): boolean {
    const { editor } = this;
    const { speed, calm } = editor.settings.getState();
    const playing = editor.ui.getState().playing && !resting;
    // The first tick comes at once, so that Play answers even at one generation a second.
    const due = this.pumpedAt === null || speed === MAX_SPEED ? 1 : ((now - this.pumpedAt) * speed) / 1000;
    this.debt = playing ? Math.min(this.debt + due, speed === MAX_SPEED ? 1 : MOST_TICKS_A_FRAME) : 0;
    this.pumpedAt = playing ? now : null;
    if (!playing) this.rateFrom = null;

    const ticks = Math.floor(this.debt + 1e-6);
    if (!this.inFlight && editor.ready && (this.wanted || ticks > 0)) {
      this.debt -= ticks;
      editor.attempt(
        this.request(
          ticks,
          now,
          calm && (playing || editor.ui.getState().task !== null) && now < this.shownAt + CALM_INTERVAL_MS,
        ),
      );
    }
    return playing;
  }

  /** Whether a cell is alive on screen. False when the view is too far out to tell. */
  isAlive(cell: Point): boolean {
    return this.picture?.samples[this.indexOf(cell)] === ALIVE;
  }

  /** A cell and its neighbours as a rule's 9-bit code. */
  codeAt({ x, y }: Point): number {
    let code = 0;
    for (let bit = 0; bit < 9; bit++)
      if (this.isAlive({ x: x + (bit % 3) - 1, y: y + Math.floor(bit / 3) - 1 })) code |= 1 << bit;
    return code;
  }

  /** Shows a stroke now, without waiting for the simulation. */
  write(cells: readonly Point[], alive: boolean): void {
    this.unconfirmed.push({ cells, alive });
    this.overlay({ cells, alive });
    this.version++;
  }

  private indexOf(cell: Point): number {
    const view = this.picture?.view;
    if (!view || view.shrink > 0 || !contains({ ...view, width: view.columns, height: view.rows }, cell)) return -1;
    return (cell.y - view.y) * view.columns + cell.x - view.x;
  }

  private overlay({ cells, alive }: Write): void {
    for (const cell of cells) {
      const index = this.indexOf(cell);
      if (this.picture && index >= 0) this.picture.samples[index] = alive ? ALIVE : 0;
    }
  }

  private async request(ticks: number, now: number, hold: boolean): Promise<void> {
    const { editor, epoch, spare: buffer } = this;
    const shown = this.forced ? -1 : this.revision;
    const { follow, stepPower } = editor.ui.getState();
    const { camera, size: stage } = editor.viewport;
    const included = this.unconfirmed.length;
    this.wanted = this.forced = false;
    this.inFlight = true;
    this.spare = null;
    let frame: Frame;
    try {
      frame = await editor.client.call('frame', {
        camera,
        stage,
        follow,
        ticks,
        stepSize: 2n ** BigInt(stepPower),
        hold,
        shown,
        buffer,
      });
    } finally {
      this.inFlight = false;
    }
    if (epoch !== this.epoch) return this.want();
    if (frame.picture || !(frame.unfinished || hold)) this.unconfirmed.splice(0, included);
    if (frame.picture) this.show(frame.picture, now, follow);
    else this.forced ||= shown < 0;
    if (frame.progress !== null) editor.live.setState({ progress: frame.progress });
    if (frame.unfinished || this.wanted || hold) this.want();
  }

  private show({ view, samples, camera, status }: NonNullable<Frame['picture']>, now: number, followed: boolean): void {
    const { editor } = this;
    this.spare = this.picture?.samples.buffer ?? null;
    this.picture = { view, samples, generation: status.generation, epoch: this.epoch };
    for (const write of this.unconfirmed) this.overlay(write);
    this.version++;
    this.revision = status.revision;
    this.shownAt = now;
    if (followed && editor.ui.getState().follow) editor.viewport.followTo(camera);
    editor.showStatus(status, this.measureRate(status.generation, now));
  }

  private measureRate(generation: bigint, now: number): number {
    const { rate } = this.editor.live.getState();
    if (!this.editor.ui.getState().playing) return 0;
    const from = (this.rateFrom ??= { at: now, generation });
    if (now - from.at < RATE_WINDOW_MS) return rate;
    this.rateFrom = { at: now, generation };
    const measured = (Math.max(0, Number(generation - from.generation)) * 1000) / (now - from.at);
    // Jitter is smoothed away, but a real change of speed shows at once.
    return Math.abs(measured - rate) < rate * 0.1 ? (measured + rate) / 2 : measured;
  }
}
