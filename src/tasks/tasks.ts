import { identifyByName } from '../analysis/census/census.ts';
import { identifyWithin } from '../analysis/census/within.ts';
import { escapesFrom } from '../analysis/escapes.ts';
import { decodeBoard } from '../formats/stored/saved-board.ts';
import { writePattern } from '../formats/write.ts';
import { ruleReader, type Resources } from '../life/engines/engine.ts';
import { batched, SLICE_MS, type Job, type Scheduler } from '../life/jobs.ts';
import { PLANE } from '../life/topology/board.ts';
import { benchCalls } from './bench.ts';
import { encodeGif } from './gif.ts';
import { huntCalls } from './hunting.ts';
import { readInput } from './parsing.ts';
import type { TaskCalls } from './protocol.ts';
import { findLivelyRule } from './surprise.ts';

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
    write(bytes, format, withGrid) {
      const scene = sceneIn(bytes);
      return writePattern(withGrid ? scene : { ...scene, board: PLANE }, format);
    },
    identify(bytes, selection) {
      const scene = sceneIn(bytes);
      return inSlices(
        selection ? identifyWithin(scene, selection, resources, progress) : identifyByName(scene, resources, progress),
      );
    },
    escapes: (bytes) => inSlices(escapesFrom(sceneIn(bytes))),
    surprise: (seed, stage) => inSlices(findLivelyRule(seed, stage, resources)),
    gif: (bytes, options) => inSlices(encodeGif(sceneIn(bytes), options, resources, progress)),
  };
}
