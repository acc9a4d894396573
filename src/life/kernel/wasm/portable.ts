// What the files in ../shared need in order to compile to Wasm, and their exports.
import * as batches from '../shared/node-batches.ts';
import * as index from '../shared/node-index.ts';
import * as tiles from '../shared/tile-rounds.ts';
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
  stepTile(tile: i32, phase: i32, pairs: i32, generations: i32): void {
    stepTile(tile, phase, pairs, generations);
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

export function runRounds(): i32 {
  return tiles.runRounds(WORDS, changetype<TileStepper>(0));
}

export function joinQuads(count: i32, to: i32): void {
  index.joinQuads(WORDS, count, to);
}

export function indexNodes(first: i32, places: i32): void {
  index.indexNodes(WORDS, first, places);
}

export function pickUnknown(from: i32, end: i32, to: i32, result: i32, step: i32): i32 {
  return batches.pickUnknown(WORDS, from, end, to, result, step);
}

export function joinNines(nodes: i32, count: i32, parts: i32): void {
  batches.joinNines(WORDS, nodes, count, parts);
}

export function joinFours(parts: i32, count: i32): void {
  batches.joinFours(WORDS, parts, count);
}

export function joinOnes(parts: i32, count: i32): void {
  batches.joinOnes(WORDS, parts, count);
}

export function takeMiddles(nodes: i32, count: i32): void {
  batches.takeMiddles(WORDS, nodes, count);
}

export function takeResults(nodes: i32, count: i32, result: i32): void {
  batches.takeResults(WORDS, nodes, count, result);
}

export function keepResults(nodes: i32, count: i32, from: i32, result: i32, step: i32): void {
  batches.keepResults(WORDS, nodes, count, from, result, step);
}
