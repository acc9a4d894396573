// What a feature gives the editor once it has started. The canvas and the React shell add fields of their own.
import type { FoundObject } from '../../analysis/census/describe.ts';
import type { NamedShape } from '../../analysis/census/named-shapes.ts';
import type { Point, Rect } from '../../life/geometry/geometry.ts';
import type { Pattern } from '../../life/pattern/pattern.ts';
import type { Rule } from '../../life/rules/rule.ts';
import type { BoardInfo, FreshBoard } from '../../simulation/protocol.ts';
import type { ParsedPattern } from '../../tasks/read-types.ts';
import type { PointerButton, Gesture, PaintGesture, PaintMode } from './gesture.ts';
import type { BackupStore } from './stores.ts';

/** A feature's tool. It takes every press on the canvas while the `tool` of the UI state has its name. */
export interface ToolHandler {
  readonly beginGesture: (position: Point, button: PointerButton, isFinger: boolean) => Gesture;
  /** Called for Escape, which should back out of one thing. */
  readonly escape: () => void;
  /** Whether a person types words with this tool. Letters and digits are then no shortcuts. */
  readonly takesWords?: boolean;
}

/** A way to paint. It takes the pencil's place while the `drawingTool` of the UI state has its name. */
export interface DrawingTool {
  /**
   * A `stroke` paints as it moves. A `shape` lies between two cells, so with the keyboard one Enter begins it and
   * another ends it. A `press` acts on one cell. The last two announce what they have done.
   */
  readonly kind: 'stroke' | 'shape' | 'press';
  /** How to use the tool with a pointer, and with the keyboard cursor. */
  readonly hint: string;
  readonly keyboardHint: string;
  readonly begin: (first: Point, mode: PaintMode) => PaintGesture;
  /** For a tool that paints something other than the board: the words for the cell under the keyboard cursor. */
  readonly describeCell?: (cell: Point) => string;
  /** For such a tool: what Undo and Redo do while it is in hand. */
  readonly history?: { readonly undo: () => void; readonly redo: () => void };
}

/** One line of Find's results. */
export interface FindResult {
  /** Shown beside the label, unless it is "Command". */
  readonly kind: string;
  readonly label: string;
  /** Other names for the result, the best first. */
  readonly keywords: string;
  /** Further text that finds the result, after all that have a name for what was typed. */
  readonly about?: string;
  readonly key?: string;
  /** Whether its source has searched for it, and put it in order, so that Find need not match its words. */
  readonly isMatch?: boolean;
  /** Whether the result is a guess or advice, which is shown only when nothing else is found. */
  readonly isLastResort?: boolean;
  /** Why the result cannot be chosen just now. */
  readonly whyUnavailable?: string;
  readonly run: () => unknown;
}

/** A board that has just been opened, and is shown as it was saved or else whole. */
export interface Arrival {
  readonly bounds: Rect | null;
  readonly generation: bigint;
  /** The pixels a cell that the board was saved with, if it came with a view. */
  readonly ownScale?: number;
  /** Whether that view has had to shrink, to fit this screen. */
  readonly isShrunk: boolean;
  /** A `stored` board carries on where it had got to, and a `resumed` one has not been away at all. */
  readonly state: 'fresh' | 'stored' | 'resumed';
}

/** What Randomize is about to fill: the board as it is, the `freshBoard` that it will become, and the part of a plane in view. */
export interface RandomizeTarget {
  readonly info: BoardInfo;
  readonly freshBoard: FreshBoard;
  readonly visible: Rect;
}

/** Cells that Randomize makes in place of a plain soup. */
export interface RandomizeStart {
  /** The start needs a board or a view of at least this many cells. */
  readonly leastCells: number;
  /** The `freshBoard` that comes back may differ from the target's, and `message` is for the toast. */
  readonly make: (target: RandomizeTarget) => Promise<{ cells: Pattern; freshBoard: FreshBoard; message: string }>;
}

/** A file and its path, which starts with the name of its folder if it came in one. */
export interface FileAtPath {
  readonly path: string;
  readonly file: Blob;
}

