import { countBits, lowestBit } from '../../bits.ts';
import type { Raster } from '../../geometry/raster.ts';
import { OUTLINE, PLANE_WORDS, ROW_WORDS, TILE_SIDE } from '../../kernel/larger-layout.ts';
import { PatternBuilder } from '../../pattern/builder.ts';
import { forEachLeaf } from '../../pattern/measure.ts';
import { LEAF_SIDE, LEAF_WORDS, type Pattern } from '../../pattern/pattern.ts';
import { SparseGrid } from './sparse-grid.ts';
import type { Store } from './store.ts';

/** The cells from `left` and `top` up to but not including `right` and `bottom`. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Its area is the one that its cells take up, counted from its own corner at (x, y). */
export interface Tile extends Readonly<Area> {
  readonly x: number;
  readonly y: number;
  readonly address: number;
}

/** From here on a tile is a small enough part of a sample to be counted as a whole. */
const SHRINK_FOR_WHOLE_TILES = 10;

/** Where a word of the leaf whose corner is at (x, y) in a tile lies in that tile. */
const placeOf = (x: number, y: number, word: number): number =>
  (word >> 7) * PLANE_WORDS + (y + ((word >> 1) & 63)) * ROW_WORDS + (x >> 5) + (word & 1);

/** One generation's cells: only the tiles that are not empty. A tile never changes once it is kept. */
export class Field {
  readonly tiles = new SparseGrid<Tile>();
  private counted: bigint | null = null;

  constructor(readonly store: Store) {}

  /** The pattern's leaves must start at multiples of their side. */
  load(cells: Pattern): void {
    const { store } = this;
    const drafts = new SparseGrid<{ column: number; row: number; address: number }>();
    forEachLeaf(cells, ({ bits }, x, y) => {
      const column = Math.floor(x / TILE_SIDE);
      const row = Math.floor(y / TILE_SIDE);
      const { address } = drafts.get(column, row) ?? drafts.add(column, row, { column, row, address: store.newTile() });
      const { words } = store.kernel;
      const corner = address + placeOf(x & (TILE_SIDE - 1), y & (TILE_SIDE - 1), 0);
      const length = Math.min(bits.length, store.planes * LEAF_WORDS);
      for (let i = 0; i < length; i++) words[corner + placeOf(0, 0, i)] = bits[i];
    });
    for (const { column, row, address } of drafts.all) this.keep(column, row, address, 0, TILE_SIDE);
  }

  /** Takes over a new tile that has no cells outside some rows. */
  keep(column: number, row: number, address: number, fromRow: number, toRow: number): void {
    const { code, words } = this.store.kernel;
    if (code.outlineTile(address, fromRow, toRow) === 0) return this.store.release(address);
    let first = 0;
    let last = ROW_WORDS - 1;
    while (words[OUTLINE + first] === 0) first++;
    while (words[OUTLINE + last] === 0) last--;
    this.tiles.add(column, row, {
      x: column * TILE_SIDE,
      y: row * TILE_SIDE,
      address,
      left: first * 32 + lowestBit(words[OUTLINE + first]),
      top: words[OUTLINE + ROW_WORDS],
      right: last * 32 + 32 - Math.clz32(words[OUTLINE + last]),
      bottom: words[OUTLINE + ROW_WORDS + 1] + 1,
    });
  }

  /** Gives its memory back, after which it must not be used. */
  release(): void {
    for (const { address } of this.tiles.all) this.store.release(address);
  }

  population(): bigint {
    return (this.counted ??= BigInt(this.tiles.all.reduce((sum, tile) => sum + this.populationIn(tile), 0)));
  }

  equals({ tiles }: Field): boolean {
    const { words } = this.store.kernel;
    const hasTwin = ({ x, y, address, top, bottom }: Tile) => {
      const twin = tiles.get(x / TILE_SIDE, y / TILE_SIDE);
      if (twin?.top !== top || twin.bottom !== bottom) return false;
      for (let plane = 0; plane < this.store.planes * PLANE_WORDS; plane += PLANE_WORDS)
        for (let i = plane + top * ROW_WORDS; i < plane + bottom * ROW_WORDS; i++)
          if (words[address + i] !== words[twin.address + i]) return false;
      return true;
    };
    return tiles.all.length === this.tiles.all.length && this.tiles.all.every(hasTwin);
  }

  /** The cell at (0, 0) is at (left, top) from the view's corner. */
  draw(raster: Raster, left: number, top: number): void {
    const { kernel, planes } = this.store;
    for (const tile of this.tiles.all) {
      const x = left + tile.x;
      const y = top + tile.y;
      if (!raster.overlaps(x, y, TILE_SIDE)) continue;
      if (raster.view.shrink >= SHRINK_FOR_WHOLE_TILES)
        raster.addCount(x + tile.left, y + tile.top, this.populationIn(tile));
      else raster.addBlock(x, y, kernel.words, tile.address, ROW_WORDS, TILE_SIDE, planes);
    }
  }

  toPattern(): Pattern {
    const { words } = this.store.kernel;
    const builder = new PatternBuilder(false);
    for (const tile of this.tiles.all) {
      for (let y = tile.top & -LEAF_SIDE; y < tile.bottom; y += LEAF_SIDE) {
        for (let x = tile.left & -LEAF_SIDE; x < tile.right; x += LEAF_SIDE) {
          const bits = new Int32Array(this.store.planes * LEAF_WORDS);
          for (let i = 0; i < bits.length; i++) bits[i] = words[tile.address + placeOf(x, y, i)];
          builder.setLeaf((tile.x + x) / LEAF_SIDE, (tile.y + y) / LEAF_SIDE, bits);
        }
      }
    }
    return builder.finish();
  }

  private populationIn({ address, top, bottom }: Tile): number {
    const { words } = this.store.kernel;
    let population = 0;
    for (let at = address + top * ROW_WORDS; at < address + bottom * ROW_WORDS; at++)
      population += countBits(words[at]);
    return population;
  }
}
