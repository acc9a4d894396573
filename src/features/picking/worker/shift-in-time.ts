// Makes picked objects earlier or later, as if nothing else were on the board.
import { liveCellsOnly } from '../../../analysis/environment.ts';
import { obstacleInWords } from '../../../analysis/rewind/obstacles.ts';
import { Rewinder } from '../../../analysis/rewind/rewinder.ts';
import type { Resources } from '../../../life/engines/engine.ts';
import type { Job } from '../../../life/jobs.ts';
import { patternOf } from '../../../life/pattern/builder.ts';
import { sameCells, subtract, union } from '../../../life/pattern/combine.ts';
import { cellsOf } from '../../../life/pattern/measure.ts';
import { EMPTY, type Pattern } from '../../../life/pattern/pattern.ts';
import type { Scene } from '../../../life/scene.ts';
import { PLANE } from '../../../life/topology/board.ts';
import { sceneAfter } from '../../../life/universe.ts';
import { onBoard } from '../model/geometry.ts';
import { gunPhaseAt, shipsInTheWay } from './gun-phases.ts';
import { behaviourAlone } from './object-cells.ts';

export interface ObjectToShift {
  readonly cells: Pattern;
  readonly isGun?: boolean;
}

export type ShiftedObjects =
  | { readonly refusal: string }
  | {
      /** The new cells of each object, in their order. An object whose live cells are as they were has null. */
      readonly cells: readonly (Pattern | null)[];
      /** Set if the objects other than guns have met. It has all their new cells, in place of those in `cells`. */
      readonly merged?: Pattern;
      /** The ships that must leave the board, since a gun's new phase would run into them. */
      readonly shipsInTheWay: readonly Pattern[];
    };

const unionOf = (patterns: readonly Pattern[]) => patterns.reduce(union, EMPTY);

/** `around` has the board's cells near the objects. */
export function* shiftObjects(
  objects: readonly ObjectToShift[],
  generations: number,
  around: Scene,
  resources: Resources,
): Job<ShiftedObjects> {
  const distance = BigInt(Math.abs(generations));
  const run = (from: Scene, by: bigint) => sceneAfter(from, by, resources);
  const living = liveCellsOnly(around);
  const alone = (cells: Pattern): Scene => ({ ...living, cells, board: PLANE });
  const before = objects.map(({ cells }) => liveCellsOnly({ ...around, cells }).cells);
  const others = { ...living, cells: subtract(living.cells, onBoard(unionOf(before), around.board)) };
  const after: Pattern[] = [];
  const ships: Pattern[] = [];
  for (const [index, cells] of before.entries()) {
    const gun = objects[index].isGun ? yield* behaviourAlone(cellsOf(cells), living) : null;
    if (gun?.isGun) {
      const phase = yield* gunPhaseAt(gun, generations, living);
      after.push(patternOf(phase));
      for (const ship of yield* shipsInTheWay(gun, phase, others)) ships.push(patternOf(ship));
    } else if (generations > 0) {
      after.push((yield* run(alone(cells), distance)).cells);
    } else {
      const rewound = yield* new Rewinder().rewind(alone(cells), distance, { run, allowsTrail: true });
      if (rewound.obstacle) return { refusal: obstacleInWords(rewound.obstacle, rewound.generations + 1n) };
      after.push(rewound.cells);
    }
  }

  // Each object was run alone, which is right only if they do not meet on the way.
  const withoutGuns = (patterns: Pattern[]) => unionOf(patterns.filter((_, index) => !objects[index].isGun));
  const earlier = withoutGuns(generations > 0 ? before : after);
  const later = withoutGuns(generations > 0 ? after : before);
  const together = (yield* run(alone(earlier), distance)).cells;
  const haveMet = !sameCells(together, later);
  if (haveMet && generations < 0) return { refusal: 'the picked objects would have met' };
  const cells = after.map((each, index) => (sameCells(each, before[index]) ? null : each));
  return { cells, merged: haveMet ? together : undefined, shipsInTheWay: ships };
}
