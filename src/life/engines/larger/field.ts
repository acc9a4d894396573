import { countBits, lowestBit } from '../../bits.ts';
import type { Raster } from '../../geometry/raster.ts';
import { PatternBuilder } from '../../pattern/builder.ts';
import { LEAF_LEVEL, LEAF_SIDE, LEAF_WORDS, type Pattern } from '../../pattern/pattern.ts';
import { SparseGrid } from './sparse-grid.ts';

/** The cells from `left` and `top` up to but not including `right` and `bottom`. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A leaf's bits, with every plane that the rule has, and the area that its cells take up. */
export interface Tile extends Readonly<Area> {
  readonly column: number;
  readonly row: number;
  readonly bits: Int32Array;
}

const TILES_A_SLAB = 64;
/** The objects and map entries that go with a tile. */
const TILE_OVERHEAD_BYTES = 256;

export const tileBytes = (planes: number): number => planes * LEAF_WORDS * 4 + TILE_OVERHEAD_BYTES;

function populationIn({ bits }: Tile): number {
  let population = 0;
  for (let i = 0; i < LEAF_WORDS; i++) population += countBits(bits[i]);
  return population;
}

/** One generation's cells: only the tiles that are not empty. A tile never changes once it is kept. */
export class Field {
  readonly tiles = new SparseGrid<Tile>();
  private slab = new ArrayBuffer(0);
  private slabUsed = 0;
  private counted: bigint | null = null;
  private draft: Int32Array | null = null;

  constructor(readonly planes: number) {}

  get bytes(): number {
    return this.tiles.all.length * tileBytes(this.planes);
  }

  /** Blank bits to fill in and `keep`. They are cut from slabs, since allocating each alone costs more than stepping it. */
  blank(): Int32Array {
    const words = this.planes * LEAF_WORDS;
    if (this.draft) return this.draft;
    if (this.slabUsed === this.slab.byteLength) {
      this.slab = new ArrayBuffer(Math.min(this.tiles.all.length + 4, TILES_A_SLAB) * words * 4);
      this.slabUsed = 0;
    }
    this.draft = new Int32Array(this.slab, this.slabUsed, words);
    this.slabUsed += words * 4;
    return this.draft;
  }

  /** Takes the bits from `blank`, unless they are blank still. */
  keep(column: number, row: number, bits: Int32Array): void {
    let low = 0;
    let high = 0;
    for (let i = 0; i < LEAF_WORDS; i += 2) {
      low |= bits[i];
      high |= bits[i + 1];
    }
    if ((low | high) === 0) return;
    let first = 0;
    let last = LEAF_WORDS - 1;
    while (bits[first] === 0) first++;
    while (bits[last] === 0) last--;
    const left = column * LEAF_SIDE + (low ? lowestBit(low) : 32 + lowestBit(high));
    const right = column * LEAF_SIDE + (high ? 64 - Math.clz32(high) : 32 - Math.clz32(low));
    const top = row * LEAF_SIDE + (first >> 1);
    const bottom = row * LEAF_SIDE + (last >> 1) + 1;
    this.tiles.add(column, row, { column, row, bits, left, top, right, bottom });
    this.draft = null;
  }

  population(): bigint {
    return (this.counted ??= BigInt(this.tiles.all.reduce((sum, tile) => sum + populationIn(tile), 0)));
  }

  equals({ tiles }: Field): boolean {
    const hasTwin = ({ column, row, bits }: Tile) => {
      const twin = tiles.get(column, row)?.bits;
      return twin?.every((word, i) => word === bits[i]);
    };
    return tiles.all.length === this.tiles.all.length && this.tiles.all.every(hasTwin);
  }

  /** The first tile's corner is at (left, top) from the view's. */
  draw(raster: Raster, left: number, top: number): void {
    for (const tile of this.tiles.all) {
      const [x, y] = [left + tile.column * LEAF_SIDE, top + tile.row * LEAF_SIDE];
      if (!raster.overlaps(x, y, LEAF_SIDE)) continue;
      if (raster.view.shrink >= LEAF_LEVEL) raster.addCount(x, y, populationIn(tile));
      else raster.addBlock(x, y, tile.bits, 0, 2, LEAF_SIDE, this.planes);
    }
  }

  toPattern(): Pattern {
    const builder = new PatternBuilder(false);
    for (const { column, row, bits } of this.tiles.all) builder.setLeaf(column, row, bits);
    return builder.finish();
  }
}
