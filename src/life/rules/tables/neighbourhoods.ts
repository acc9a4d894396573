/** Each cell's bit in a rule's 9-bit code. */
const NW = 0;
const N = 1;
const NE = 2;
const W = 3;
const C = 4;
const E = 5;
const SW = 6;
const S = 7;
const SE = 8;

export interface Neighbourhood {
  readonly name: string;
  /** The cells in the order that a transition lists them: the cell itself, then the ring of its neighbours. */
  readonly cells: readonly number[];
  readonly symmetries: readonly string[];
}

export const NEIGHBOURHOODS: readonly Neighbourhood[] = [
  {
    name: 'Moore',
    cells: [C, N, NE, E, SE, S, SW, W, NW],
    symmetries: ['none', 'rotate4', 'rotate8', 'rotate4reflect', 'rotate8reflect', 'reflect_horizontal', 'permute'],
  },
  {
    name: 'vonNeumann',
    cells: [C, N, E, S, W],
    symmetries: ['none', 'rotate4', 'rotate4reflect', 'reflect_horizontal', 'permute'],
  },
  {
    name: 'hexagonal',
    cells: [C, N, E, SE, S, W, NW],
    symmetries: ['none', 'rotate2', 'rotate3', 'rotate6', 'rotate6reflect', 'permute'],
  },
  { name: 'oneDimensional', cells: [C, W, E], symmetries: ['none', 'reflect', 'permute'] },
];

/** The order in which a `@TREE` tests the cells, by its number of neighbours. */
export const TREE_ORDERS: Readonly<Record<number, readonly number[]>> = {
  4: [N, W, E, S, C],
  8: [NW, NE, SW, SE, N, W, E, S, C],
};

/** The ways in which a symmetry rearranges the ring of neighbours, as lists of indices. `permute` gives only one. */
export function arrangementsOf(symmetry: string, ringLength: number): number[][] {
  // In a ring of two, which is W and E, the reflection is the half turn.
  const turns = symmetry === 'reflect' ? 2 : Number(/\d/.exec(symmetry)?.[0] ?? 1);
  const turned = Array.from({ length: turns }, (_, turn) =>
    Array.from({ length: ringLength }, (__, place) => (place + (turn * ringLength) / turns) % ringLength),
  );
  if (ringLength === 2 || !symmetry.includes('reflect')) return turned;
  return turned.flatMap((places) => [places, places.map((place) => (ringLength - place) % ringLength)]);
}
