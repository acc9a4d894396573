// The types that the files in ../shared need in order to compile to Wasm, and those files' Wasm exports.
import * as batches from '../shared/node-batches.ts';
import * as index from '../shared/node-index.ts';
import * as tiles from '../shared/tile-rounds.ts';
import { mix, MIX_A, MIX_B } from './mix';
import { stepTile } from './tile';

/** The whole memory, indexed as an `Int32Array` is. It has no fields, and stands at address 0. */
@global
@unmanaged
class Words {
  @inline
  @operator('[]')
  read(at: i32): i32 {
    return load<i32>(at << 2);
  }

  @inline
  @operator('[]=')
  write(at: i32, value: i32): void {
    store<i32>(at << 2, value);
  }
}

@global
@unmanaged
class TileStepper {
  @inline
  stepTile(tile: i32, phase: i32, pairs: i32, generations: i32, scratch: i32): void {
    stepTile(tile, phase, pairs, generations, scratch);
  }
}

@global
@unmanaged
class Quads {
  @inline
  hash(_: Words, at: i32): i32 {
    return mix(load<u64>(at << 2) * MIX_A + load<u64>(at << 2, 8) * MIX_B);
  }

  @inline
  same(_: Words, a: i32, b: i32): bool {
    return !v128.any_true(v128.xor(v128.load(a << 2), v128.load(b << 2)));
  }

  @inline
  copy(_: Words, from: i32, to: i32): void {
    v128.store(to << 2, v128.load(from << 2));
  }

  @inline
  between(_: Words, corners: i32, to: i32): void {
    const nw = v128.load(load<i32>(corners << 2) << 2);
    const ne = v128.load(load<i32>(corners << 2, 4) << 2);
    const sw = v128.load(load<i32>(corners << 2, 8) << 2);
    const se = v128.load(load<i32>(corners << 2, 12) << 2);
    const north = i32x4.shuffle(nw, ne, 1, 4, 3, 6);
    const south = i32x4.shuffle(sw, se, 1, 4, 3, 6);
    v128.store(to << 2, north);
    v128.store(to << 2, i64x2.shuffle(nw, sw, 1, 2), 16);
    v128.store(to << 2, i64x2.shuffle(north, south, 1, 2), 32);
    v128.store(to << 2, i64x2.shuffle(ne, se, 1, 2), 48);
    v128.store(to << 2, south, 64);
  }
}

/** The build puts this in the place of `Math`, whose own `imul` goes through floats. */
// oxlint-disable-next-line no-unused-vars -- named by `--use` in the kernel script
class IntegerMath {
  @inline
  static imul(a: i32, b: i32): i32 {
    return a * b;
  }

  @inline
  static clz32(word: i32): i32 {
    return clz(word);
  }
}

const WORDS = changetype<Words>(0);
const QUADS = changetype<Quads>(0);
const STEPPER = changetype<TileStepper>(0);

export function runRounds(): i32 {
  return tiles.runRounds(WORDS, STEPPER);
}

export function listAwakeGroups(most: i32): i32 {
  return tiles.listAwakeGroups(WORDS, most);
}

export function stepListedGroup(job: i32, thread: i32): void {
  tiles.stepListedGroup(WORDS, STEPPER, job, thread);
}

export function findPart(job: i32): void {
  index.findPart(WORDS, QUADS, job);
}

export function joinParts(): void {
  index.joinParts(WORDS, QUADS);
}

export function joinQuads(from: i32, count: i32, to: i32): void {
  index.joinQuads(WORDS, QUADS, from, count, to);
}

export function indexNodes(first: i32, places: i32): void {
  index.indexNodes(WORDS, QUADS, first, places);
}

export function pickUnknown(from: i32, end: i32, to: i32, result: i32, key: i32): i32 {
  return batches.pickUnknown(WORDS, from, end, to, result, key);
}

export function listNines(nodes: i32, count: i32, parts: i32): void {
  batches.listNines(WORDS, QUADS, nodes, count, parts);
}

export function listFours(parts: i32, count: i32): void {
  batches.listFours(WORDS, parts, count);
}

export function listMiddles(nodes: i32, count: i32): void {
  batches.listMiddles(WORDS, QUADS, nodes, count);
}

export function takeResults(nodes: i32, count: i32, result: i32): void {
  batches.takeResults(WORDS, nodes, count, result);
}

export function keepResults(nodes: i32, count: i32, from: i32, result: i32, key: i32): void {
  batches.keepResults(WORDS, nodes, count, from, result, key);
}
