import type { CSSProperties, ReactNode } from 'react';
import type { Mark } from '../life/annotations.ts';
import type { LifeRouteProps } from '../route/types.ts';

export interface LifeCanvasState {
  generation: bigint;
  population: bigint;
  rule: string;
  playing: boolean;
}

/** State 0 is empty, and under Life 1 is alive. */
export interface LifeCell {
  x: number;
  y: number;
  state: number;
}

/** The first seven props are read once, when the component mounts. To apply new ones, give it a new `key`. */
export interface LifeCanvasProps extends LifeRouteProps {
  /** The first pattern, in any format that can be opened. A board in storage takes its place. */
  pattern?: string;
  /** The rule, which replaces the pattern's own. */
  rule?: string;
  /** The kind of board. By default it is the pattern's own grid or the infinite plane, and with no pattern, `fit`. */
  board?: 'fit' | 'classic' | 'infinite';
  /** Generations a second, from 1 to 60. */
  speed?: number | 'max';
  autoplay?: boolean;
  /** The prefix under which settings and boards are stored. Without one, nothing is stored. */
  storageKey?: string;
  /** Zips or lists of patterns on your own origin. The Library offers them, and fetches one when it is asked for. */
  collections?: readonly { name: string; url: string; about?: string }[];
  controls?: 'full' | 'compact' | 'none';
  /** Whether the board is playing. It is a controlled prop: update it in `onPlayingChange`. */
  playing?: boolean;
  /** The generation to show. It is a controlled prop: update it in `onGenerationChange`. */
  generation?: number | bigint;
  /** A pattern that is opened again whenever it changes. It takes the place of `pattern`. */
  cells?: string;
  /**
   * The camera: the cell in the middle and the pixels a cell. `fit` shows all of the pattern as it opens, and `follow`
   * keeps all of it in view as it runs.
   */
  view?: { x?: number; y?: number; zoom?: number } | 'fit' | 'follow';
  /** A run starts again after so many generations. 0 overrules a script that loops. */
  loop?: number;
  /** Labels, arrows, boxes and lines, beside any that the pattern has. */
  annotations?: readonly Mark[];
  theme?: 'dark' | 'light';
  /** What the canvas lets a reader do. Unless this is `paint`, a finger scrolls the page. */
  interactive?: 'paint' | 'view' | 'none';
  /** Called when any part of the state has changed, at most once a frame. */
  onChange?: (state: LifeCanvasState) => void;
  onPlayingChange?: (playing: boolean) => void;
  onGenerationChange?: (generation: bigint) => void;
  /** Called with the board as RLE, after each edit. */
  onCellsChange?: (rle: string) => void;
  /** Called with the state that the cell had before the click. */
  onCellClick?: (cell: LifeCell) => void;
  /** Called with the cell under the pointer, and with null when the pointer leaves. */
  onCellHover?: (cell: LifeCell | null) => void;
  /** Called with each notice that the user is shown, such as a pattern that could not be read. */
  onError?: (error: Error) => void;
  /** For a Content-Security-Policy that forbids `blob:` workers: return a worker that runs `lifecanvas/worker`. */
  createWorker?: () => Worker;
  className?: string;
  style?: CSSProperties;
}

declare const isFeature: unique symbol;

/** One of the exports of `lifecanvas/features`. */
export interface LifeFeature {
  readonly [isFeature]: true;
}

export interface LifeStudioProps extends LifeCanvasProps {
  /** What the studio has besides painting, stamping and running. It is read once, when the component mounts. */
  features: readonly LifeFeature[];
}

type StudioOnlyProps = 'controls' | 'collections' | keyof LifeRouteProps;

/** A figure has no studio, and by default its canvas is only for looking. */
export interface LifeFigureProps extends Omit<LifeCanvasProps, StudioOnlyProps> {
  controls?: 'compact' | 'none';
}

export interface LifeRootProps extends Omit<LifeCanvasProps, StudioOnlyProps> {
  children?: ReactNode;
}

export interface LifeCanvasHandle {
  play(this: void): void;
  pause(this: void): void;
  /** Pauses, and advances one generation or as many as given. */
  step(this: void, generations?: number | bigint): Promise<void>;
  /** Opens a pattern as the board. Rejects with a `PatternError`, leaving the board as it was. */
  load(this: void, pattern: string | Uint8Array): Promise<void>;
  /** The board as text; RLE by default. */
  export(this: void, format?: 'rle' | 'mc' | 'cells' | 'life106'): Promise<string>;
  /** The cells that are not empty, in reading order: of the board, or of a part of it. */
  getCells(this: void, within?: { x: number; y: number; width: number; height: number }): Promise<LifeCell[]>;
  /** Sets cells as one undo step. A cell with no `state` comes alive. */
  setCells(this: void, cells: Iterable<{ x: number; y: number; state?: number }>): Promise<void>;
  /** Opens `cells` or `pattern` again, as it was given. */
  reset(this: void): Promise<void>;
  /** Shows all of the pattern. */
  fit(this: void): Promise<void>;
  /** The objects on the board, commonest first. */
  census(this: void): Promise<{ apgcode: string; name?: string; count: number }[]>;
}
