import type { Identity } from './describe.ts';

export interface CensusEntry {
  /**
   * The canonical code. A gun, puffer or rake begins `zz_GUN_p`, `zz_PUFFER_p` or `zz_RAKE_p`, and what has not settled
   * is `zz_UNSETTLED`.
   */
  apgcode: string;
  name?: string;
  count: number;
}

/** Counts objects by apgcode, commonest first. */
export function tally(objects: readonly Identity[]): CensusEntry[] {
  const entries = new Map<string, CensusEntry>();
  for (const { apgcode, name } of objects)
    entries.set(apgcode, { apgcode, ...(name && { name }), count: (entries.get(apgcode)?.count ?? 0) + 1 });
  return [...entries.values()].sort((a, b) => b.count - a.count || (a.apgcode < b.apgcode ? -1 : 1));
}
