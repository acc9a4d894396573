// Finds the least and the greatest rule under which a pattern runs the same.
import { countBits } from '../../life/bits.ts';
import { cellsOf } from '../../life/pattern/measure.ts';
import { codesFor, lettersFor } from '../../life/rules/hensel.ts';
import { codeAround } from '../../life/rules/next-state.ts';
import { parseRule } from '../../life/rules/parse-rule.ts';
import { HEXAGONAL, MOORE, SELF, type Rule } from '../../life/rules/rule.ts';
import type { Scene } from '../../life/scene.ts';
import { resolveCell } from '../../life/topology/resolve.ts';
import { stateReader } from '../state-reader.ts';

/** Whether a rule is lists of births and survivals, from which some could be left out. */
export const hasRuleRange = ({ family, background, text }: Rule): boolean =>
  (family === 'life' || family === 'generations') && background === 'dead' && !/^(?:MAP|W)/.test(text);

/** Adds to `met` the code of every cell of a scene that could be born or could survive. */
export function noteCodes(scene: Scene, met: Set<number>): void {
  const stateAt = stateReader(scene);
  for (const { x, y } of cellsOf(scene.cells)) {
    for (let bit = 0; bit < 9; bit++) {
      const cell = resolveCell({ x: x + (bit % 3) - 1, y: y + Math.floor(bit / 3) - 1 }, scene.board);
      if (cell && stateAt(cell.x, cell.y) <= 1)
        met.add(codeAround(scene.rule, (dx, dy) => stateAt(cell.x + dx, cell.y + dy)));
    }
  }
}

/** Each count, or under a Hensel rule each lettered shape, with the neighbour codes that it stands for. */
function conditionsOf({ neighbours, totalistic }: Rule): { text: string; codes: number[] }[] {
  const all = Array.from({ length: 512 }, (_, code) => code).filter((code) => (code & SELF) === 0);
  return Array.from({ length: countBits(neighbours) + 1 }, (_, count) =>
    totalistic || count % 8 === 0
      ? [{ text: `${count}`, codes: all.filter((code) => countBits(code & neighbours) === count) }]
      : lettersFor(count).map((letter) => ({ text: count + letter, codes: codesFor(count, letter) })),
  ).flat();
}

/** The least and the greatest rule that treat the codes in `met` as this rule does. */
export function ruleRange(rule: Rule, met: ReadonlySet<number>): { minRule: string; maxRule: string } {
  const conditions = conditionsOf(rule);
  const suffix = { [MOORE]: '', [HEXAGONAL]: 'H' }[rule.neighbours] ?? 'V';
  const ruleWhere = (takesUnmet: boolean) => {
    const [birth, survival] = [0, SELF].map((self) =>
      conditions
        .filter(({ codes }) =>
          // The empty code is always met, in the space around the pattern.
          codes.some((code) => (code | self) === 0 || met.has(code | self)) ? rule.table[codes[0] | self] : takesUnmet,
        )
        .map(({ text }) => text)
        .join(''),
    );
    return parseRule(`B${birth}/S${survival}${rule.states > 2 ? `/C${rule.states}` : ''}${suffix}`).text;
  };
  return { minRule: ruleWhere(false), maxRule: ruleWhere(true) };
}
