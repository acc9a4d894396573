import fc from 'fast-check';

// Rule files read and matched in the plainest way, sharing nothing with the product. It expects tidy, valid text.

type StateAt = (dx: number, dy: number) => number;

const COMPASS = {
  C: [0, 0],
  N: [0, -1],
  NE: [1, -1],
  E: [1, 0],
  SE: [1, 1],
  S: [0, 1],
  SW: [-1, 1],
  W: [-1, 0],
  NW: [-1, -1],
};
const RINGS = {
  Moore: ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'],
  vonNeumann: ['N', 'E', 'S', 'W'],
  hexagonal: ['N', 'E', 'SE', 'S', 'W', 'NW'],
  oneDimensional: ['W', 'E'],
};
const SYMMETRIES = {
  Moore: ['rotate4', 'rotate8', 'rotate4reflect', 'rotate8reflect', 'reflect_horizontal'],
  vonNeumann: ['rotate4', 'rotate4reflect', 'reflect_horizontal'],
  hexagonal: ['rotate2', 'rotate3', 'rotate6', 'rotate6reflect'],
  oneDimensional: ['reflect'],
};
/** Every neighbourhood with each of its symmetries. */
export const TABLE_KINDS = Object.entries(SYMMETRIES).flatMap(([neighbourhood, symmetries]) =>
  ['none', ...symmetries, 'permute'].map((symmetry) => [neighbourhood, symmetry]),
);

const look = (stateAt: StateAt, names: string[]) => names.map((name) => stateAt(COMPASS[name][0], COMPASS[name][1]));

/** The ring as each of a symmetry's turns and mirrors shows it. */
function views(ring: number[], symmetry: string): number[][] {
  if (symmetry === 'reflect') return [ring, ring.toReversed()];
  const turns = symmetry.startsWith('rotate') ? Number(symmetry[6]) : 1;
  const all: number[][] = [];
  for (let by = 0; by < ring.length; by += ring.length / turns) {
    const turned = [...ring.slice(by), ...ring.slice(0, by)];
    all.push(turned);
    if (symmetry.includes('reflect')) all.push([turned[0], ...turned.slice(1).toReversed()]);
  }
  return all;
}

/** Whether each cell can have a set of its own, by moving earlier cells along to make room. */
function pairsOff(cells: number[], sets: number[][]): boolean {
  const holders = sets.map(() => -1);
  const seat = (cell: number, tried: Set<number>): boolean =>
    sets.some((set, place) => {
      if (tried.has(place) || !set.includes(cells[cell])) return false;
      tried.add(place);
      if (holders[place] >= 0 && !seat(holders[place], tried)) return false;
      holders[place] = cell;
      return true;
    });
  return cells.every((_, cell) => seat(cell, new Set()));
}

function naiveTable(lines: string[]) {
  const [count, neighbourhood, symmetry] = lines.slice(0, 3).map((line) => line.split(':')[1].trim());
  const variables = new Map<string, number[]>();
  const statesOf = (word: string): number[] =>
    (word.match(/\w+/g) ?? []).flatMap((part) => variables.get(part) ?? [Number(part)]);
  const copies: { centre: number[]; ring: number[][]; result: number }[] = [];
  for (const line of lines.slice(3)) {
    if (line.startsWith('var ')) {
      const [name, set] = line.slice(4).split('=');
      variables.set(name.trim(), statesOf(set));
      continue;
    }
    const words: string[] = line.match(line.includes(',') ? /\{.*?\}|\w+/g : /\d/g) ?? [];
    let versions = [words];
    // The last name to be spelled out changes slowest.
    for (const name of [...variables.keys()].toSorted()) {
      if (words.filter((word) => word === name).length < 2) continue;
      const before = versions;
      versions = statesOf(name).flatMap((state) => before.map((all) => all.map((w) => (w === name ? `${state}` : w))));
    }
    for (const sets of versions.map((version) => version.map(statesOf))) {
      copies.push({ centre: sets[0], ring: sets.slice(1, -1), result: sets[sets.length - 1][0] });
    }
  }
  const next = (stateAt: StateAt): number => {
    const self = stateAt(0, 0);
    const cells = look(stateAt, RINGS[neighbourhood]);
    const seen = views(cells, symmetry);
    const fits = (ring: number[][]) =>
      symmetry === 'permute'
        ? pairsOff(cells, ring)
        : seen.some((view) => view.every((state, place) => ring[place].includes(state)));
    return copies.find(({ centre, ring }) => centre.includes(self) && fits(ring))?.result ?? self;
  };
  return { states: Number(count), next };
}

