// The bit kernel in Wasm SIMD. `Kernel` in ../kernel/kernel.ts says what each export does.
import {
  EAST_CHANGES,
  PENDING,
  PLANES,
  POPULATION,
  QUARTER_BYTES,
  TILE_HEADER,
  TILE_HEIGHT,
  TILE_PLANE,
  TILE_REACH,
  TILE_WIDTH,
  UNCOUNTED,
  VISIT_WORDS,
  VISITS,
  WEST_CHANGES,
  WINDOW,
  WINDOW_BYTES,
} from '../layout';
import { runWindow } from './window';

/** Parts of the exports. They are static methods because TypeScript tools accept `@inline` only there. */
class Inline {
  /** Copies rows of three tiles that stand side by side into the window, and returns where it stopped. */
  @inline
  static gather(into: usize, threeTiles: usize, buffer: i32, firstRow: i32, endRow: i32): usize {
    const west = load<usize>(threeTiles);
    const middle = load<usize>(threeTiles, 4);
    const east = load<usize>(threeTiles, 8);
    for (let at = buffer + firstRow * 8, end = buffer + endRow * 8; at < end; at += 16, into += 16) {
      const sides = v128.or(
        i64x2.shr_u(v128.load(west + at), TILE_WIDTH - TILE_REACH),
        i64x2.shl(v128.load(east + at), TILE_WIDTH + TILE_REACH),
      );
      v128.store(into, v128.or(sides, i64x2.shl(v128.load(middle + at), TILE_REACH)));
    }
    return into;
  }

  @inline
  static interleave(into: usize, west: usize, east: usize): void {
    for (let at = 0; at < QUARTER_BYTES; at += 16, into += 32) {
      const left = v128.load(west + at);
      const right = v128.load(east + at);
      v128.store(into, i32x4.shuffle(left, right, 0, 4, 1, 5));
      v128.store(into, i32x4.shuffle(left, right, 2, 6, 3, 7), 16);
    }
  }

  /** `planes` is a constant where this is inlined for two states. */
  @inline
  static stepTile(tile: usize, phase: i32, pairs: i32, generations: i32, planes: i32): i32 {
    const source = TILE_HEADER + phase * planes * TILE_PLANE;
    const target = tile + TILE_HEADER + (phase ^ 1) * planes * TILE_PLANE;
    const halo = (generations + 1) & ~1;
    const zero = i32x4.splat(0);
    const interior = i32x4(-1, 0xffffff, -1, 0xffffff);
    const edges = i32x4(0xf, 0xf00000, 0xf, 0xf00000);
    let changes = zero;
    let edgeChanges = zero;
    // Two runs of rows with a small gap cost less as one.
    pairs |= ((pairs << 1) & ((pairs >>> 1) | (pairs >>> 2))) | ((pairs << 2) & (pairs >>> 1));
    while (pairs !== 0) {
      const firstPair = pairs & -pairs;
      const carried = pairs + firstPair;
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
        let from: usize = WINDOW + plane * WINDOW_BYTES + (halo - generations) * 8;
        let pairBit = i32x4.splat(firstPair);
        for (let at = cells + first * 8, stop = cells + end * 8; at < stop; at += 16, from += 16) {
          const next = v128.and(i64x2.shr_u(v128.load(from), TILE_REACH), interior);
          const difference = v128.xor(next, v128.load(at));
          v128.store(at, next);
          changes = v128.or(changes, v128.andnot(pairBit, i32x4.eq(difference, zero)));
          edgeChanges = v128.or(edgeChanges, v128.andnot(pairBit, i32x4.eq(v128.and(difference, edges), zero)));
          pairBit = i32x4.add(pairBit, pairBit);
        }
      } while (++plane < planes);
    }
    // The east word follows the west one, so one store writes both.
    store<i64>(WEST_CHANGES, i64x2.extract_lane(edgeChanges, 0) | i64x2.extract_lane(edgeChanges, 1));
    const both = i64x2.extract_lane(changes, 0) | i64x2.extract_lane(changes, 1);
    return (both | (both >> 32)) as i32;
  }
}

