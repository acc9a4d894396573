import type { OpenedScene } from '../draft.ts';
import type { Line, Source } from '../source.ts';

/** How surely some text is meant as a pattern. */
export type Standing =
  /** It says what it is, by a header or a signature. */
  | 'labelled'
  /** It has the shape of one. */
  | 'shaped'
  /** It is named in a sentence, so it is offered but is not the point of the text. */
  | 'mentioned'
  /** It could be part of the prose, so it counts only where there is nothing else. */
  | 'doubtful';

export interface Spotted {
  readonly standing: Standing;
  /** Whether nothing marks where its cells start or end, so that a line near it could be one of its own. */
  readonly isOpenEnded?: boolean;
  /** Throws a `PatternError`. */
  readonly read: () => OpenedScene;
}

/** A stretch of text that has been looked at. With no `patterns`, none starts anywhere in it. */
export interface Sighting {
  readonly end: number;
  readonly patterns?: readonly Spotted[];
  /** Whether it is the size, a ruler or the comments above a pattern, however much it looks like cells. */
  readonly isHeading?: boolean;
}

export interface Place {
  readonly source: Source;
  readonly line: Line;
  /** Where the last pattern ended. Comments from there on may belong to the next. */
  readonly notesStart: number;
  /** Whether nothing but comments comes before the line. */
  readonly isFirst: boolean;
  /** The name of the lexicon entry that the line is in, if it has had no pattern yet. */
  readonly entry: string;
}

/** Looks for one form of pattern that starts on a line. It only finds the end: reading comes later, if at all. */
export type Spotter = (place: Place) => Sighting | null;

export const isComment = (line: string): boolean => line.startsWith('#');

export function isLast({ text }: Source, end: number): boolean {
  const blankToEnd = /\s*$/y;
  blankToEnd.lastIndex = Math.min(end, text.length);
  return blankToEnd.test(text);
}
