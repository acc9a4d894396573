// What is asked of the box, with its marks, as a tab keeps it across a reload.
import * as v from 'valibot';
import { MOST_GENERATIONS, MOST_UNKNOWN_CELLS } from '../../../analysis/solve/solvable.ts';
import { readJson, type TextStore } from '../../../editor/services/services.ts';

const KEY = 'solve-box.v1';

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
export const MOTION_FIELDS = {
  period: whole(1, MOST_GENERATIONS),
  dx: whole(-MOST_GENERATIONS, MOST_GENERATIONS),
  dy: whole(-MOST_GENERATIONS, MOST_GENERATIONS),
};
const Offset = whole(-MOST_UNKNOWN_CELLS, MOST_UNKNOWN_CELLS);

const SearchForm = v.object({
  width: whole(1, MOST_BOX_SIDE),
  height: whole(1, MOST_BOX_SIDE),
  ...MOTION_FIELDS,
  symmetry: v.picklist(OFFERED_SYMMETRIES),
  /** Counted from the box's corner. Marks beyond the box or the period are kept, and play no part. */
  marks: v.array(v.object({ x: Offset, y: Offset, generation: whole(0, MOST_GENERATIONS), alive: v.boolean() })),
});
export type SearchForm = v.InferOutput<typeof SearchForm>;

const StoredForm = v.object({ version: v.literal(1), form: SearchForm });

export function storedForm(session: TextStore): SearchForm | undefined {
  const stored = readJson(session, KEY);
  return v.is(StoredForm, stored) ? stored.form : undefined;
}

export function storeForm(session: TextStore, form: SearchForm): void {
  session.set(KEY, JSON.stringify({ version: 1, form }));
}
