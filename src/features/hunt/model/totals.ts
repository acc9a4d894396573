// The collection's batches, added up for each rule and symmetry.
import { totalOf, type Total } from '../../../analysis/hunt/batches.ts';
import { SYMMETRY_NAMES, type Symmetry } from '../../../analysis/hunt/symmetries.ts';
import { isUnder, type RuleId, type StoredBatch } from './stored-batch.ts';

export interface SymmetryTotal extends Total {
  readonly rule: string;
  readonly symmetry: Symmetry;
}

/** One total for each symmetry that has been hunted under a rule. */
export function totalsUnder(batches: readonly StoredBatch[], id: RuleId): SymmetryTotal[] {
  return SYMMETRY_NAMES.flatMap((symmetry) => {
    const matching = batches.filter((batch) => batch.symmetry === symmetry && isUnder(batch, id));
    return matching.length > 0 ? { ...totalOf(matching), rule: id.rule, symmetry } : [];
  });
}

/** The rules that have been hunted under. */
export function rulesIn(batches: readonly StoredBatch[]): RuleId[] {
  const ids: RuleId[] = [];
  // Batches with a rule hash come first. A batch without a root then joins a rule of its name, and does not add
  // another.
  for (const batch of batches.toSorted((a, b) => Number(!a.ruleHash) - Number(!b.ruleHash))) {
    if (!ids.some((id) => isUnder(batch, id))) ids.push({ rule: batch.rule, ruleHash: batch.ruleHash });
  }
  return ids;
}

export const allTotals = (batches: readonly StoredBatch[]): SymmetryTotal[] =>
  rulesIn(batches).flatMap((id) => totalsUnder(batches, id));
