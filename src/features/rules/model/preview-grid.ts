import { modulo } from '../../../life/bits.ts';
import type { Size } from '../../../life/geometry/geometry.ts';
import { stepGrid } from '../../../life/rules/next-state.ts';
import type { Rule } from '../../../life/rules/rule.ts';
import type { Seed } from './seeds.ts';

/** The preview on a gallery card: a torus with a byte for each cell, small enough to step on the page's thread. */
export class PreviewGrid {
  generation = 0;
  states: Uint8Array;
  private readonly start: Uint8Array;
  /** The cells with a border as wide as the rule's range, which is copied from the opposite sides of the torus. */
  private readonly padded: Uint8Array;
  /** For each cell of `padded`, the index in `states` that it is copied from. */
  private readonly sources: Int32Array;

  constructor(
    readonly rule: Rule,
    seed: Seed,
    readonly size: Size,
  ) {
    const { width, height } = size;
    const { range } = rule;
    this.start = new Uint8Array(width * height);
    this.states = this.start;
    for (const { x, y, state = 1 } of seed(size)) this.start[modulo(y, height) * width + modulo(x, width)] = state;
    const columns = width + 2 * range;
    this.padded = new Uint8Array(columns * (height + 2 * range));
    this.sources = Int32Array.from(
      this.padded,
      (_, i) => modulo(Math.floor(i / columns) - range, height) * width + modulo((i % columns) - range, width),
    );
  }

  step(): void {
    const { rule, size, padded, sources, states } = this;
    for (let i = 0; i < padded.length; i++) padded[i] = states[sources[i]];
    const border = 2 * rule.range;
    this.states = stepGrid(rule, padded, size.width + border, size.height + border, BigInt(this.generation));
    this.generation++;
  }

  restart(): void {
    this.generation = 0;
    this.states = this.start;
  }
}
