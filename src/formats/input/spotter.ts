// The types that spotters share. A spotter looks for one form of pattern in a text, and finds where it ends.
import type { OpenedScene } from '../draft.ts';
import type { Line, SourceText } from '../source.ts';

/** How surely some text is meant as a pattern. */
export type Confidence =
  /** The text declares what it is, by a header or a signature. */
  | 'labelled'
  /** The text has the shape of a pattern. */
  | 'shaped'
  /** The pattern is named in a sentence, so it is offered but is not the point of the text. */
  | 'mentioned'
  /** The text could be part of the prose, so it counts only where there is nothing else. */
  | 'doubtful';

export interface SpottedPattern {
  readonly confidence: Confidence;
  /** Whether nothing marks where the cells start or end, so that a line nearby could belong to the pattern. */
  readonly isOpenEnded?: boolean;
  /** Whether the pattern is a line of a ship list or an entry of a lexicon. */
  readonly isListed?: boolean;
  /** Throws a `PatternError`. */
  readonly read: () => OpenedScene;
}

/** What a spotter found in the text up to `end`. With no `patterns`, none starts anywhere in that text. */
export interface ScanResult {
  readonly end: number;
  readonly patterns?: readonly SpottedPattern[];
  /** Whether the text is the size, a ruler or the comments above a pattern, however much it looks like cells. */
  readonly isHeading?: boolean;
}

/** The line that a spotter is to look at, and what came before it. */
export interface ScanPosition {
  readonly source: SourceText;
  readonly line: Line;
  /** Where the last pattern ended. Comments from there on may belong to the next. */
  readonly notesStart: number;
  /** Whether nothing but comments comes before the line. */
  readonly isFirst: boolean;
  /** The name of the lexicon entry that the line is in, if it has had no pattern yet. */
  readonly lexiconEntry: string;
}

/** Looks for one form of pattern that starts on a line. It only finds the end: reading comes later, if at all. */
export type Spotter = (position: ScanPosition) => ScanResult | null;

export const isComment = (line: string): boolean => line.startsWith('#');

/** Whether only blanks follow an index. */
export function isLast({ text }: SourceText, end: number): boolean {
  const blankToEnd = /\s*$/y;
  blankToEnd.lastIndex = Math.min(end, text.length);
  return blankToEnd.test(text);
}
