import { MOORE, type LifeLikeRule } from '../../../rules/rule.ts';
import type { CircuitBuilder } from '../circuit-builder.ts';
import type { Signal } from '../circuit.ts';
import { decisionTree } from './decision-tree.ts';
import { cellsAround, counts, shapes } from './features.ts';
import { Netlist } from './netlist.ts';
import { shrink } from './shrink.ts';
import { bitIn, combines, truthOver, truthsOf, type Truth } from './truths.ts';

/** In an order that puts unlike blocks in each word, so that comparing one word tells most signals apart. */
const ALL_CODES = Array.from({ length: 512 }, (_, place) => (place * 173) % 512);

/** One block for each way that some signals can be. Null if two blocks that they cannot tell apart have different fates. */
function samplesFor(truths: readonly Truth[], table: Uint8Array): number[] | null {
  const samples = new Map<number, number>();
  for (const [place, code] of ALL_CODES.entries()) {
    const key = truths.reduce((bits, truth) => bits * 2 + bitIn(truth, place), 0);
    if (table[samples.get(key) ?? code] !== table[code]) return null;
    samples.set(key, code);
  }
  return [...samples.values()];
}

/** Where the table says that a cell is alive next, in few gates. Its empty block must stay empty. */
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
    .filter((signal) => !c.gates[signal].ofRow && !combines(c.gates[signal]));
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
