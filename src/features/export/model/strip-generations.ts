// Reads or chooses the generations of a strip.
import { PatternError } from '../../../life/errors.ts';
import { finishOf, scriptStartOf } from './animation-stretch.ts';
import { areaShown, typedGeneration, type ExportOptions } from './options.ts';
import type { ExportContext, ExportSource } from './source.ts';

const MOST_STRIP_PANELS = 36;
const USUAL_STEPS = 5n;
/** An object with a period up to this is shown in every phase. */
const LONGEST_PERIOD_SHOWN_WHOLE = 8;
const FIELD = 'Generations';

const RANGE_WORD = /\s*(?:-|–|\.\.+|\bto\b)\s*/gi;
const STEP_WORD = /\s*\b(?:by|every|step)\b\s*/gi;
/** Matches what could be one number, such as 1,000 or 100,200. In 0,100,200 the commas can only part generations. */
const GROUPED_NUMBER = /(?:^|[^\d,])[1-9]\d{0,2}(?:,\d{3})+(?!,?\d)/;
const GROUP_WITH_A_LEADING_ZERO = /,0\d\d/;

/** Reads a list such as "0, 10, 20", "0-4" or "0 to 100 by 25", and puts it in order. */
function parseGenerationList(source: ExportSource, text: string): bigint[] {
  if (GROUPED_NUMBER.test(text) || GROUP_WITH_A_LEADING_ZERO.test(text))
    throw new PatternError(`${FIELD}: put a space after each comma between generations, and write 1,000 as 1000.`);
  const generations = new Set<bigint>();
  const items = text
    .replace(RANGE_WORD, '-')
    .replace(STEP_WORD, '/')
    .split(/[\s,;]+/)
    .filter(Boolean);
  for (const item of items) {
    const [, first = '', last = first, stride = '1'] = /^([^-/]+)(?:-([^-/]+)(?:\/([1-9]\d*))?)?$/.exec(item) ?? [];
    const from = typedGeneration(source, FIELD, first);
    const to = typedGeneration(source, FIELD, last);
    if (from === undefined || to === undefined || to < from)
      throw new PatternError(`${FIELD}: type a list such as 0, 10, 20, or a range such as 0-4 or 0-100 by 25.`);
    for (let generation = from; generation <= to; generation += BigInt(stride)) {
      generations.add(generation);
      if (generations.size > MOST_STRIP_PANELS)
        throw new PatternError(`A strip can have at most ${MOST_STRIP_PANELS} generations.`);
    }
  }
  return [...generations].toSorted((a, b) => Number(a - b));
}

const spread = (from: bigint, span: bigint, steps: bigint) =>
  Array.from({ length: Number(steps) + 1 }, (_, i) => from + (span * BigInt(i)) / steps);

/** Unless they are typed, a strip has one period of an object, or else six stages of the run so far, or six generations in a row. */
export async function stripGenerationsOf({ source, call }: ExportContext, options: ExportOptions): Promise<bigint[]> {
  const typed = parseGenerationList(source, options.stripGenerations ?? '');
  if (typed.length > 0) return typed;
  const { run, start } = source;
  const selection = areaShown(source, options) === 'selection' ? source.selection : null;
  const scriptSpan = (finishOf(source) ?? 0n) - scriptStartOf(source);
  if (!selection && scriptSpan > USUAL_STEPS) return spread(scriptStartOf(source), scriptSpan, USUAL_STEPS);

  const object = await call('findObject', { run: run.bytes, generation: run.present, selection });
  const period = BigInt(object?.period ?? 0);
  const generationsRun = selection ? 0n : run.present - start;
  const hasRun = generationsRun > USUAL_STEPS;
  if (period > (hasRun ? 2n : 1n))
    return spread(run.present, period, period <= LONGEST_PERIOD_SHOWN_WHOLE ? period : USUAL_STEPS);
  return hasRun
    ? spread(start, run.present - start, USUAL_STEPS)
    : spread(run.present - generationsRun, USUAL_STEPS, USUAL_STEPS);
}
