// The instructions at the top of a worksheet.
import type { Rule } from '../../../life/rules/rule.ts';
import type { Board } from '../../../life/topology/board.ts';

const ANY_OF = /* @__PURE__ */ new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** Says what a rule does if it only counts the eight neighbours, and otherwise names it. */
function ruleSentences({ text }: Rule): string[] {
  const [, births, survivals] = /^B([1-8]+)\/S([0-8]*)$/.exec(text) ?? [];
  if (!births) return [`The rule is ${text}.`];
  return [
    'A cell has eight neighbours.',
    `An empty cell comes alive if it has exactly ${ANY_OF.format(Array.from(births))} live ${births === '1' ? 'neighbour' : 'neighbours'}.`,
    survivals
      ? `A live cell stays alive if it has ${ANY_OF.format(Array.from(survivals))}, and otherwise dies.`
      : 'Every live cell dies.',
  ];
}

export function worksheetInstructions(rule: Rule, board: Board): string {
  const sentences = ['Fill in each grid from the one before it.', ...ruleSentences(rule)];
  if (board.kind === 'bounded')
    sentences.push(
      board.wrap
        ? 'The edges wrap: the top touches the bottom, and the left touches the right.'
        : 'Nothing lives beyond the edges.',
    );
  return sentences.join(' ');
}
