// The baseline for `solve`: one variable for each cell, clauses straight from the rule, and nothing else.
import { cells } from '../../lib/core.js';

const TRUE = 1;
const FALSE = -1;
const NEIGHBOURS = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].flatMap((dx) => (dx || dy ? [[dx, dy]] : [])));
const MASKS = Array.from({ length: 256 }, (_, mask) => mask);
const membersOf = (mask) => NEIGHBOURS.flatMap((_, index) => ((mask >> index) & 1 ? index : []));

/**
 * The clauses for one cell, as the neighbours that are alive, those that are dead, its own state (null for either) and
 * the result. There are 190 for Life.
 */
function casesOf(ruleText) {
  const [births, survivals] = ruleText.split('/');
  const next = (self, count) => (self ? survivals : births).includes(String(count));
  const cases = [];
  for (let count = 0; count <= 8; count++) {
    for (const self of next(false, count) === next(true, count) ? [null] : [false, true]) {
      const result = next(self, count);
      const holds = (other) => [false, true].every((own) => self === !own || next(own, other) === result);
      const below = MASKS.slice(0, count).every(holds);
      const above = MASKS.slice(count + 1, 9).every(holds);
      // A run of counts that reaches 0 or 8 needs clauses only for its other end.
      if ((below && count < 8 && holds(count + 1)) || (above && count > 0 && holds(count - 1))) continue;
      for (const mask of MASKS.filter((each) => membersOf(each).length === count))
        cases.push({ alive: below ? [] : membersOf(mask), dead: above ? [] : membersOf(~mask), self, result });
    }
  }
  return cases;
}

function boxOf({ kind, scene, margin, width, height }) {
  if (kind === 'periodic') return { width, height, live: new Set() };
  const all = Array.from(cells(scene), ({ x, y }) => [Number(x), Number(y)]);
  const [left, top] = [0, 1].map((axis) => Math.min(...all.map((cell) => cell[axis])) - margin);
  const [right, bottom] = [0, 1].map((axis) => Math.max(...all.map((cell) => cell[axis])) + margin);
  const live = new Set(all.map(([x, y]) => `${x - left},${y - top}`));
  return { width: right - left + 1, height: bottom - top + 1, live };
}

/** A problem on the plane, under a rule such as B36/S23, as a DIMACS file. */
export function plainDimacs(problem) {
  const { kind, dx = 0, dy = 0 } = problem;
  const { width, height, live } = boxOf(problem);
  const generations = problem.generations ?? problem.period ?? 1;
  let variables = 1 + width * height * generations;
  function literalAt(x, y, generation) {
    if (generation === generations && kind === 'parent') return live.has(`${x},${y}`) ? TRUE : FALSE;
    if (generation === generations) return literalAt(x - dx, y - dy, 0);
    return x < 0 || y < 0 || x >= width || y >= height ? FALSE : 2 + (generation * height + y) * width + x;
  }
  const clauses = ['1 0'];
  function add(clause) {
    if (!clause.includes(TRUE)) clauses.push([...clause.filter((literal) => literal !== FALSE), 0].join(' '));
  }

  const cases = casesOf(problem.rule ?? problem.scene?.rule.text ?? 'B3/S23');
  const reach = Math.max(1, Math.abs(dx), Math.abs(dy));
  const positions = [];
  for (let y = -reach; y < height + reach; y++) for (let x = -reach; x < width + reach; x++) positions.push([x, y]);
  for (let generation = 0; generation < generations; generation++) {
    for (const [x, y] of positions) {
      const around = NEIGHBOURS.map(([across, down]) => literalAt(x + across, y + down, generation));
      const [own, next] = [literalAt(x, y, generation), literalAt(x, y, generation + 1)];
      for (const { alive, dead, self, result } of cases) {
        const ofSelf = self === null ? [] : [self ? -own : own];
        add([...alive.map((i) => -around[i]), ...dead.map((i) => around[i]), ...ofSelf, result ? next : -next]);
      }
    }
  }

  if (kind === 'still') for (const [x, y] of positions) if (live.has(`${x},${y}`)) add([literalAt(x, y, 0)]);
  if (kind === 'periodic') add(positions.map(([x, y]) => literalAt(x, y, 0)));
  for (let sooner = 1; kind === 'periodic' && sooner < generations; sooner++) {
    const parts = generations / sooner;
    if (![parts, dx / parts, dy / parts].every(Number.isInteger)) continue;
    const differences = positions.map(([x, y]) => {
      const [a, b] = [literalAt(x, y, 0), literalAt(x + dx / parts, y + dy / parts, sooner)];
      variables++;
      add([-variables, a, b]);
      add([-variables, -a, -b]);
      return variables;
    });
    add(differences);
  }
  return `p cnf ${variables} ${clauses.length}\n${clauses.join('\n')}\n`;
}
