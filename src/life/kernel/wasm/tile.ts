// One visit to a tile. `TileStepper` in ../shared/types.d.ts says what it does.
import {
  CHANGES,
  PLANES,
  SAME_BYTES,
  TILE_HEADER,
  TILE_HEIGHT,
  TILE_PLANE,
  TILE_WIDTH,
  WINDOW,
  WINDOW_BYTES,
} from '../layout';
import { runWindow } from './window';

/** Parts of the visit. They are static methods because TypeScript tools accept `@inline` only there. */
class Inline {
  /** Copies rows of three tiles that stand side by side into the window, and returns where it stopped. */
  @inline
  static gather(into: usize, threeTiles: usize, buffer: i32, firstRow: i32, endRow: i32): usize {
    const west = load<usize>(threeTiles);
    const middle = load<usize>(threeTiles, 4);
    const east = load<usize>(threeTiles, 8);
    for (let at = buffer + firstRow * 8, end = buffer + endRow * 8; at < end; at += 16, into += 16) {
      const sides = v128.or(i64x2.shr_u(v128.load(west + at), TILE_WIDTH), i64x2.shl(v128.load(east + at), TILE_WIDTH));
      v128.store(into, v128.or(sides, v128.load(middle + at)));
    }
    return into;
  }

  /** A bit for each of 16 row pairs: whether all of some of its bytes stayed the same. */
  @inline
  static stayed(at: usize, bytes: v128): i32 {
    const upper = i16x8.eq(v128.and(v128.load(at), bytes), bytes);
    return i8x16.bitmask(i8x16.narrow_i16x8_s(upper, i16x8.eq(v128.and(v128.load(at, 16), bytes), bytes)));
  }

  @inline
  static changed(bytes: v128): i32 {
    return ~(Inline.stayed(SAME_BYTES, bytes) | (Inline.stayed(SAME_BYTES + 32, bytes) << 16));
  }

  /** `planes` is a constant where this is inlined for two states. */
  @inline
  static stepTile(tile: usize, phase: i32, pairs: i32, generations: i32, planes: i32): void {
    const source = TILE_HEADER + phase * planes * TILE_PLANE;
    const target = tile + TILE_HEADER + (phase ^ 1) * planes * TILE_PLANE;
    const halo = (generations + 1) & ~1;
    const all = i32x4.splat(-1);
    const interior = i32x4(-16, 0xfffffff, -16, 0xfffffff);
    for (let at = 0; at < TILE_HEIGHT; at += 16) v128.store(at, all, SAME_BYTES);
    // Two runs of rows with a small gap cost less as one.
    pairs |= ((pairs << 1) & ((pairs >>> 1) | (pairs >>> 2))) | ((pairs << 2) & (pairs >>> 1));
    while (pairs !== 0) {
      const carried = pairs + (pairs & -pairs);
      const first = ctz(pairs) * 2;
      const end = ctz(carried) * 2;
      pairs &= carried;

      let plane = 0;
      do {
        const cells = source + plane * TILE_PLANE;
        let into: usize = WINDOW + plane * WINDOW_BYTES;
        if (first < halo) into = Inline.gather(into, tile, cells, TILE_HEIGHT + first - halo, TILE_HEIGHT);
        into = Inline.gather(into, tile + 12, cells, max(first - halo, 0), min(end + halo, TILE_HEIGHT));
        if (end + halo > TILE_HEIGHT) Inline.gather(into, tile + 24, cells, 0, end + halo - TILE_HEIGHT);
      } while (++plane < planes);
      runWindow(end - first + 2 * halo, generations);

      plane = 0;
      do {
        const cells = target + plane * TILE_PLANE;
        const stepped = WINDOW + plane * WINDOW_BYTES + (halo - generations - first) * 8;
        for (let row = first; row < end; row += 2) {
          const next = v128.and(v128.load(stepped + row * 8), interior);
          const same = i8x16.bitmask(i8x16.eq(next, v128.load(cells + row * 8)));
          v128.store(cells + row * 8, next);
          store<u16>(row, planes === 1 ? same : same & load<u16>(row, SAME_BYTES), SAME_BYTES);
        }
      } while (++plane < planes);
    }
    // A row's first and last bytes hold just the four cells that the tiles beside it read.
    store<i32>(CHANGES, Inline.changed(i8x16.splat(1)));
    store<i32>(CHANGES + 4, Inline.changed(all));
    store<i32>(CHANGES + 8, Inline.changed(i8x16.splat(-128)));
  }
}

export function stepTile(tile: usize, phase: i32, pairs: i32, generations: i32): void {
  const planes = load<i32>(PLANES);
  if (planes === 1) Inline.stepTile(tile, phase, pairs, generations, 1);
  else Inline.stepTile(tile, phase, pairs, generations, planes);
}
