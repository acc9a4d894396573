import type { Job } from '../../life/jobs.ts';
import type { Ending, SoupRunner } from '../ash/soup-runner.ts';
import { UNSETTLED, type Identity } from '../census/describe.ts';
import { commonestFirst, EXPLODED, longestFirst, withSeeds, type HuntResults, type LongLived } from './results.ts';
import { soupCells } from './soups.ts';
import type { Symmetry } from './symmetries.ts';

const EXPLOSION: Identity = { ...UNSETTLED, apgcode: EXPLODED, name: 'explosion' };

/** The soups whose seeds are `root` and then a number from `first` on. */
export interface SoupSearch {
  readonly root: string;
  readonly first: number;
  readonly count: number;
  readonly symmetry: Symmetry;
  /** Only soups that live longer than this are measured and listed. */
  readonly lifespanToBeat: number;
}

function forEachObjectIn(ending: Ending, visit: (identity: Identity) => void): void {
  if (ending.kind === 'explodes') return visit(EXPLOSION);
  if (ending.kind === 'unsettled') return visit(UNSETTLED);
  if (ending.kind === 'settled') for (const { shape } of ending.remnants) shape.objects.forEach(visit);
  if ('objects' in ending) ending.objects?.forEach(visit);
}

/** Runs soups in order, and counts what they leave. It stops early if `isTimeUp`, which is asked after each soup. */
export function* search(request: SoupSearch, runner: SoupRunner, isTimeUp: () => boolean): Job<HuntResults> {
  const { root, first, count, symmetry, lifespanToBeat } = request;
  const finds = new Map<string, Identity & { count: number; seeds: readonly string[] }>();
  const candidates: (LongLived & { ending: Extract<Ending, { kind: 'settled' }> })[] = [];
  let soups = 0;
  while (soups < count) {
    const seed = `${root}${first + soups}`;
    const ending = yield* runner.endingOf(soupCells(seed, symmetry));
    forEachObjectIn(ending, ({ kind, apgcode, name, period, dx, dy }) => {
      let find = finds.get(apgcode);
      if (!find) {
        find = { kind, apgcode, name, period, dx, dy, count: 0, seeds: [] };
        finds.set(apgcode, find);
      }
      find.count++;
      find.seeds = withSeeds(find.seeds, [seed]);
    });
    if (ending.kind === 'settled' && ending.calmBy > lifespanToBeat)
      candidates.push({ seed, lifespan: ending.calmBy, ending });
    soups++;
    if (isTimeUp()) break;
    yield;
  }
  const longLived: LongLived[] = [];
  for (const { seed, ending } of longestFirst(candidates))
    longLived.push({ seed, lifespan: yield* runner.lifespanOf(soupCells(seed, symmetry), ending) });
  return { soups, finds: commonestFirst(finds.values()), longLived: longestFirst(longLived) };
}
