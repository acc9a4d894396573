import type { CSSProperties } from 'react';
import { clausesOf, type RuleClause } from '../../../analysis/clauses.ts';
import { deathWordFor } from '../../../analysis/fate.ts';
import { summaryOfRule } from '../../../analysis/rule-summary.ts';
import { countBits } from '../../../life/bits.ts';
import { SELF, type Rule } from '../../../life/rules/rule.ts';

const TITLES = { lonely: 'Too few', survives: 'Just right', crowded: 'Too many', born: 'New life' };
const SQUARE = { x: 0.06, y: 0.06, width: 0.88, height: 0.88, rx: 0.14 };

/** Counts of neighbours in words, such as "2 or 3" or "4 or more". */
function countsText(counts: readonly number[], most: number): string {
  const [first] = counts;
  if (counts.length > 2 && counts.length === most - first + 1)
    return first === 0 ? 'any number of' : `${first} or more`;
  return counts.join(', ').replace(/, (\d)$/, ' or $1');
}

/**
 * A cell and its neighbours in one example of a clause. The live neighbours are numbered, and the style sheet animates
 * them.
 */
function Picture({ kind, example, neighbours }: RuleClause & Pick<Rule, 'neighbours'>) {
  const bits = Array.from({ length: 9 }, (_, bit) => bit).filter((bit) => (neighbours | SELF) & (1 << bit));
  return (
    <svg viewBox="0 0 3 3" data-kind={kind} aria-hidden>
      {bits.map((bit) => {
        const isCentre = 1 << bit === SELF;
        const isAlive = (example & (1 << bit)) !== 0;
        const nth = countBits(example & ~SELF & ((2 << bit) - 1));
        return (
          <g
            key={bit}
            transform={`translate(${bit % 3} ${Math.floor(bit / 3)})`}
            style={{ '--nth': nth } as CSSProperties}
          >
            <rect {...SQUARE} className="lc-socket" data-centre={isCentre || undefined} />
            {(isCentre || isAlive) && <rect {...SQUARE} className={isCentre ? 'lc-subject' : 'lc-neighbour'} />}
            {!isCentre && isAlive && (
              <text x="0.5" y="0.66">
                {nth}
              </text>
            )}
          </g>
        );
      })}
    </svg>
  );
}

/** A rule's clauses as animated pictures: the neighbours are counted, and then the middle cell lives or dies. */
function Clauses({ rule }: { rule: Rule }) {
  const clauses = clausesOf(rule);
  const outcomes = {
    lonely: deathWordFor(rule),
    survives: 'lives on',
    crowded: deathWordFor(rule),
    born: 'comes alive',
  };
  // "Too few" and "Too many" would be false in a rule where a cell dies between the counts that it survives, or never
  // survives.
  const survival = clauses.find(({ kind }) => kind === 'survives')?.counts ?? [Infinity];
  const titleOf = ({ kind, counts }: RuleClause) =>
    (kind === 'crowded' && counts[0] <= Math.max(...survival)) || (kind === 'lonely' && survival[0] === Infinity)
      ? 'Death'
      : TITLES[kind];
  return (
    <ul className="lc-clauses">
      {clauses.map((clause) => {
        const { kind, counts, byShape } = clause;
        return (
          <li key={kind}>
            <Picture {...clause} neighbours={rule.neighbours} />
            <strong>{titleOf(clause)}</strong>{' '}
            <span>
              {kind === 'born' ? 'An empty' : 'A live'} cell with {countsText(counts, countBits(rule.neighbours))}{' '}
              {String(counts) === '1' ? 'neighbour' : 'neighbours'} {outcomes[kind]}
              {byShape && ', if they stand in certain shapes'}.
            </span>
          </li>
        );
      })}
    </ul>
  );
}

/** The board's rule in pictures, and in words where those cannot show it. */
export function RulePictures({ rule }: { rule: Rule }) {
  const summary = summaryOfRule(rule).join(' ');
  return (
    <>
      {rule.table.length > 0 && <Clauses rule={rule} />}
      {summary && <p className="lc-lede">{summary}</p>}
    </>
  );
}
