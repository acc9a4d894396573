import { PatternError, withLocation } from '../life/errors.ts';
import type { RuleBook } from './rule-book.ts';

/** A line, or the rest of one. `end` is the index of its line break. */
export interface Line {
  /** The line's text, without the blanks around it. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** A piece of input with a read position. It remembers where it stood in the input, so that errors can name a line. */
export class SourceText {
  /** Where the line last read starts, and where the next one does. */
  lineStart = 0;
  position = 0;

  constructor(
    readonly text: string,
    /** The rules that the text may name, and the path of its file, if it has one. */
    readonly context: { readonly rules: RuleBook; readonly path: string },
    /** Maps a line of this text, counted from 0, to its number in the input. */
    private readonly numberOf = (line: number) => line + 1,
  ) {}

  /** The line that starts at an index, or null past the end. */
  lineFrom(start: number): Line | null {
    const { text } = this;
    if (start >= text.length) return null;
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    return { text: text.slice(start, end).trim(), start, end };
  }

  /** The first line that is not blank and not `skipped`. */
  firstLine(skipped?: (text: string) => boolean): Line | null {
    return this.lineAfter({ end: -1 }, skipped);
  }

  /** The next line after `line` that is not blank and not `skipped`. */
  lineAfter(line: Pick<Line, 'end'>, skipped?: (text: string) => boolean): Line | null {
    let next = this.lineFrom(line.end + 1);
    while (next && (!next.text || skipped?.(next.text))) next = this.lineFrom(next.end + 1);
    return next;
  }

  indentOf({ start }: Pick<Line, 'start'>): number {
    let end = start;
    while (this.text[end] === ' ' || this.text[end] === '\t') end++;
    return end - start;
  }

  /** Moves on to the next line and returns its text, or null at the end. */
  nextLine(): string | null {
    const line = this.lineFrom(this.position);
    if (!line) return null;
    this.lineStart = line.start;
    this.position = line.end + 1;
    return line.text;
  }

  lineNumberAt(index: number): number {
    return this.numberOf(this.linesBefore(index));
  }

  fail(reason: string, index = this.lineStart): never {
    throw new PatternError(`Line ${this.lineNumberAt(index)}: ${reason}`);
  }

  /** Runs `read`, adding the line to any `PatternError` that it throws. */
  onLine<T>(read: () => T, index = this.lineStart): T {
    return withLocation(() => `Line ${this.lineNumberAt(index)}`, read);
  }

  /** A source for part of this text. If `text` is given, it replaces that part line for line. */
  part(start: number, end: number, text = this.text.slice(start, end)): SourceText {
    return new SourceText(text, this.context, (line) => this.numberOf(this.linesBefore(start) + line));
  }

  /** A source for another text, all of whose errors name the line at `index`. */
  inPlaceOfLine(index: number, text: string): SourceText {
    return new SourceText(text, this.context, () => this.lineNumberAt(index));
  }

  private linesBefore(index: number): number {
    let lines = 0;
    for (let at = this.text.indexOf('\n'); at >= 0 && at < index; at = this.text.indexOf('\n', at + 1)) lines++;
    return lines;
  }
}

/** Puts input in quotation marks for a message, and shortens it if it is long. */
export const quote = (text: string): string => `"${text.length > 30 ? `${text.slice(0, 30)}…` : text}"`;
