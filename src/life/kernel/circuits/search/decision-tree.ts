import { countBits } from '../../../bits.ts';
import type { CircuitBuilder } from '../circuit-builder.ts';
import { ONE, ZERO, type Signal } from '../circuit.ts';
import type { Truth } from './truths.ts';

function countBoth(a: Truth, b: Truth): number {
  let count = 0;
  for (let i = 0; i < a.length; i++) count += countBits(a[i] & b[i]);
  return count;
}

/** The information that it takes to tell so many cases of one kind from so many of the other. */
const information = (yes: number, no: number) =>
  yes > 0 && no > 0 ? yes * Math.log(1 + no / yes) + no * Math.log(1 + yes / no) : 0;

/**
 * Gates for `wanted`, which always ask next about the feature that leaves least unknown. The features must be enough
 * to decide. Each branch that has been built joins them, so that later ones can share it.
 */
export function decisionTree(
  c: CircuitBuilder,
  features: readonly Signal[],
  truthOf: (signal: Signal) => Truth,
  wanted: Truth,
): Signal {
  const questions = new Map(features.map((signal) => [signal, truthOf(signal)]));
  const build = (yes: Truth, no: Truth): Signal => {
    const allYes = countBoth(yes, yes);
    const allNo = countBoth(no, no);
    if (allYes === 0 || allNo === 0) return allYes === 0 ? ZERO : ONE;
    let best = ZERO;
    let least = Infinity;
    for (const [signal, truth] of questions) {
      const setYes = countBoth(yes, truth);
      const setNo = countBoth(no, truth);
      if ((setYes + setNo) % (allYes + allNo) === 0) continue;
      const unknown = information(setYes, setNo) + information(allYes - setYes, allNo - setNo);
      if (unknown < least) [best, least] = [signal, unknown];
    }
    const truth = truthOf(best);
    const [ifSet, ifClear] = [0, -1].map((flip) => {
      const within = (cases: Truth) => cases.map((word, i) => word & (truth[i] ^ flip));
      return build(within(yes), within(no));
    });
    // Not `select`, whose three instructions could then not be improved one by one.
    const isPlain = ifSet <= ONE || ifClear <= ONE;
    const branch = isPlain ? c.select(best, ifSet, ifClear) : c.or(c.and(best, ifSet), c.without(ifClear, best));
    questions.set(branch, truthOf(branch));
    return branch;
  };
  return build(
    wanted,
    wanted.map((word) => ~word),
  );
}
