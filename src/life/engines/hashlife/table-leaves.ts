import { countBits } from '../../bits.ts';
import { DiagramWalker } from '../../kernel/diagram-walker.ts';
import type { Kernel } from '../../kernel/kernel.ts';
import { LEAF_WORDS, planesFor, stateIn, type BlockSink } from '../../pattern/pattern.ts';
import type { TableRule } from '../../rules/rule.ts';
import type { LeafShape } from './leaf-shape.ts';

const SIDE = 4;
/** The bytes of one square of 8 × 8 states. The scratch holds three: the start, and up to two generations after it. */
const SQUARE = 64;

const LOWEST_BITS = 0x01010101;

/** Takes a word of four states, a byte each, and returns the four bits that they have in one plane. */
function nibbleOf(states: number, plane: number): number {
  const filled = ((((states & 0x7f7f7f7f) + 0x7f7f7f7f) | states) >>> 7) & LOWEST_BITS;
  const bits = plane === 0 ? filled : ((states - filled) >>> (plane - 1)) & LOWEST_BITS;
  // The product has the lowest bit of each byte side by side in its top byte.
  return Math.imul(bits, 0x01020408) >>> 24;
}

/**
 * Leaves of 4 × 4 states, a byte each and a word to a row, stepped by walking a rule file's diagram. They are small
 * because a table costs many times what Life does per cell and its patterns repeat small parts, so caching pays sooner.
 */
export class TableLeaves implements LeafShape {
  readonly level = 2;
  readonly bytes = SIDE * SIDE;
  private readonly planes: number;
  private readonly walker: DiagramWalker;
  private readonly rows = new Int32Array((3 * SQUARE) / 4);
  private readonly cells = new Uint8Array(this.rows.buffer);
  private readonly block: Int32Array;

  constructor(
    readonly kernel: Kernel,
    rule: TableRule,
  ) {
    this.walker = new DiagramWalker(rule, 8);
    this.planes = planesFor(rule.states);
    this.block = new Int32Array(this.planes * SIDE);
  }

  readonly step: LeafShape['step'] = (nw, ne, sw, se, generations, target) => {
    const { rows } = this;
    const { words } = this.kernel;
    for (let row = 0; row < SIDE; row++) {
      rows[row * 2] = words[(nw >> 2) + row];
      rows[row * 2 + 1] = words[(ne >> 2) + row];
      rows[row * 2 + 8] = words[(sw >> 2) + row];
      rows[row * 2 + 9] = words[(se >> 2) + row];
    }
    for (let generation = 0; generation < generations; generation++)
      this.stepSquare(generation * SQUARE, 3 + generation - generations);
    for (let row = 0, at = (generations * SQUARE) / 4 + 4; row < SIDE; row++, at += 2)
      words[(target >> 2) + row] = (rows[at] >>> 16) | (rows[at + 1] << 16);
  };

  count(leaf: number, plane: number): number {
    let count = 0;
    for (let row = 0; row < SIDE; row++) count += countBits(nibbleOf(this.kernel.words[(leaf >> 2) + row], plane));
    return count;
  }

  send(leaf: number, x: number, y: number, sink: BlockSink): void {
    this.paint(leaf, this.block.fill(0), 0, 0, 1, SIDE);
    sink.addBlock(x, y, this.block, 0, 1, SIDE, this.planes);
  }

  read(leaf: number, bits: Int32Array, x: number, y: number): void {
    for (let row = 0, word = y * 2 + (x >> 5); row < SIDE; row++, word += 2) {
      let states = 0;
      if ((bits[word] >>> x) & 15) for (let i = 0; i < SIDE; i++) states |= stateIn(bits, word, x + i) << (i * 8);
      this.kernel.words[(leaf >> 2) + row] = states;
    }
  }

  write(leaf: number, bits: Int32Array, x: number, y: number): void {
    this.paint(leaf, bits, y * 2 + (x >> 5), x, 2, LEAF_WORDS);
  }

  private paint(leaf: number, bits: Int32Array, first: number, x: number, rowWords: number, planeWords: number): void {
    for (let row = 0; row < SIDE; row++) {
      const states = this.kernel.words[(leaf >> 2) + row];
      for (let plane = 0; plane < this.planes; plane++)
        bits[first + row * rowWords + plane * planeWords] |= nibbleOf(states, plane) << x;
    }
  }

  /** Steps the scratch's square at `from` into the next square, leaving out a margin on every side. */
  private stepSquare(from: number, margin: number): void {
    const { cells, walker } = this;
    for (let y = margin; y < 8 - margin; y++) {
      for (let at = from + y * 8 + margin, end = at + 8 - 2 * margin; at < end; at++)
        cells[at + SQUARE] = walker.nextState(cells, at);
    }
  }
}
