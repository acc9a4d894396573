import { contains, type Point, type Rect } from '../../life/geometry/geometry.ts';
import { SELF, type Rule } from '../../life/rules/rule.ts';
import { phaseAt, type Behaviour } from '../behaviour.ts';
import { pointsOf } from '../patch.ts';
import { CellMap } from './cell-map.ts';

/** A live cell of one phase, as a node of a union-find. */
export interface UnionNode {
  parent: UnionNode | null;
}

/** The live cells around one place, each with its bit in the rule's code. */
type Surroundings = [member: UnionNode, bit: number][];

export function rootOf(node: UnionNode): UnionNode {
  let root = node;
  while (root.parent) root = root.parent;
  if (node !== root) node.parent = root;
  return root;
}

export function unite(a: UnionNode, b: UnionNode): void {
  if (rootOf(a) !== rootOf(b)) rootOf(b).parent = rootOf(a);
}

/**
 * If some part alone would give birth at an empty place, joins it to the neighbours that prevent the birth. Returns
 * whether it joined any.
 */
function joinInhibitors(around: Surroundings, { table }: Rule): boolean {
  const codes = new Map<UnionNode, number>();
  for (const [node, bit] of around) codes.set(rootOf(node), (codes.get(rootOf(node)) ?? 0) | bit);
  const parentPart = [...codes].find(([, code]) => table[code]);
  if (!parentPart) return false;
  const others = [...codes].filter(([part]) => part !== parentPart[0]);
  const enough = others.find(([, code]) => !table[code | parentPart[1]]);
  for (const [part] of enough ? [enough] : others) unite(parentPart[0], part);
  return others.length > 0;
}

/**
 * Splits something periodic into the parts that would each run the same alone, under a rule of two states without B0.
 * Cells belong together if they ever touch, if one is a parent of the other, or if one prevents the other's births.
 */
export function separate(behaviour: Behaviour, rule: Rule, walls?: Rect): Point[][] {
  const { period } = behaviour;
  const points = Array.from({ length: period + 1 }, (_, generation) => pointsOf(phaseAt(behaviour, generation)));
  const first = points[0].map((): UnionNode => ({ parent: null }));
  const nodes = points.map((phase, generation) => {
    const map = new CellMap<UnionNode>();
    phase.forEach((point, i) => map.set(point, generation % period === 0 ? first[i] : { parent: null }));
    return map;
  });

  const emptyPlaces: Surroundings[] = [];
  for (let generation = 0; generation < period; generation++) {
    const places = new CellMap<Surroundings>();
    const visited: [Point, Surroundings][] = [];
    for (const { x, y } of points[generation]) {
      const node = nodes[generation].get(x, y);
      for (let bit = 0; bit < 9 && node; bit++) {
        const place = { x: x + 1 - (bit % 3), y: y + 1 - Math.floor(bit / 3) };
        if (!((rule.neighbours | SELF) & (1 << bit)) || (walls && !contains(walls, place))) continue;
        const around = places.get(place.x, place.y) ?? [];
        around.push([node, 1 << bit]);
        if (around.length > 1) continue;
        places.set(place, around);
        visited.push([place, around]);
      }
    }
    for (const [{ x, y }, around] of visited) {
      const live = nodes[generation + 1].get(x, y) ?? nodes[generation].get(x, y);
      if (live) for (const [node] of around) unite(live, node);
      else if (around.length > 1) emptyPlaces.push(around);
    }
  }
  // Each join may make another part able to give birth, so repeat until nothing more is joined.
  let hasJoined = true;
  while (hasJoined) {
    hasJoined = false;
    for (const around of emptyPlaces) if (joinInhibitors(around, rule)) hasJoined = true;
  }

  const parts = new Map<UnionNode, Point[]>();
  points[0].forEach((point, i) => {
    const part = parts.get(rootOf(first[i])) ?? [];
    parts.set(rootOf(first[i]), part);
    part.push(point);
  });
  return [...parts.values()];
}