export function stepTile(tile: usize, phase: i32, pairs: i32, generations: i32): i32 {
  const planes = load<i32>(PLANES);
  return planes === 1
    ? Inline.stepTile(tile, phase, pairs, generations, 1)
    : Inline.stepTile(tile, phase, pairs, generations, planes);
}

export function visitTiles(count: i32, phase: i32, generations: i32): void {
  for (let at = VISITS; at < VISITS + count * VISIT_WORDS * 4; at += VISIT_WORDS * 4) {
    const tile = load<usize>(at);
    const pairs = load<i32>(tile + (PENDING + phase) * 4);
    store<i32>(tile + (PENDING + phase) * 4, 0);
    const changes = stepTile(tile, phase, pairs, generations);
    if (changes !== 0) store<i32>(tile + (POPULATION + (phase ^ 1)) * 4, UNCOUNTED);
    store<i32>(at + 4, load<i32>(WEST_CHANGES));
    store<i32>(at + 8, changes);
    store<i32>(at + 12, load<i32>(EAST_CHANGES));
  }
}

export function stepQuarters(nw: usize, ne: usize, sw: usize, se: usize, generations: i32, target: usize): void {
  const end: usize = load<i32>(PLANES) * QUARTER_BYTES;
  for (let plane: usize = 0, into: usize = WINDOW; plane < end; plane += QUARTER_BYTES, into += WINDOW_BYTES) {
    Inline.interleave(into, nw + plane, ne + plane);
    Inline.interleave(into + 2 * QUARTER_BYTES, sw + plane, se + plane);
  }
  runWindow(64, generations);
  let first: usize = WINDOW + (16 - generations) * 8;
  for (let plane = target; plane < target + end; plane += QUARTER_BYTES, first += WINDOW_BYTES) {
    for (let at = 0, from = first; at < QUARTER_BYTES; at += 16, from += 32) {
      const upper = i64x2.shr_u(v128.load(from), 16);
      const lower = i64x2.shr_u(v128.load(from, 16), 16);
      v128.store(plane + at, i32x4.shuffle(upper, lower, 0, 2, 4, 6));
    }
  }
}

export function addRows(from: usize, to: usize, rows: i32, shift: i32, width: i32): bool {
  const up = max(shift, 0) as u64;
  const down = max(-shift, 0) as u64;
  const inside = u64.MAX_VALUE >> (64 - width);
  let added: u64 = 0;
  for (let at = 0; at < rows * 8; at += 8) {
    const cells = ((load<u64>(from + at) << up) >> down) & inside;
    store<u64>(to + at, load<u64>(to + at) | cells);
    added |= cells;
  }
  return added !== 0;
}

const MIX_A: u64 = ((0x9e3779b9 as u64) << 32) | 0x7f4a7c15;
const MIX_B: u64 = ((0xc2b2ae3d as u64) << 32) | 0x27d4eb4f;

export function hashQuarter(quarter: usize, bytes: i32): i32 {
  let hash: u64 = 0;
  for (let at = 0; at < bytes; at += 16) {
    hash = (rotl<u64>(hash, 29) + load<u64>(quarter + at)) * MIX_A;
    hash += rotl<u64>(load<u64>(quarter + at, 8) * MIX_B, 31);
  }
  return (((hash ^ (hash >> 32)) * MIX_A) >> 32) as i32;
}

export function sameQuarter(a: usize, b: usize, bytes: i32): bool {
  let difference = i32x4.splat(0);
  for (let at = 0; at < bytes; at += 16) {
    difference = v128.or(difference, v128.xor(v128.load(a + at), v128.load(b + at)));
  }
  return !v128.any_true(difference);
}

export function countCells(from: usize, bytes: i32): i32 {
  let count: u64 = 0;
  for (let at = 0; at < bytes; at += 8) count += popcnt(load<u64>(from + at));
  return count as i32;
}
