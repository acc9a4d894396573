import fc from 'fast-check';
import { seededRandom } from '../../src/life/bits.ts';

/** A Larger than Life rule, as plainly as it can be held. Its stepping shares nothing with the product. */
export interface NaiveLarger {
  readonly text: string;
  readonly range: number;
  readonly states: number;
  readonly neighbours: readonly (readonly [dx: number, dy: number, weight: number])[];
  readonly worths: readonly number[];
  readonly born: (count: number) => boolean;
  readonly survives: (count: number) => boolean;
}

export const NEIGHBOURHOODS = 'MNC2BD+X*#HA3G@W'.split('');

function isNeighbour(letter: string, r: number, dx: number, dy: number): boolean {
  const [x, y] = [Math.abs(dx), Math.abs(dy)];
  const conditions: Record<string, boolean> = {
    M: true,
    N: x + y <= r,
    C: x * x + y * y <= r * r + r,
    2: x * x + y * y <= r * r,
    B: (x + y) % 2 === 1,
    D: (x + y) % 2 === 0,
    '+': x * y === 0,
    X: x === y,
    '*': x * y === 0 || x === y,
    '#': x === 1 || y === 1,
    H: Math.abs(dx - dy) <= r,
    A: x * y === 0 || dx === dy,
    3: (x * y === 0 && dx + dy < 0) || (dx === dy && dx > 0),
  };
  return conditions[letter];
}

function neighboursOf(letter: string, r: number, middle: number, digits: string): NaiveLarger['neighbours'] {
  const bits = digits.split('').flatMap((digit) => parseInt(digit, 16).toString(2).padStart(4, '0').split(''));
  const bitsEach = bits.length / (2 * r + 1) ** 2;
  const neighbours: [number, number, number][] = [];
  for (let dy = -r; dy <= r; dy++) {
    for (let dx = -r; dx <= r; dx++) {
      const isSelf = dx === 0 && dy === 0;
      let weight;
      if (letter === 'W') weight = (bits.shift() === '1' ? -1 : 1) * parseInt(bits.splice(0, bitsEach - 1).join(''), 2);
      else if (letter === 'G') weight = (r + 1 - Math.abs(dx)) * (r + 1 - Math.abs(dy)) + (isSelf ? middle : 0);
      else if (isSelf) weight = middle;
      else weight = Number(letter === '@' ? bits.shift() : isNeighbour(letter, r, dx, dy));
      if (weight !== 0) neighbours.push([dx, dy, weight]);
    }
  }
  return neighbours;
}

export function naiveLarger(text: string): NaiveLarger {
  const [, r, c, m = '0', s, b, letter = 'M', digits = '', worths] =
    /^R(\d+),C(\d+),(?:M(\d),)?S(.*?),B(.*?)(?:,N(.)([\da-f]+)?(?:,([\da-f]+))?H?)?$/.exec(text) ?? [];
  const states = Math.max(2, Number(c));
  const listed = (list: string) => {
    const items = list ? list.split(',').map((item) => item.split(/-|\.\./).map(Number)) : [];
    return (count: number) => items.some(([from, to = from]) => from <= count && count <= to);
  };
  return {
    text,
    range: Number(r),
    states,
    neighbours: neighboursOf(letter, Number(r), Number(m), digits),
    worths: Array.from({ length: states }, (_, state) => (worths ? parseInt(worths[state], 16) : Number(state === 1))),
    born: listed(b),
    survives: listed(s),
  };
}

type StateAt = (dx: number, dy: number) => number;

export function naiveCount({ neighbours, worths }: NaiveLarger, stateAt: StateAt): number {
  let count = 0;
  for (const neighbour of neighbours) count += neighbour[2] * worths[stateAt(neighbour[0], neighbour[1])];
  return count;
}

export function naiveNext(rule: NaiveLarger, stateAt: StateAt): number {
  const state = stateAt(0, 0);
  if (state === 0) return rule.born(naiveCount(rule, stateAt)) ? 1 : 0;
  return state === 1 && rule.survives(naiveCount(rule, stateAt)) ? 1 : (state + 1) % rule.states;
}

function backgroundOf(rule: NaiveLarger, generation: number): number {
  if (naiveNext(rule, () => 0) === 0) return 0;
  return naiveNext(rule, () => 1) === 1 ? 1 : generation % 2;
}

/** Steps stored states. `storedAt` answers for any cell, within the grid or not. */
export function naiveStep(rule: NaiveLarger, storedAt: StateAt, width: number, height: number, generation: number) {
  const [now, next] = [backgroundOf(rule, generation), backgroundOf(rule, generation + 1)];
  return new Uint8Array(width * height).map((_, i) => {
    const [x, y] = [i % width, Math.floor(i / width)];
    return naiveNext(rule, (dx, dy) => storedAt(x + dx, y + dy) ^ now) ^ next;
  });
}

export function stateSoup(length: number, states: number, seed: number): Uint8Array {
  const random = seededRandom(seed);
  const density = 0.15 + random() * 0.5;
  return new Uint8Array(length).map(() => (random() < density ? 1 : random() < 0.8 ? 0 : random() * states));
}

const hex = (length: number) =>
  fc.string({ unit: fc.constantFrom(...'0123456789abcdef'.split('')), minLength: length, maxLength: length });

/** Valid rules of one neighbourhood, whose counts are spread over all that it can reach. */
export const largerRules = (letter: string, mostRange: number): fc.Arbitrary<NaiveLarger> =>
  fc
    .record({
      r: fc.integer({ min: 1, max: mostRange }),
      c: fc.constantFrom(2, 2, 2, 3, 4, 5, 10, 256),
      m: fc.constantFrom('', 'M0,', 'M1,'),
      size: fc.constantFrom(1, 2),
      hasWorths: fc.boolean(),
    })
    .chain(({ r, c, m, size, hasWorths }) => {
      const length = { '@': r * (r + 1), W: size * (2 * r + 1) ** 2 }[letter] ?? 0;
      const share = fc.oneof(
        { weight: 6, arbitrary: fc.integer({ min: 1, max: 60 }) },
        { weight: 1, arbitrary: fc.constantFrom(0, 100) },
      );
      const list = fc.array(fc.tuple(share, share), m ? { minLength: 1, maxLength: 1 } : { maxLength: 3 });
      return fc
        .tuple(hex(length), hex(letter === 'W' && hasWorths ? c : 0), list, list)
        .map(([digits, worths, ...lists]) => {
          const ending = `,N${letter}${digits}${worths && `,${worths}`}`;
          const { neighbours, worths: each } = naiveLarger(`R${r},C${c},${m}S,B${ending}`);
          const most = neighbours.reduce((sum, [, , weight]) => sum + Math.max(0, weight), 0) * Math.max(...each);
          const countsOf = (shares: number[]) =>
            shares.map((part) => Math.ceil((part * most) / 100)).sort((a, b) => a - b);
          const [s, b] = lists.map((items) => items.map((item) => countsOf(item).join(m ? '..' : '-')).join());
          return naiveLarger(`R${r},C${c},${m}S${s},B${b}${ending}`);
        });
    })
    .filter((rule) => rule.states === 2 || naiveNext(rule, () => 0) === 0);
