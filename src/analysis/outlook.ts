// Finds what becomes of a whole board in its first few hundred generations.
import type { Resources } from '../life/engines/engine.ts';
import type { Job } from '../life/jobs.ts';
import { sameCells } from '../life/pattern/combine.ts';
import { rectOf, roughPopulationOf } from '../life/pattern/measure.ts';
import type { Pattern } from '../life/pattern/pattern.ts';
import type { Scene } from '../life/scene.ts';
import { Universe } from '../life/universe.ts';

const FIRST_CHECK = 8;
/** Most oscillators that a soup leaves are back where they were after this many generations. */
const COMMON_PERIOD = 12;
/** Cells have overrun the board when they have multiplied by this much, and fill this share of the box around them. */
const OVERRUN = { growth: 2.5, share: 0.12, leastCells: 150 };

export interface Outlook {
  /** With `fills` the board has stopped with no empty cell, and with `repeats` it has only short oscillators left. */
  readonly end: 'dies' | 'fills' | 'stops' | 'repeats' | 'goes on';
  /** The number of generations by which that end was seen. */
  readonly by: number;
  readonly overruns: boolean;
}

function hasOverrun(cells: Pattern, start: Pattern): boolean {
  const { width = 0, height = 0 } = rectOf(cells) ?? {};
  const least = Math.max(OVERRUN.leastCells, OVERRUN.growth * roughPopulationOf(start), OVERRUN.share * width * height);
  return roughPopulationOf(cells) >= least;
}

function stillEnd(cells: Pattern, { board }: Scene): Outlook['end'] {
  if (!cells.root) return 'dies';
  return board.kind === 'bounded' && roughPopulationOf(cells) === board.width * board.height ? 'fills' : 'stops';
}

/** Checks a scene after 8 generations, and then after twice as many each time, up to `horizon`. */
export function* outlookOf(scene: Scene, horizon: number, resources: Resources): Job<Outlook> {
  const universe = new Universe(scene, resources);
  function* cellsAfter(generations: number): Job<Pattern> {
    yield* universe.advanceTo(scene.generation + BigInt(generations));
    return universe.scene.cells;
  }
  let overruns = false;
  for (let by = Math.min(FIRST_CHECK, horizon); ; by = Math.min(2 * by, horizon)) {
    const cells = yield* cellsAfter(by);
    overruns ||= hasOverrun(cells, scene.cells);
    const next = yield* cellsAfter(by + 1);
    if (sameCells(cells, next)) return { end: stillEnd(cells, scene), by, overruns };
    if (by < horizon) continue;
    const later = yield* cellsAfter(by + COMMON_PERIOD);
    return { end: sameCells(cells, later) ? 'repeats' : 'goes on', by, overruns };
  }
}
