// A quick census of ash, which tells whether a soup has settled for good.
import { rectAround, type Cell, type Rect } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import type { Rule } from '../../life/rules/rule.ts';
import { BLANK_SCENE } from '../../life/scene.ts';
import { shifted } from '../census/clusters.ts';
import type { FoundObject } from '../census/describe.ts';
import { Recogniser } from '../census/recogniser.ts';
import { interactionRangeOf, scaledWork } from '../environment.ts';
import { trajectoryOf, everWithin, lastNear, type Body } from './bodies.ts';
import { nearGroups } from './near-groups.ts';

/** A group that takes more work or a longer period than this is left to the full census. */
const WORK = 20_000;
const LONGEST_PERIOD = 32;
/** When the cache of shapes has this many, it drops those not seen since it was last full. Each takes about 5 KB. */
const MAX_CACHED_SHAPES = 2500;
/** The key of a shape up to this wide is a double, with a bit for each cell. */
const PACKED_SIDE = 7;
const BIT_VALUES = Array.from({ length: PACKED_SIDE ** 2 }, (_, bit) => 2 ** bit);

type AshShape = Body['shape'] & { readonly objects: readonly FoundObject[] };

/** A group of cells that repeats. Its objects are relative to (x, y). */
export interface Remnant extends Body {
  readonly shape: AshShape;
  readonly cells: readonly Cell[];
}

/**
 * With `closing`, some groups are on course for one another, and all will have met or passed in `until` generations.
 */
export type AshReading =
  | { kind: 'settled'; remnants: Remnant[] }
  | { kind: 'closing'; until: number }
  | { kind: 'unknown' };

function keyOf(cells: readonly Cell[], { x, y, width, height }: Rect): number | string {
  if (width > PACKED_SIDE || height > PACKED_SIDE)
    return `${width} ${cells.map((cell) => (cell.y - y) * width + cell.x - x).join()}`;
  let key = 0;
  for (const cell of cells) key += BIT_VALUES[(cell.y - y) * PACKED_SIDE + cell.x - x];
  return key;
}

/** Studies a group of cells. Returns null unless they repeat and fire nothing. */
function* shapeOf(cells: readonly Cell[], rule: Rule): Job<AshShape | null> {
  const effort = { work: scaledWork(WORK, rule), longestPeriod: LONGEST_PERIOD };
  const pieces = (yield* new Recogniser({ ...BLANK_SCENE, rule }, null).recognise(cells, effort)) ?? [];
  const parts = pieces.flatMap(({ known }) => (known && !known.behaviour.isGun ? known : []));
  if (parts.length === 0 || parts.length < pieces.length) return null;
  const objects = pieces.map((piece, i) => ({
    ...parts[i].identity,
    rect: rectAround(piece.cells),
    population: piece.cells.length,
  }));
  return { parts, objects, trajectory: trajectoryOf(parts) };
}

/**
 * Reads the ash of one soup after another, and caches the shapes that it has studied. The cells must be on the plane,
 * under a two-state rule and at an even generation. What it calls settled stays so for ever: every group repeats when
 * alone, and no two ever come near enough to share a neighbour.
 */
export class AshReader {
  private shapes = new Map<number | string, AshShape | null>();
  private older = this.shapes;

  constructor(private readonly rule: Rule) {}

  *read(cells: readonly Cell[]): Job<AshReading> {
    const reach = interactionRangeOf(this.rule);
    const waiting = nearGroups(cells, reach);
    const remnants: Remnant[] = [];
    let until = -1;
    // Take the largest group first. It is the likeliest to be still active, which would make studying the rest a waste.
    waiting.sort((a, b) => a.length - b.length);
    for (let group = waiting.pop(); group; group = waiting.pop()) {
      const rect = rectAround(group);
      const key = keyOf(group, rect);
      let shape = this.shapes.get(key);
      if (shape === undefined) {
        shape = this.older.get(key);
        if (shape === undefined) shape = yield* shapeOf(shifted(group, -rect.x, -rect.y), this.rule);
        if (this.shapes.size >= MAX_CACHED_SHAPES) {
          this.older = this.shapes;
          this.shapes = new Map();
        }
        this.shapes.set(key, shape);
      }
      if (!shape) return { kind: 'unknown' };
      const remnant = { x: rect.x, y: rect.y, shape, cells: group };
      const partner = remnants.findIndex((other) => {
        const last = lastNear(remnant, other, reach);
        if (last < Infinity) until = Math.max(until, last);
        return last === Infinity && everWithin(remnant, other, reach);
      });
      // Two groups that keep pace and interact are studied again as one.
      if (partner < 0) remnants.push(remnant);
      else waiting.push([...remnants.splice(partner, 1)[0].cells, ...group]);
    }
    return until < 0 ? { kind: 'settled', remnants } : { kind: 'closing', until };
  }
}

export function objectsIn(remnants: readonly Remnant[]): FoundObject[] {
  return remnants.flatMap(({ x, y, shape }) =>
    shape.objects.map((object) => ({
      ...object,
      rect: { ...object.rect, x: x + object.rect.x, y: y + object.rect.y },
    })),
  );
}
