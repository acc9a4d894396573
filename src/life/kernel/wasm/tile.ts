// One visit to a tile. `TileStepper` in ../shared/types.d.ts says what it does.
import {
  CHANGES,
  PLANES,
  SAME_BYTES,
  TILE_HEADER,
  TILE_HEIGHT,
  TILE_PLANE,
  TILE_REACH,
  TILE_WIDTH,
  WINDOW,
  WINDOW_BYTES,
} from '../layout';
import { WindowRunner } from './window';

/** Where a tile's first row goes in the window. */
const ROW_0 = WINDOW + TILE_REACH * 8;

/** Parts of the visit. They are static methods because TypeScript tools accept `@inline` only there. */
class TileOps {
  @inline
  static joined(west: v128, middle: v128, east: v128): v128 {
    return v128.or(v128.or(i64x2.shr_u(west, TILE_WIDTH), i64x2.shl(east, TILE_WIDTH)), middle);
  }

  /**
   * Copies four rows of three tiles that stand side by side. Copying a few rows too many is faster than counting
   * exactly.
   */
  @inline
  static gatherFour(into: usize, west: usize, middle: usize, east: usize): void {
    v128.store(into, TileOps.joined(v128.load(west), v128.load(middle), v128.load(east)));
    v128.store(into, TileOps.joined(v128.load(west, 16), v128.load(middle, 16), v128.load(east, 16)), 16);
  }

  @inline
  static gatherEdge(into: usize, three: usize, at: usize): void {
    TileOps.gatherFour(into, load<usize>(three) + at, load<usize>(three, 4) + at, load<usize>(three, 8) + at);
  }

  /** Copies the rows from `first` up to `end`, which may reach into the tiles above and below. */
  @inline
  static gather(into: usize, tile: usize, cells: usize, first: i32, end: i32): void {
    if (first < 0) TileOps.gatherEdge(into - TILE_REACH * 8, tile, cells + TILE_PLANE - TILE_REACH * 8);
    const west = load<usize>(tile, 12) + cells;
    const east = load<usize>(tile, 20) + cells;
    for (let at = (max(first, 0) * 8) & -32, stop = min(end, TILE_HEIGHT) * 8; at < stop; at += 32)
      TileOps.gatherFour(into + at, west + at, tile + cells + at, east + at);
    if (end > TILE_HEIGHT) TileOps.gatherEdge(into + TILE_PLANE, tile + 24, cells);
  }

  /** A bit for each of 16 row pairs, which is set if all the bytes that `bytes` selects stayed the same. */
  @inline
  static stayed(at: usize, bytes: v128): i32 {
    const upper = i16x8.eq(v128.and(v128.load(at), bytes), bytes);
    return i8x16.bitmask(i8x16.narrow_i16x8_s(upper, i16x8.eq(v128.and(v128.load(at, 16), bytes), bytes)));
  }

  @inline
  static changed(scratch: usize, bytes: v128): i32 {
    return ~(TileOps.stayed(scratch + SAME_BYTES, bytes) | (TileOps.stayed(scratch + SAME_BYTES + 32, bytes) << 16));
  }

  /** `planes` and `generations` are constants where this is inlined for a long run of two states. */
  @inline
  static stepTile(tile: usize, phase: i32, pairs: i32, generations: i32, planes: i32, scratch: usize): void {
    const row0 = scratch + ROW_0;
    const source = TILE_HEADER + phase * planes * TILE_PLANE;
    const target = tile + TILE_HEADER + (phase ^ 1) * planes * TILE_PLANE;
    const halo = (generations + 1) & ~1;
    const all = i32x4.splat(-1);
    const interior = i32x4(-16, 0xfffffff, -16, 0xfffffff);
    v128.store(scratch, all, SAME_BYTES);
    v128.store(scratch, all, SAME_BYTES + 16);
    v128.store(scratch, all, SAME_BYTES + 32);
    v128.store(scratch, all, SAME_BYTES + 48);
    // Two runs of rows with a small gap cost less as one.
    pairs |= ((pairs << 1) & ((pairs >>> 1) | (pairs >>> 2))) | ((pairs << 2) & (pairs >>> 1));
    while (pairs !== 0) {
      const carried = pairs + (pairs & -pairs);
      const first = ctz(pairs) * 2;
      const end = ctz(carried) * 2;
      pairs &= carried;

      let plane = 0;
      do TileOps.gather(row0 + plane * WINDOW_BYTES, tile, source + plane * TILE_PLANE, first - halo, end + halo);
      while (++plane < planes);
      WindowRunner.run(row0 + (first - halo) * 8, row0 + (end + halo) * 8, generations);

      plane = 0;
      do {
        const cells = target + plane * TILE_PLANE;
        const stepped = row0 + plane * WINDOW_BYTES - generations * 8;
        for (let row = first; row < end; row += 2) {
          const next = v128.and(v128.load(stepped + row * 8), interior);
          const same = i8x16.bitmask(i8x16.eq(next, v128.load(cells + row * 8)));
          v128.store(cells + row * 8, next);
          store<u16>(scratch + row, planes === 1 ? same : same & load<u16>(scratch + row, SAME_BYTES), SAME_BYTES);
        }
      } while (++plane < planes);
    }
    // A row's first and last bytes hold just the four cells that the tiles beside it read.
    store<i32>(scratch, TileOps.changed(scratch, i8x16.splat(1)), CHANGES);
    store<i32>(scratch, TileOps.changed(scratch, all), CHANGES + 4);
    store<i32>(scratch, TileOps.changed(scratch, i8x16.splat(-128)), CHANGES + 8);
  }
}

export function stepTile(tile: usize, phase: i32, pairs: i32, generations: i32, scratch: usize): void {
  const planes = load<i32>(PLANES);
  if (planes === 1 && generations === TILE_REACH) TileOps.stepTile(tile, phase, pairs, TILE_REACH, 1, scratch);
  else TileOps.stepTile(tile, phase, pairs, generations, planes, scratch);
}
