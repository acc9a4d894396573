import { countBits } from '../life/bits.ts';
import { SELF, type Rule } from '../life/rules/rule.ts';

export const countNeighbours = (code: number, rule: Rule): number => countBits(code & rule.neighbours);

export const neighboursText = (count: number): string => `${count} ${count === 1 ? 'neighbour' : 'neighbours'}`;

/** What becomes of a cell with these surroundings, and why: "3 neighbours: born". */
export function explainFate(code: number, rule: Rule): string {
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
  if (viable.size > 0 && count < Math.min(...viable)) return `${cause}: dies (too few)`;
  if (viable.size > 0 && count > Math.max(...viable)) return `${cause}: dies (too many)`;
  return `${cause}: dies`;
}
