// The stored form of a collection. docs/storage.md describes it. Every released version must still open.
import * as v from 'valibot';
import { deflate, inflate } from '../../../../formats/streams.ts';

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** What running a pattern has shown. */
export const MeasuredFacts = v.object({
  /** Absent for a pattern that was not seen to repeat. */
  kind: v.optional(v.picklist(['still life', 'oscillator', 'spaceship', 'gun', 'puffer', 'rake'])),
  period: v.optional(Count),
  /** Such as "c/4", and "diagonal". */
  speed: v.optional(v.string()),
  direction: v.optional(v.string()),
  /** The same for every pattern that is the same object. See `worker/object-code.ts`. */
  code: v.optional(v.string()),
  /** A puffer or a rake has a second code, for when it has left its starting shape. */
  flightCode: v.optional(v.string()),
});
export type MeasuredFacts = v.InferOutput<typeof MeasuredFacts>;

/** All that the list and the search need of one pattern. */
export const CollectionCard = v.object({
  /** Empty for a pattern that has no name, and no file of its own to be named after. */
  name: v.string(),
  aliases: v.array(v.string()),
  finder: v.string(),
  notes: v.string(),
  /** The paths of all the files that hold the pattern. */
  paths: v.pipe(v.array(v.string()), v.minLength(1)),
  rule: v.string(),
  /** Whether the pattern could not be read for want of the rule file that `rule` names. */
  lacksRuleFile: v.optional(v.boolean()),
  population: v.number(),
  width: v.number(),
  height: v.number(),
  /** The cells, as the strips of an apgcode. A large pattern's are scaled down. */
  picture: v.pipe(v.string(), v.regex(/^[0-9a-z_]*$/)),
  /** Whether `picture` is the very cells, on the plane and under a rule that needs no file. */
  canRunPicture: v.boolean(),
  /** Absent until the pattern has been measured. */
  facts: v.optional(MeasuredFacts),
  /** Whether the quick measure has found nothing, and the slow one is still to come. */
  needsCensus: v.optional(v.boolean()),
});
export type CollectionCard = v.InferOutput<typeof CollectionCard>;

export const CollectionHeader = v.object({
  version: v.literal(1),
  id: v.pipe(v.string(), v.regex(/^\w+$/)),
  name: v.string(),
  /** The name of the file or the folder that it came from, and the address if a host offered it. */
  fileName: v.string(),
  url: v.optional(v.string()),
  addedAt: v.number(),
  batchCount: Count,
  /** A hash of all its patterns. It is absent until the last batch has been stored. */
  fingerprint: v.optional(v.string()),
  /** How many files or patterns could not be read, and why for the first few. */
  problemCount: Count,
  problems: v.array(v.string()),
});
export type CollectionHeader = v.InferOutput<typeof CollectionHeader>;

/** The texts of a batch's patterns, in the order of its cards. `ruleFile` is an index into `ruleFiles`. */
const BatchTexts = v.object({
  patterns: v.array(v.object({ text: v.string(), ruleFile: v.optional(Count) })),
  ruleFiles: v.array(v.string()),
});
export type BatchTexts = v.InferOutput<typeof BatchTexts>;

/** Some cards, and their `BatchTexts` as deflated JSON. */
export interface CollectionBatch {
  readonly cards: readonly CollectionCard[];
  readonly packedTexts: Uint8Array;
}

/** A pattern's text, with the text of its rule file if it has one. */
export interface PatternText {
  readonly text: string;
  readonly ruleFile?: string;
}

export function packTexts(patterns: readonly PatternText[]): Promise<Uint8Array> {
  const ruleFiles = [...new Set(patterns.flatMap(({ ruleFile }) => ruleFile ?? []))];
  const texts: BatchTexts = {
    patterns: patterns.map(({ text, ruleFile }) => ({
      text,
      ruleFile: ruleFile === undefined ? undefined : ruleFiles.indexOf(ruleFile),
    })),
    ruleFiles,
  };
  return deflate(new TextEncoder().encode(JSON.stringify(texts)));
}

/** Rejects if the bytes are damaged. */
export async function unpackTexts(packed: Uint8Array): Promise<PatternText[]> {
  const json: unknown = JSON.parse(new TextDecoder().decode(await inflate(packed)));
  const { patterns, ruleFiles } = v.parse(BatchTexts, json);
  return patterns.map(({ text, ruleFile }) => ({ text, ruleFile: ruleFiles[ruleFile ?? -1] }));
}
