import { modulo } from '../../../life/bits.ts';
import type { Size } from '../../../life/geometry/geometry.ts';
import { stepGrid } from '../../../life/rules/next-state.ts';
import type { Rule } from '../../../life/rules/rule.ts';
import type { Seed } from './seeds.ts';

/** A seed on a torus small enough to run on the page, with a byte for each cell. */
export class PreviewGrid {
  generation = 0;
  states: Uint8Array;
  private readonly start: Uint8Array;
  /** The torus with a border of its own far sides, and where each cell of that comes from. */
  private readonly padded: Uint8Array;
  private readonly sources: Int32Array;

  constructor(
    readonly rule: Rule,
    seed: Seed,
    readonly size: Size,
  ) {
    const { width, height } = size;
    const { range } = rule;
    this.states = this.start = new Uint8Array(width * height);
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
    this.states = stepGrid(rule, padded, size.width + border, size.height + border, BigInt(this.generation++));
  }

  restart(): void {
    this.generation = 0;
    this.states = this.start;
  }
}
