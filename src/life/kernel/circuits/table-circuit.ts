// Turns a rule file's decision diagram into a circuit.
import type { TableRule } from '../../rules/rule.ts';
import { CircuitBuilder } from './circuit-builder.ts';
import { ONE, ZERO, type Circuit, type Signal } from './circuit.ts';
import { nextPlanes, planesIn, whereState } from './logic.ts';

const CENTRE = 4;
/** Past these limits a circuit would be too large to be of use, and building it to find that out would take long. */
const MAX_ENTRIES = 200_000;
const MAX_BRANCHES = 4000;

/** A branch leads to a state, to a decision numbered from `FIRST_DECISION` on, or to this: the cell stays as it is. */
const STAYS = -1;
const FIRST_DECISION = 256;

/** A test of one cell. `branches` has the states of that cell that lead to each outcome other than `STAYS`. */
interface Decision {
  readonly cell: number;
  readonly branches: Map<number, number[]>;
}

/**
 * Reduces a diagram to the decisions that can change a cell. Most paths leave it as it is, so far fewer remain. Each
 * decision comes after those that it leads to.
 */
function decisionsOf({ diagram: { order, nodes, root }, states }: TableRule): { decisions: Decision[]; first: number } {
  const decisions: Decision[] = [];
  const visited = new Map<number, number>();
  const distinct = new Map<string, number>();
  const visit = (node: number, depth: number, own: number): number => {
    if (depth === order.length) return node === own ? STAYS : node;
    const place = node * (states + 1) + own + 1;
    const known = visited.get(place);
    if (known !== undefined) return known;
    const cell = order[depth];
    const outcomes = Array.from({ length: states }, (_, state) =>
      visit(nodes[node + state], depth + 1, cell === CENTRE ? state : own),
    );
    const key = `${cell} ${outcomes.join()}`;
    let outcome = new Set(outcomes).size === 1 ? outcomes[0] : distinct.get(key);
    if (outcome === undefined) {
      const branches = new Map<number, number[]>();
      outcomes.forEach((next, state) => {
        if (next !== STAYS) branches.set(next, [...(branches.get(next) ?? []), state]);
      });
      outcome = FIRST_DECISION + decisions.length;
      decisions.push({ cell, branches });
      distinct.set(key, outcome);
    }
    visited.set(place, outcome);
    return outcome;
  };
  return { decisions, first: visit(root, 0, -1) };
}

/**
 * Builds, from the root down, a signal for the cells that reach each decision and each result. Null if there are too
 * many.
 */
export function tableCircuit(rule: TableRule): Circuit | null {
  const { states, diagram } = rule;
  if (diagram.nodes.length > MAX_ENTRIES) return null;
  const { decisions, first } = decisionsOf(rule);
  if (decisions.reduce((sum, { branches }) => sum + branches.size, 0) > MAX_BRANCHES) return null;

  const c = new CircuitBuilder();
  const planes = planesIn(c, states);
  const tests = new Map<string, Signal>();
  const whereCellIs = (cell: number, some: readonly number[]): Signal => {
    // A set of states and its complement share one test.
    const isOpposite = some[0] === 0;
    const key = String(some);
    const test = tests.get(key) ?? whereState(c, planes, states, (state) => some.includes(state) !== isOpposite);
    tests.set(key, test);
    return isOpposite ? c.not(c.at(test, cell)) : c.at(test, cell);
  };
  const reached = new Map([[first, ONE]]);
  for (const [number, { cell, branches }] of [...decisions.entries()].reverse()) {
    const here = reached.get(FIRST_DECISION + number) ?? ZERO;
    for (const [outcome, some] of branches)
      reached.set(outcome, c.or(reached.get(outcome) ?? ZERO, c.and(here, whereCellIs(cell, some))));
  }
  const changes = [...reached].filter(([outcome]) => outcome !== STAYS && outcome < FIRST_DECISION);
  const own = planes.map((plane) => c.at(plane, CENTRE));
  return c.finish(nextPlanes(c, own, c.without(ONE, ...changes.map(([, where]) => where)), changes));
}
