import type { ColourMode, CellAges } from '../analysis/cell-memory.ts';
import type { FoundObject } from '../analysis/census/describe.ts';
import type { CensusEntry } from '../analysis/census/tally.ts';
import type { Escapes } from '../analysis/escapes.ts';
import type { EaterPlacement } from '../analysis/forecast/eater-placements.ts';
import type { CollisionSurvey } from '../analysis/forecast/collisions.ts';
import type { Forecast } from '../analysis/forecast/forecast.ts';
import type { Spacing } from '../analysis/forecast/lanes.ts';
import type { DerivedGoal, Goal, GoalVerdict } from '../analysis/goals/goal.ts';
import type { Haul } from '../analysis/hunt/haul.ts';
import type { Birthplace } from '../analysis/hunt/birthplace.ts';
import type { Stretch } from '../analysis/hunt/search.ts';
import type { Symmetry } from '../analysis/hunt/symmetries.ts';
import type { MeasuredPattern } from '../analysis/measures/measures.ts';
import type { Outlook } from '../analysis/outlook.ts';
import type { Input } from '../formats/read.ts';
import type { Format, PositionPolicy } from '../formats/write.ts';
import type { Camera } from '../life/geometry/camera.ts';
import type { Cell, Point, Rect, Size } from '../life/geometry/geometry.ts';
import type { View } from '../life/geometry/raster.ts';
import type { PasteOptions } from '../life/pattern/paste.ts';
import type { Pattern } from '../life/pattern/pattern.ts';
import type { Rule, RuleSource } from '../life/rules/rule.ts';
import type { Board } from '../life/topology/board.ts';
import type { Bytes } from '../simulation/protocol.ts';

/** A pattern from a file or a text, ready to be opened or stamped. */
export interface ParsedPattern {
  /** As a saved board. */
  bytes: Bytes;
  name: string;
  rule: Rule;
  board: Board;
  notices: readonly string[];
  /** Whether it has a viewer script that is followed, and those of the notices that are about that. */
  hasScript: boolean;
  scriptNotices: readonly string[];
  empty: boolean;
  /** The cells with their corner at (0, 0), unless they are too many to hold as a ghost. */
  stamp: { cells: Pattern; size: Size } | null;
}

/** A file or a pasted text. A text has no name. */
export interface NamedInput {
  readonly name: string;
  readonly input: Input;
}

/** Where a pattern is: which input, its file's path if that is a zip, and its place among that file's patterns. */
export interface Whereabouts {
  source: number;
  file: string;
  index: number;
}

/** One of several patterns. It has either a preview or a problem. */
export interface Choice {
  where: Whereabouts;
  /** To show. It is empty for the patterns of a single text. */
  path: string;
  name: string;
  quoted: boolean;
  preview: { rule: string; population: bigint; thumbnail: Bytes } | null;
  problem: string;
}

export interface ReadRequest {
  inputs: readonly NamedInput[];
  cellPx: number;
  /** For an apgcode with further states, which names no rule of its own. */
  boardRule: RuleSource;
  /** Of several patterns: this one, the first that is not quoted, or a list to choose from. */
  wanted: Whereabouts | 'first' | 'list';
}

/** The text of a rule file by its name. Undefined where it was looked for and there is none. */
export type SuppliedRule = [name: string, text: string | undefined];

export interface MissingRuleFile {
  name: string;
  message: string;
  /** Whether the message asks for the file. */
  asksForFile: boolean;
  /** Whether the name also stands for a rule that needs no file. */
  hasSecondChoice: boolean;
}

export interface Reading {
  /** Null if there were only rule files, or if the pattern's rule is missing. */
  found: ParsedPattern | Choice[] | null;
  /** The rule files that could be read: those that a person gave as such, and those that only came along with patterns. */
  ruleFiles: Record<'given' | 'carried', Required<RuleSource>[]>;
  /** The rules that were named and not found. */
  missing: MissingRuleFile[];
  /** About the files themselves, such as one of several that could not be read. */
  notices: string[];
}

/** How the screen colours cells just now. */
export interface Colouring {
  mode: ColourMode;
  /** Red, green and blue for each value that `CellMemory` gives. The first is the background. */
  palette: number[][];
  /** For a rule of many states, it takes the place of `palette` wherever a sample is one cell. */
  statePalette?: number[][];
  remembered: CellAges | null;
}

/** The most frames that a GIF has. */
export const LONGEST_LOOP = 600;
export const FRAMES_WITHOUT_A_LOOP = 120;
/** Browsers slow a frame that is shorter than two hundredths down to a tenth of a second. */
export const MOST_FRAMES_A_SECOND = 50;

