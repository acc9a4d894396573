// The functions of ../fallback/larger-tiles.ts in SIMD, taking half a tile's row at a time. Addresses are given in
// words.
import { PLANE_WORDS, ROW_WORDS } from '../larger-layout.ts';

const ROW = ROW_WORDS * 4;
const PLANE = PLANE_WORDS * 4;

function bitsBelow(count: i32): i32 {
  return count <= 0 ? 0 : count >= 32 ? -1 : ~(-1 << count);
}

/** A mask of the first `count` of 128 cells. */
function cellsBelow(count: i32): v128 {
  return i32x4(bitsBelow(count), bitsBelow(count - 32), bitsBelow(count - 64), bitsBelow(count - 96));
}

function maskOf(half: i32, left: i32, right: i32): v128 {
  return v128.andnot(cellsBelow(right - half * 128), cellsBelow(left - half * 128));
}

export function copyCells(
  from: i32,
  excludedPlanes: i32,
  left: i32,
  right: i32,
  rows: i32,
  to: i32,
  x: i32,
  stride: i32,
): void {
  const shift = x & 31;
  const end = from * 4 + rows * ROW;
  for (let half = left >> 7; half * 128 < right; half++) {
    const mask = maskOf(half, left, right);
    // The bits that spill into the next word get a pass of their own, since reading across a recent store is slow.
    for (let spills = 0; spills <= min(shift, 1); spills++) {
      let target = (to + (x >> 5) + spills) * 4 + half * 16;
      for (let at = from * 4 + half * 16; at < end; at += ROW, target += stride * 4) {
        let cells = v128.and(v128.load(at), mask);
        for (let plane = 1; plane <= excludedPlanes; plane++) cells = v128.andnot(cells, v128.load(at + plane * PLANE));
        cells = spills ? i32x4.shr_u(cells, 32 - shift) : i32x4.shl(cells, shift);
        v128.store(target, v128.or(v128.load(target), cells));
      }
    }
  }
}

export function applyVerdicts(
  before: i32,
  after: i32,
  left: i32,
  right: i32,
  rows: i32,
  verdicts: i32,
  stride: i32,
): void {
  for (let half = left >> 7; half * 128 < right; half++) {
    const mask = maskOf(half, left, right);
    let at = (verdicts - (left >> 5) * 2) * 4 + half * 32;
    for (let i = half * 16; i < rows * ROW; i += ROW, at += stride * 4) {
      const first = v128.load(at);
      const second = v128.load(at, 16);
      const born = v128.shuffle<i32>(first, second, 0, 2, 4, 6);
      const survives = v128.shuffle<i32>(first, second, 1, 3, 5, 7);
      v128.store(after * 4 + i, v128.and(v128.bitselect(survives, born, v128.load(before * 4 + i)), mask));
    }
  }
}

export function ageCells(before: i32, after: i32, rows: i32, states: i32): void {
  const lastAge = states - 2;
  for (let from = before * 4, to = after * 4, end = from + rows * ROW; from < end; from += 16, to += 16) {
    let dying = i32x4.splat(0);
    let ending = i32x4.splat(-1);
    for (let digits = lastAge, plane = PLANE; digits !== 0; digits >>= 1, plane += PLANE) {
      const bits = v128.load(from + plane);
      dying = v128.or(dying, bits);
      ending = digits & 1 ? v128.and(ending, bits) : v128.andnot(ending, bits);
    }
    const alive = v128.andnot(v128.load(to), dying);
    const ageing = v128.andnot(v128.load(from), v128.or(alive, ending));
    v128.store(to, v128.or(alive, ageing));
    for (let digits = lastAge, plane = PLANE, carry = ageing; digits !== 0; digits >>= 1, plane += PLANE) {
      const bits = v128.load(from + plane);
      v128.store(to + plane, v128.and(v128.xor(bits, carry), ageing));
      carry = v128.and(carry, bits);
    }
  }
}

function hasCells(row: i32): bool {
  return v128.any_true(v128.or(v128.load(row), v128.load(row, 16)));
}

export function outlineTile(tile: i32, top: i32, bottom: i32, to: i32): void {
  while (top < bottom && !hasCells(tile * 4 + top * ROW)) top++;
  while (top < bottom && !hasCells(tile * 4 + (bottom - 1) * ROW)) bottom--;
  let first = i32x4.splat(0);
  let second = i32x4.splat(0);
  for (let at = tile * 4 + top * ROW; at < tile * 4 + bottom * ROW; at += ROW) {
    first = v128.or(first, v128.load(at));
    second = v128.or(second, v128.load(at, 16));
  }
  v128.store(to * 4, first);
  v128.store(to * 4, second, 16);
  store<i32>(to * 4 + ROW, top);
  store<i32>(to * 4 + ROW, bottom, 4);
}
