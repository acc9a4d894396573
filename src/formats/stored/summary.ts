import * as v from 'valibot';

const digits = v.pipe(v.string(), v.digits());

/** The schemas of the fields that a list of stored boards shows. */
export const SUMMARY_FIELDS = {
  name: v.string(),
  kept: v.boolean(),
  damaged: v.boolean(),
  savedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(8e15)),
  generation: digits,
  population: digits,
};
