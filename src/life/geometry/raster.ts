import { countBits, lowestBit } from '../bits.ts';
import { sideOf, type BlockSink, type Pattern } from '../pattern/pattern.ts';
import { PATTERN_TREE, type Tree } from '../pattern/tree.ts';

/** A grid of samples laid over the cells. Each sample is 2^shrink cells square, and the first starts at (x, y). */
export interface View {
  readonly x: number;
  readonly y: number;
  readonly columns: number;
  readonly rows: number;
  readonly shrink: number;
}

/** The sample value of a single cell in state 1. */
export const ALIVE = 255;
/** Converts a state to the sample value of a single cell, or back: 1 is 255, 2 is 254, and 0 stays 0. */
export const sampleOrState = (value: number): number => -value & 255;
/** The shade of a sample with one live cell, so that a lone glider shows from any distance. */
const FAINTEST_SHADE = 120;
/** The density at which a sample is as bright as a live cell. */
const BRIGHTEST_DENSITY = 0.4;

/**
 * Draws cells as one byte per sample, with 0 for empty. When zoomed out, the byte is a shade for the density of the
 * sample's cells. When each sample is one cell, it is `sampleOrState` of the cell's state.
 */
export class Raster implements BlockSink {
  view: View = { x: 0, y: 0, columns: 0, rows: 0, shrink: 0 };
  private samples: Uint8Array = new Uint8Array(0);
  private counts = new Float32Array(0);
  private sampleSide = 1;

  /** `paint` adds cells to this raster, at coordinates relative to the view's corner. */
  render(view: View, samples: Uint8Array, paint: (raster: Raster) => void): Uint8Array {
    const length = view.columns * view.rows;
    this.view = view;
    this.samples = samples.fill(0, 0, length);
    this.sampleSide = 2 ** view.shrink;
    if (view.shrink > 0)
      this.counts = this.counts.length < length ? new Float32Array(length) : this.counts.fill(0, 0, length);
    paint(this);
    if (view.shrink > 0) this.shade(length);
    return samples;
  }

  overlaps(x: number, y: number, size: number): boolean {
    const { view, sampleSide } = this;
    return x + size > 0 && y + size > 0 && x < view.columns * sampleSide && y < view.rows * sampleSide;
  }

  /** Adds `count` cells to the sample that holds (x, y). Use it only when the view's `shrink` is above 0. */
  addCount(x: number, y: number, count: number): void {
    const column = Math.floor(x / this.sampleSide);
    const row = Math.floor(y / this.sampleSide);
    const { columns, rows } = this.view;
    if (column >= 0 && row >= 0 && column < columns && row < rows) this.counts[row * columns + column] += count;
  }

  addBlock(x: number, y: number, words: Int32Array, at: number, stride: number, rows: number, planes: number): void {
    if (this.view.shrink > 0) return this.countBlock(x, y, words, at, stride, rows);
    const { samples } = this;
    const { columns } = this.view;
    const lastRow = Math.min(rows, this.view.rows - y);
    for (let plane = 0, first = at; plane < planes; plane++, first += stride * rows) {
      // Subtracting each plane's share of the state from 0 leaves `sampleOrState(state)` in the byte.
      const weight = plane === 0 ? 1 : 1 << (plane - 1);
      for (let row = Math.max(0, -y); row < lastRow; row++) {
        const start = (y + row) * columns;
        for (let i = 0; i < stride; i++) {
          for (let word = words[first + row * stride + i]; word !== 0; word &= word - 1) {
            const column = x + i * 32 + lowestBit(word);
            if (column >= 0 && column < columns) samples[start + column] -= weight;
          }
        }
      }
    }
  }

  addPattern({ root, level, x, y }: Pattern): void {
    this.addTree(PATTERN_TREE, root, level, x, y);
  }

  /** Draws a quadtree whose top-left cell is (rootX, rootY), descending no deeper than the samples need. */
  addTree<N>(tree: Tree<N>, root: N, rootLevel: number, rootX: bigint, rootY: bigint): void {
    const { view, sampleSide } = this;
    const leafSide = 2 ** tree.leafLevel;
    const drawNode = (node: N, size: number, x: number, y: number): void => {
      if (node === tree.empty || !this.overlaps(x, y, size)) return;
      if (size <= sampleSide) return this.addCount(x, y, tree.population(node));
      if (size === leafSide) return tree.sendLeaf(node, x, y, this);
      const half = size / 2;
      for (let q = 0; q < 4; q++) drawNode(tree.child(node, q), half, x + (q & 1) * half, y + (q >> 1) * half);
    };
    // Nodes that are vastly larger than a sample are walked with bigints, since doubles cannot place their corners.
    const drawHugeNode = (node: N, level: number, x: bigint, y: bigint): void => {
      if (level <= view.shrink + 30) return drawNode(node, 2 ** level, Number(x), Number(y));
      const half = sideOf(level - 1);
      if (node === tree.empty || !this.overlaps(Number(x - half), Number(y - half), 2 ** (level + 1))) return;
      for (let q = 0; q < 4; q++)
        drawHugeNode(tree.child(node, q), level - 1, q & 1 ? x + half : x, q & 2 ? y + half : y);
    };
    drawHugeNode(root, rootLevel, rootX - BigInt(view.x), rootY - BigInt(view.y));
  }

  private countBlock(x: number, y: number, words: Int32Array, at: number, stride: number, rows: number): void {
    const { counts } = this;
    const { columns, shrink } = this.view;
    const lastRow = Math.min(rows, (this.view.rows << shrink) - y);
    for (let row = Math.max(0, -y); row < lastRow; row++) {
      const start = ((y + row) >> shrink) * columns;
      for (let i = 0, left = x; i < stride; i++, left += 32) {
        let word = words[at + row * stride + i];
        while (word !== 0) {
          const column = (left + lowestBit(word)) >> shrink;
          const end = ((column + 1) << shrink) - left;
          const bits = end >= 32 ? word : word & ~(-1 << end);
          if (column >= 0 && column < columns) counts[start + column] += countBits(bits);
          word ^= bits;
        }
      }
    }
  }

  private shade(length: number): void {
    const { counts, samples } = this;
    const perCell = 1 / (this.sampleSide ** 2 * BRIGHTEST_DENSITY);
    for (let i = 0; i < length; i++) {
      if (counts[i] > 0)
        samples[i] = FAINTEST_SHADE + (ALIVE - FAINTEST_SHADE) * Math.sqrt(Math.min(1, counts[i] * perCell));
    }
  }
}

export const renderPattern = (pattern: Pattern, view: View): Uint8Array =>
  new Raster().render(view, new Uint8Array(view.columns * view.rows), (raster) => raster.addPattern(pattern));
