import type { Found } from '../analysis/census/describe.ts';
import type { Settled } from '../analysis/settling.ts';
import type { Input } from '../formats/read.ts';
import type { Layout, Viewpoint } from '../formats/stored/saved-board.ts';
import type { Format } from '../formats/write.ts';
import type { Camera } from '../life/geometry/camera.ts';
import type { Point, Rect, Size, Turn } from '../life/geometry/geometry.ts';
import type { View } from '../life/geometry/raster.ts';
import type { Job } from '../life/jobs.ts';
import type { Kernels } from '../life/kernel/kernel.ts';
import type { Pattern } from '../life/pattern/pattern.ts';
import type { Rule } from '../life/rules/rule.ts';
import type { Scene } from '../life/scene.ts';
import type { Board } from '../life/topology/board.ts';

export type Bytes = Uint8Array<ArrayBuffer>;

/** Changes that carry the same number make one undo step. */
export type GestureId = number;

export type SelectionAction =
  /** Carries the cells to `to`, turning them first if asked. Cells passed over on the way are unharmed. */
  | { kind: 'move'; to: Rect; turn?: Turn }
  | { kind: 'delete' }
  | { kind: 'crop' }
  | { kind: 'fill'; density: number; seed: number };

export type Edit =
  | { kind: 'paint'; cells: readonly Point[]; alive: boolean }
  | { kind: 'stamp'; cells: Pattern }
  | { kind: 'clear' }
  /** `visible` is filled on the plane; a bounded board is filled whole. */
  | { kind: 'randomize'; visible: Rect; density: number; seed: number }
  | { kind: 'rule'; rule: Rule }
  | { kind: 'wrap'; wrap: boolean }
  /**
   * `focus` is the cell that matters most if not all of them fit. Without `centre`, cells that fit stay put.
   * While `browsing`, cells that fell off the boards tried just before come back.
   */
  | { kind: 'board'; board: Board; layout: Layout; focus: Point; centre: boolean; browsing?: boolean }
  | { kind: 'selection'; rect: Rect; action: SelectionAction };

export interface Resize {
  size: Size;
  cellPx: number;
  /** With a gesture, cells outside are dropped when it ends. Without one, the resize is refused if it would drop any. */
  gesture?: GestureId;
}

/** What a scene is, apart from its cells. It changes with edits, and never with ticks. */
export interface Outline {
  readonly rule: Rule;
  readonly board: Board;
  readonly layout: Layout;
  readonly name: string;
  readonly comments: readonly string[];
}

export interface Status {
  readonly generation: bigint;
  readonly population: bigint;
  /** The generations that can be scrubbed to. */
  readonly first: bigint;
  readonly last: bigint;
  readonly settled: Settled | null;
  /** Whether the chart is still being filled in after a jump. */
  readonly charting: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Grows with every change to the scene. */
  readonly revision: number;
}

export interface FrameRequest {
  camera: Camera;
  stage: Size;
  follow: boolean;
  /** The ticks that have come due, and the generations in each. */
  ticks: number;
  stepSize: bigint;
  /** Asks for no new picture unless the view has moved. */
  hold: boolean;
  /** The revision on screen. */
  shown: number;
  /** A spent frame's buffer, to be used again. */
  buffer: ArrayBuffer | null;
}

export interface Frame {
  /** Null when the picture on screen is still good, or a new one would cost the run too much. */
  picture: { view: View; samples: Bytes; camera: Camera; status: Status } | null;
  /** How far a jump has come, from 0 to 1. */
  progress: number | null;
  /** Whether another frame would be different even if nothing more is asked. */
  unfinished: boolean;
}

export interface Saved {
  bytes: Bytes;
  name: string;
  generation: bigint;
  population: bigint;
  thumbnail: Bytes;
}

export interface Opened {
  outline: Outline;
  viewpoint: Viewpoint | null;
  bounds: Rect | null;
}

export interface Series {
  generations: bigint[];
  populations: bigint[];
}

