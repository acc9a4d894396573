// The calls and events between the page and the simulation. Raise `PROTOCOL_VERSION` when any of them changes.
import type { Overview } from '../analysis/overview.ts';
import type { Settled } from '../analysis/settling.ts';
import type { Layout, Viewpoint } from '../formats/stored/board-header.ts';
import type { Annotations } from '../life/annotations.ts';
import type { Camera } from '../life/geometry/camera.ts';
import type { Box, Cell, Point, Rect, Size, Turn } from '../life/geometry/geometry.ts';
import type { View } from '../life/geometry/raster.ts';
import type { RigidMove } from '../life/geometry/rigid-move.ts';
import type { Kernels } from '../life/kernel/kernel.ts';
import type { PasteOptions } from '../life/pattern/paste.ts';
import type { Pattern } from '../life/pattern/pattern.ts';
import type { Rule, RuleSource } from '../life/rules/rule.ts';
import type { Board, Twist } from '../life/topology/board.ts';
import type { SelectedArea } from '../life/topology/selected-area.ts';

export type Bytes = Uint8Array<ArrayBuffer>;

/** Changes that carry the same number make one undo step. */
export type GestureId = number;

/** How much of a person's work a board holds, least first. `scratch` is one that was only cleared, filled or run. */
export const ORIGINS = ['welcome', 'scratch', 'opened', 'drawn'] as const;
export type Origin = (typeof ORIGINS)[number];

/**
 * Moves the selected cells to `to`, turning them first if asked. Cells passed over on the way are unharmed. With a
 * `corner` they turn as hexagons, and `corner` is where the old rectangle's first cell lands, counted from the new one's.
 */
export interface SelectionMove {
  readonly kind: 'move';
  /** If this is limited to some cells, those take the place of the selected ones. */
  readonly to: SelectedArea;
  readonly turn?: Turn;
  readonly corner?: Point;
  /** Cells that take the place of the selected ones in a rectangle. They are counted from the corner of `to`. */
  readonly cells?: Pattern;
  /** How the selection's marks move when other cells take its place. Without this, they then stay where they are. */
  readonly marks?: RigidMove;
}

export type SelectionAction =
  | SelectionMove
  | { kind: 'delete' }
  | { kind: 'crop' }
  | { kind: 'fill'; density: number; seed: number };

/** The size of a Fit board in cells, and the cell size at which it fills the window. */
export interface FitGrid {
  readonly size: Size;
  readonly cellPx: number;
}

/** The board that Clear or Randomize starts on: the same one, a Fit board with the new grid in `cut`, or `another`. */
export interface FreshBoard {
  readonly cut?: FitGrid;
  readonly another?: RuleSource & { readonly board: Board; readonly layout: Layout };
  /** The rule of `another`, so that the page can show it at once. A journal keeps only its source. */
  readonly rule?: Rule;
}

/**
 * Sets the board's name, comments and annotations, which are in `said`. Edits in a row that carry the same `joins` make
 * one undo step.
 */
export interface AnnotateEdit {
  readonly kind: 'annotate';
  readonly said: Pick<BoardInfo, 'name' | 'comments' | 'annotations'>;
  readonly joins?: string;
}

/** An edit that the board is standing at, and that can be moved to an earlier generation. */
export interface RewindPoint {
  /** The number of the edit on the timeline. An edit that has been changed or moved has a new number. */
  readonly edit: number;
  readonly generation: bigint;
  /** Whether the timeline starts with this edit. */
  readonly isFirst: boolean;
}

/**
 * Moves the `RewindPoint` numbered `edit` back to the `cells` that lead to it after `generations`. It does nothing if the
 * board has left that point.
 */
export interface RewindEdit {
  readonly kind: 'rewind';
  readonly edit: number;
  readonly cells: Pattern;
  readonly generations: bigint;
}

export type Edit = SceneEdit | AnnotateEdit | RewindEdit;

