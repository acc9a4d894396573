// Explains in words what becomes of one cell, and why.
import { countBits } from '../life/bits.ts';
import type { Interval } from '../life/rules/larger/definition.ts';
import { includesCount } from '../life/rules/larger/intervals.ts';
import { countLimits } from '../life/rules/larger/neighbourhoods.ts';
import { largerCount } from '../life/rules/larger/next-larger.ts';
import { codeAround, isAlive, nextState, WALL, type StateAt } from '../life/rules/next-state.ts';
import { backgroundAt, hasMarkerStates, SELF, type LargerRule, type Rule } from '../life/rules/rule.ts';
import { stateName } from '../life/rules/state-names.ts';

const MAX_INTERVALS_LISTED = 4;

export const countNeighbours = (code: number, rule: Rule): number => countBits(code & rule.neighbours);

/** Lists intervals in words: "34 to 58", or "2, 4 or 6 to 9". */
export function intervalsText(intervals: readonly Interval[]): string {
  const texts = intervals.map(([first, last]) => (first === last ? `${first}` : `${first} to ${last}`));
  const listed =
    texts.length > MAX_INTERVALS_LISTED
      ? [...texts.slice(0, MAX_INTERVALS_LISTED - 1), 'certain higher counts']
      : texts;
  return listed.join(', ').replace(/, (?=[^,]*$)/, ' or ');
}

/** Whether the rule's count is a weighted sum, and not simply the number of live neighbours. */
export const isWeighted = ({ neighbourhood, stateWeights }: LargerRule): boolean =>
  neighbourhood === 'G' || neighbourhood === 'W' || stateWeights.length > 0;

export const deathWordFor = (rule: Rule): string =>
  rule.states > 2 && !hasMarkerStates(rule) ? 'starts dying' : 'dies';

const grouped = (count: number) => count.toLocaleString('en-US');

const largerCountText = (rule: LargerRule, count: number) =>
  isWeighted(rule)
    ? `weighted count ${grouped(count)}`
    : `${grouped(count)} of ${grouped(countLimits(rule).most)} alive`;

const neighboursText = (count: number) => `${count} ${count === 1 ? 'neighbour' : 'neighbours'}`;

function explainLarger(rule: LargerRule, stateAt: StateAt): string {
  const count = largerCount(rule, stateAt);
  const alive = stateAt(0, 0) === 1;
  const wanted = alive ? rule.survival : rule.birth;
  const met = wanted.filter((interval) => includesCount([interval], count));
  const lives = alive ? 'survives' : 'born';
  const dies = alive ? deathWordFor(rule) : 'stays dead';
  const outcome = met.length > 0 ? lives : dies;
  const need = wanted.length > 0 ? `needs ${intervalsText(wanted)}` : 'at any count';
  return `${largerCountText(rule, count)}: ${outcome} (${met.length > 0 ? intervalsText(met) : need})`;
}

function explainByTable(rule: Rule, code: number): string {
  const count = countNeighbours(code, rule);
  const alive = (code & SELF) !== 0;
  const lives = rule.table[code] === 1;
  // The counts at which a cell in this state can be alive next.
  const viable = new Set<number>();
  let shapeMatters = false;
  rule.table.forEach((next, other) => {
    if ((other & SELF) !== (code & SELF)) return;
    if (next) viable.add(countNeighbours(other, rule));
    if (countNeighbours(other, rule) === count && next !== rule.table[code]) shapeMatters = true;
  });

  const cause = `${neighboursText(count)}${shapeMatters ? ' in this shape' : ''}`;
  if (lives) return `${cause}: ${alive ? 'survives' : 'born'}`;
  if (!alive) return `${cause}: stays dead`;
  if (viable.size === 0 || rule.family === 'generations') return `${cause}: ${deathWordFor(rule)}`;
  if (count < Math.min(...viable)) return `${cause}: dies (too few)`;
  return count > Math.max(...viable) ? `${cause}: dies (too many)` : `${cause}: dies`;
}

function explainWithMarkers(rule: Rule, stateAt: StateAt): string {
  const own = stateAt(0, 0);
  const next = nextState(rule, stateAt);
  const code = codeAround(rule, stateAt);
  if (own === WALL) return 'a wall never changes';
  // Only a wall overrules the table.
  const fate =
    isAlive(rule, next) === (rule.table[code] === 1)
      ? explainByTable(rule, code)
      : `beside a wall: ${isAlive(rule, own) ? 'dies' : 'stays dead'}`;
  if (next === own || next === 1) return fate;
  if (next > 1) return `${fate}, and becomes “${stateName(rule, next)}”`;
  return isAlive(rule, own) ? fate : `${fate}, and loses its mark`;
}

function explainReal(rule: Rule, stateAt: StateAt): string {
  const own = stateAt(0, 0);
  if (hasMarkerStates(rule)) return explainWithMarkers(rule, stateAt);
  if (rule.family === 'table') {
    const next = nextState(rule, stateAt);
    return `${stateName(rule, own)} ${next === own ? 'stays' : 'becomes'} ${stateName(rule, next)}`;
  }
  if (own > 1) return `${stateName(rule, own)}: ${own + 1 < rule.states ? 'fades' : 'goes'}, whatever its neighbours`;
  return rule.family === 'larger' ? explainLarger(rule, stateAt) : explainByTable(rule, codeAround(rule, stateAt));
}

/** Undoes B0's inversion of stored states, since the words are always about the real cells. */
function realStates(rule: Rule, stored: StateAt, generation: bigint): StateAt {
  const background = backgroundAt(rule, generation);
  return (dx, dy) => stored(dx, dy) ^ background;
}

const INVERTED = '. The picture is inverted';

/** Says what becomes of a cell, such as "3 neighbours: born". It takes stored states. */
export function explainFate(rule: Rule, stored: StateAt, generation: bigint): string {
  const nextPicture = rule.background === 'alternating' ? '. The next picture is inverted' : '';
  return (
    explainReal(rule, realStates(rule, stored, generation)) + (backgroundAt(rule, generation) ? INVERTED : nextPicture)
  );
}

/** Describes a cell, such as "dead, 3 neighbours". It takes stored states. */
export function describeCell(rule: Rule, stored: StateAt, generation: bigint, withFate: boolean): string {
  const stateAt = realStates(rule, stored, generation);
  const name = stateName(rule, stateAt(0, 0));
  if (withFate) {
    const fate = explainFate(rule, stored, generation);
    return fate.startsWith(name) ? fate : `${name}, ${fate}`;
  }
  const count =
    rule.family === 'larger'
      ? largerCountText(rule, largerCount(rule, stateAt))
      : neighboursText(countNeighbours(codeAround(rule, stateAt), rule));
  return `${name}, ${count}${backgroundAt(rule, generation) ? INVERTED : ''}`;
}
