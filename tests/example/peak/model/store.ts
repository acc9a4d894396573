import * as v from 'valibot';
import type { RecordStoreSpec } from '../../../../src/editor/host/stores.ts';
import { countOf } from '../../../../src/editor/text/numbers.ts';

const Peak = v.object({ version: v.literal(1), rule: v.string(), population: v.number() });
type Peak = v.InferOutput<typeof Peak>;

/** The highest peak that has been measured under each rule. */
export const PEAKS: RecordStoreSpec<Peak> = {
  name: 'peaks',
  label: 'peaks',
  count: (peaks) => countOf(peaks.length, 'peak'),
  parse: (record) => (v.is(Peak, record) ? record : undefined),
  keyOf: ({ rule }) => rule,
  merge: (here, restored) => (restored.population > here.population ? restored : here),
};