export type SceneEdit =
  | { kind: 'paint'; cells: readonly Cell[]; alive: boolean }
  /** Without `pasting`, the stamp's cells are added to those that are there. */
  | { kind: 'stamp'; cells: Pattern; pasting?: PasteOptions }
  | { kind: 'selection'; rect: SelectedArea; action: SelectionAction }
  | ({ kind: 'clear' } & FreshBoard)
  /** `visible` is filled on the plane; a bounded board is filled whole. A rule's own start comes as `cells` instead. */
  | ({ kind: 'randomize'; visible: Rect; density: number; seed: number; cells?: Pattern } & FreshBoard)
  /** Each cell takes the nearest state that the new rule has. */
  | { kind: 'rule'; rule: Rule }
  | { kind: 'wrap'; wrap: boolean; twist?: Twist }
  /** Keeps the top-left corner. Cells that fall off come back if the board grows again within the gesture. */
  | { kind: 'resize'; cut: FitGrid }
  /**
   * `focus` is the cell that matters most if not all of them fit. Without `centre`, cells that fit stay put.
   * While `browsing`, cells that fell off the boards tried just before come back.
   */
  | { kind: 'board'; board: Board; layout: Layout; focus: Point; centre: boolean; browsing?: boolean };

/**
 * The view that the page had before a step, and gets back when the step is undone. It has only the fields that the step
 * changes.
 */
export interface UndoViewState {
  readonly viewpoint?: Viewpoint | null;
  readonly selection?: SelectedArea | null;
  /** The step size, which belongs with the viewpoint, since it suits one board seen from one distance. */
  readonly step?: { readonly stepPower: number; readonly stepChoice: 'none' | 'auto' | 'fixed' };
}

export interface EditOptions {
  readonly gesture?: GestureId;
  readonly viewState?: UndoViewState;
}

export interface OpenOptions {
  readonly origin: Origin;
  /** `name` and `ownSize` override what the saved board has. */
  readonly name?: string;
  readonly ownSize?: boolean;
  /** With a view state, the opening is an undo step. Without one, history starts again. */
  readonly viewState?: UndoViewState;
  /** An undo step that the opening joins. The steps since then are dropped, so that they push out no earlier ones. */
  readonly joinsStep?: number;
}

/** Everything about the open board except its cells and generation. A tick never changes it. */
export interface BoardInfo {
  readonly rule: Rule;
  readonly board: Board;
  readonly layout: Layout;
  readonly name: string;
  readonly comments: readonly string[];
  readonly annotations?: Annotations;
  /** Whether a Fit board ignores the window. */
  readonly ownSize: boolean;
}

export interface Status {
  readonly generation: bigint;
  readonly population: bigint;
  /** The size of the box round the cells. Null if there are none, or if it was not asked for or would take long. */
  readonly box: Pick<Box, 'width' | 'height'> | null;
  /** The generations that can be scrubbed to. */
  readonly first: bigint;
  readonly last: bigint;
  /** The generation of the last edit. */
  readonly start: bigint;
  /** How many generations loops have rewound. Added to `generation`, this tells how far Play has come. */
  readonly looped: bigint;
  readonly settled: Settled | null;
  /** Whether the chart is still being filled in after a jump. */
  readonly charting: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** A number that grows with every change to the scene. */
  readonly revision: number;
}

