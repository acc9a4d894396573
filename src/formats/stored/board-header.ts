// The schemas that validate the JSON header of a saved board. Its field names are stored, and must not change.
import * as v from 'valibot';
import type { Size } from '../../life/geometry/geometry.ts';
import { LEAF_LEVEL, MAX_LEVEL } from '../../life/pattern/pattern.ts';
import { MAX_BOARD_SIDE } from '../../life/topology/board.ts';
import { StoredAnnotations } from './annotations.ts';

export const LAYOUT_KINDS = ['fit', 'classic', 'infinite', 'custom'] as const;
export type LayoutKind = (typeof LAYOUT_KINDS)[number];

/** Which kind of the editor's boards a scene is on, and the cell size from which a Fit board's size was worked out. */
export interface Layout {
  readonly kind: LayoutKind;
  readonly cellPx: number;
}

/** The cell in the middle of the view, and the CSS pixels that one cell spans. */
export interface Viewpoint {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
  /** The size of the canvas that showed this view. Version 1 has none. */
  readonly canvas?: Size;
}

const between = (low: number, high: number) => v.pipe(v.number(), v.minValue(low), v.maxValue(high));
export const integerBetween = (low: number, high: number) => v.pipe(between(low, high), v.integer());
const digits = (shape: RegExp) =>
  v.pipe(
    v.string(),
    v.maxLength(100),
    v.regex(shape),
    v.transform((text) => BigInt(text)),
  );

export const ViewpointSchema = v.object({
  x: between(-1e80, 1e80),
  y: between(-1e80, 1e80),
  scale: between(1e-80, 1e4),
  canvas: v.optional(v.object({ width: between(0, 1e6), height: between(0, 1e6) })),
});

const SIZE = { width: integerBetween(1, MAX_BOARD_SIDE), height: integerBetween(1, MAX_BOARD_SIDE) };
const LAYOUT = { kind: v.picklist(LAYOUT_KINDS), cellPx: integerBetween(4, 32) };
export const FitGridSchema = v.object({ size: v.object(SIZE), cellPx: LAYOUT.cellPx });

const LABELS = { name: v.string(), comments: v.array(v.string()), viewpoint: v.nullable(ViewpointSchema) };
const axis = v.picklist(['x', 'y']);
const Twist = v.union([
  v.object({ kind: v.picklist(['shift', 'klein']), axis, by: integerBetween(0, MAX_BOARD_SIDE) }),
  v.object({ kind: v.picklist(['cross', 'sphere']) }),
]);
const BOARD_SETUP = {
  rule: v.string(),
  board: v.variant('kind', [
    v.object({ kind: v.literal('plane'), strip: v.optional(v.object({ axis, size: SIZE.width, wrap: v.boolean() })) }),
    v.object({ kind: v.literal('bounded'), ...SIZE, wrap: v.boolean(), twist: v.optional(Twist) }),
  ]),
  layout: v.object(LAYOUT),
};
export const BoardSetupSchema = v.object({ ...BOARD_SETUP, ruleFile: v.optional(v.string()) });

const STATE = {
  ...BOARD_SETUP,
  /** An index into the header's `ruleFiles`. */
  ruleFile: v.optional(v.number()),
  generation: digits(/^\d+$/),
  level: integerBetween(LEAF_LEVEL, MAX_LEVEL + 8),
  x: digits(/^-?\d+$/),
  y: digits(/^-?\d+$/),
};

/**
 * The features that a board needs. This is read first and alone, since a header that needs an unknown feature may also
 * hold fields of unknown shape.
 */
export const RequiredFeatures = v.object({ needs: v.optional(v.array(v.string()), []) });

export const Header = v.object({
  ...LABELS,
  ownSize: v.boolean(),
  // Annotations that cannot be read are dropped, so that the cells still open.
  annotations: v.fallback(v.optional(StoredAnnotations), undefined),
  ruleFiles: v.optional(v.array(v.string())),
  now: v.object(STATE),
  edits: v.pipe(
    v.array(v.object({ ...STATE, startsRun: v.boolean(), gapFrom: v.optional(digits(/^\d+$/)) })),
    v.maxLength(1024),
  ),
  last: digits(/^\d+$/),
});

export const HeaderOfVersion1 = v.pipe(
  v.object({ ...LABELS, ...STATE, layout: v.object({ ...LAYOUT, ownSize: v.optional(v.boolean(), false) }) }),
  v.transform(
    ({ name, comments, viewpoint, layout: { ownSize, ...layout }, ...state }): v.InferOutput<typeof Header> => ({
      name,
      comments,
      viewpoint,
      ownSize,
      now: { ...state, layout },
      edits: [],
      last: state.generation,
    }),
  ),
);
