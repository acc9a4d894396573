import { rectAround, type Cell, type Rect } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import type { Rule } from '../../life/rules/rule.ts';
import { BLANK_SCENE } from '../../life/scene.ts';
import { shifted } from '../census/clusters.ts';
import type { Found } from '../census/describe.ts';
import { Recogniser } from '../census/recogniser.ts';
import { influenceOf, scaledWork } from '../habitat.ts';
import { courseOf, everWithin, lastNear, type Body } from './bodies.ts';
import { nearGroups } from './near-groups.ts';

/** What is harder than this is left to the full census. */
const [WORK, LONGEST_PERIOD] = [20_000, 32];
/** Past this many it forgets them all, so that a long search stays in the same memory. */
const MOST_SHAPES = 20_000;
/** A double has a bit for each cell of a square this wide. */
const PACKED_SIDE = 7;
const WORTH = Array.from({ length: PACKED_SIDE ** 2 }, (_, bit) => 2 ** bit);

type Shape = Body['shape'] & { readonly objects: readonly Found[] };

/** A group of cells that repeats. Its objects are relative to (x, y). */
export interface Remnant extends Body {
  readonly shape: Shape;
  readonly cells: readonly Cell[];
}

/** `until` is how many generations it takes for all that are on course for one another to have met or passed. */
export type Reading =
  { kind: 'settled'; remnants: Remnant[] } | { kind: 'closing'; until: number } | { kind: 'unknown' };

function keyOf(cells: readonly Cell[], { x, y, width, height }: Rect): number | string {
  if (width > PACKED_SIDE || height > PACKED_SIDE)
    return `${width} ${cells.map((cell) => (cell.y - y) * width + cell.x - x).join()}`;
  let key = 0;
  for (const cell of cells) key += WORTH[(cell.y - y) * PACKED_SIDE + cell.x - x];
  return key;
}

/**
 * The census of what has settled on the plane under a two-state rule, at an even generation, for one experiment after
 * another. Each shape is studied once. What it calls settled is so for ever: every group repeats when alone, and no two
 * ever come near enough to share a neighbour.
 */
export class AshReader {
  private readonly shapes = new Map<number | string, Shape | null>();
  private recogniser: Recogniser;

  constructor(private readonly rule: Rule) {
    this.recogniser = new Recogniser({ ...BLANK_SCENE, rule }, null);
  }

  *read(cells: readonly Cell[]): Job<Reading> {
    const reach = influenceOf(this.rule);
    const waiting = nearGroups(cells, reach);
    const remnants: Remnant[] = [];
    let until = -1;
    // The largest is the likeliest to be still burning, which would make studying the rest a waste.
    waiting.sort((a, b) => a.length - b.length);
    for (let group = waiting.pop(); group; group = waiting.pop()) {
      const rect = rectAround(group);
      const key = keyOf(group, rect);
      if (!this.shapes.has(key)) yield* this.learn(key, shifted(group, -rect.x, -rect.y));
      const shape = this.shapes.get(key);
      if (!shape) return { kind: 'unknown' };
      const remnant = { x: rect.x, y: rect.y, shape, cells: group };
      const partner = remnants.findIndex((other) => {
        const last = lastNear(remnant, other, reach);
        if (last < Infinity) until = Math.max(until, last);
        return last === Infinity && everWithin(remnant, other, reach);
      });
      if (partner < 0) remnants.push(remnant);
      else waiting.push([...remnants.splice(partner, 1)[0].cells, ...group]);
    }
    return until < 0 ? { kind: 'settled', remnants } : { kind: 'closing', until };
  }

  private *learn(key: number | string, cells: readonly Cell[]): Job {
    const { rule, shapes } = this;
    if (shapes.size >= MOST_SHAPES) {
      shapes.clear();
      this.recogniser = new Recogniser({ ...BLANK_SCENE, rule }, null);
    }
    const effort = { work: scaledWork(WORK, rule), longestPeriod: LONGEST_PERIOD };
    const pieces = (yield* this.recogniser.recognise(cells, effort)) ?? [];
    const parts = pieces.flatMap(({ known }) => (known && !known.behaviour.isGun ? known : []));
    if (parts.length === 0 || parts.length < pieces.length) return void shapes.set(key, null);
    const objects = pieces.map((piece, i) => ({
      ...parts[i].identity,
      rect: rectAround(piece.cells),
      population: piece.cells.length,
    }));
    shapes.set(key, { parts, objects, course: courseOf(parts) });
  }
}

export function objectsIn(remnants: readonly Remnant[]): Found[] {
  return remnants.flatMap(({ x, y, shape }) =>
    shape.objects.map((object) => ({
      ...object,
      rect: { ...object.rect, x: x + object.rect.x, y: y + object.rect.y },
    })),
  );
}
