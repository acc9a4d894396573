// The box, its marks and the finds, as a tab keeps them across a reload.
import * as v from 'valibot';
import { MOST_GENERATIONS, MOST_UNKNOWN_CELLS } from '../../../analysis/solve/solvable.ts';
import { readJson, type TextStore } from '../../../editor/services/services.ts';

const KEY = 'solve.v1';

export const MOST_BOX_SIDE = 200;

/** The symmetries on offer, by the names that a search takes. */
export const SYMMETRY_LABELS = {
  C1: 'Any',
  'D2_+': 'Mirror',
  D2_x: 'Diagonal mirror',
  C2: 'Half turn',
  C4: 'Quarter turn',
  'D4_+': 'Two mirrors',
  D8: 'Four mirrors',
};
export type OfferedSymmetry = keyof typeof SYMMETRY_LABELS;
export const OFFERED_SYMMETRIES = Object.keys(SYMMETRY_LABELS) as OfferedSymmetry[];

const whole = (least: number, most: number) => v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const MOTION = {
  period: whole(1, MOST_GENERATIONS),
  dx: whole(-MOST_GENERATIONS, MOST_GENERATIONS),
  dy: whole(-MOST_GENERATIONS, MOST_GENERATIONS),
};
const Offset = whole(-MOST_UNKNOWN_CELLS, MOST_UNKNOWN_CELLS);

const SearchForm = v.object({
  width: whole(1, MOST_BOX_SIDE),
  height: whole(1, MOST_BOX_SIDE),
  ...MOTION,
  symmetry: v.picklist(OFFERED_SYMMETRIES),
  /** Counted from the box's corner. Marks beyond the box or the period are kept, and play no part. */
  marks: v.array(v.object({ x: Offset, y: Offset, generation: whole(0, MOST_GENERATIONS), alive: v.boolean() })),
});
export type SearchForm = v.InferOutput<typeof SearchForm>;

const SolvedObject = v.object({
  rule: v.string(),
  apgcode: v.string(),
  name: v.optional(v.string()),
  /** The first generation, the way round that it was found, as the strips of an apgcode. */
  strips: v.pipe(v.string(), v.regex(/^(?:y[0-9a-z]|[0-9a-xz])+$/)),
  ...MOTION,
});
export type SolvedObject = v.InferOutput<typeof SolvedObject>;

const StoredSearch = v.fallback(
  v.object({
    version: v.literal(1),
    form: v.fallback(v.optional(SearchForm), undefined),
    finds: v.fallback(v.array(SolvedObject), []),
  }),
  { version: 1, finds: [] },
);
type StoredSearch = v.InferOutput<typeof StoredSearch>;

export const readStoredSearch = (session: TextStore): StoredSearch => v.parse(StoredSearch, readJson(session, KEY));

export function storeSearch(session: TextStore, change: Partial<StoredSearch>): void {
  session.set(KEY, JSON.stringify({ ...readStoredSearch(session), ...change }));
}
