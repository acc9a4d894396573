import { PatternError } from '../life/errors.ts';
import { MAX_TEXT_BYTES } from './limits.ts';

export const tooLargeFor = (format: string): PatternError =>
  new PatternError(`The pattern is too large to write as ${format}. Save a part of it, or try macrocell.`);

/** Collects ASCII output, and throws before it grows larger than the readers accept. */
export class TextBuffer {
  length = 0;
  private bytes = new Uint8Array(4096);

  constructor(private readonly format: string) {}

  add(text: string): void {
    if (this.length + text.length > this.bytes.length) {
      if (this.length + text.length > MAX_TEXT_BYTES) throw tooLargeFor(this.format);
      const larger = new Uint8Array(Math.min(MAX_TEXT_BYTES, 2 * (this.length + text.length)));
      larger.set(this.bytes);
      this.bytes = larger;
    }
    for (let i = 0; i < text.length; i++) this.bytes[this.length++] = text.charCodeAt(i);
  }

  toString(): string {
    return new TextDecoder().decode(this.bytes.subarray(0, this.length));
  }
}
