// The reference meaning of every rule, one cell at a time. The engines compute the same results by faster means.
import { largerNext, stepLargerGrid } from './larger/next-larger.ts';
import { backgroundAt, hasMarkerStates, SELF, type LifeLikeRule, type Rule } from './rule.ts';
import { walkDiagram } from './tables/walk.ts';

/** Gives the state of the cell `dx` to the right of a centre cell and `dy` below it. */
export type StateAt = (dx: number, dy: number) => number;

/** The state of History and Super that never changes, and kills the live cells next to it. */
export const WALL = 6;

/** Whether a state counts as a live neighbour. Under a rule file, every state but 0 does. */
export function isAlive(rule: Rule, state: number): boolean {
  if (hasMarkerStates(rule)) return state % 2 === 1;
  return rule.family === 'table' ? state > 0 : state === 1;
}

/** The live cells of a 3 × 3 block, as a rule's 9-bit code. */
export function codeAround(rule: Rule, stateAt: StateAt): number {
  let code = 0;
  for (let bit = 0; bit < 9; bit++)
    if (isAlive(rule, stateAt((bit % 3) - 1, Math.floor(bit / 3) - 1))) code |= 1 << bit;
  return code;
}

/** The state of a newborn cell under Super, from the distinct states of its live neighbours in rising order. */
function inheritedFrom(live: readonly number[]): number {
  const [low, high] = live;
  if (live.length === 1 && low >= 9) return low;
  if (live.length === 2 && ((low === 3 && high >= 13) || (low === 7 && high <= 11))) return high;
  return live.length > 0 && live.every((state) => state === 7 || state >= 13) ? 13 : 1;
}

/**
 * A cell's next state under Super, or under History, which is Super without the states from 7 up. Odd states are alive
 * and even ones dead. state-names.ts says what each number means.
 */
function nextMarkerState(rule: LifeLikeRule, stateAt: StateAt, isAliveNext: boolean): number {
  const own = stateAt(0, 0);
  // Bit s of `near` is set if some neighbour is in state s.
  let near = 0;
  for (let bit = 0; bit < 9; bit++)
    if ((rule.neighbours >> bit) & 1) near |= 1 << stateAt((bit % 3) - 1, Math.floor(bit / 3) - 1);
  const isNear = (state: number) => ((near >> state) & 1) === 1;
  if (isNear(WALL) && (own === 7 || own === 8 || own >= 13)) return 0;
  if (own % 2 === 1) {
    if (isAliveNext && !isNear(WALL)) return own;
    if (own === 5) return 4;
    return own <= 11 ? own + 1 : 0;
  }
  if (own === WALL || (!isAliveNext && own < 14)) return own;
  const live: number[] = [];
  for (let state = 1; near >> state > 0; state += 2) if (isNear(state)) live.push(state);
  if (isAliveNext) return own === 4 || own === 8 ? own - 1 : inheritedFrom(live);
  if (own === 14) return 0;
  const isTouched = live.length > 0 || isNear(14);
  if (own === 16) return isTouched ? 14 : own;
  if (own === 24) return isTouched || isNear(18) ? 18 : own;
  // States 18, 20 and 22 form a cycle, in which each turns into the one before it when that is a neighbour.
  const previousInCycle = own === 18 ? 22 : own - 2;
  return isNear(previousInCycle) ? previousInCycle : own;
}

function nextRealState(rule: Rule, stateAt: StateAt): number {
  if (rule.family === 'larger') return largerNext(rule, stateAt);
  if (rule.family === 'table') return walkDiagram(rule.diagram, stateAt);
  const code = codeAround(rule, stateAt);
  const isAliveNext = rule.table[code] === 1;
  if (hasMarkerStates(rule)) return nextMarkerState(rule, stateAt, isAliveNext);
  const own = stateAt(0, 0);
  return own === 0 || (code & SELF && isAliveNext) ? Number(isAliveNext) : (own + 1) % rule.states;
}

/** A cell's state in the generation after `generation`. States are as stored, which under B0 may be inverted. */
export function nextState(rule: Rule, stateAt: StateAt, generation = 0n): number {
  if (rule.background === 'dead') return nextRealState(rule, stateAt);
  const before = backgroundAt(rule, generation);
  return nextRealState(rule, (dx, dy) => stateAt(dx, dy) ^ before) ^ backgroundAt(rule, generation + 1n);
}

/** Steps a grid of states. The result lacks a border as wide as the rule's range. */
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
