// Breaks a rule down into the clauses that explain it to a user: what is born, what survives and what dies.
import { countBits } from '../life/bits.ts';
import { SELF, type Rule } from '../life/rules/rule.ts';
import { countNeighbours } from './fate.ts';

/** One thing that a rule does to a cell. */
export interface RuleClause {
  readonly kind: 'lonely' | 'survives' | 'crowded' | 'born';
  /** The neighbour counts at which this can happen. */
  readonly counts: readonly number[];
  /** Whether, at some of those counts, it depends on where the neighbours stand. */
  readonly byShape: boolean;
  /** The 9-bit code of a cell and neighbours for which this happens. */
  readonly example: number;
}

/** Counts the pairs of neighbours that are side by side. Examples with few make the clearest picture. */
function touching(code: number): number {
  const ring = code & ~SELF;
  return countBits(ring & (ring >> 1) & 0b011_011_011) + countBits(ring & (ring >> 3));
}

/**
 * The ways in which a rule changes or keeps a cell, leaving out any that never happen. The rule must have a `table`.
 */
export function clausesOf(rule: Rule): RuleClause[] {
  const codes = Array.from(rule.table.keys()).filter((code) => (code & ~(rule.neighbours | SELF)) === 0);
  const countOf = (code: number) => countNeighbours(code, rule);
  const fewestToSurvive = Math.min(...codes.filter((code) => code & SELF && rule.table[code]).map(countOf));
  function kindOf(code: number): RuleClause['kind'] | null {
    if (rule.table[code]) return code & SELF ? 'survives' : 'born';
    if (code & SELF) return countOf(code) < fewestToSurvive ? 'lonely' : 'crowded';
    return null;
  }
  return (['lonely', 'survives', 'crowded', 'born'] as const).flatMap((kind) => {
    const own = codes.filter((code) => kindOf(code) === kind);
    if (own.length === 0) return [];
    const counts = [...new Set(own.map(countOf))].sort((a, b) => a - b);
    const isAlive = kind !== 'born';
    const byShape = codes.some(
      (code) => Boolean(code & SELF) === isAlive && counts.includes(countOf(code)) && kindOf(code) !== kind,
    );
    const shown = counts.find((count) => count > 0) ?? 0;
    const [example] = own.filter((code) => countOf(code) === shown).sort((a, b) => touching(a) - touching(b));
    return { kind, counts, byShape, example };
  });
}
