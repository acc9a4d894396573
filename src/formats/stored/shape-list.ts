// Stores two-state cells as the shapes that occur and the places of each. Scattered copies of a few shapes, such as a
// swarm of gliders, deflate to a small part of what their tree does. docs/storage.md has the layout.
import type { Point } from '../../life/geometry/geometry.ts';
import { PatternBuilder } from '../../life/pattern/builder.ts';
import type { Pattern } from '../../life/pattern/pattern.ts';
import { damaged } from './saved-tree.ts';

export const MAX_LISTED_CELLS = 500_000;
/** Coordinates are at most this far from 0, so that all sums of them are exact. */
export const MAX_LISTED_COORDINATE = 2 ** 46;

export interface PlacedShape {
  readonly cells: readonly Point[];
  readonly places: readonly Point[];
}

export function encodeShapeList(shapes: readonly PlacedShape[]): Int32Array {
  const bytes: number[] = [];

  /** Writes 0, -1, 1, -2 … as 0, 1, 2, 3 …, in groups of seven bits. A set top bit says that more follow. */
  function writeNumber(value: number): void {
    let rest = value < 0 ? -2 * value - 1 : 2 * value;
    for (; rest >= 128; rest = Math.floor(rest / 128)) bytes.push(128 + (rest % 128));
    bytes.push(rest);
  }

  function writePoints(points: readonly Point[]): void {
    writeNumber(points.length);
    let previous = { x: 0, y: 0 };
    for (const point of points) {
      writeNumber(point.x - previous.x);
      writeNumber(point.y - previous.y);
      previous = point;
    }
  }

  writeNumber(shapes.length);
  for (const { cells, places } of shapes) {
    writePoints(cells);
    writePoints(places);
  }
  const words = new Int32Array(Math.ceil(bytes.length / 4));
  new Uint8Array(words.buffer).set(bytes);
  return words;
}

/** Throws a `PatternError` for anything that `encodeShapeList` could not have written within the limits. */
export function decodeShapeList(words: Int32Array): Pattern {
  const bytes = new Uint8Array(words.buffer, words.byteOffset, words.byteLength);
  let at = 0;

  function readNumber(): number {
    let value = 0;
    for (let weight = 1; at < bytes.length; weight *= 128) {
      const byte = bytes[at++];
      value += (byte % 128) * weight;
      if (byte < 128) return value % 2 === 0 ? value / 2 : -(value + 1) / 2;
    }
    throw damaged();
  }

  function readPoints(): Point[] {
    const count = readNumber();
    if (!(count > 0 && count <= MAX_LISTED_CELLS)) throw damaged();
    let previous = { x: 0, y: 0 };
    return Array.from({ length: count }, () => {
      previous = { x: previous.x + readNumber(), y: previous.y + readNumber() };
      if (!(Math.max(Math.abs(previous.x), Math.abs(previous.y)) <= MAX_LISTED_COORDINATE)) throw damaged();
      return previous;
    });
  }

  const builder = new PatternBuilder();
  let population = 0;
  for (let shapesLeft = readNumber(); shapesLeft > 0; shapesLeft--) {
    const cells = readPoints();
    const places = readPoints();
    population += cells.length * places.length;
    if (population > MAX_LISTED_CELLS) throw damaged();
    for (const place of places) for (const { x, y } of cells) builder.addWord(place.x + x, place.y + y, 1);
  }
  return builder.finish();
}
