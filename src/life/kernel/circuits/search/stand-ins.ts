import { ZERO, type Signal } from '../circuit.ts';
import { AND, AND_NOT, combine, INSTRUCTION, OR, XOR, type Netlist } from './netlist.ts';
import type { Truth } from './truths.ts';

/** The kind of a stand-in that is no new gate, but just `first`. */
export const SAME = -1;

/** A list that is filled again and again. */
export class Signals {
  readonly items: Int32Array;
  length = 0;

  constructor(room: number) {
    this.items = new Int32Array(room);
  }

  push(signal: Signal): void {
    this.items[this.length++] = signal;
  }
}

/** Looks for the cheapest signal, or gate on two, that is `wanted` in all the blocks that `matter`. */
export class StandIns {
  readonly wanted: Truth;
  readonly matter: Truth;
  /** What `search` found. The price is `Infinity` if nothing, and has a random fraction to break ties. */
  price = Infinity;
  kind = SAME;
  first = ZERO;
  second = ZERO;
  /** The candidates that are set wherever they should be, only where they should be, and only where they should not. */
  readonly wider: Signals;
  readonly narrower: Signals;
  readonly apart: Signals;
  private readonly hashes: Int32Array;
  private present = ZERO;

  constructor(
    private readonly net: Netlist,
    private readonly random: () => number,
  ) {
    const room = net.kinds.length;
    [this.wanted, this.matter, this.hashes] = [net.words, net.words, room].map((length) => new Int32Array(length));
    [this.wider, this.narrower, this.apart] = [room, room, room].map((length) => new Signals(length));
  }

  /** A gate that is wired as `present` is does not count. */
  search(candidates: Signals, present: Signal): void {
    const { wider, narrower, apart } = this;
    this.price = Infinity;
    this.present = present;
    this.sortOut(candidates);
    for (let i = 0; i < wider.length; i++) {
      for (let j = 0; j < i; j++) this.consider(AND, wider.items[i], wider.items[j]);
      for (let j = 0; j < apart.length; j++) this.consider(AND_NOT, wider.items[i], apart.items[j]);
    }
    for (let i = 0; i < narrower.length; i++)
      for (let j = 0; j < i; j++) this.consider(OR, narrower.items[i], narrower.items[j]);
    this.considerXors(candidates);
  }

  private sortOut({ items, length }: Signals): void {
    const { wanted, matter, hashes, wider, narrower, apart } = this;
    const { truths, words } = this.net;
    wider.length = narrower.length = apart.length = 0;
    for (let i = 0; i < length; i++) {
      let missing = 0;
      let rightly = 0;
      let wrongly = 0;
      let hash = 0;
      for (let word = 0, at = items[i] * words; word < words; word++, at++) {
        const set = truths[at] & matter[word];
        missing |= wanted[word] & matter[word] & ~set;
        rightly |= wanted[word] & set;
        wrongly |= ~wanted[word] & set;
        hash = ((hash << 5) | (hash >>> 27)) ^ set;
      }
      hashes[i] = hash;
      if ((missing | wrongly) === 0) this.offer(SAME, items[i], ZERO);
      else if (missing === 0) wider.push(items[i]);
      else if (rightly !== 0 && wrongly === 0) narrower.push(items[i]);
      else if (rightly === 0 && wrongly !== 0) apart.push(items[i]);
    }
  }

  /** The hash of an exclusive or is the exclusive or of the hashes. */
  private considerXors({ items, length }: Signals): void {
    const { wanted, matter, hashes } = this;
    let hash = 0;
    for (let word = 0; word < wanted.length; word++)
      hash = ((hash << 5) | (hash >>> 27)) ^ (wanted[word] & matter[word]);
    for (let i = 0; i < length; i++) {
      const other = hashes[i] ^ hash;
      for (let j = 0; j < i; j++) if (hashes[j] === other) this.consider(XOR, items[i], items[j]);
    }
  }

  private consider(kind: number, first: Signal, second: Signal): void {
    const { wanted, matter, present } = this;
    const { truths, words, kinds, firsts, seconds } = this.net;
    for (let i = 0; i < words; i++)
      if ((combine(kind, truths[first * words + i], truths[second * words + i]) ^ wanted[i]) & matter[i]) return;
    const hasSameInputs =
      firsts[present] + seconds[present] === first + second &&
      (firsts[present] === first || firsts[present] === second);
    if (kind !== kinds[present] || !hasSameInputs) this.offer(kind, first, second);
  }

  private offer(kind: number, first: Signal, second: Signal): void {
    const price = (kind === SAME ? 0 : INSTRUCTION) + this.net.priceOf(first, second) + this.random() / 2;
    if (price >= this.price) return;
    this.price = price;
    this.kind = kind;
    this.first = first;
    this.second = second;
  }
}
