import { contains, type Point, type Rect } from '../../life/geometry/geometry.ts';
import { SELF, type Rule } from '../../life/rules/rule.ts';
import { phaseAt, type Behaviour } from '../behaviour.ts';
import { pointsOf } from '../patch.ts';
import { CellMap } from './cell-map.ts';

/** A live cell of one phase, as a member of a union-find. */
export interface Member {
  parent: Member | null;
}

/** The live cells around one place, each with its bit in the rule's code. */
type Surroundings = [member: Member, bit: number][];

export function rootOf(member: Member): Member {
  let root = member;
  while (root.parent) root = root.parent;
  if (member !== root) member.parent = root;
  return root;
}

export function unite(a: Member, b: Member): void {
  if (rootOf(a) !== rootOf(b)) rootOf(b).parent = rootOf(a);
}

/** Joins a part to the neighbours that stop it from giving birth here. Returns whether there was such a part. */
function joinInhibitors(around: Surroundings, { table }: Rule): boolean {
  const codes = new Map<Member, number>();
  for (const [member, bit] of around) codes.set(rootOf(member), (codes.get(rootOf(member)) ?? 0) | bit);
  const fertile = [...codes].find(([, code]) => table[code]);
  if (!fertile) return false;
  const others = [...codes].filter(([part]) => part !== fertile[0]);
  const enough = others.find(([, code]) => !table[code | fertile[1]]);
  for (const [part] of enough ? [enough] : others) unite(fertile[0], part);
  return others.length > 0;
}

/**
 * Splits something periodic into the parts that would each run the same alone, under a rule of two states without B0.
 * Cells belong together if they ever touch, if one is a parent of the other, or if one prevents the other's births.
 */
export function separate(behaviour: Behaviour, rule: Rule, walls?: Rect): Point[][] {
  const { period } = behaviour;
  const points = Array.from({ length: period + 1 }, (_, generation) => pointsOf(phaseAt(behaviour, generation)));
  const first = points[0].map((): Member => ({ parent: null }));
  const members = points.map((phase, generation) => {
    const map = new CellMap<Member>();
    phase.forEach((point, i) => map.set(point, generation % period === 0 ? first[i] : { parent: null }));
    return map;
  });

  const barren: Surroundings[] = [];
  for (let generation = 0; generation < period; generation++) {
    const places = new CellMap<Surroundings>();
    const visited: [Point, Surroundings][] = [];
    for (const { x, y } of points[generation]) {
      const member = members[generation].get(x, y);
      for (let bit = 0; bit < 9 && member; bit++) {
        const place = { x: x + 1 - (bit % 3), y: y + 1 - Math.floor(bit / 3) };
        if (!((rule.neighbours | SELF) & (1 << bit)) || (walls && !contains(walls, place))) continue;
        const around = places.get(place.x, place.y) ?? [];
        if (around.push([member, 1 << bit]) > 1) continue;
        places.set(place, around);
        visited.push([place, around]);
      }
    }
    for (const [{ x, y }, around] of visited) {
      const live = members[generation + 1].get(x, y) ?? members[generation].get(x, y);
      if (live) for (const [member] of around) unite(live, member);
      else if (around.length > 1) barren.push(around);
    }
  }
  while (barren.filter((around) => joinInhibitors(around, rule)).length > 0);

  const parts = new Map<Member, Point[]>();
  points[0].forEach((point, i) => {
    const part = parts.get(rootOf(first[i])) ?? [];
    parts.set(rootOf(first[i]), part);
    part.push(point);
  });
  return [...parts.values()];
}
