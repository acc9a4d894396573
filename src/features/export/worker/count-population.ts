import { liveCellsOnly } from '../../../analysis/environment.ts';
import { minBigInt } from '../../../life/bits.ts';
import type { Job } from '../../../life/jobs.ts';
import { subtract } from '../../../life/pattern/combine.ts';
import { populationOf } from '../../../life/pattern/measure.ts';
import type { TaskContext } from '../../../tasks/task.ts';
import { RunReader, type RunInput } from './run-reader.ts';

export interface PopulationRow {
  readonly generation: bigint;
  readonly population: bigint;
  /** The cells that the generation before did not have, and those that only it had. The first row has neither. */
  readonly births?: bigint;
  readonly deaths?: bigint;
}

/** Counts the cells at `from`, at every `stride` generations after it, and at `to`. */
export function* countPopulation(
  { run, from, to, stride }: RunInput & { from: bigint; to: bigint; stride: bigint },
  { resources, progress }: TaskContext,
): Job<PopulationRow[]> {
  const reader = new RunReader(run, resources);
  function* cellsAt(generation: bigint) {
    yield* reader.seek(generation);
    return liveCellsOnly(reader.universe.scene).cells;
  }

  let cells = yield* cellsAt(from);
  const rows: PopulationRow[] = [{ generation: from, population: populationOf(cells) }];
  for (let generation = from; generation < to;) {
    const next = minBigInt(to, generation + stride);
    const before = next - 1n === generation ? cells : yield* cellsAt(next - 1n);
    generation = next;
    cells = yield* cellsAt(generation);
    const population = populationOf(cells);
    const births = populationOf(subtract(cells, before));
    rows.push({ generation, population, births, deaths: populationOf(before) + births - population });
    progress(Number(generation - from) / Number(to - from));
    yield;
  }
  return rows;
}