/** The first frame of a GIF, and how many pixels its view will `travel`. */
export interface GifFrame {
  camera: Camera;
  size: Size;
  generation: number;
  travel: Point;
}

/** Pixels, and where they lie on the first frame. */
export interface Layer extends Rect {
  rgba: Uint8ClampedArray;
}

/** The marks that stay with the cells, those that are `riding` with a view that tracks, and the band below. */
export type Lettering = Partial<Record<'ground' | 'riding' | 'caption', Layer>>;

export interface GifOptions {
  view: View;
  /** Set for a selection, which gets room for all of its phases, and is followed if it moves. */
  selection: Rect | null;
  /** What is on screen of hexagons, since a view of them leans past it. See `project`. */
  window?: Rect;
  samplePx: number;
  stepSize: bigint;
  frameMs: number;
  /** What annotations ask for: cells that the view moves with each frame, and frames until it loops or stops. */
  drift?: Point;
  /** With `stopAt`, the GIF plays once and rests at that generation. */
  ending?: { frames: number; loops: boolean; stopAt?: bigint };
  lettering?: Lettering | null;
  colouring: Colouring;
}

export interface Gif {
  bytes: Bytes;
  /** Of one lap, if it loops. */
  frames: number;
  loops: boolean;
  /** The generations from one frame to the next. */
  stepSize: bigint;
}

/** Cells that would be stamped on a board, or saved boards of some that have been moved on it and of all the rest. */
export type Proposal = { cells: Pattern; pasting?: PasteOptions } | { moved: Bytes; rest: Bytes };

/** A stamp, and where on the board a person is looking. */
export interface Trial {
  cells: Pattern;
  target: Rect | null;
  near: Point;
  visible: Rect;
}

/** For building, and for a closer look. */
export interface BenchCalls {
  /** It looks no further once it has taken `budgetMs`. */
  foresee(bytes: Bytes, proposal: Proposal, budgetMs: number): Promise<Forecast>;
  everyWay(bytes: Bytes, trial: Trial): Promise<{ collisions: CollisionSurvey } | { catches: EaterPlacement[] }>;
  /** The next generation of the cells inside a rectangle, or of those outside it, as if the others were not there. */
  stepPart(bytes: Bytes, rect: Rect, part: 'inside' | 'outside'): Promise<Pattern>;
  /** Of the two spaceships in a rectangle. */
  spacing(bytes: Bytes, rect: Rect): Promise<Spacing>;
  /** An object of the board's census, on its own. What grows has no study. */
  measure(bytes: Bytes, object: FoundObject): Promise<{ study: MeasuredPattern | null; rle: string }>;
}

export interface HuntCalls {
  /** It stops after the soup in which `budgetMs` runs out. */
  hunt(rule: RuleSource, stretch: Stretch, budgetMs: number): Promise<Haul>;
  /** A soup as a saved board, and where it makes an object, if one is asked for and it does. */
  soup(
    rule: RuleSource,
    soup: { seed: string; symmetry: Symmetry; apgcode?: string },
    cellPx: number,
  ): Promise<{ bytes: Bytes; bounds: Rect; birthplace: Birthplace | null }>;
}

export interface PuzzleCalls {
  judge(bytes: Bytes, goals: readonly Goal[]): Promise<GoalVerdict>;
  /** Those that a board meets within some generations, and another misses. A goal's picture has at most `mostCells`. */
  goalsOf(whole: Bytes, lacking: Bytes, generations: number, mostCells: number): Promise<DerivedGoal[]>;
}

/** Work on a copy of the board, or on none, which can go to another worker and be ended with it. */
export interface TaskCalls extends BenchCalls, HuntCalls, PuzzleCalls {
  /** `supplied` has the text of rule files by the names that an earlier reading missed. */
  read(request: ReadRequest, supplied: readonly SuppliedRule[]): Promise<Reading>;
  readRule(source: RuleSource): Rule;
  /** Without its grid, a bounded board's cells are written as if on the plane. */
  write(bytes: Bytes, format: Format, withGrid: boolean, position: PositionPolicy): string;
  /** The objects on the board, or those of them that reach into a selection. */
  identify(bytes: Bytes, selection: Rect | null): Promise<FoundObject[]>;
  census(bytes: Bytes): Promise<CensusEntry[]>;
  /** All that are not in state 0, in reading order. */
  cells(bytes: Bytes): Required<Cell>[];
  escapes(bytes: Bytes): Promise<Escapes>;
  gif(bytes: Bytes, options: GifOptions): Promise<Gif>;
  /** What has become of a board after at most so many generations. */
  outlook(bytes: Bytes, horizon: number): Promise<Outlook>;
  /** The string of a random rule that neither dies nor boils. */
  surprise(seed: number, stage: Size): Promise<string>;
}
