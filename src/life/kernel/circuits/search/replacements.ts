import { ZERO, type Signal } from '../circuit.ts';
import { AND, AND_NOT, combine, INSTRUCTION_COST, OR, XOR, type Netlist } from './netlist.ts';
import type { TruthTable } from './truths.ts';

/** The kind of a replacement that needs no new gate, because it is just the signal `first`. */
export const SAME = -1;

/** A list of signals that can be refilled without allocating. */
export class SignalList {
  readonly items: Int32Array;
  length = 0;

  constructor(capacity: number) {
    this.items = new Int32Array(capacity);
  }

  push(signal: Signal): void {
    this.items[this.length++] = signal;
  }
}

/**
 * Searches for the cheapest signal, or gate on two signals, that equals `wanted` in all the blocks set in `relevant`.
 */
export class ReplacementSearch {
  readonly wanted: TruthTable;
  readonly relevant: TruthTable;
  /** The result of `search`. The price is `Infinity` if it found nothing, and has a random fraction to break ties. */
  price = Infinity;
  kind = SAME;
  first = ZERO;
  second = ZERO;
  /**
   * The candidates that are set wherever `wanted` is, those set only where it is, and those set only where it is not.
   */
  readonly wider: SignalList;
  readonly narrower: SignalList;
  readonly disjoint: SignalList;
  private readonly hashes: Int32Array;
  private present = ZERO;

  constructor(
    private readonly net: Netlist,
    private readonly random: () => number,
  ) {
    const capacity = net.kinds.length;
    this.wanted = new Int32Array(net.words);
    this.relevant = new Int32Array(net.words);
    this.hashes = new Int32Array(capacity);
    this.wider = new SignalList(capacity);
    this.narrower = new SignalList(capacity);
    this.disjoint = new SignalList(capacity);
  }

  /** Finds the cheapest replacement among the candidates, other than the wiring that the gate `present` already has. */
  search(candidates: SignalList, present: Signal): void {
    const { wider, narrower, disjoint } = this;
    this.price = Infinity;
    this.present = present;
    this.classify(candidates);
    for (let i = 0; i < wider.length; i++) {
      for (let j = 0; j < i; j++) this.consider(AND, wider.items[i], wider.items[j]);
      for (let j = 0; j < disjoint.length; j++) this.consider(AND_NOT, wider.items[i], disjoint.items[j]);
    }
    for (let i = 0; i < narrower.length; i++)
      for (let j = 0; j < i; j++) this.consider(OR, narrower.items[i], narrower.items[j]);
    this.considerXors(candidates);
  }

  private classify({ items, length }: SignalList): void {
    const { wanted, relevant, hashes, wider, narrower, disjoint } = this;
    const { truths, words } = this.net;
    wider.length = 0;
    narrower.length = 0;
    disjoint.length = 0;
    for (let i = 0; i < length; i++) {
      let missing = 0;
      let rightly = 0;
      let wrongly = 0;
      let hash = 0;
      for (let word = 0, at = items[i] * words; word < words; word++, at++) {
        const set = truths[at] & relevant[word];
        missing |= wanted[word] & relevant[word] & ~set;
        rightly |= wanted[word] & set;
        wrongly |= ~wanted[word] & set;
        hash = ((hash << 5) | (hash >>> 27)) ^ set;
      }
      hashes[i] = hash;
      if ((missing | wrongly) === 0) this.offer(SAME, items[i], ZERO);
      else if (missing === 0) wider.push(items[i]);
      else if (rightly !== 0 && wrongly === 0) narrower.push(items[i]);
      else if (rightly === 0 && wrongly !== 0) disjoint.push(items[i]);
    }
  }

  /** Finds pairs by their hashes, since the hash of an exclusive or is the exclusive or of the hashes. */
  private considerXors({ items, length }: SignalList): void {
    const { wanted, relevant, hashes } = this;
    let hash = 0;
    for (let word = 0; word < wanted.length; word++)
      hash = ((hash << 5) | (hash >>> 27)) ^ (wanted[word] & relevant[word]);
    for (let i = 0; i < length; i++) {
      const other = hashes[i] ^ hash;
      for (let j = 0; j < i; j++) if (hashes[j] === other) this.consider(XOR, items[i], items[j]);
    }
  }

  private consider(kind: number, first: Signal, second: Signal): void {
    const { wanted, relevant, present } = this;
    const { truths, words, kinds, firsts, seconds } = this.net;
    for (let i = 0; i < words; i++)
      if ((combine(kind, truths[first * words + i], truths[second * words + i]) ^ wanted[i]) & relevant[i]) return;
    const hasSameInputs =
      firsts[present] + seconds[present] === first + second &&
      (firsts[present] === first || firsts[present] === second);
    if (kind !== kinds[present] || !hasSameInputs) this.offer(kind, first, second);
  }

  private offer(kind: number, first: Signal, second: Signal): void {
    const price = (kind === SAME ? 0 : INSTRUCTION_COST) + this.net.priceOf(first, second) + this.random() / 2;
    if (price >= this.price) return;
    this.price = price;
    this.kind = kind;
    this.first = first;
    this.second = second;
  }
}
