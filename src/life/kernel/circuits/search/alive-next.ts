// Finds a small circuit for a rule's births and deaths: a decision tree over cheap features, which is then shrunk.
import { MOORE, type LifeLikeRule } from '../../../rules/rule.ts';
import type { CircuitBuilder } from '../circuit-builder.ts';
import type { Signal } from '../circuit.ts';
import { decisionTree } from './decision-tree.ts';
import { cellsAround, counts, shapes } from './features.ts';
import { Netlist } from './netlist.ts';
import { shrink } from './shrink.ts';
import { bitIn, combines, truthOver, truthsOf, type TruthTable } from './truths.ts';

/** Every 3 × 3 block, shuffled so that each word has unlike blocks and comparing one word tells most signals apart. */
const ALL_CODES = Array.from({ length: 512 }, (_, place) => (place * 173) % 512);

/**
 * One block's code for each combination of values that the signals can take. Null if two blocks with the same
 * combination differ in `table`, so that the signals are not enough to decide the rule.
 */
function samplesFor(truths: readonly TruthTable[], table: Uint8Array): number[] | null {
  const samples = new Map<number, number>();
  for (const [place, code] of ALL_CODES.entries()) {
    const key = truths.reduce((bits, truth) => bits * 2 + bitIn(truth, place), 0);
    if (table[samples.get(key) ?? code] !== table[code]) return null;
    samples.set(key, code);
  }
  return [...samples.values()];
}

/** A signal for the cells that are alive next, in few gates. Under the rule's table an empty block must stay empty. */
export function whereAliveNext(c: CircuitBuilder, alive: Signal, rule: LifeLikeRule, effort: number): Signal {
  const { table, neighbours } = rule;
  const firstGate = c.gates.length;
  const fullTruthOf = truthsOf(c.gates, alive, ALL_CODES);
  const areEnough = (signals: Signal[]) => samplesFor(signals.map(fullTruthOf), table) !== null;
  let features = counts(c, alive, neighbours);
  if (neighbours === MOORE && !areEnough(features)) features = [...features, ...shapes(c, alive)];
  if (!areEnough(features)) features = cellsAround(c, alive);

  const made = [...c.gates.keys()]
    .slice(firstGate)
    .filter((signal) => !c.gates[signal].isPerRow && !combines(c.gates[signal]));
  const sources = [...new Set([c.inRow(alive, 0), ...made])];
  const codes = samplesFor(sources.map(fullTruthOf), table) ?? ALL_CODES;
  const truthOf = truthsOf(c.gates, alive, codes);
  const draft = decisionTree(
    c,
    features,
    truthOf,
    truthOver(codes, (code) => table[code]),
  );
  return shrink(c, new Netlist(c.gates, alive, sources, truthOf, draft), effort);
}
