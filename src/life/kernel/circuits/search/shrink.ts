// Makes a circuit smaller by rewiring it at random.
import { seededRandom } from '../../../bits.ts';
import type { CircuitBuilder } from '../circuit-builder.ts';
import { ZERO, type Signal } from '../circuit.ts';
import { AND, AND_NOT, combine, INSTRUCTION_COST, OR, XOR, type Netlist } from './netlist.ts';
import { SAME, SignalList, ReplacementSearch } from './replacements.ts';

/**
 * The search's budget, which takes 10 to 20 ms. It counts words of truth tables and not time, so that a rule gets the
 * same circuit on every machine.
 */
const WORK = 700_000;
/** In one move, each gate costs its truth table plus an overhead of about this many words. */
const WORDS_OF_OVERHEAD = 4;
/** To get out of a dead end, some moves may add a gate, up to this far above the best cost so far. */
const MAX_EXCESS = 3 * INSTRUCTION_COST;
const SHARE_UPHILL = 0.3;

/**
 * A random walk among circuits that all give the same output. A move picks a gate, finds the blocks in which its value
 * affects the output, and rewires it to anything that agrees with it in those blocks and costs no more.
 */
class RandomWalk {
  private readonly random = seededRandom(1);
  /** The gates that do not depend on the picked one, and those that do, in order. */
  private readonly candidates: SignalList;
  private readonly dependants: SignalList;
  private readonly depends: Uint8Array;
  /** The truth tables that the dependants would have if the picked gate were inverted. */
  private readonly flippedTruths: Int32Array;
  /** `outer` searches for the picked gate's replacement, and `inner` for a second new gate to feed that. */
  private readonly outer: ReplacementSearch;
  private readonly inner: ReplacementSearch;

  constructor(private readonly net: Netlist) {
    const capacity = net.kinds.length;
    this.candidates = new SignalList(capacity);
    this.dependants = new SignalList(capacity);
    this.outer = new ReplacementSearch(net, this.random);
    this.inner = new ReplacementSearch(net, this.random);
    this.depends = new Uint8Array(capacity);
    this.flippedTruths = new Int32Array(net.truths.length);
  }

  move(mayClimb: boolean): void {
    const { net, outer, dependants } = this;
    const gate = net.order[this.randomBelow(net.size)];
    this.survey(gate);
    const present = INSTRUCTION_COST + net.release(net.firsts[gate]) + net.release(net.seconds[gate]);
    const limit = present + 1 + (mayClimb && this.random() < SHARE_UPHILL ? INSTRUCTION_COST : 0);
    outer.search(this.candidates, gate);
    const isRewired =
      (outer.price >= present && this.tryTwoGates(gate, Math.min(limit, outer.price))) || outer.price < limit;
    if (isRewired && outer.kind === SAME) {
      net.cost += net.hold(outer.first) - present;
      net.replace(gate, outer.first);
    } else {
      if (isRewired) net.wire(gate, outer.kind, outer.first, outer.second);
      net.cost += INSTRUCTION_COST + net.hold(net.firsts[gate]) + net.hold(net.seconds[gate]) - present;
    }
    if (!isRewired) return;
    for (let i = 0; i < dependants.length; i++) net.evaluate(dependants.items[i]);
    net.sort();
  }

  private randomBelow(count: number): number {
    return Math.floor(this.random() * count);
  }

  /**
   * Sorts the gates into `candidates` and `dependants`, and tells `outer` what a replacement for `picked` must compute.
   */
  private survey(picked: Signal): void {
    const { candidates, dependants, depends, flippedTruths, outer } = this;
    const { truths, words, order, size, kinds, firsts, seconds, sources, output } = this.net;
    candidates.length = 0;
    dependants.length = 0;
    depends.fill(0);
    for (const source of sources) candidates.push(source);
    for (let place = 0; place < size; place++) {
      const gate = order[place];
      depends[gate] = Number(gate === picked) | depends[firsts[gate]] | depends[seconds[gate]];
      if (!depends[gate]) {
        candidates.push(gate);
        continue;
      }
      dependants.push(gate);
      const first = depends[firsts[gate]] ? flippedTruths : truths;
      const second = depends[seconds[gate]] ? flippedTruths : truths;
      const flip = gate === picked ? -1 : 0;
      for (let i = 0, kind = kinds[gate], a = firsts[gate] * words, b = seconds[gate] * words; i < words; i++)
        flippedTruths[gate * words + i] = combine(kind, first[a + i], second[b + i]) ^ flip;
    }
    for (let i = 0; i < words; i++) {
      outer.wanted[i] = truths[picked * words + i];
      outer.relevant[i] = truths[output * words + i] ^ flippedTruths[output * words + i];
    }
  }

  /**
   * Picks a signal that does part of a gate's job, and searches for a new gate that does the rest. On success it leaves
   * the replacement in `outer`.
   */
  private tryTwoGates(gate: Signal, limit: number): boolean {
    const { net, outer, inner, candidates } = this;
    const { wider, narrower, disjoint } = outer;
    if (limit <= 2 * INSTRUCTION_COST) return false;
    const pick = this.randomBelow(wider.length + narrower.length + disjoint.length + 2) - wider.length;
    let list = candidates;
    if (pick < 0) list = wider;
    else if (pick < narrower.length) list = narrower;
    else if (pick < narrower.length + disjoint.length) list = disjoint;
    const ownInput = (this.random() < 0.5 ? net.firsts : net.seconds)[gate];
    const part = list === candidates && this.random() < 0.5 ? ownInput : list.items[this.randomBelow(list.length)];
    const isSubtracted = list === wider && this.random() < 0.5;
    let kind = AND;
    if (list === candidates) kind = XOR;
    else if (list === narrower) kind = OR;
    else if (list === disjoint || isSubtracted) kind = AND_NOT;
    for (let i = 0; i < net.words; i++) {
      const truth = net.truths[part * net.words + i];
      if (kind === XOR) {
        inner.relevant[i] = outer.relevant[i];
        inner.wanted[i] = outer.wanted[i] ^ truth;
      } else {
        inner.relevant[i] = outer.relevant[i] & (list === wider ? truth : ~truth);
        inner.wanted[i] = isSubtracted ? ~outer.wanted[i] : outer.wanted[i];
      }
    }
    const partPrice = net.hold(part);
    inner.search(candidates, ZERO);
    net.release(part);
    const rest = inner.kind !== SAME && INSTRUCTION_COST + partPrice + inner.price < limit ? net.spareGate() : ZERO;
    if (rest === ZERO) return false;
    net.wire(rest, inner.kind, inner.first, inner.second);
    net.evaluate(rest);
    outer.kind = kind;
    outer.first = list === disjoint ? rest : part;
    outer.second = list === disjoint ? part : rest;
    return true;
  }
}

/** Builds in `c` the cheapest wiring that a random walk from `net` finds. `effort` scales the budget. */
export function shrink(c: CircuitBuilder, net: Netlist, effort: number): Signal {
  const walk = new RandomWalk(net);
  let best = { cost: net.cost, build: net.snapshot() };
  for (let work = WORK * effort; work > 0 && net.size > 0;) {
    work -= (net.size + net.sources.length) * (net.words + WORDS_OF_OVERHEAD);
    walk.move(net.cost < best.cost + MAX_EXCESS);
    if (net.cost < best.cost) best = { cost: net.cost, build: net.snapshot() };
  }
  return best.build(c);
}
