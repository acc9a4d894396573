import { countBits } from '../../../bits.ts';
import type { CircuitBuilder } from '../circuit-builder.ts';
import { ONE, ZERO, type Signal } from '../circuit.ts';
import type { TruthTable } from './truths.ts';

function countBoth(a: TruthTable, b: TruthTable): number {
  let count = 0;
  for (let i = 0; i < a.length; i++) count += countBits(a[i] & b[i]);
  return count;
}

/** The entropy of a mixture of `yes` cases of one kind and `no` cases of the other, times their number. */
const entropy = (yes: number, no: number) =>
  yes > 0 && no > 0 ? yes * Math.log(1 + no / yes) + no * Math.log(1 + yes / no) : 0;

/**
 * Builds gates for the truth table `wanted`, always splitting on the feature that leaves the least entropy. The
 * features must be enough to decide it. Each finished branch becomes a feature too, so that later branches can share
 * it.
 */
export function decisionTree(
  c: CircuitBuilder,
  features: readonly Signal[],
  truthOf: (signal: Signal) => TruthTable,
  wanted: TruthTable,
): Signal {
  const questions = new Map(features.map((signal) => [signal, truthOf(signal)]));
  const build = (yes: TruthTable, no: TruthTable): Signal => {
    const allYes = countBoth(yes, yes);
    const allNo = countBoth(no, no);
    if (allYes === 0 || allNo === 0) return allYes === 0 ? ZERO : ONE;
    let best = ZERO;
    let least = Infinity;
    for (const [signal, truth] of questions) {
      const setYes = countBoth(yes, truth);
      const setNo = countBoth(no, truth);
      if ((setYes + setNo) % (allYes + allNo) === 0) continue;
      const unknown = entropy(setYes, setNo) + entropy(allYes - setYes, allNo - setNo);
      if (unknown < least) {
        best = signal;
        least = unknown;
      }
    }
    const truth = truthOf(best);
    const [ifSet, ifClear] = [0, -1].map((flip) => {
      const within = (cases: TruthTable) => cases.map((word, i) => word & (truth[i] ^ flip));
      return build(within(yes), within(no));
    });
    // Avoid a `select` gate, whose three instructions could not be improved one by one when the circuit is shrunk.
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