export interface FrameRequest {
  camera: Camera;
  stage: Size;
  follow: boolean;
  /** Asks for all the neighbours of every cell in view, however far the rule sees. */
  explains: boolean;
  /** Asks for the status to have the `box`. */
  measures: boolean;
  /** The ticks that have come due, and the generations in each. */
  ticks: number;
  stepSize: bigint;
  /** Play goes back to the last edit after `loop` generations, and waits at generation `until`. */
  loop?: bigint;
  until?: bigint;
  /** Asks for no new picture unless the view has moved. */
  hold: boolean;
  /** The revision on screen. */
  shown: number;
  /** The buffer of a frame that is no longer needed, to be used again. */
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

/** A range of generations that were not stored, including both ends. */
export interface Gap {
  from: bigint;
  to: bigint;
}

/** A move along the timeline, or past its end by running. */
export type TimelineMove =
  /**
   * A step stops a jump and counts from the generation on screen, unless it is `queued` behind it. With
   * `staysAtRewindPoint` it does not leave a `RewindPoint`.
   */
  | { kind: 'by'; generations: bigint; queued?: boolean; staysAtRewindPoint?: boolean }
  /** Moves in a row that are `driven` by a host's program make one undo step, and stop at the start of the timeline. */
  | { kind: 'to'; generation: bigint; driven?: boolean }
  /** A scrub stays within the timeline, or goes up to an `end` beyond it. A whole drag is one undo step. */
  | { kind: 'scrub'; generation: bigint; gesture: GestureId; end?: bigint }
  | { kind: 'start-of-run' };

/** The whole document, timeline and all, with what a list of boards shows of it. */
export interface Snapshot {
  bytes: Bytes;
  /** Equal boards have equal fingerprints. */
  fingerprint: string;
  /** The id that all versions of one document share. It is 0 until a board is opened. */
  document: number;
  origin: Origin;
  /** Whether more than the generation has changed since the board was opened or named. */
  isEdited: boolean;
  name: string;
  generation: bigint;
  population: bigint;
  thumbnail: Bytes;
}

export interface Opened {
  document: number;
  viewpoint: Viewpoint | null;
  bounds: Rect | null;
  generation: bigint;
  /** Whether the board is empty now, though its run began with live cells. */
  diedOut: boolean;
}

/** Which part of the board to read. By default, that is all of it as it stands. */
export interface Excerpt {
  /**
   * Reads only the cells of a selection, or with `outside` only the others. Picked objects that lie across a wrapped
   * edge are read in one piece, on the plane.
   */
  readonly part?: SelectedArea;
  readonly outside?: boolean;
  /** Reads the board as it was after its last edit. */
  readonly atStart?: boolean;
  /** Reads the board as it was at the first generation of its timeline, before any later edit. */
  readonly atFirst?: boolean;
  readonly viewpoint?: Viewpoint | null;
}

/** The present, and the edits that led to it under the same rule and on the same board. */
export interface RunCopy {
  /** A saved board. Any generation from `first` on is found by running from the latest of its scenes before that. */
  readonly bytes: Bytes;
  readonly first: bigint;
  readonly present: bigint;
  /** Whether the generations just before the present are quick to reach. */
  readonly isPastNear: boolean;
}

export interface Series {
  generations: bigint[];
  populations: bigint[];
}

/** The running universe. Calls take effect in the order in which they are sent. */
export interface SimulationCalls {
  kernel(): Kernels['name'];
  frame(request: FrameRequest): Frame;
  open(bytes: unknown, options: OpenOptions): Opened;
  /** Answers with the number of live cells that the edit has left off the board, or of generations rewound. */
  edit(edit: Edit, options?: EditOptions): bigint;
  endGesture(gesture: GestureId, keep: boolean): void;
  /** Enlarges a Fit board that has just been opened, if that loses and parts nothing. This makes no undo step. */
  enlarge(grid: FitGrid): void;
  /** Renaming also fixes the size of a Fit board, so that it runs the same wherever it is opened. */
  rename(name: string): void;
  /** Undoes one step, or every step back to the one numbered `through`. Answers with null if there is none. */
  undo(now: Required<UndoViewState>, through?: number): UndoViewState | null;
  /** The number of the step that Undo would take back. */
  latestStep(): number;
  /** Redoes all the steps that the latest undo took back. */
  redo(now: Required<UndoViewState>): UndoViewState | null;
  /** Stops at the current generation, and closes the run's undo step. */
  stop(): void;
  /** Answers with false if the universe is at that generation already, or on its way there. */
  seek(move: TimelineMove): boolean;
  /** Resolves when the universe has caught up with every move asked of it. */
  arrive(): Promise<void>;
  rewindPoint(): RewindPoint | null;
  bounds(): Rect | null;
  /**
   * The box around the cells now and for so many generations, less `drift` for each. Null if that takes too long to
   * tell.
   */
  runBounds(generations: number, drift: Point): Promise<Rect | null>;
  /** Population against generation, thinned evenly to about `most` samples. */
  series(most: number): Series;
  /** Encodes the board as a saved board with no timeline. */
  read(what?: Excerpt): Bytes;
  /** `lookBack` is how many generations before the present the caller would like to reach quickly. */
  readRun(lookBack: bigint): RunCopy;
  overview(): Overview;
  snapshot(viewpoint: Viewpoint | null): Snapshot | Promise<Snapshot>;
}

/** What the simulation tells the page unasked. `step` is the number of the undo step that caused the event. */
export type SimulationEvent =
  | { type: 'described'; info: BoardInfo }
  | { type: 'cells-dropped'; cells: bigint; step: number }
  /** The cells last dropped are back on the board. */
  | { type: 'cells-regained' }
  /** A change of rule gave some cells other states. */
  | { type: 'states-merged'; step: number }
  | { type: 'future-dropped'; after: bigint; step: number }
  /** A rewind went back over an earlier edit, which has left the timeline. */
  | { type: 'past-replaced'; step: number }
  /** A wrapped board grew, and something may have lain across its edge. */
  | { type: 'cells-parted'; step: number }
  | ({ type: 'gap-skipped' } & Gap)
  /** The run stopped by itself, with the pattern intact. */
  | { type: 'halted'; reason: string };

export const THUMBNAIL = { width: 96, height: 60 };
