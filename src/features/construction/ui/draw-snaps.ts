// Draws the places that the armed stamp snaps to, and where the stream goes from each.
import { middleAt } from '../../../analysis/forecast/placed.ts';
import type { ReactionOutput } from '../../../analysis/forecast/reactions.ts';
import type { Painter } from '../../../canvas/painter.ts';
import { css } from '../../../canvas/theme.ts';
import type { Ghost } from '../../../editor/state/armed-stamp.ts';
import type { UiState } from '../../../editor/state/ui-state.ts';
import { clamp } from '../../../life/bits.ts';
import { toStage, type Camera } from '../../../life/geometry/camera.ts';
import { rectAround, type Point } from '../../../life/geometry/geometry.ts';
import { portionsOf } from '../../../life/topology/board.ts';
import { isSnap, type Snap } from '../model/snaps.ts';

/** The lengths of the arrow from the snap that the stamp is at, and of the small ones from the others. */
const ARROW_CELLS = 14;
const LEAST_ARROW_PX = 60;
const SMALL_ARROW_PX = 18;
/** Small arrows are at least this far apart, since a place at every cell would hatch the board. */
const SMALL_ARROW_GAP_PX = 36;
const BARB_ANGLE = 0.5;

const onStage = (camera: Camera, { x, y }: Point): Point =>
  toStage(camera, { x: x + 0.5, y: y + 0.5, width: 0, height: 0 });

const outputsOf = ({ action }: Snap) => ('reaction' in action ? action.reaction.outputs : []);

/** Adds to the path an arrow from a point on the stage, in the direction that a ship flies. */
function traceArrow({ context, camera }: Painter, from: Point, { ship }: ReactionOutput, lengthPx: number): void {
  const origin = onStage(camera, { x: 0, y: 0 });
  const ahead = onStage(camera, { x: ship.behaviour.dx, y: ship.behaviour.dy });
  const angle = Math.atan2(ahead.y - origin.y, ahead.x - origin.x);
  const tip = { x: from.x + lengthPx * Math.cos(angle), y: from.y + lengthPx * Math.sin(angle) };
  const barbPx = Math.min(10, lengthPx / 3);
  context.moveTo(from.x, from.y);
  context.lineTo(tip.x, tip.y);
  for (const barb of [angle - BARB_ANGLE, angle + BARB_ANGLE]) {
    context.moveTo(tip.x, tip.y);
    context.lineTo(tip.x - barbPx * Math.cos(barb), tip.y - barbPx * Math.sin(barb));
  }
}

function drawPlaces(painter: Painter, snaps: readonly Snap[]): void {
  const { context, camera } = painter;
  const radius = clamp(camera.scale / 6, 1.5, 4);
  const marks = snaps
    .filter(({ isSpare, action }) => !isSpare && 'reaction' in action)
    .map((snap) => ({ snap, at: onStage(camera, snap.middle) }))
    .sort((a, b) => a.at.x - b.at.x || a.at.y - b.at.y);
  context.beginPath();
  for (const { at } of marks) {
    context.moveTo(at.x + radius, at.y);
    context.arc(at.x, at.y, radius, 0, 2 * Math.PI);
  }
  context.fill();
  const lastArrows = new Map<string, Point>();
  context.beginPath();
  for (const { snap, at } of marks) {
    const last = lastArrows.get(snap.way);
    if (last && Math.hypot(at.x - last.x, at.y - last.y) < SMALL_ARROW_GAP_PX) continue;
    lastArrows.set(snap.way, at);
    for (const output of outputsOf(snap)) traceArrow(painter, at, output, SMALL_ARROW_PX);
  }
  context.stroke();
}

export function drawSnaps(painter: Painter, { playing, info }: UiState, snaps: readonly Snap[], ghost: Ghost): void {
  const { context, camera, theme } = painter;
  context.fillStyle = css(theme.future, 0.7);
  context.strokeStyle = css(theme.future, 0.7);
  context.lineWidth = 1;
  drawPlaces(painter, snaps);
  if (!isSnap(ghost)) return;
  context.strokeStyle = css(theme.future);
  context.lineWidth = 2;
  context.beginPath();
  for (const output of outputsOf(ghost)) {
    const from = onStage(camera, middleAt(output.ship, output.clearAge));
    traceArrow(painter, from, output, Math.max(LEAST_ARROW_PX, ARROW_CELLS * camera.scale));
  }
  // The ships that will be removed are crossed out. On a running board they are no longer there.
  const removed = playing ? [] : ghost.fit.shipsInTheWay.flatMap((ship) => portionsOf(rectAround(ship), info.board));
  for (const { rect } of removed) {
    const { x, y, width, height } = painter.place(rect);
    context.moveTo(x, y);
    context.lineTo(x + width, y + height);
    context.moveTo(x + width, y);
    context.lineTo(x, y + height);
  }
  context.stroke();
}
