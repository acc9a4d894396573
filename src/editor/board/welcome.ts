import type { LayoutKind } from '../../formats/stored/saved-board.ts';
import { centredOn, type Size } from '../../life/geometry/geometry.ts';
import { union } from '../../life/pattern/combine.ts';
import { EMPTY, translate, type Pattern } from '../../life/pattern/pattern.ts';
import { stampNamed } from '../library/catalogue.ts';

type Placing = [name: string, centreX: number, centreY: number];

/** The most inviting things that fit whole. The oscillators stand clear of the gun's line of fire. */
function arrangement({ width, height }: Size): Placing[] {
  if (width >= 43 && height >= 22) {
    const placings: Placing[] = [['Gosper glider gun', 22, 8]];
    // An eater on the gliders' diagonal stops them from wrapping round and wrecking everything.
    const along = Math.min(width - 43, height - 28);
    if (along >= 0) placings.push(['Eater 1', 36 + along, 22 + along]);
    if (width >= 70) placings.push(['Pulsar', width - 15, 13]);
    if (height >= 44) placings.push(['Pentadecathlon', 14, height - 13]);
    return placings;
  }
  if (width >= 19 && height >= 30)
    return [
      ['Pulsar', width / 2, height / 2 - 6],
      ['Pentadecathlon', width / 2, height / 2 + 10],
    ];
  return [[width >= 17 && height >= 17 ? 'Pulsar' : 'Glider', width / 2, height / 2]];
}

/** The first thing that a visitor sees, in a view of `size` cells whose corner is (0, 0). */
export function welcomePattern(kind: LayoutKind, size: Size): Pattern {
  const placings: Placing[] = kind === 'classic' ? [['Blinker', size.width / 2, size.height / 2]] : arrangement(size);
  return placings.reduce((cells, [name, x, y]) => {
    const stamp = stampNamed(name);
    const corner = centredOn({ x: Math.floor(x), y: Math.floor(y) }, stamp.size);
    return union(cells, translate(stamp.cells, corner.x, corner.y));
  }, EMPTY);
}
