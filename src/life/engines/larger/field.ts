import { countBits, lowestBit } from '../../bits.ts';
import type { Raster } from '../../geometry/raster.ts';
import { PLANE_WORDS, ROW_WORDS, TILE_SIDE } from '../../kernel/larger-layout.ts';
import { PatternBuilder } from '../../pattern/builder.ts';
import { forEachLeaf } from '../../pattern/measure.ts';
import { LEAF_SIDE, LEAF_WORDS, type Pattern } from '../../pattern/pattern.ts';
import { SparseGrid } from './sparse-grid.ts';
import type { TileAllocator } from './tile-allocator.ts';

/** The cells from `left` and `top` up to but not including `right` and `bottom`. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A tile whose corner is at (x, y). Its `Area` is the bounding box of its cells, counted from that corner. */
export interface Tile extends Readonly<Area> {
  readonly x: number;
  readonly y: number;
  readonly address: number;
}

/** A tile that is being written, and is in no field yet. */
export interface DraftTile {
  readonly column: number;
  readonly row: number;
  readonly address: number;
}

/** From this `shrink` up, a tile is a small enough part of a sample to be drawn as one count. */
const SHRINK_FOR_WHOLE_TILES = 10;

/** The offset in a tile of one word of a `Pattern`'s leaf, when the leaf's corner is at (x, y) in the tile. */
const placeOf = (x: number, y: number, word: number): number =>
  (word >> 7) * PLANE_WORDS + (y + ((word >> 1) & 63)) * ROW_WORDS + (x >> 5) + (word & 1);

/** The cells of one generation, as the tiles that are not empty. A tile never changes after `keep`. */
export class Field {
  readonly tiles = new SparseGrid<Tile>();
  private cachedPopulation: bigint | null = null;

  constructor(readonly store: TileAllocator) {}

  /** Copies in a pattern, whose leaves must start at multiples of their side. */
  load(cells: Pattern): void {
    const { store } = this;
    const drafts = new SparseGrid<DraftTile>();
    forEachLeaf(cells, ({ bits }, x, y) => {
      const column = Math.floor(x / TILE_SIDE);
      const row = Math.floor(y / TILE_SIDE);
      const { address } =
        drafts.get(column, row) ?? drafts.add(column, row, { column, row, address: store.newBlankTile() });
      const { words } = store.kernel;
      const corner = address + placeOf(x & (TILE_SIDE - 1), y & (TILE_SIDE - 1), 0);
      const length = Math.min(bits.length, store.planes * LEAF_WORDS);
      for (let i = 0; i < length; i++) words[corner + placeOf(0, 0, i)] = bits[i];
    });
    for (const draft of drafts.all) {
      store.kernel.outlineTile(draft.address, 0, TILE_SIDE, store.outlineOf(draft.address));
      this.keep(draft);
    }
  }

  /** Takes over a new tile that has been outlined. An empty tile is freed at once. */
  keep({ column, row, address }: DraftTile): void {
    const { words } = this.store.kernel;
    const outline = this.store.outlineOf(address);
    const top = words[outline + ROW_WORDS];
    const bottom = words[outline + ROW_WORDS + 1];
    if (top >= bottom) return this.store.release(address);
    let first = 0;
    let last = ROW_WORDS - 1;
    while (words[outline + first] === 0) first++;
    while (words[outline + last] === 0) last--;
    this.tiles.add(column, row, {
      x: column * TILE_SIDE,
      y: row * TILE_SIDE,
      address,
      left: first * 32 + lowestBit(words[outline + first]),
      top,
      right: last * 32 + 32 - Math.clz32(words[outline + last]),
      bottom,
    });
  }

  /** Frees the field's tiles. The field must not be used afterwards. */
  release(): void {
    for (const { address } of this.tiles.all) this.store.release(address);
  }

  population(): bigint {
    this.cachedPopulation ??= BigInt(this.tiles.all.reduce((sum, tile) => sum + this.populationIn(tile), 0));
    return this.cachedPopulation;
  }

  equals({ tiles }: Field): boolean {
    const { words } = this.store.kernel;
    const hasEqualTile = ({ x, y, address, top, bottom }: Tile) => {
      const other = tiles.get(x / TILE_SIDE, y / TILE_SIDE);
      if (other?.top !== top || other.bottom !== bottom) return false;
      for (let plane = 0; plane < this.store.planes * PLANE_WORDS; plane += PLANE_WORDS)
        for (let i = plane + top * ROW_WORDS; i < plane + bottom * ROW_WORDS; i++)
          if (words[address + i] !== words[other.address + i]) return false;
      return true;
    };
    return tiles.all.length === this.tiles.all.length && this.tiles.all.every(hasEqualTile);
  }

  /** Draws the field with its cell (0, 0) at (left, top) from the view's corner. */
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

  /** A builder that has a copy of the cells. */
  toBuilder(): PatternBuilder {
    const { words } = this.store.kernel;
    const builder = new PatternBuilder(false);
    const bits = new Int32Array(this.store.planes * LEAF_WORDS);
    for (const tile of this.tiles.all) {
      for (let y = tile.top & -LEAF_SIDE; y < tile.bottom; y += LEAF_SIDE) {
        for (let x = tile.left & -LEAF_SIDE; x < tile.right; x += LEAF_SIDE) {
          for (let i = 0; i < bits.length; i++) bits[i] = words[tile.address + placeOf(x, y, i)];
          builder.setLeaf((tile.x + x) / LEAF_SIDE, (tile.y + y) / LEAF_SIDE, bits);
        }
      }
    }
    return builder;
  }

  private populationIn({ address, top, bottom }: Tile): number {
    const { words } = this.store.kernel;
    let population = 0;
    for (let at = address + top * ROW_WORDS; at < address + bottom * ROW_WORDS; at++)
      population += countBits(words[at]);
    return population;
  }
}
