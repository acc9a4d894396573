// The bit kernel in Wasm SIMD. `KernelCode` in ../kernel.ts says what each export does.
import { PLANES, QUARTER_BYTES, WINDOW, WINDOW_BYTES } from '../layout';
import { mix, MIX_A, MIX_B } from './mix';
import { WindowRunner } from './window';

/** A helper of `stepQuarters`. It is a static method because TypeScript tools accept `@inline` only there. */
class QuarterOps {
  @inline
  static interleave(into: usize, west: usize, east: usize): void {
    for (let at = 0; at < QUARTER_BYTES; at += 16, into += 32) {
      const left = v128.load(west + at);
      const right = v128.load(east + at);
      v128.store(into, i32x4.shuffle(left, right, 0, 4, 1, 5));
      v128.store(into, i32x4.shuffle(left, right, 2, 6, 3, 7), 16);
    }
  }
}

export function stepQuarters(nw: usize, ne: usize, sw: usize, se: usize, generations: i32, target: usize): void {
  const end: usize = load<i32>(PLANES) * QUARTER_BYTES;
  for (let plane: usize = 0, into: usize = WINDOW; plane < end; plane += QUARTER_BYTES, into += WINDOW_BYTES) {
    QuarterOps.interleave(into, nw + plane, ne + plane);
    QuarterOps.interleave(into + 2 * QUARTER_BYTES, sw + plane, se + plane);
  }
  WindowRunner.run(WINDOW, WINDOW + 64 * 8, generations);
  let first: usize = WINDOW + (16 - generations) * 8;
  for (let plane = target; plane < target + end; plane += QUARTER_BYTES, first += WINDOW_BYTES) {
    for (let at = 0, from = first; at < QUARTER_BYTES; at += 16, from += 32) {
      const upper = i64x2.shr_u(v128.load(from), 16);
      const lower = i64x2.shr_u(v128.load(from, 16), 16);
      v128.store(plane + at, i32x4.shuffle(upper, lower, 0, 2, 4, 6));
    }
  }
}

function bitsBelow(count: i32): u64 {
  return count <= 0 ? 0 : count >= 64 ? u64.MAX_VALUE : ~(u64.MAX_VALUE << count);
}

export function addRows(from: usize, to: usize, rows: i32, shift: i32, left: i32, right: i32): bool {
  const up = max(shift, 0) as u64;
  const down = max(-shift, 0) as u64;
  const inside = bitsBelow(right) & ~bitsBelow(left);
  let added: u64 = 0;
  for (let at = 0; at < rows * 8; at += 8) {
    const cells = ((load<u64>(from + at) << up) >> down) & inside;
    store<u64>(to + at, load<u64>(to + at) | cells);
    added |= cells;
  }
  return added !== 0;
}

export function clipRows(from: usize, rows: i32, left: i32, right: i32): void {
  const inside = bitsBelow(right) & ~bitsBelow(left);
  for (let at = from, end = from + rows * 8; at < end; at += 8) store<u64>(at, load<u64>(at) & inside);
}

export function hashQuarter(quarter: usize, bytes: i32): i32 {
  let hash: u64 = 0;
  for (let at = 0; at < bytes; at += 16) {
    hash = (rotl<u64>(hash, 29) + load<u64>(quarter + at)) * MIX_A;
    hash += rotl<u64>(load<u64>(quarter + at, 8) * MIX_B, 31);
  }
  return mix(hash);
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
