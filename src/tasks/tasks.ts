import { identify, identifyByName } from '../analysis/census/census.ts';
import { tally } from '../analysis/census/tally.ts';
import { identifyWithin } from '../analysis/census/within.ts';
import { escapesFrom } from '../analysis/escapes.ts';
import { deriveGoals, judge } from '../analysis/goals/judge.ts';
import { outlookOf } from '../analysis/outlook.ts';
import { decodeBoard } from '../formats/stored/saved-board.ts';
import { writePattern } from '../formats/write.ts';
import { ruleReader, type Resources } from '../life/engines/engine.ts';
import { RunLimitError } from '../life/errors.ts';
import { batched, SLICE_MS, type Job, type Scheduler } from '../life/jobs.ts';
import { populationOf } from '../life/pattern/measure.ts';
import { eachCell } from '../life/pattern/states.ts';
import { PLANE } from '../life/topology/board.ts';
import { benchCalls } from './bench.ts';
import { encodeGif } from './gif.ts';
import { huntCalls } from './hunting.ts';
import { readInput } from './parsing.ts';
import type { TaskCalls } from './protocol.ts';
import { findLivelyRule } from './surprise.ts';

const MOST_CELLS_LISTED = 1_000_000n;

export function taskCalls(resources: Resources, scheduler: Scheduler, report: (share: number) => void): TaskCalls {
  let reported = 0;
  const progress = (share: number) => {
    if (Math.abs(share - reported) >= 0.01) report((reported = share));
  };
  const inSlices = <T>(job: Job<T>) => scheduler.finish(batched(job, resources.now, SLICE_MS));
  const sceneIn = (bytes: Uint8Array) => decodeBoard(bytes, ruleReader(resources)).scene;
  const workshop = { resources, inSlices, sceneIn, progress };
  return {
    ...benchCalls(workshop),
    ...huntCalls(workshop),
    read: (request, supplied) => readInput(request, supplied, progress),
    readRule: ruleReader(resources),
    write(bytes, format, withGrid, position) {
      const scene = sceneIn(bytes);
      return writePattern(withGrid ? scene : { ...scene, board: PLANE }, format, position);
    },
    identify(bytes, selection) {
      const scene = sceneIn(bytes);
      return inSlices(
        selection ? identifyWithin(scene, selection, resources, progress) : identifyByName(scene, resources, progress),
      );
    },
    census: async (bytes) => tally(await inSlices(identify(sceneIn(bytes), resources))),
    cells(bytes) {
      const { cells } = sceneIn(bytes);
      if (populationOf(cells) > MOST_CELLS_LISTED)
        throw new RunLimitError(
          'There are over 1,000,000 cells here, which is too many to list. Ask for a part of the board.',
        );
      const listed = Array.from(eachCell(cells), ({ x, y, state }) => ({ x: Number(x), y: Number(y), state }));
      return listed.sort((a, b) => a.y - b.y || a.x - b.x);
    },
    judge: (bytes, goals) => inSlices(judge(sceneIn(bytes), goals, resources)),
    goalsOf: (whole, lacking, generations, mostCells) =>
      inSlices(deriveGoals(sceneIn(whole), sceneIn(lacking), generations, mostCells, resources)),
    escapes: (bytes) => inSlices(escapesFrom(sceneIn(bytes))),
    outlook: (bytes, horizon) => inSlices(outlookOf(sceneIn(bytes), horizon, resources)),
    surprise: (seed, stage) => inSlices(findLivelyRule(seed, stage, resources)),
    gif: (bytes, options) => inSlices(encodeGif(sceneIn(bytes), options, resources, progress)),
  };
}
