// How HashLife takes any number of generations in one pass over a pattern. A node's step has two halves, each of which
// is a step of nodes of the level below. If the step is over half of the most that the node allows, its first half is
// a full one. Otherwise no time passes in that half. The second half takes the rest in the same way.
import { FULL_RESULT, SLOW_RESULT } from '../../kernel/shared/node-layout.ts';
import { sideOf } from '../../pattern/pattern.ts';

/** What the nodes of one level do in a step. */
export interface LevelStep {
  /** The word of a node that caches the result. */
  readonly result: typeof FULL_RESULT | typeof SLOW_RESULT;
  /** For a slow result, the number that stands for its generations. See `SLOW_KEY`. */
  readonly key: number;
  readonly hasFirstHalf: boolean;
}

export const FULL_STEP: LevelStep = { result: FULL_RESULT, key: 0, hasFirstHalf: true };
/** One generation from an odd generation of an alternating rule. It is cached apart from one from an even generation. */
export const ODD_STEP: LevelStep = { result: SLOW_RESULT, key: 0, hasFirstHalf: false };

/** Up to here, a number of generations is its own key. V8 would box a larger integer. */
const LARGEST_OWN_KEY = 2n ** 30n - 1n;

/** How many generations of a step are left for the second halves at a level. It is from 1 to 2^(level - 2). */
export const generationsAt = (level: number, generations: bigint): bigint =>
  BigInt.asUintN(level - 2, generations - 1n) + 1n;

/** Plans the steps of one arena, in which a key always stands for the same number of generations. */
export class StepPlanner {
  private readonly largeKeys = new Map<bigint, number>();

  stepAt(level: number, generations: bigint): LevelStep {
    const left = generationsAt(level, generations);
    const most = sideOf(level - 2);
    if (left === most) return FULL_STEP;
    return { result: SLOW_RESULT, key: this.keyFor(left), hasFirstHalf: left * 2n > most };
  }

  private keyFor(generations: bigint): number {
    if (generations <= LARGEST_OWN_KEY) return Number(generations);
    const key = this.largeKeys.get(generations) ?? -1 - this.largeKeys.size;
    this.largeKeys.set(generations, key);
    return key;
  }
}