/** Gives lines for Find beside the commands. Find leaves out those that do not match, unless they say `isMatch`. */
export type FindSource = (search: string) => FindResult[];

/** Work that the editor leaves to whichever feature lists it in `provides`. Without such a feature, it is not done. */
export interface Provided {
  /** Takes what a person drops, pastes or chooses. */
  readonly input: {
    readonly openFiles: (files: readonly File[]) => Promise<void>;
    readonly openText: (text: string) => Promise<void>;
    readonly openPattern: (pattern: ParsedPattern) => Promise<void>;
    /** Arms a pattern as a stamp, or offers it as a board if it would not run properly on this one. */
    readonly stampPattern: (pattern: ParsedPattern) => Promise<void>;
    readonly pasteText: (text: string) => Promise<void>;
    /** Shows a field to paste into, for when the clipboard cannot be read. */
    readonly askForText: (suggestion: string) => void;
  };
  /**
   * Keeps some files as a collection in the Library, and shows it. With `onlyIfSeveral`, files that hold fewer than two
   * patterns are not kept, and this resolves with false.
   */
  readonly addCollection: (files: readonly FileAtPath[], options?: { onlyIfSeveral?: boolean }) => Promise<boolean>;
  /** What the Library knows of the objects that a census has found. */
  readonly patternCards: {
    /** The built-in patterns, for a census to name objects after. */
    readonly builtInShapes: () => NamedShape[];
    /** Gives the names in a person's collections to those objects of a saved board that have none. */
    readonly nameObjects: (board: Uint8Array, objects: FoundObject[]) => Promise<FoundObject[]>;
    readonly showCardsOf: (object: FoundObject) => Promise<void>;
  };
  /** Opens the panel that makes a stamp or a greeting, with this photo if one is given. */
  readonly openCreatePanel: (photo?: File) => void;
  /** Starts a search from a pattern that has undecided cells. */
  readonly finishPartialPattern: (pattern: ParsedPattern) => void;
  /** Shows the stored boards, with a sentence above them. */
  readonly showStoredBoards: (news: string) => void;
  /** Asks for a board's size and edges. */
  readonly askForCustomBoard: () => void;
  /** Shows text that could not be put on the clipboard. */
  readonly showTextToCopy: (text: string) => void;
  /** Offers to save the board as a file. */
  readonly askToSave: () => void;
  /** Finds the rules that need more than their string. */
  readonly ruleLookup: {
    /** The text of a rule file that is kept in this browser. */
    readonly findFile: (name: string) => Promise<string | undefined>;
    readonly ruleFromText: (text: string) => Promise<Rule>;
  };
  /** Facts about well-known rules, by their strings. */
  readonly knownRules: {
    readonly nameOf: (text: string) => string;
    readonly startFor: (text: string) => RandomizeStart | undefined;
  };
  /** Sets the camera and the speed for a board that has just been opened. */
  readonly directArrival: (arrival: Arrival) => Promise<void>;
  /**
   * Runs the board backwards from the edit that it stands at. Resolves with false if it stopped short, and has said why.
   */
  readonly rewindEdit: (generations: bigint) => Promise<boolean>;
  /** The words for the cell under the keyboard cursor. */
  readonly describeCell: (cell: Point) => string;
  /** Resolves once all that the source searches is at hand. */
  readonly findResults: () => Promise<FindSource>;
}

export type ProvidedName = keyof Provided;

export interface Contributions extends Partial<Provided> {
  /** By name, what the commands that have no `run` do. */
  readonly handlers?: Readonly<Record<string, (key: string) => unknown>>;
  /** By a command's name, a condition on the feature's own state. It must hold as well as the command's `when`. */
  readonly conditions?: Readonly<Record<string, () => boolean>>;
  readonly tools?: Readonly<Record<string, ToolHandler>>;
  /** By the name of the command that picks each. */
  readonly drawingTools?: Readonly<Record<string, DrawingTool>>;
  /** By name, how each store that `hasOwnBackup` is read and merged. */
  readonly backups?: Readonly<Record<string, BackupStore<unknown>>>;
}
