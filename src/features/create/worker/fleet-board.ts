// Puts a fleet on a wrapped board, with a camera that starts among the leading ships and draws back to show all of it.
import { FLEET_PITCH } from '../../../analysis/construct/construct.ts';
import { rectAround, type Point } from '../../../life/geometry/geometry.ts';
import { translate } from '../../../life/pattern/pattern.ts';
import type { Scene } from '../../../life/scene.ts';
import { boardRect } from '../../../life/topology/board.ts';
import { fleetGapDots, type GreetingRequest } from '../model/greeting.ts';
import { framingOf, TICKS_A_SECOND, zoomToShow } from './framing.ts';

const GENERATIONS_A_CELL = 2;
const MARGIN_DOTS = 4;
const OPENING_VIEW_CELLS = 56;
/** The camera starts this far ahead of the leading ship, so that too little of the message shows to read. */
const AHEAD_CELLS = 16;
const OPENING_SPEED = 12;
const BOARD_MARGIN_CELLS = 3;

export function fleetOnTorus(fleet: Scene, { dots, seconds, rightToLeft }: GreetingRequest): Scene {
  const size = rectAround(dots);
  const gapDots = fleetGapDots(size);
  const width = (size.width + gapDots) * FLEET_PITCH;
  const height = (size.height + 2 * MARGIN_DOTS) * FLEET_PITCH;
  const board = { kind: 'bounded', width, height, wrap: true } as const;
  // The fleet starts at the far edge, so that it is whole when the camera has drawn back.
  const corner = { x: rightToLeft ? 0 : gapDots * FLEET_PITCH, y: MARGIN_DOTS * FLEET_PITCH };

  const isAhead = (a: Point, b: Point) => (rightToLeft ? a.x > b.x : a.x < b.x);
  const leader = dots.reduce((best, dot) => (isAhead(dot, best) ? dot : best));
  const { canvas, whole } = framingOf(boardRect(board), BOARD_MARGIN_CELLS);
  const rate = (width * GENERATIONS_A_CELL) / seconds;
  const step = Math.ceil(rate / TICKS_A_SECOND);
  const speed = Math.max(1, Math.round(rate / step));
  const centredAt = Math.round((gapDots * FLEET_PITCH * GENERATIONS_A_CELL) / 2);
  const annotations = {
    x: corner.x + leader.x * FLEET_PITCH + (rightToLeft ? AHEAD_CELLS + FLEET_PITCH : -AHEAD_CELLS),
    y: corner.y + leader.y * FLEET_PITCH,
    zoom: Math.max(whole.zoom, zoomToShow(OPENING_VIEW_CELLS, canvas)),
    speed: Math.min(speed, OPENING_SPEED),
    canvas,
    waypoints: [{ generation: centredAt, ...whole, speed, step }],
  };
  return { ...fleet, cells: translate(fleet.cells, corner.x, corner.y), board, annotations };
}
