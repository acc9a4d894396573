// Moves overlapping labels apart. Labels shrink less than cells do, so on a small canvas they would cover each other.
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
/** The search for free positions runs on every frame, and its cost grows with the cube of the number of labels. */
const MOST_LABELS_MOVED = 60;
/** Labels mostly lie around their subject, so a move towards their middle counts as this much farther. */
const INWARD_COST = 3;
const INFINITE_CANVAS = { width: Infinity, height: Infinity };

export interface PlacedLabel extends LabelLayout {
  readonly label: Label;
  /**
   * A `moved` label lies away from its own position. A `crowded out` label overlaps another and has found no free
   * position.
   */
  readonly fit: 'in place' | 'moved' | 'crowded out';
}

/**
 * Whether a script has stacked two labels on purpose, as for a shadow. Such labels overlap even at the zoom that they
 * were made for.
 */
function areStacked(a: Label, b: Label, camera: Camera, measure: Measure): boolean {
  if (!a.zoom || !b.zoom) return false;
  const scale = Math.max(a.zoom, b.zoom);
  // This camera is far from both labels, since `layOut` would push a label that is in view away from the canvas's
  // edges.
  const away = { ...camera, x: a.x + 1e6, y: a.y + 1e6, scale };
  return overlap(layOut(a, away, INFINITE_CANVAS, measure).rect, layOut(b, away, INFINITE_CANVAS, measure).rect);
}

/** The nearest position on the canvas at which a label overlaps nothing that is `taken`. */
function nearestFreePlace(wanted: Rect, taken: readonly Rect[], stage: Size, middle: Point): Rect | undefined {
  const { width, height } = wanted;
  const lastX = stage.width - width - EDGE_PX;
  const lastY = stage.height - height - EDGE_PX;
  const beside = taken.filter((rect) => overlap(rect, wanted));
  const xs = [EDGE_PX, lastX, ...beside.flatMap((rect) => [rect.x - width - GAP_PX, rect.x + rect.width + GAP_PX])];
  const ys = taken.flatMap((rect) => [rect.y - height - GAP_PX, rect.y + rect.height + GAP_PX]);
  const inward = { x: middle.x - wanted.x - width / 2, y: middle.y - wanted.y - height / 2 };
  let nearest: Rect | undefined;
  let leastDistance = Infinity;
  for (const x of [wanted.x, ...xs.filter((each) => each >= EDGE_PX && each <= lastX)]) {
    for (const y of [wanted.y, ...ys.filter((each) => each >= EDGE_PX && each <= lastY)]) {
      const isInward = (x - wanted.x) * inward.x + (y - wanted.y) * inward.y > 0;
      const distance = Math.hypot(x - wanted.x, y - wanted.y) * (isInward ? INWARD_COST : 1);
      const place = { x, y, width, height };
      if (distance >= leastDistance || taken.some((rect) => overlap(rect, place))) continue;
      nearest = place;
      leastDistance = distance;
    }
  }
  return nearest;
}

function spaceOut(labels: readonly Label[], camera: Camera, stage: Size, measure: Measure, tight: boolean) {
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
    const wanted = placed[i];
    const mayMove =
      staying.length + count < MOST_LABELS_MOVED && contains(canvas, canvasPositionOf(camera, wanted.label));
    const rect = mayMove ? nearestFreePlace(wanted.rect, taken, stage, middle) : undefined;
    placed[i] = rect ? { ...wanted, rect, fit: 'moved' } : { ...wanted, fit: 'crowded out' };
    if (rect) taken.push(rect);
  }
  return placed;
}

/**
 * Lays out the labels, in their order. Of two that overlap, the earlier keeps its position. If some find no free
 * position, all are laid out again in the smallest font.
 */
export function placeLabels(labels: readonly Label[], camera: Camera, stage: Size, measure: Measure): PlacedLabel[] {
  const usual = spaceOut(labels, camera, stage, measure, false);
  const isCrowdedOut = ({ fit, label }: PlacedLabel) =>
    fit === 'crowded out' && contains({ x: 0, y: 0, ...stage }, canvasPositionOf(camera, label));
  return usual.some(isCrowdedOut) ? spaceOut(labels, camera, stage, measure, true) : usual;
}
