import * as v from 'valibot';

const place = v.pipe(v.number(), v.minValue(-1e80), v.maxValue(1e80));
const positive = v.optional(v.pipe(place, v.minValue(1e-80)));
const count = v.optional(v.pipe(place, v.integer(), v.minValue(1)));
const flag = v.optional(v.boolean());
const POINT = { x: place, y: place };
const Point = v.object(POINT);
const during = v.optional(v.object({ from: place, to: place, fade: place }));
const LOOK = { colour: v.optional(v.string()), zoom: positive, fixed: flag, during };
const POSE = { x: v.optional(place), y: v.optional(place), zoom: positive, speed: positive, step: count };

export const MarkSchema = v.variant('kind', [
  v.object({ kind: v.literal('label'), ...POINT, text: v.string(), hasVariables: flag, ...LOOK }),
  v.object({ kind: v.literal('arrow'), from: Point, to: Point, ...LOOK }),
  v.object({ kind: v.literal('box'), ...POINT, width: place, height: place, ...LOOK }),
  v.object({ kind: v.literal('line'), points: v.pipe(v.array(Point), v.minLength(2)), ...LOOK }),
]);

export const StoredAnnotations = v.object({
  ...POSE,
  marks: v.optional(v.array(MarkSchema)),
  autoplay: flag,
  follow: flag,
  grid: flag,
  loop: count,
  start: count,
  stop: count,
  track: v.optional(v.object({ dx: place, dy: place, from: place })),
  waypoints: v.optional(
    v.array(v.object({ ...POSE, generation: v.pipe(place, v.integer()), seconds: positive, follow: flag })),
  ),
});
