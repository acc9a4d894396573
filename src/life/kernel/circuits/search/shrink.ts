import { seededRandom } from '../../../bits.ts';
import type { CircuitBuilder } from '../circuit-builder.ts';
import { ZERO, type Signal } from '../circuit.ts';
import { AND, AND_NOT, combine, INSTRUCTION, OR, XOR, type Netlist } from './netlist.ts';
import { SAME, Signals, StandIns } from './stand-ins.ts';

/** Counted in words of truth and not in time, so that a rule has the same circuit everywhere. It is 10 to 20 ms. */
const WORK = 700_000;
/** Beside its truth, each candidate costs a move about as much as so many words. */
const WORDS_OF_OVERHEAD = 4;
/** To get out of a dead end, some moves may add a gate, up to this far above the best cost so far. */
const MOST_EXCESS = 3 * INSTRUCTION;
const SHARE_UPHILL = 0.3;

/**
 * A random walk among circuits that all give the same output. A move picks a gate, finds the blocks in which its value
 * reaches the output at all, and rewires it to anything that agrees with it there and costs no more.
 */
class Walk {
  private readonly random = seededRandom(1);
  /** The gates that do not depend on the picked one, and those that do, in order. */
  private readonly candidates: Signals;
  private readonly dependants: Signals;
  private readonly depends: Uint8Array;
  /** The truths of the dependants if the picked gate were inverted. */
  private readonly upset: Int32Array;
  private readonly outer: StandIns;
  private readonly inner: StandIns;

  constructor(private readonly net: Netlist) {
    const room = net.kinds.length;
    [this.candidates, this.dependants] = [new Signals(room), new Signals(room)];
    [this.outer, this.inner] = [new StandIns(net, this.random), new StandIns(net, this.random)];
    this.depends = new Uint8Array(room);
    this.upset = new Int32Array(net.truths.length);
  }

  move(mayClimb: boolean): void {
    const { net, outer, dependants } = this;
    const gate = net.order[this.below(net.size)];
    this.survey(gate);
    const present = INSTRUCTION + net.release(net.firsts[gate]) + net.release(net.seconds[gate]);
    const limit = present + 1 + (mayClimb && this.random() < SHARE_UPHILL ? INSTRUCTION : 0);
    outer.search(this.candidates, gate);
    const isRewired =
      (outer.price >= present && this.tryTwoGates(gate, Math.min(limit, outer.price))) || outer.price < limit;
    if (isRewired && outer.kind === SAME) {
      net.cost += net.hold(outer.first) - present;
      net.replace(gate, outer.first);
    } else {
      if (isRewired) net.wire(gate, outer.kind, outer.first, outer.second);
      net.cost += INSTRUCTION + net.hold(net.firsts[gate]) + net.hold(net.seconds[gate]) - present;
    }
    if (!isRewired) return;
    for (let i = 0; i < dependants.length; i++) net.evaluate(dependants.items[i]);
    net.sort();
  }

  private below(count: number): number {
    return Math.floor(this.random() * count);
  }

  private survey(picked: Signal): void {
    const { candidates, dependants, depends, upset, outer } = this;
    const { truths, words, order, size, kinds, firsts, seconds, sources, output } = this.net;
    candidates.length = dependants.length = 0;
    depends.fill(0);
    for (const source of sources) candidates.push(source);
    for (let place = 0; place < size; place++) {
      const gate = order[place];
      depends[gate] = Number(gate === picked) | depends[firsts[gate]] | depends[seconds[gate]];
      (depends[gate] ? dependants : candidates).push(gate);
      if (!depends[gate]) continue;
      const first = depends[firsts[gate]] ? upset : truths;
      const second = depends[seconds[gate]] ? upset : truths;
      const flip = gate === picked ? -1 : 0;
      for (let i = 0, kind = kinds[gate], a = firsts[gate] * words, b = seconds[gate] * words; i < words; i++)
        upset[gate * words + i] = combine(kind, first[a + i], second[b + i]) ^ flip;
    }
    for (let i = 0; i < words; i++) {
      outer.wanted[i] = truths[picked * words + i];
      outer.matter[i] = truths[output * words + i] ^ upset[output * words + i];
    }
  }

  /** Takes a signal that does part of a gate's job, and seeks a new gate for the rest. Leaves what it finds in `outer`. */
  private tryTwoGates(gate: Signal, limit: number): boolean {
    const { net, outer, inner, candidates } = this;
    const { wider, narrower, apart } = outer;
    if (limit <= 2 * INSTRUCTION) return false;
    const pick = this.below(wider.length + narrower.length + apart.length + 2) - wider.length;
    const list =
      pick < 0 ? wider : pick < narrower.length ? narrower : pick < narrower.length + apart.length ? apart : candidates;
    const ownInput = (this.random() < 0.5 ? net.firsts : net.seconds)[gate];
    const part = list === candidates && this.random() < 0.5 ? ownInput : list.items[this.below(list.length)];
    const isSubtracted = list === wider && this.random() < 0.5;
    const kind = list === candidates ? XOR : list === narrower ? OR : list === apart || isSubtracted ? AND_NOT : AND;
    for (let i = 0; i < net.words; i++) {
      const truth = net.truths[part * net.words + i];
      inner.matter[i] = outer.matter[i] & (kind === XOR ? -1 : list === wider ? truth : ~truth);
      inner.wanted[i] = outer.wanted[i] ^ (kind === XOR ? truth : isSubtracted ? -1 : 0);
    }
    const partPrice = net.hold(part);
    inner.search(candidates, ZERO);
    net.release(part);
    const rest = inner.kind !== SAME && INSTRUCTION + partPrice + inner.price < limit ? net.spareGate() : ZERO;
    if (rest === ZERO) return false;
    net.wire(rest, inner.kind, inner.first, inner.second);
    net.evaluate(rest);
    outer.kind = kind;
    outer.first = list === apart ? rest : part;
    outer.second = list === apart ? part : rest;
    return true;
  }
}

/** Builds in `c` the cheapest wiring that a walk from `net` comes by. */
export function shrink(c: CircuitBuilder, net: Netlist, effort: number): Signal {
  const walk = new Walk(net);
  let best = { cost: net.cost, build: net.snapshot() };
  for (let work = WORK * effort; work > 0 && net.size > 0;) {
    work -= (net.size + net.sources.length) * (net.words + WORDS_OF_OVERHEAD);
    walk.move(net.cost < best.cost + MOST_EXCESS);
    if (net.cost < best.cost) best = { cost: net.cost, build: net.snapshot() };
  }
  return best.build(c);
}
