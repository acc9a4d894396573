import type { CircuitBuilder } from '../circuit-builder.ts';
import { isOwnPlane, ZERO, type Gate, type Signal } from '../circuit.ts';
import { combines, type TruthTable } from './truths.ts';

/**
 * The kinds of gate. The first four give 0 when both inputs are 0, and every rule that an engine runs keeps empty space
 * empty, so `not` is never needed. A source is a gate that is never rewired, and costs only while something reads it.
 */
export const AND = 0;
export const AND_NOT = 1;
export const OR = 2;
export const XOR = 3;
const SOURCE = 4;
const KINDS = ['and', 'andNot', 'or', 'xor'];

/** The cost of one instruction. Keeping a row's signal for the next row costs half as much. */
export const INSTRUCTION_COST = 2;
const SPARE_GATES = 32;

export function combine(kind: number, a: number, b: number): number {
  if (kind === AND) return a & b;
  if (kind === AND_NOT) return a & ~b;
  return kind === OR ? a | b : a ^ b;
}

function costOf(gates: readonly Gate[], gate: Gate): number {
  if (gate.operation === 'below' || isOwnPlane(gates, gate)) return 0;
  if (gate.operation === 'above') return INSTRUCTION_COST / 2;
  return gate.operation === 'level' ? INSTRUCTION_COST * 1.5 : INSTRUCTION_COST;
}

/** The gates behind one output, in a form that can be rewired. It keeps each gate's truth table, and the total cost. */
export class Netlist {
  /** Each gate's kind, and its first and second input. */
  readonly kinds: Int32Array;
  readonly firsts: Int32Array;
  readonly seconds: Int32Array;
  /** Each gate's truth table, `words` long. */
  readonly truths: Int32Array;
  readonly words: number;
  /** After `sort`, the combining gates in use, each after those that it reads. */
  readonly order: Int32Array;
  size = 0;
  cost: number;
  private readonly costs: Int32Array;
  private readonly readers: Int32Array;
  private readonly isSorted: Uint8Array;

  constructor(
    gates: readonly Gate[],
    alive: Signal,
    readonly sources: readonly Signal[],
    truthOf: (signal: Signal) => TruthTable,
    public output: Signal,
  ) {
    const column = () => new Int32Array(gates.length + SPARE_GATES);
    this.kinds = column();
    this.firsts = column();
    this.seconds = column();
    this.order = column();
    this.readers = column();
    this.costs = column().fill(INSTRUCTION_COST);
    this.isSorted = new Uint8Array(this.order.length);
    this.words = truthOf(ZERO).length;
    this.truths = new Int32Array(this.order.length * this.words);
    gates.forEach((gate, signal) => {
      const kind = KINDS.indexOf(gate.operation);
      this.wire(signal, combines(gate) && kind >= 0 && signal > alive ? kind : SOURCE, gate.a, gate.b);
      this.costs[signal] = costOf(gates, gate);
    });
    this.readers[ZERO] = 1;
    this.readers[alive] = 1;
    this.cost = this.hold(output);
    this.sort();
    for (const signal of sources) this.truths.set(truthOf(signal), signal * this.words);
    for (const signal of this.order.subarray(0, this.size)) this.evaluate(signal);
  }

  /** Counts one more reader of a gate, and returns the cost of all the gates that this brings into use. */
  hold(gate: Signal): number {
    return this.readers[gate]++ > 0
      ? 0
      : this.costs[gate] + this.hold(this.firsts[gate]) + this.hold(this.seconds[gate]);
  }

  /** The reverse of `hold`. It returns the cost of the gates that go out of use. */
  release(gate: Signal): number {
    if (--this.readers[gate] > 0) return 0;
    return this.costs[gate] + this.release(this.firsts[gate]) + this.release(this.seconds[gate]);
  }

  /** The cost that reading two gates would add. */
  priceOf(first: Signal, second: Signal): number {
    const price = this.hold(first) + this.hold(second);
    this.release(first);
    this.release(second);
    return price;
  }

  wire(gate: Signal, kind: number, first: Signal, second: Signal): void {
    this.kinds[gate] = kind;
    this.firsts[gate] = first;
    this.seconds[gate] = second;
  }

  /** Makes the readers of one gate read another. Its own inputs must have been released, and the other held once. */
  replace(gate: Signal, other: Signal): void {
    const { firsts, seconds, readers, order } = this;
    readers[other] += readers[gate] - 1;
    readers[gate] = 0;
    if (this.output === gate) this.output = other;
    for (let i = 0; i < this.size; i++) {
      if (firsts[order[i]] === gate) firsts[order[i]] = other;
      if (seconds[order[i]] === gate) seconds[order[i]] = other;
    }
  }

  /** A gate that was not in use at the last `sort`, or `ZERO` if there is none. */
  spareGate(): Signal {
    for (let gate = this.kinds.length - 1; gate > ZERO; gate--)
      if (this.kinds[gate] !== SOURCE && this.isSorted[gate] === 0) return gate;
    return ZERO;
  }

  evaluate(gate: Signal): void {
    const { truths, words } = this;
    const kind = this.kinds[gate];
    const first = this.firsts[gate] * words;
    const second = this.seconds[gate] * words;
    for (let i = 0; i < words; i++) truths[gate * words + i] = combine(kind, truths[first + i], truths[second + i]);
  }

  sort(): void {
    this.isSorted.fill(0);
    this.size = 0;
    this.visit(this.output);
  }

  /** Saves the present wiring. The returned function builds it in the circuit that the sources came from. */
  snapshot(): (c: CircuitBuilder) => Signal {
    this.sort();
    const { output, kinds, firsts, seconds } = this;
    const wiring = Array.from(this.order.subarray(0, this.size), (at) => [at, kinds[at], firsts[at], seconds[at]]);
    return (c) => {
      const built = new Map<Signal, Signal>();
      const signalOf = (gate: Signal) => built.get(gate) ?? gate;
      for (const [gate, kind, ...inputs] of wiring) {
        const [a, b] = inputs.map(signalOf);
        if (kind === XOR) built.set(gate, c.xor(a, b));
        else if (kind === OR) built.set(gate, c.or(a, b));
        else built.set(gate, c.and(a, kind === AND ? b : c.not(b)));
      }
      return signalOf(output);
    };
  }

  private visit(gate: Signal): void {
    if (this.kinds[gate] === SOURCE || this.isSorted[gate] !== 0) return;
    this.isSorted[gate] = 1;
    this.visit(this.firsts[gate]);
    this.visit(this.seconds[gate]);
    this.order[this.size++] = gate;
  }
}
