// Under History and Super, only the live cells are rewound. These functions put the markers back, and check them.
import { sameCells, subtract, union } from '../../life/pattern/combine.ts';
import type { Pattern } from '../../life/pattern/pattern.ts';
import { mapStates } from '../../life/pattern/states.ts';

/** A cell in the first of these states dies into the second, and is born from it again. */
const MARKED_ALIVE = 3;
const MARKED_DEAD = 4;

const liveCellsOf = (cells: Pattern) => mapStates(cells, (state) => state & 1);

/** The cells in `live`, with the markers of `present` under and around them. */
export function withMarkersOf(present: Pattern, live: Pattern): Pattern {
  const vacated = subtract(present, live);
  const dead = mapStates(vacated, (state) => (state === MARKED_ALIVE ? MARKED_DEAD : state));
  const alive = mapStates(subtract(present, vacated), (state) => {
    if (state === MARKED_DEAD) return MARKED_ALIVE;
    return state & 1 ? state : 1;
  });
  return union(union(live, alive), subtract(dead, liveCellsOf(dead)));
}

/** Whether `cells` are `present`, except perhaps for a trail of markers where `present` has nothing. */
export function sameButForTrail(cells: Pattern, present: Pattern): boolean {
  const trail = subtract(cells, present);
  return !liveCellsOf(trail).root && sameCells(subtract(cells, trail), present);
}
