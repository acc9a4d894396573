// Circuits for the rules that have a table of births and deaths. `nextState` says what each family means.
import type { LifeLikeRule } from '../../rules/rule.ts';
import { CircuitBuilder } from './circuit-builder.ts';
import { ONE, ZERO, type Circuit, type Signal } from './circuit.ts';
import { nextPlanes, planesIn, whereState } from './logic.ts';
import { whereAliveNext } from './search/alive-next.ts';

const CENTRE = 4;
const BITS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/** The next planes under a Generations rule. A cell ages by adding one to the number in planes 1 and up. */
function generationsOutputs(c: CircuitBuilder, rule: LifeLikeRule, effort: number): Signal[] {
  const planes = planesIn(c, rule.states);
  const alive = c.without(planes[0], ...planes.slice(1));
  const own = planes.map((plane) => c.at(plane, CENTRE));
  const aliveNext = whereAliveNext(c, alive, rule, effort);
  const ages = c.or(c.without(own[0], aliveNext), ...own.slice(1));
  const isLast = whereState(c, own, rule.states, (state) => state === rule.states - 1);
  let carry = ages;
  const older = own.slice(1).map((bit) => {
    const sum = c.xor(bit, carry);
    carry = c.and(bit, carry);
    return c.without(sum, isLast);
  });
  return [c.without(c.or(own[0], aliveNext), isLast), ...older];
}

/**
 * The states that a newborn cell of a Super rule inherits from its neighbours, each with the signal for where it does.
 */
function inherited(c: CircuitBuilder, near: (state: number) => Signal): [state: number, where: Signal][] {
  const high = [13, 15, 17, 19, 21, 23, 25];
  let anyHigh = ZERO;
  let severalHigh = ZERO;
  for (const state of high) {
    severalHigh = c.or(severalHigh, c.and(anyHigh, near(state)));
    anyHigh = c.or(anyHigh, near(state));
  }
  const plain = c.or(near(1), near(5));
  const oneHigh = c.without(anyHigh, severalHigh, plain, near(7), near(9), near(11));
  const special: [number, Signal][] = [
    ...high.map((state): [number, Signal] => [state, c.and(oneHigh, near(state))]),
    [9, c.without(near(9), near(11), plain, near(3), anyHigh)],
    [11, c.without(near(11), near(9), plain, near(3), anyHigh)],
    [13, c.without(c.or(near(7), severalHigh), plain, near(3), near(9), near(11))],
  ];
  return [...special, [1, c.without(ONE, ...special.map(([, where]) => where))]];
}

/** The next planes under Super or History. History is Super without the states from 7 up, whose gates fold away. */
function markerStateOutputs(c: CircuitBuilder, rule: LifeLikeRule, effort: number): Signal[] {
  const { states, neighbours } = rule;
  const planes = planesIn(c, states);
  const own = planes.map((plane) => c.at(plane, CENTRE));
  const is = (...some: number[]) => whereState(c, own, states, (state) => some.includes(state));
  const around = (signal: Signal) => c.or(...BITS.flatMap((bit) => ((neighbours >> bit) & 1 ? c.at(signal, bit) : [])));
  const near = (wanted: number) => around(whereState(c, planes, states, (state) => state === wanted));

  const alive = c.without(planes[0], planes[1]);
  const aliveNext = whereAliveNext(c, alive, rule, effort);
  const dies = c.without(c.at(alive, CENTRE), c.without(aliveNext, near(6)));
  const wiped = c.and(near(6), is(8, 14, 16, 18, 20, 22, 24));
  const dead = c.without(ONE, c.at(alive, CENTRE), wiped, is(6));
  const born = c.and(dead, aliveNext);
  const rests = c.without(dead, aliveNext);
  const unmarked = c.without(born, is(4, 8));
  const changes: [number, Signal][] = [
    [2, c.and(dies, is(1))],
    [4, c.and(dies, is(3, 5))],
    [8, c.without(c.and(dies, is(7)), near(6))],
    [10, c.and(dies, is(9))],
    [12, c.and(dies, is(11))],
    [3, c.and(born, is(4))],
    [7, c.and(born, is(8))],
    ...inherited(c, near).map(([state, where]): [number, Signal] => [state, c.and(unmarked, where)]),
  ];
  const signals: [number, Signal][] = [
    [0, c.and(rests, is(14))],
    [14, c.and(rests, is(16), c.or(around(alive), near(14)))],
    [22, c.and(rests, is(18), near(22))],
    [18, c.and(rests, is(20), near(18))],
    [20, c.and(rests, is(22), near(20))],
    [18, c.and(rests, is(24), c.or(around(alive), near(14), near(18)))],
  ];
  const stays = c.without(ONE, dies, wiped, born, ...signals.map(([, where]) => where));
  return nextPlanes(c, own, stays, [...changes, ...signals]);
}

function circuitOf(rule: LifeLikeRule, effort: number): Circuit {
  const c = new CircuitBuilder();
  if (rule.states === 2) return c.finish([whereAliveNext(c, c.plane(0), rule, effort)]);
  return c.finish((rule.family === 'generations' ? generationsOutputs : markerStateOutputs)(c, rule, effort));
}

/** The rule's table for the cells as they are stored, or under B0 one for even generations and one for odd. */
export function storedTables({ table, background }: LifeLikeRule): Uint8Array[] {
  const between = (before: number, after: number) => table.map((_, code) => table[code ^ (before * 511)] ^ after);
  if (background === 'alternating') return [between(0, 1), between(1, 0)];
  return [background === 'alive' ? between(1, 1) : table];
}

/** A circuit for each of `storedTables`. */
export const lifeLikeCircuits = (rule: LifeLikeRule, effort: number): Circuit[] =>
  storedTables(rule).map((table) => circuitOf({ ...rule, table }, effort));
