// Builds the welcome pattern for a board of any size, from pieces in frames that are too far apart ever to touch.
import type { LayoutKind } from '../../formats/stored/board-header.ts';
import { clamp } from '../../life/bits.ts';
import { centredOn, centreOf, intersect, sameSize, type Point, type Size } from '../../life/geometry/geometry.ts';
import { patternOf } from '../../life/pattern/builder.ts';
import type { Pattern } from '../../life/pattern/pattern.ts';
import { boardRect, type Board } from '../../life/topology/board.ts';
import { stripsOf } from './catalogue.ts';
import { guns } from './welcome-guns.ts';
import {
  column,
  flipped,
  framed,
  galaxy,
  GAP,
  moved,
  pulsar,
  row,
  transposed,
  tumbler,
  type Piece,
} from './welcome-pieces.ts';

const LIGHTWEIGHT = '4eb76';
const HEAVYWEIGHT = '4eb7776';

/** Rows of spaceships that circle a wrapped board, in both directions and at two speeds. */
function lanes(width: number): Piece[] {
  const shipSpacing = Math.min(width >> 3, 14);
  // With one gap longer than the rest, a convoy looks the same again only after a whole lap.
  const lane = (ship: string, length: number, breadth: number): Piece => {
    const convoy = row([framed(ship, length + shipSpacing, breadth)], width - 2 * GAP);
    return { ...convoy, width, cells: moved(convoy, GAP, 0) };
  };
  const light = lane(LIGHTWEIGHT, 5, 5);
  return [light, flipped(lane(stripsOf('Copperhead'), 12, 10)), lane(HEAVYWEIGHT, 7, 7), flipped(light)];
}

/** Rows of oscillators, for a board on which a spaceship would crash or never come back. */
const oscillatorRows = (width: number): Piece[] =>
  [framed(stripsOf('Queen bee shuttle'), 22, 7), galaxy(), tumbler()].map((piece) => row([piece], width));

/** A row of guns and then rows of spaceships or oscillators, repeated for as long as there is height. */
function bands(width: number, height: number, wraps: boolean): Piece {
  const gap = width > 40 ? GAP + 1 : GAP;
  // Leave two lanes if the guns can stand upright without those rows, and always leave one.
  const gunRows = Math.min(clamp(height - 24, 39, 56), height - 5 - 2 * gap);
  // A pair of guns is about 30 cells wider than twice its height, so a long low board takes several.
  const sets = Math.max(1, Math.floor(width / (2 * gunRows + 30) + 0.8));
  const set = guns(Math.floor(width / sets) - 2 * GAP, gunRows);
  const [first, ...rest] = wraps ? lanes(width) : oscillatorRows(width);
  const lead = set.cells.length > 0 ? [row([set, flipped(set)], width), first] : [first, row([pulsar()], width)];
  return column([...lead, ...rest], width, height, gap);
}

function composition({ width, height }: Size, wraps: boolean): Piece {
  // A phone held sideways is too low for a gun above a lane, so its bands stand side by side.
  const isLow = width > height && height >= 20 && height < 30;
  const piece = isLow ? transposed(bands(height, width, wraps)) : bands(width, height, wraps);
  const side = Math.min(width, height);
  if (piece.cells.length > 0 || side < 3) return piece;
  // The board is too small for any row, so it gets a single object.
  const movingObject = wraps ? 'Glider' : 'Blinker';
  return framed(stripsOf(side < 5 ? 'Block' : movingObject), width, height);
}

/** The pattern that a new visitor sees. On a plane or a Custom board, it covers only a `view` of so many cells. */
export function welcomePattern(kind: LayoutKind, board: Board, view: Size): { cells: Pattern; middle: Point } {
  const whole = board.kind === 'plane' ? { x: 0, y: 0, ...view } : boardRect(board);
  const middle = centreOf(whole);
  const area = kind === 'custom' ? intersect(whole, centredOn(middle, view)) : whole;
  const wraps = board.kind === 'bounded' && board.wrap && sameSize(area, whole);
  const cells =
    kind === 'classic'
      ? moved(framed(stripsOf('Blinker'), 3), middle.x - 1, middle.y - 1)
      : moved(composition(area, wraps), area.x, area.y);
  return { cells: patternOf(cells), middle };
}
