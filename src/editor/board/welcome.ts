import type { LayoutKind } from '../../formats/stored/board-header.ts';
import { centredOn, centreOf, intersect, type Point, type Size } from '../../life/geometry/geometry.ts';
import { union } from '../../life/pattern/combine.ts';
import { EMPTY, translate, type Pattern } from '../../life/pattern/pattern.ts';
import { boardRect, type Board } from '../../life/topology/board.ts';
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

/** The first thing that a visitor sees, on as much of a board as a `view` of so many cells shows. */
export function welcomePattern(kind: LayoutKind, board: Board, view: Size): { cells: Pattern; middle: Point } {
  const whole = board.kind === 'plane' ? { x: 0, y: 0, ...view } : boardRect(board);
  const middle = centreOf(whole);
  const area = kind === 'custom' ? intersect(whole, centredOn(middle, view)) : whole;
  const placings: Placing[] = kind === 'classic' ? [['Blinker', middle.x, middle.y]] : arrangement(area);
  const cells = placings.reduce((all, [name, x, y]) => {
    const stamp = stampNamed(name);
    const corner = centredOn({ x: area.x + Math.floor(x), y: area.y + Math.floor(y) }, stamp.size);
    return union(all, translate(stamp.cells, corner.x, corner.y));
  }, EMPTY);
  return { cells, middle };
}
