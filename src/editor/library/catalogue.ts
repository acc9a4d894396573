import { decodeStrips } from '../../formats/text/apgcode.ts';
import { toRect, type Size } from '../../life/geometry/geometry.ts';
import { boundsOf } from '../../life/pattern/measure.ts';
import type { Pattern } from '../../life/pattern/pattern.ts';
import { LIBRARY, type Entry } from './entries.ts';

/** Cells ready to be placed, in a frame whose corner is (0, 0). */
export interface Stamp {
  readonly name: string;
  readonly cells: Pattern;
  readonly size: Size;
}

/** The picker's patterns, in its order. The keys 1 to 9 choose the first nine. */
const PICKER_NAMES = [
  'Block',
  'Beehive',
  'Loaf',
  'Blinker',
  'Toad',
  'Beacon',
  'Pulsar',
  'Pentadecathlon',
  'Glider',
  'Lightweight spaceship',
  'Gosper glider gun',
  'R-pentomino',
  'Acorn',
];

export const PICKER: readonly Entry[] = PICKER_NAMES.flatMap((name) => LIBRARY.filter((entry) => entry.name === name));

export function stampOf({ name, strips }: Pick<Entry, 'name' | 'strips'>): Stamp {
  const cells = decodeStrips(strips);
  const box = boundsOf(cells);
  const { width, height } = box ? toRect(box) : { width: 1, height: 1 };
  return { name, cells, size: { width, height } };
}

export const stampNamed = (name: string): Stamp => stampOf(LIBRARY.find((entry) => entry.name === name) ?? LIBRARY[0]);

export const factsOf = ({ category, period, speed, lifespan, found }: Entry): string =>
  [
    category === 'Still lifes' && 'Period 1',
    period && `Period ${period}`,
    speed && `speed ${speed}`,
    lifespan && `Lasts ${lifespan.toLocaleString('en-US')} generations`,
    category === 'Growers' && 'Grows for ever',
    found,
  ]
    .filter(Boolean)
    .join(' · ');
