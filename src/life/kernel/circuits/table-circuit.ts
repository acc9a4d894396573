import type { TableRule } from '../../rules/rule.ts';
import { CircuitBuilder } from './circuit-builder.ts';
import { ONE, ZERO, type Circuit, type Signal } from './circuit.ts';
import { nextPlanes, planesIn, whereState } from './logic.ts';

const CENTRE = 4;
/** Past these, a circuit would be too large to be any use, and finding that out would take long. */
const MOST_ENTRIES = 200_000;
const MOST_BRANCHES = 4000;

/** An answer is the number of a state, of a question from `FIRST_QUESTION` on, or this. */
const STAYS = -1;
const FIRST_QUESTION = 256;

/** The states of one cell that lead to each answer other than `STAYS`. */
interface Question {
  readonly cell: number;
  readonly branches: Map<number, number[]>;
}

/** Most ways through a diagram leave the cell as it is. Cutting those off leaves far fewer. Answers come before questions. */
function questionsOf({ diagram: { order, nodes, root }, states }: TableRule): { questions: Question[]; first: number } {
  const questions: Question[] = [];
  const visited = new Map<number, number>();
  const distinct = new Map<string, number>();
  const visit = (node: number, depth: number, own: number): number => {
    if (depth === order.length) return node === own ? STAYS : node;
    const place = node * (states + 1) + own + 1;
    const known = visited.get(place);
    if (known !== undefined) return known;
    const cell = order[depth];
    const answers = Array.from({ length: states }, (_, state) =>
      visit(nodes[node + state], depth + 1, cell === CENTRE ? state : own),
    );
    const key = `${cell} ${answers.join()}`;
    let answer = new Set(answers).size === 1 ? answers[0] : distinct.get(key);
    if (answer === undefined) {
      const branches = new Map<number, number[]>();
      answers.forEach((next, state) => next !== STAYS && branches.set(next, [...(branches.get(next) ?? []), state]));
      distinct.set(key, (answer = FIRST_QUESTION + questions.push({ cell, branches }) - 1));
    }
    visited.set(place, answer);
    return answer;
  };
  return { questions, first: visit(root, 0, -1) };
}

/** Works out from the root down which cells come to each question, and so to each result. Null if that is too much. */
export function tableCircuit(rule: TableRule): Circuit | null {
  const { states, diagram } = rule;
  if (diagram.nodes.length > MOST_ENTRIES) return null;
  const { questions, first } = questionsOf(rule);
  if (questions.reduce((sum, { branches }) => sum + branches.size, 0) > MOST_BRANCHES) return null;

  const c = new CircuitBuilder();
  const planes = planesIn(c, states);
  const tests = new Map<string, Signal>();
  const whereCellIs = (cell: number, some: readonly number[]): Signal => {
    // A set and its opposite share one test.
    const isOpposite = some[0] === 0;
    const key = String(some);
    const test = tests.get(key) ?? whereState(c, planes, states, (state) => some.includes(state) !== isOpposite);
    tests.set(key, test);
    return isOpposite ? c.not(c.at(test, cell)) : c.at(test, cell);
  };
  const reached = new Map([[first, ONE]]);
  for (const [number, { cell, branches }] of [...questions.entries()].reverse()) {
    const here = reached.get(FIRST_QUESTION + number) ?? ZERO;
    for (const [answer, some] of branches)
      reached.set(answer, c.or(reached.get(answer) ?? ZERO, c.and(here, whereCellIs(cell, some))));
  }
  const changes = [...reached].filter(([answer]) => answer !== STAYS && answer < FIRST_QUESTION);
  const own = planes.map((plane) => c.at(plane, CENTRE));
  return c.finish(nextPlanes(c, own, c.without(ONE, ...changes.map(([, where]) => where)), changes));
}
