// What the `read` task takes and gives.
import type { Input } from '../formats/read.ts';
import type { Size } from '../life/geometry/geometry.ts';
import type { Pattern } from '../life/pattern/pattern.ts';
import type { Rule, RuleSource } from '../life/rules/rule.ts';
import type { Board } from '../life/topology/board.ts';
import type { Bytes } from '../simulation/protocol.ts';

/** A pattern some of whose cells a search left undecided. Both kinds are counted from the corner of their common box. */
export interface PartialPattern {
  readonly alive: Pattern;
  readonly undecided: Pattern;
  readonly size: Size;
}

/** A pattern from a file or a text, ready to be opened or stamped. */
export interface ParsedPattern {
  /** The pattern as a saved board. */
  bytes: Bytes;
  name: string;
  rule: Rule;
  board: Board;
  notices: readonly string[];
  /** Whether the pattern has a viewer script that is followed, and those of the notices that are about that. */
  hasScript: boolean;
  scriptNotices: readonly string[];
  empty: boolean;
  /** The cells with their corner at (0, 0), or null if the pattern is too large for a stamp. */
  stamp: { cells: Pattern; size: Size } | null;
  /** Present if the pattern has undecided cells, and is no larger than a stamp. */
  partial?: PartialPattern;
}

/** A file or a pasted text. A text has no name. */
export interface NamedInput {
  readonly name: string;
  readonly input: Input;
}

/** Where a pattern is: which input, its file's path if that is a zip, and its place among that file's patterns. */
export interface PatternLocation {
  source: number;
  file: string;
  index: number;
}

/** One of several patterns. It has either a preview or a problem. */
export interface PatternChoice {
  where: PatternLocation;
  /** The path to show. It is empty for the patterns of a single text. */
  path: string;
  name: string;
  quoted: boolean;
  preview: { rule: string; population: bigint; thumbnail: Bytes } | null;
  problem: string;
}

export interface ReadRequest {
  inputs: readonly NamedInput[];
  cellPx: number;
  /** The open board's rule. It serves an apgcode with more than two states, which names no rule of its own. */
  boardRule: RuleSource;
  /** Which of several patterns to give: this one, the first that is not quoted, or a list to choose from. */
  wanted: PatternLocation | 'first' | 'list';
  /** The rule files for the names that an earlier reading missed. */
  supplied?: readonly SuppliedRule[];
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

export interface ReadResult {
  /**
   * Null if there were only rule files, or if the pattern's rule is missing. A `collection` is too many patterns to
   * choose from in a dialog, or a file that is a list of them.
   */
  found: ParsedPattern | PatternChoice[] | 'collection' | null;
  /**
   * The rule files that could be read: those that a person gave as such, and those that only came along with patterns.
   */
  ruleFiles: Record<'given' | 'carried', Required<RuleSource>[]>;
  /** The rules that were named and not found. */
  missing: MissingRuleFile[];
  /** Notices about the files themselves, such as one of several that could not be read. */
  notices: string[];
}
