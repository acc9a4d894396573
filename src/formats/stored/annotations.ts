// The schemas that validate stored annotations. `life/annotations.ts` says what the fields mean.
import * as v from 'valibot';

const coordinate = v.pipe(v.number(), v.minValue(-1e80), v.maxValue(1e80));
const positive = v.optional(v.pipe(coordinate, v.minValue(1e-80)));
const count = v.optional(v.pipe(coordinate, v.integer(), v.minValue(1)));
const flag = v.optional(v.boolean());
const POINT = { x: coordinate, y: coordinate };
const Point = v.object(POINT);
const during = v.optional(v.object({ from: coordinate, to: coordinate, fade: coordinate }));
const STYLE = { colour: v.optional(v.string()), zoom: positive, fixed: flag, during };
const canvasSide = v.pipe(v.number(), v.minValue(1), v.maxValue(1e15));
const POSE = { x: v.optional(coordinate), y: v.optional(coordinate), zoom: positive, speed: positive, step: count };

export const MarkSchema = v.variant('kind', [
  v.object({ kind: v.literal('label'), ...POINT, text: v.string(), hasVariables: flag, ...STYLE }),
  v.object({ kind: v.literal('arrow'), from: Point, to: Point, ...STYLE }),
  v.object({ kind: v.literal('box'), ...POINT, width: coordinate, height: coordinate, ...STYLE }),
  v.object({ kind: v.literal('line'), points: v.pipe(v.array(Point), v.minLength(2)), ...STYLE }),
]);

export const StoredAnnotations = v.object({
  ...POSE,
  marks: v.optional(v.array(MarkSchema)),
  autoplay: flag,
  follow: flag,
  grid: flag,
  greeting: flag,
  canvas: v.optional(v.object({ width: canvasSide, height: canvasSide })),
  loop: count,
  start: count,
  stop: count,
  track: v.optional(v.object({ dx: coordinate, dy: coordinate, from: coordinate })),
  waypoints: v.optional(
    v.array(v.object({ ...POSE, generation: v.pipe(coordinate, v.integer()), seconds: positive, follow: flag })),
  ),
});
