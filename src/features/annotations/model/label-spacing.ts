// Labels shrink less than cells do, so on a small canvas they would cover each other. This moves them apart.
import type { Label } from '../../../life/annotations.ts';
import type { Camera } from '../../../life/geometry/camera.ts';
import {
  centreOf,
  contains,
  overlap,
  rectAround,
  type Point,
  type Rect,
  type Size,
} from '../../../life/geometry/geometry.ts';
import { EDGE_PX, layOut, canvasPositionOf, type LabelLayout, type Measure } from './mark-layout.ts';

const GAP_PX = 2;
/** The search for free places is made for every frame, and grows with the cube of their number. */
const MOST_LABELS_MOVED = 60;
/** Labels mostly lie around their subject, so a move towards their middle counts as this much farther. */
const INWARD_COST = 3;
const BOUNDLESS = { width: Infinity, height: Infinity };

export interface PlacedLabel extends LabelLayout {
  readonly label: Label;
  /** `moved` is away from its own place, and `crowded out` has found none. */
  readonly fit: 'in place' | 'moved' | 'crowded out';
}

/** A script may stack labels on purpose, as for a shadow. Those overlap at their own zoom too. */
function areStacked(a: Label, b: Label, camera: Camera, measure: Measure): boolean {
  if (!a.zoom || !b.zoom) return false;
  const scale = Math.max(a.zoom, b.zoom);
  // No edge of a canvas may push them, so both lie outside this one.
  const away = { ...camera, x: a.x + 1e6, y: a.y + 1e6, scale };
  return overlap(layOut(a, away, BOUNDLESS, measure).rect, layOut(b, away, BOUNDLESS, measure).rect);
}

/** The nearest place on the canvas that covers nothing `taken`. */
function nearestFreePlace(own: Rect, taken: readonly Rect[], stage: Size, middle: Point): Rect | undefined {
  const { width, height } = own;
  const lastX = stage.width - width - EDGE_PX;
  const lastY = stage.height - height - EDGE_PX;
  const beside = taken.filter((rect) => overlap(rect, own));
  const xs = [EDGE_PX, lastX, ...beside.flatMap((rect) => [rect.x - width - GAP_PX, rect.x + rect.width + GAP_PX])];
  const ys = taken.flatMap((rect) => [rect.y - height - GAP_PX, rect.y + rect.height + GAP_PX]);
  const inward = { x: middle.x - own.x - width / 2, y: middle.y - own.y - height / 2 };
  let nearest: Rect | undefined;
  let leastDistance = Infinity;
  for (const x of [own.x, ...xs.filter((each) => each >= EDGE_PX && each <= lastX)]) {
    for (const y of [own.y, ...ys.filter((each) => each >= EDGE_PX && each <= lastY)]) {
      const isInward = (x - own.x) * inward.x + (y - own.y) * inward.y > 0;
      const distance = Math.hypot(x - own.x, y - own.y) * (isInward ? INWARD_COST : 1);
      const place = { x, y, width, height };
      if (distance >= leastDistance || taken.some((rect) => overlap(rect, place))) continue;
      nearest = place;
      leastDistance = distance;
    }
  }
  return nearest;
}

function spaced(labels: readonly Label[], camera: Camera, stage: Size, measure: Measure, tight: boolean) {
  const canvas = { x: 0, y: 0, ...stage };
  const placed = labels.map((label): PlacedLabel => ({
    label,
    fit: 'in place',
    ...layOut(label, camera, stage, measure, tight),
  }));
  const staying: PlacedLabel[] = [];
  const covering: number[] = [];
  for (const [i, each] of placed.entries()) {
    if (!overlap(each.rect, canvas)) continue;
    const covers = (other: PlacedLabel) =>
      overlap(each.rect, other.rect) && !areStacked(each.label, other.label, camera, measure);
    if (staying.some(covers)) covering.push(i);
    else staying.push(each);
  }
  const taken = staying.map(({ rect }) => rect);
  const middle = centreOf(rectAround(labels.map((label) => canvasPositionOf(camera, label))));
  for (const [count, i] of covering.entries()) {
    const own = placed[i];
    const mayMove = staying.length + count < MOST_LABELS_MOVED && contains(canvas, canvasPositionOf(camera, own.label));
    const rect = mayMove ? nearestFreePlace(own.rect, taken, stage, middle) : undefined;
    placed[i] = rect ? { ...own, rect, fit: 'moved' } : { ...own, fit: 'crowded out' };
    if (rect) taken.push(rect);
  }
  return placed;
}

/** Where each label goes, in their order. Earlier ones keep their places. If some find no room, all get the least font. */
export function placeLabels(labels: readonly Label[], camera: Camera, stage: Size, measure: Measure): PlacedLabel[] {
  const usual = spaced(labels, camera, stage, measure, false);
  const lacksRoom = ({ fit, label }: PlacedLabel) =>
    fit === 'crowded out' && contains({ x: 0, y: 0, ...stage }, canvasPositionOf(camera, label));
  return usual.some(lacksRoom) ? spaced(labels, camera, stage, measure, true) : usual;
}