function naiveTree(lines: string[]) {
  const [states, neighbours] = lines.slice(0, 2).map((line) => Number(line.split('=')[1]));
  const nodes = lines.slice(3).map((line) => line.split(/\s+/).slice(1).map(Number));
  const order = `${neighbours === 8 ? 'NW NE SW SE ' : ''}N W E S C`.split(' ');
  const next = (stateAt: StateAt) => look(stateAt, order).reduce((node, state) => nodes[node][state], nodes.length - 1);
  return { states, next };
}

export function naiveRuleFile(text: string): { states: number; next: (stateAt: StateAt) => number } {
  const section = text.split(/^@/m).find((part) => /^(TABLE|TREE)/.test(part)) ?? '';
  const [kind, ...lines] = section
    .split('\n')
    .map((line) => line.replace(/#.*/, '').trim())
    .filter(Boolean);
  return kind === 'TABLE' ? naiveTable(lines) : naiveTree(lines);
}

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);
const anyStateCount = fc.constantFrom(2, 3, 3, 4, 5, 9);
/** Defined in an order that is not their sorted one. */
const NAMES = ['b', 'a2', 'Z', 'a10'];

export const anyTableFile = (neighbourhood: string, symmetry: string): fc.Arbitrary<string> =>
  anyStateCount.chain((states) => {
    const length = RINGS[neighbourhood].length + 1;
    const state = fc.nat(states - 1).map(String);
    const set = fc
      .shuffledSubarray(upTo(states), { minLength: 1, maxLength: Math.min(states, 3) })
      .map((all) => `{${all.join()}}`);
    // Most cells are left free, so that transitions match often and overlap.
    const free = { weight: length, arbitrary: fc.constant('{any}') };
    const cell = fc.oneof(
      free,
      { weight: 2, arbitrary: state },
      { weight: 3, arbitrary: fc.constantFrom(...NAMES) },
      { weight: 1, arbitrary: set },
    );
    const transition = fc
      .tuple(fc.array(cell, { minLength: length, maxLength: length }), state, fc.constantFrom(...NAMES))
      .map(([cells, result, name]) => [...cells, cells.includes(name) ? name : result].join());
    return fc
      .tuple(fc.tuple(...NAMES.map(() => set)), fc.array(transition, { minLength: 1, maxLength: 6 }))
      .map(([sets, transitions]) =>
        [
          '@RULE Sample',
          '@TABLE',
          `n_states:${states}`,
          `neighborhood:${neighbourhood}`,
          `symmetries:${symmetry}`,
          `var any={${upTo(states).join()}}`,
          ...NAMES.map((name, index) => `var ${name}=${sets[index]}`),
          Array(length + 1)
            .fill(0)
            .join(),
          ...transitions,
          '',
        ].join('\n'),
      );
  });

/** Trees with three nodes at each depth, some of them alike or unused. The first of each depth keeps empty space empty. */
export const anyTreeFile: fc.Arbitrary<string> = fc
  .tuple(anyStateCount, fc.constantFrom(4, 8))
  .chain(([states, neighbours]) => {
    const count = 3 * neighbours + 1;
    const row = fc.array(fc.nat(179), { minLength: states, maxLength: states });
    return fc.array(row, { minLength: count, maxLength: count }).map((rows) => {
      const nodes = rows.map((picks, index) => {
        const depth = Math.floor(index / 3) + 1;
        const chosen = index % 3 ? picks : picks.with(0, 0);
        return [depth, ...chosen.map((pick) => (depth === 1 ? pick % states : 3 * (depth - 2) + (pick % 3)))].join(' ');
      });
      const header = [`num_states=${states}`, `num_neighbors=${neighbours}`, `num_nodes=${count}`];
      return ['@RULE Sample', '@TREE', ...header, ...nodes, ''].join('\n');
    });
  });

/** Small rule files of every kind, under which empty space stays empty. */
export const anyRuleFile: fc.Arbitrary<string> = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(...TABLE_KINDS).chain(([shape, symmetry]) => anyTableFile(shape, symmetry)) },
  { weight: 1, arbitrary: anyTreeFile },
);
