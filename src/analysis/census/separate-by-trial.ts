import { contains, grow, oneCell, type Cell, type Point } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { phaseAt, type Behaviour, type Conditions } from '../behaviour.ts';
import { stepIn } from '../environment.ts';
import { patchOf, pointsOf, stateInPatch, stepCost } from '../patch.ts';
import { CellMap } from './cell-map.ts';
import { touchingOffsets } from './clusters.ts';
import { rootOf, unite, type UnionNode } from './separate.ts';

interface OwnedCell {
  readonly cell: Cell;
  readonly node: UnionNode;
}

function groupsOf(owned: readonly OwnedCell[]): Map<UnionNode, Cell[]> {
  const groups = new Map<UnionNode, Cell[]>();
  for (const { cell, node } of owned) {
    const group = groups.get(rootOf(node)) ?? [];
    groups.set(rootOf(node), group);
    group.push(cell);
  }
  return groups;
}

/**
 * Unites the node of each cell in `owned` with those of the cells in `others` that lie at one of the offsets from it.
 */
function uniteAt(owned: readonly OwnedCell[], others: readonly OwnedCell[], offsets: readonly Point[]): void {
  const nodes = new CellMap<UnionNode>();
  for (const { cell, node } of others) nodes.set(cell, node);
  for (const { cell, node } of owned)
    for (const { x, y } of offsets) unite(node, nodes.get(cell.x + x, cell.y + y) ?? node);
}

/**
 * Does what `separate` does, for any rule. The parts are each run on their own, and are joined where they touch or
 * where their results do not add up to the whole. If that takes too much work, the object is left in one piece.
 */
export function* separateByTrial(behaviour: Behaviour, conditions: Conditions): Job<Cell[][]> {
  const { rule } = conditions;
  const offsets = touchingOffsets(rule);
  const whole = pointsOf(behaviour.phases[0]);
  const first = whole.map((cell): OwnedCell => ({ cell, node: { parent: null } }));
  let owned = first;
  let spent = 0;
  for (let age = 0; age < behaviour.period;) {
    uniteAt(owned, owned, offsets);
    const groups = groupsOf(owned);
    if (groupsOf(first).size === 1) return [whole];
    const parts = [...groups].map(([node, cells]) => ({ member: node, cells, patch: patchOf(cells) }));
    const expected = phaseAt(behaviour, age + 1);
    const next = [] as OwnedCell[];
    const wrong = [] as Point[];
    const made = new CellMap<boolean>();
    for (const { member: node, patch } of parts) {
      spent += stepCost(patch, rule);
      if (spent > conditions.work) return [whole];
      for (const cell of pointsOf(stepIn(patch, conditions, age))) {
        if (made.get(cell.x, cell.y) || stateInPatch(expected, cell) !== (cell.state ?? 1)) wrong.push(cell);
        made.set(cell, true);
        next.push({ cell, node });
      }
      yield;
    }
    for (const cell of pointsOf(expected)) if (!made.get(cell.x, cell.y)) wrong.push(cell);
    if (wrong.length === 0) {
      owned = next;
      age++;
    }
    for (const place of wrong) {
      spent += parts.length;
      if (spent > conditions.work) return [whole];
      const seen = grow(oneCell(place), rule.range);
      const near = parts.filter(
        ({ patch, cells }) => contains(grow(patch, rule.range), place) && cells.some((cell) => contains(seen, cell)),
      );
      for (const { member: node } of near) unite(near[0].member, node);
      yield;
    }
  }
  uniteAt(first, owned, [{ x: behaviour.dx, y: behaviour.dy }]);
  return [...groupsOf(first).values()];
}
