// What rules mean, a cell at a time. The engines compute the same by other means.
import { largerNext, stepLargerGrid } from './larger/next-larger.ts';
import { backgroundAt, hasMarkerStates, SELF, type LifeLikeRule, type Rule } from './rule.ts';
import { walk } from './tables/walk.ts';

/** The state of the cell so far to the right of one and below it. */
export type StateAt = (dx: number, dy: number) => number;

export const WALL = 6;

/** Whether a state counts as a live neighbour. Under a rule file, any but 0 does. */
export const isAlive = (rule: Rule, state: number): boolean =>
  hasMarkerStates(rule) ? state % 2 === 1 : rule.family === 'table' ? state > 0 : state === 1;

/** The live cells of a 3 × 3 block, as a rule's 9-bit code. */
export function codeAround(rule: Rule, stateAt: StateAt): number {
  let code = 0;
  for (let bit = 0; bit < 9; bit++)
    if (isAlive(rule, stateAt((bit % 3) - 1, Math.floor(bit / 3) - 1))) code |= 1 << bit;
  return code;
}

/** What a newborn cell of a Super rule takes after the live states near it, which are in rising order. */
function inheritedFrom(live: readonly number[]): number {
  const [low, high] = live;
  if (live.length === 1 && low >= 9) return low;
  if (live.length === 2 && ((low === 3 && high >= 13) || (low === 7 && high <= 11))) return high;
  return live.length > 0 && live.every((state) => state === 7 || state >= 13) ? 13 : 1;
}

/** History is Super without the states from 7 up. */
function nextMarked(rule: LifeLikeRule, stateAt: StateAt, isAliveNext: boolean): number {
  const own = stateAt(0, 0);
  // A bit for each state among the neighbours.
  let near = 0;
  for (let bit = 0; bit < 9; bit++)
    if ((rule.neighbours >> bit) & 1) near |= 1 << stateAt((bit % 3) - 1, Math.floor(bit / 3) - 1);
  const isNear = (state: number) => ((near >> state) & 1) === 1;
  if (isNear(WALL) && (own === 7 || own === 8 || own >= 13)) return 0;
  if (own % 2 === 1) return isAliveNext && !isNear(WALL) ? own : own === 5 ? 4 : own <= 11 ? own + 1 : 0;
  if (own === WALL || (!isAliveNext && own < 14)) return own;
  const live: number[] = [];
  for (let state = 1; near >> state > 0; state += 2) if (isNear(state)) live.push(state);
  if (isAliveNext) return own === 4 || own === 8 ? own - 1 : inheritedFrom(live);
  if (own === 14) return 0;
  const isStirred = live.length > 0 || isNear(14);
  if (own === 16) return isStirred ? 14 : own;
  if (own === 24) return isStirred || isNear(18) ? 18 : own;
  // 18, 20 and 22 chase each other.
  const chaser = own === 18 ? 22 : own - 2;
  return isNear(chaser) ? chaser : own;
}

function nextRealState(rule: Rule, stateAt: StateAt): number {
  if (rule.family === 'larger') return largerNext(rule, stateAt);
  if (rule.family === 'table') return walk(rule.diagram, stateAt);
  const code = codeAround(rule, stateAt);
  const isAliveNext = rule.table[code] === 1;
  if (hasMarkerStates(rule)) return nextMarked(rule, stateAt, isAliveNext);
  const own = stateAt(0, 0);
  return own === 0 || (code & SELF && isAliveNext) ? Number(isAliveNext) : (own + 1) % rule.states;
}

/** A cell's state in the generation after this one. States are as they are stored, which under B0 may be inverted. */
export function nextState(rule: Rule, stateAt: StateAt, generation = 0n): number {
  if (rule.background === 'dead') return nextRealState(rule, stateAt);
  const before = backgroundAt(rule, generation);
  return nextRealState(rule, (dx, dy) => stateAt(dx, dy) ^ before) ^ backgroundAt(rule, generation + 1n);
}

/** The next states of a grid of them, without the cells within the rule's range of its edges. */
export function stepGrid(rule: Rule, grid: Uint8Array, width: number, height: number, generation = 0n): Uint8Array {
  if (rule.family === 'larger') return stepLargerGrid(rule, grid, width, height, generation);
  const next = new Uint8Array(Math.max(0, width - 2) * Math.max(0, height - 2));
  let at = 0;
  const stateAt: StateAt = (dx, dy) => grid[at + dy * width + dx];
  const column = (dx: number) => grid[at + dx - width] | grid[at + dx] | grid[at + dx + width];
  for (let y = 1, to = 0; y < height - 1; y++) {
    for (let x = 1; x < width - 1; x++, to++) {
      at = y * width + x;
      if ((column(-1) | column(0) | column(1)) !== 0) next[to] = nextState(rule, stateAt, generation);
    }
  }
  return next;
}
