import { PatternError } from '../../life/errors.ts';
import type { Orientation } from '../symmetries.ts';

interface SymmetryDefinition {
  readonly about: string;
  /** These maps, applied again and again, give all the images of a cell. */
  readonly maps: readonly Orientation[];
  /** What apgsearch uses in place of `maps` for a seed that starts with `l_`. */
  readonly lifelibMaps?: readonly Orientation[];
  /** Whether only the cells on and above the diagonal are taken from the seed. */
  readonly isHalf?: true;
}

// An axis or a centre lies on a cell, or with `between` on the line between two.
const on = 0;
const between = -1;
const halfTurn =
  (dx: number, dy: number): Orientation =>
  ({ x, y }) => ({ x: dx - x, y: dy - y });
const quarterTurn =
  (dy: number): Orientation =>
  ({ x, y }) => ({ x: y, y: dy - x });
const flipX =
  (dx: number): Orientation =>
  ({ x, y }) => ({ x: dx - x, y });
const flipY =
  (dy: number): Orientation =>
  ({ x, y }) => ({ x, y: dy - y });
const diagonal: Orientation = ({ x, y }) => ({ x: y, y: x });

const DEFINITIONS = {
  C1: { about: 'None', maps: [] },
  C2_1: { about: 'Half turn about a cell', maps: [halfTurn(on, on)] },
  C2_2: { about: 'Half turn about a side', maps: [halfTurn(on, between)], lifelibMaps: [halfTurn(between, on)] },
  C2_4: { about: 'Half turn about a corner', maps: [halfTurn(between, between)] },
  C4_1: { about: 'Quarter turn about a cell', maps: [quarterTurn(on)] },
  C4_4: { about: 'Quarter turn about a corner', maps: [quarterTurn(between)] },
  'D2_+1': { about: 'Mirror on a row', maps: [flipY(on)] },
  'D2_+2': { about: 'Mirror between rows', maps: [flipY(between)] },
  D2_x: { about: 'Diagonal mirror', maps: [diagonal], isHalf: true },
  'D4_+1': { about: 'Two mirrors on a cell', maps: [flipY(on), flipX(on)] },
  'D4_+2': { about: 'Two mirrors on a side', maps: [flipY(on), flipX(between)] },
  'D4_+4': { about: 'Two mirrors on a corner', maps: [flipY(between), flipX(between)] },
  D8_1: { about: 'Four mirrors on a cell', maps: [diagonal, quarterTurn(on)], isHalf: true },
  D8_4: { about: 'Four mirrors on a corner', maps: [diagonal, quarterTurn(between)], isHalf: true },
} satisfies Record<string, SymmetryDefinition>;

export type Symmetry = keyof typeof DEFINITIONS;

/** The symmetries, by the names that apgsearch gives them. */
export const SYMMETRIES: Readonly<Record<Symmetry, SymmetryDefinition>> = DEFINITIONS;
export const SYMMETRY_NAMES = Object.keys(SYMMETRIES) as Symmetry[];

/** Finds a symmetry by its name in any letter case. Throws a `PatternError` if there is none. */
export function symmetryCalled(name: string): Symmetry {
  const symmetry = SYMMETRY_NAMES.find((known) => known.toLowerCase() === name.trim().toLowerCase());
  if (!symmetry) throw new PatternError(`There is no symmetry "${name}". Choose one of ${SYMMETRY_NAMES.join(', ')}.`);
  return symmetry;
}
