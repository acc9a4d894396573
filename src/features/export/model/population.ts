// The population of a stretch of the run, for its chart and its table.
import { countOf, formatCount } from '../../../editor/text/numbers.ts';
import { clamp } from '../../../life/bits.ts';
import type { PopulationRow } from '../worker/count-population.ts';
import { typedEnd, typedGeneration, type ExportOptions } from './options.ts';
import type { ExportContext, ExportSource } from './source.ts';
import type { RunStretch } from './subject.ts';

const MOST_ROWS = 10_000;
/** Each row compares two generations cell by cell, so a large pattern gets only as many as this many cells allow. */
const MOST_CELLS_COMPARED = 3e8;
const FEWEST_ROWS = 64;
/** A run that is shorter than `LEAST_GENERATIONS` so far is charted for this many. */
const USUAL_GENERATIONS = 200n;
const LEAST_GENERATIONS = 2n;

export interface PopulationTable extends RunStretch {
  readonly stride: bigint;
  readonly rows: readonly PopulationRow[];
}

type TypedStretch = Pick<ExportOptions, 'from' | 'to'>;

function chartedStretchOf(source: ExportSource, options: TypedStretch): RunStretch {
  const { first, present } = source.run;
  const from = typedGeneration(source, 'From', options.from) ?? first;
  const usualTo = present - from >= LEAST_GENERATIONS ? present : from + USUAL_GENERATIONS;
  return { from, to: typedEnd(source, options.to, from) ?? usualTo };
}

export async function planPopulation({ source, call }: ExportContext, options: TypedStretch): Promise<PopulationTable> {
  const { from, to } = chartedStretchOf(source, options);
  const mostRows = BigInt(
    clamp(Math.floor(MOST_CELLS_COMPARED / Number(source.population + 1n)), FEWEST_ROWS, MOST_ROWS),
  );
  let stride = 1n;
  while (stride * mostRows < to - from) stride *= 2n;
  return { from, to, stride, rows: await call('countPopulation', { run: source.run.bytes, from, to, stride }) };
}

export function csvOf({ rows }: PopulationTable): string {
  const lines = rows.map(({ generation, population, births, deaths }) =>
    [generation, population, births, deaths].join(),
  );
  return ['generation,population,births,deaths', ...lines, ''].join('\n');
}

export function describePopulation({ from, to, stride, rows }: PopulationTable): string {
  const stretch = `Generations ${formatCount(from)} to ${formatCount(to)}`;
  const peak = rows.reduce((highest, row) => (row.population > highest.population ? row : highest));
  const peakText = `${countOf(peak.population, 'cell')}, at generation ${formatCount(peak.generation)}`;
  if (stride === 1n) return `${stretch}. The most is ${peakText}.`;
  return `${stretch}, counted every ${formatCount(stride)}. The most counted is ${peakText}. A row's births and deaths are those of its own generation.`;
}

export function describeRow({ generation, population, births, deaths }: PopulationRow): string {
  const changes =
    births === undefined || deaths === undefined ? '' : `, ${formatCount(births)} born, ${formatCount(deaths)} died`;
  return `Generation ${formatCount(generation)}: ${countOf(population, 'cell')}${changes}`;
}
