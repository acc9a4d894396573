// A long exposure: for each sample, when it was last alive.
import { liveCellsOnly } from '../../../analysis/environment.ts';
import { ALIVE, renderPattern, sampleOrState, type View } from '../../../life/geometry/raster.ts';
import type { Job } from '../../../life/jobs.ts';
import { hasMarkerStates, type Rule } from '../../../life/rules/rule.ts';
import type { TaskContext } from '../../../tasks/task.ts';
import { RunReader, type RunInput } from './run-reader.ts';

export interface ExposureInput extends RunInput {
  readonly from: bigint;
  readonly to: bigint;
  readonly view: View;
}

/** Times are kept in 16 bits. */
export const MOST_EXPOSED_GENERATIONS = 60_000n;

export interface Exposure {
  /** For each sample, 0 if it was never alive, `ALIVE` if it still is, and between those a later death has a higher value. */
  readonly samples: Uint8Array<ArrayBuffer>;
  /** The generations that the lowest value and the middle one stand for. Null if nothing has died. */
  readonly scale: { readonly earliest: bigint; readonly median: bigint } | null;
}

/**
 * Spreads the values evenly over the samples that have died, so that a picture uses all of its colours whenever that
 * happened. `times` has 0 for never alive, and otherwise 1 + the generations from `from` to when it last was.
 */
function rankTimes(times: Uint16Array, { from, to }: ExposureInput): Exposure {
  const lastTime = Number(to - from) + 1;
  const counts = new Float64Array(lastTime + 1);
  for (let i = 0; i < times.length; i++) counts[times[i]]++;
  const dead = times.length - counts[0] - counts[lastTime];
  const values = new Uint8Array(lastTime + 1);
  values[lastTime] = ALIVE;
  let earlier = 0;
  let earliest = 0;
  let median = 0;
  for (let time = 1; time < lastTime; time++) {
    if (counts[time] === 0) continue;
    values[time] = 1 + Math.floor(((earlier + counts[time] / 2) / dead) * (ALIVE - 1));
    if (earlier === 0) earliest = time;
    if (earlier <= dead / 2) median = time;
    earlier += counts[time];
  }
  const samples = new Uint8Array(times.length);
  for (let i = 0; i < times.length; i++) samples[i] = values[times[i]];
  const generationOf = (time: number) => from + BigInt(time - 1);
  return { samples, scale: dead > 0 ? { earliest: generationOf(earliest), median: generationOf(median) } : null };
}

/** For each value of a sample, 1 if it counts as alive. Dying cells do not, but all of a rule file's states do. */
function liveSamplesOf({ family }: Rule, { shrink }: View): Uint8Array {
  const isAlive = (state: number) => state === 1 || (state > 0 && (shrink > 0 || family === 'table'));
  return Uint8Array.from({ length: 256 }, (_, sample) => Number(isAlive(sampleOrState(sample))));
}

export function* expose(input: ExposureInput, { resources, progress }: TaskContext): Job<Exposure> {
  const { from, to, view } = input;
  const reader = new RunReader(input.run, resources);
  const { rule } = reader.universe.setting;
  const isLive = liveSamplesOf(rule, view);
  const length = view.columns * view.rows;
  const times = new Uint16Array(length);
  // Most samples are empty, so they are tested four at a time.
  const words = new Int32Array(Math.ceil(length / 4));
  const samples = new Uint8Array(words.buffer);

  for (let generation = from; generation <= to; generation++) {
    yield* reader.seek(generation);
    if (hasMarkerStates(rule)) {
      const { cells } = liveCellsOnly(reader.universe.scene);
      samples.set(renderPattern(cells, view));
    } else {
      reader.draw(view, undefined, samples);
    }
    const time = Number(generation - from) + 1;
    for (let word = 0; word < words.length; word++) {
      if (words[word] === 0) continue;
      for (let i = word * 4; i < word * 4 + 4; i++) if (isLive[samples[i]]) times[i] = time;
    }
    progress(time / Number(to - from + 1n));
    yield;
  }
  return rankTimes(times, input);
}
