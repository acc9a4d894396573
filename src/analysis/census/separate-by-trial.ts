import { contains, grow, oneCell, type Cell, type Point } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { phaseAt, type Behaviour, type Conditions } from '../behaviour.ts';
import { stepIn } from '../environment.ts';
import { patchOf, pointsOf, stateInPatch, stepCost } from '../patch.ts';
import { CellMap } from './cell-map.ts';
import { touchingOffsets } from './clusters.ts';
import { rootOf, unite, type Member } from './separate.ts';

interface Owned {
  readonly cell: Cell;
  readonly member: Member;
}

function groupsOf(owned: readonly Owned[]): Map<Member, Cell[]> {
  const groups = new Map<Member, Cell[]>();
  for (const { cell, member } of owned) {
    const group = groups.get(rootOf(member)) ?? [];
    groups.set(rootOf(member), group);
    group.push(cell);
  }
  return groups;
}

/** Unites the members of cells that are at one of some offsets from other cells. */
function uniteAt(owned: readonly Owned[], others: readonly Owned[], offsets: readonly Point[]): void {
  const members = new CellMap<Member>();
  for (const { cell, member } of others) members.set(cell, member);
  for (const { cell, member } of owned)
    for (const { x, y } of offsets) unite(member, members.get(cell.x + x, cell.y + y) ?? member);
}

/**
 * `separate` for any rule. The parts are run each on its own, and are joined where they touch or where that does not
 * give the whole. Past the effort, it is left in one piece.
 */
export function* separateByTrial(behaviour: Behaviour, conditions: Conditions): Job<Cell[][]> {
  const { rule } = conditions;
  const offsets = touchingOffsets(rule);
  const whole = pointsOf(behaviour.phases[0]);
  const first = whole.map((cell): Owned => ({ cell, member: { parent: null } }));
  let owned = first;
  let spent = 0;
  for (let age = 0; age < behaviour.period;) {
    uniteAt(owned, owned, offsets);
    const groups = groupsOf(owned);
    if (groupsOf(first).size === 1) return [whole];
    const parts = [...groups].map(([member, cells]) => ({ member, cells, patch: patchOf(cells) }));
    const expected = phaseAt(behaviour, age + 1);
    const next = [] as Owned[];
    const wrong = [] as Point[];
    const made = new CellMap<boolean>();
    for (const { member, patch } of parts) {
      if ((spent += stepCost(patch, rule)) > conditions.work) return [whole];
      for (const cell of pointsOf(stepIn(patch, conditions, age))) {
        if (made.get(cell.x, cell.y) || stateInPatch(expected, cell) !== (cell.state ?? 1)) wrong.push(cell);
        made.set(cell, true);
        next.push({ cell, member });
      }
      yield;
    }
    for (const cell of pointsOf(expected)) if (!made.get(cell.x, cell.y)) wrong.push(cell);
    if (wrong.length === 0) [owned, age] = [next, age + 1];
    for (const place of wrong) {
      if ((spent += parts.length) > conditions.work) return [whole];
      const seen = grow(oneCell(place), rule.range);
      const near = parts.filter(
        ({ patch, cells }) => contains(grow(patch, rule.range), place) && cells.some((cell) => contains(seen, cell)),
      );
      for (const { member } of near) unite(near[0].member, member);
      yield;
    }
  }
  uniteAt(first, owned, [{ x: behaviour.dx, y: behaviour.dy }]);
  return [...groupsOf(first).values()];
}
