// The few patterns that are part of the first load, and the `Stamp` type that all patterns are placed as.
import { decodeStrips } from '../../formats/text/strips.ts';
import { toRect, type Size } from '../../life/geometry/geometry.ts';
import { boundsOf } from '../../life/pattern/measure.ts';
import type { Pattern } from '../../life/pattern/pattern.ts';
import { mapStates, stateConverter } from '../../life/pattern/states.ts';
import type { Rule } from '../../life/rules/rule.ts';

/** Cells ready to be placed, in a frame whose corner is (0, 0). */
export interface Stamp {
  readonly name: string;
  readonly cells: Pattern;
  readonly size: Size;
  /** The area that the pattern needs to run as it should, if that is more than its size. */
  readonly reach?: Size;
  /** The family of rules that gives any states above 1 their meaning. */
  readonly family?: Rule['family'];
}

/** A stamp's cells, each in the nearest state that a rule has. */
export const cellsUnderRule = ({ cells, family }: Stamp, rule: Rule): Pattern =>
  family ? mapStates(cells, stateConverter({ family }, rule)) : cells;

/**
 * The picker's patterns in its order, then three more for the welcome pattern. `strips` is the cells in the extended
 * Wechsler format of apgcodes. The Library has all other patterns.
 */
const BASICS = [
  { name: 'Block', category: 'Still lifes', strips: '33' },
  { name: 'Beehive', category: 'Still lifes', strips: '2552' },
  { name: 'Loaf', category: 'Still lifes', strips: '2596' },
  { name: 'Blinker', category: 'Oscillators', strips: '111' },
  { name: 'Toad', category: 'Oscillators', strips: '2331' },
  { name: 'Beacon', category: 'Oscillators', strips: '33cc' },
  { name: 'Pulsar', category: 'Oscillators', strips: 's0111s0s1110szo0555o0o5550oz1044410144401' },
  { name: 'Pentadecathlon', category: 'Oscillators', strips: '2252222522' },
  { name: 'Glider', category: 'Spaceships', strips: '456' },
  { name: 'Lightweight spaceship', category: 'Spaceships', strips: 'e9885' },
  { name: 'Gosper glider gun', category: 'Guns', strips: 'ggy4g84408gxss203y5ccz11y434881431y0103' },
  { name: 'R-pentomino', category: 'Methuselahs', strips: '271' },
  { name: 'Acorn', category: 'Methuselahs', strips: '4502444' },
  { name: 'Eater 1', category: 'Still lifes', strips: '31e8' },
  { name: 'Queen bee shuttle', category: 'Oscillators', strips: 'oox8k2s3y6oozy3103' },
  { name: 'Copperhead', category: 'Spaceships', strips: '667701puwooz33770443' },
];

/** The patterns of the picker. The keys 1 to 9 choose the first nine. */
export const PICKER = BASICS.slice(0, 13);

export const stripsOf = (wanted: string): string => BASICS.find(({ name }) => name === wanted)?.strips ?? '';

export function stampOf({
  name,
  strips,
  animation,
}: {
  name: string;
  strips: string;
  animation?: { area: Size };
}): Stamp {
  const cells = decodeStrips(strips);
  const box = boundsOf(cells);
  const { width, height } = box ? toRect(box) : { width: 1, height: 1 };
  return { name, cells, size: { width, height }, reach: animation?.area };
}

export const stampNamed = (name: string): Stamp => stampOf({ name, strips: stripsOf(name) });
