import { PatternError } from '../life/errors.ts';

/** Pattern text, which remembers where it stood in the input so that errors can name a line. */
export class Source {
  /** Where the line last read starts, and where the next one does. */
  lineStart = 0;
  position = 0;

  constructor(
    readonly text: string,
    private readonly firstLine = 1,
    /** The blanks that were cut from before the first line. */
    private readonly firstIndent = 0,
  ) {}

  /** The blanks before the line last read. */
  get indent(): number {
    let end = this.lineStart;
    while (this.text[end] === ' ' || this.text[end] === '\t') end++;
    return end - this.lineStart + (this.lineStart === 0 ? this.firstIndent : 0);
  }

  /** The next line, trimmed, or null at the end. */
  nextLine(): string | null {
    const { text, position } = this;
    if (position >= text.length) return null;
    const found = text.indexOf('\n', position);
    const end = found < 0 ? text.length : found;
    this.lineStart = position;
    this.position = end + 1;
    return text.slice(position, end).trim();
  }

  lineAt(index: number): number {
    let line = this.firstLine;
    for (let at = this.text.indexOf('\n'); at >= 0 && at < index; at = this.text.indexOf('\n', at + 1)) line++;
    return line;
  }

  fail(reason: string, index = this.lineStart): never {
    throw new PatternError(`Line ${this.lineAt(index)}: ${reason}`);
  }

  /** Runs `read`, adding the line to any `PatternError` that it throws. */
  onLine<T>(read: () => T, index = this.lineStart): T {
    try {
      return read();
    } catch (error) {
      if (error instanceof PatternError) this.fail(error.message, index);
      throw error;
    }
  }

  part(start: number, end?: number, indent = 0): Source {
    return new Source(this.text.slice(start, end), this.lineAt(start), indent);
  }
}

/** A piece of input, short enough to quote in a message. */
export const quote = (text: string): string => `"${text.length > 30 ? `${text.slice(0, 30)}…` : text}"`;