/** The running universe. Calls take effect in the order in which they are sent. */
export interface SimulationCalls {
  kernel(): Kernels['name'];
  frame(request: FrameRequest): Frame;
  /** The first scene, which is no undo step. */
  start(scene: Scene, layout: Layout): Outline;
  open(bytes: unknown, undoable: boolean, ownSize: boolean): Opened;
  edit(edit: Edit, gesture?: GestureId): Outline;
  resize(resize: Resize): Outline;
  endGesture(gesture: GestureId, keep: boolean): void;
  /** One step, or every step back to and including the one numbered `through`. */
  undo(through?: number): Outline;
  redo(): Outline;
  /** Stops where it is, and closes the run's undo step. */
  stop(): void;
  /**
   * Along the timeline, and past its end by running. It stops a jump and counts from the generation on screen,
   * unless it is `queued` behind it.
   */
  moveBy(generations: bigint, queued?: boolean): void;
  goTo(generation: bigint): void;
  /** Like `goTo`, but within the timeline, and one undo step for a whole drag. */
  scrub(generation: bigint, gesture: GestureId): void;
  rewindRun(): void;
  /** Finishes when the universe has caught up with every move asked of it. */
  arrive(): Job;
  bounds(): Rect | null;
  /** Population against generation, thinned evenly to about `most` samples. */
  series(most: number): Series;
  /** The board, or the cells in a rectangle, in the saved format. */
  save(viewpoint: Viewpoint | null, part?: Rect): Saved;
}

export interface Read {
  bytes: Bytes;
  outline: Outline;
  notices: readonly string[];
  empty: boolean;
  /** The cells with their corner at (0, 0), unless they are too many to hold as a ghost. */
  stamp: { cells: Pattern; size: Size } | null;
}

/** Where a pattern is: its file's path in a zip, or else empty, and its place among that file's patterns. */
export interface Whereabouts {
  file: string;
  index: number;
}

/** One of several patterns in a text or zip. It has either a preview or a problem. */
export interface Choice extends Whereabouts {
  name: string;
  quoted: boolean;
  preview: { rule: string; population: bigint; thumbnail: Bytes } | null;
  problem: string;
}

export interface GifOptions {
  view: View;
  /** Set for a selection, which loops on its own period if it has one. */
  selection: Rect | null;
  samplePx: number;
  stepSize: bigint;
  frameMs: number;
  background: readonly number[];
  foreground: readonly number[];
}

/** Work that needs no universe of its own, so it can go to a second worker and be ended with it. */
export interface TaskCalls {
  /** The pattern that was chosen, or else the first that is not quoted. */
  read(input: Input, cellPx: number, fallbackName: string, chosen?: Whereabouts): Promise<Read>;
  /** The only pattern, or what there is to choose from. */
  readOrList(input: Input, cellPx: number, fallbackName: string): Promise<Read | Choice[]>;
  /** Without its grid, a bounded board's cells are written as if on the plane. */
  write(bytes: Bytes, format: Format, withGrid: boolean): string;
  identify(bytes: Bytes): Job<Found[]>;
  gif(bytes: Bytes, options: GifOptions): Job<{ bytes: Bytes; frames: number; loops: boolean }>;
}

export interface Calls extends SimulationCalls, TaskCalls {}

export type Answer<M extends keyof Calls> =
  ReturnType<Calls[M]> extends Job<infer T> ? T : Awaited<ReturnType<Calls[M]>>;

export type Request = { [M in keyof Calls]: { id: number; method: M; args: Parameters<Calls[M]> } }[keyof Calls];

export type Notice =
  | { type: 'progress'; share: number }
  | { type: 'dropped'; cells: bigint; step: number }
  /** The cells last dropped are back on the board. */
  | { type: 'regained' }
  /** The run stopped by itself, with the pattern intact. */
  | { type: 'halted'; reason: string };

export type Reply =
  | { type: 'ready' }
  | { type: 'answer'; id: number; value: unknown }
  | { type: 'refusal'; id: number; name: string; message: string }
  | Notice;

export const THUMBNAIL = { width: 96, height: 60 };
