// Where periodic objects were some generations ago, had each been alone. An `age` counts generations before the present.
import { modulo } from '../../life/bits.ts';
import type { Cell } from '../../life/geometry/geometry.ts';
import { PatternBuilder } from '../../life/pattern/builder.ts';
import { union } from '../../life/pattern/combine.ts';
import { EMPTY, translate, type Pattern } from '../../life/pattern/pattern.ts';
import type { Board } from '../../life/topology/board.ts';
import type { Behaviour } from '../behaviour.ts';
import { wrapSizeOf } from '../census/cell-map.ts';
import { shifted } from '../census/clusters.ts';
import type { PlacedBehaviour } from '../census/confirm.ts';
import { pointsOf } from '../patch.ts';

const LONGEST_NEAR_SHIFT = 2n ** 48n;

/** An object's cells on the open plane. */
export function cellsOfObject({ x, y, behaviour }: PlacedBehaviour, age: number): Cell[] {
  const { phases, period, dx, dy } = behaviour;
  const cycles = Math.ceil(age / period);
  return shifted(pointsOf(phases[modulo(-age, period)]), x - cycles * dx, y - cycles * dy);
}

/** A shift as the sum of a small and a large part. Along an axis that wraps after `size` cells, it is never large. */
function splitShift(shift: bigint, size: number): { near: number; far: bigint } {
  const near = shift % (size ? BigInt(size) : LONGEST_NEAR_SHIFT);
  return { near: Number(near), far: size ? 0n : shift - near };
}

/** The cells of all the objects. They wrap round a board's plain edges, and may lie beyond any other edge. */
export function cellsAtAge(objects: readonly PlacedBehaviour[], age: bigint, board: Board): Pattern {
  const { width = 0, height = 0 } = wrapSizeOf(board);
  // Objects that have gone too far for a double are built near the origin, with the others that have gone as far, and
  // moved as a whole afterwards.
  const motions = new Map<string, { builder: PatternBuilder; shiftX: bigint; shiftY: bigint }>();
  const shapes = new Map<Behaviour, { builder: PatternBuilder; cells: Cell[] }>();

  function shapeOf(behaviour: Behaviour) {
    const { phases, dx, dy } = behaviour;
    const period = BigInt(behaviour.period);
    const cycles = (age + period - 1n) / period;
    const across = splitShift(-cycles * BigInt(dx), width);
    const down = splitShift(-cycles * BigInt(dy), height);
    const key = `${across.far},${down.far}`;
    const motion = motions.get(key) ?? { builder: new PatternBuilder(), shiftX: across.far, shiftY: down.far };
    motions.set(key, motion);
    const cells = shifted(pointsOf(phases[Number(cycles * period - age)]), across.near, down.near);
    const shape = { builder: motion.builder, cells };
    shapes.set(behaviour, shape);
    return shape;
  }

  for (const object of objects) {
    const { builder, cells } = shapes.get(object.behaviour) ?? shapeOf(object.behaviour);
    for (const cell of cells) {
      const x = object.x + cell.x;
      const y = object.y + cell.y;
      builder.setCell(width ? modulo(x, width) : x, height ? modulo(y, height) : y, cell.state ?? 1);
    }
  }
  let all = EMPTY;
  for (const { builder, shiftX, shiftY } of motions.values())
    all = union(all, translate(builder.finish(), shiftX, shiftY));
  return all;
}
