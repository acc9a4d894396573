// Gives a pattern a code that is the same for every pattern that is the same object.
import { behaviourOf, MAX_PERIOD, type Behaviour } from '../../../analysis/behaviour.ts';
import { leastCode } from '../../../analysis/census/codes.ts';
import { identityOf } from '../../../analysis/census/describe.ts';
import { canRun, environmentOf, liveCellsOnly, scaledWork, stepIn } from '../../../analysis/environment.ts';
import { patchHas, patchOf, pointsOf, type Patch } from '../../../analysis/patch.ts';
import { ORIENTATIONS, symmetriesOf } from '../../../analysis/symmetries.ts';
import { hashOfText } from '../../../life/hash.ts';
import type { Job } from '../../../life/jobs.ts';
import { boundsOf, cellsOf, roughPopulationOf } from '../../../life/pattern/measure.ts';
import { translate } from '../../../life/pattern/pattern.ts';
import type { Rule } from '../../../life/rules/rule.ts';
import type { Scene } from '../../../life/scene.ts';
import { codeUnderRule } from '../model/object-codes.ts';

/** The most cells that are stepped in looking for a pattern's period. */
const WORK = 6e6;
const MOST_CELLS = 20_000;
const LARGEST_AREA = 1e6;

export interface CodedObject {
  readonly code: string;
  /** The live cells, with their corner at (0, 0). */
  readonly patch: Patch;
  /** Null if the cells were not seen to repeat. */
  readonly behaviour: Behaviour | null;
}

/** A rule file's symmetries are not known, so under one a shape is itself only as it stands. */
export const orientationsUnder = (rule: Rule) =>
  rule.family === 'table' ? ORIENTATIONS.slice(0, 1) : symmetriesOf(rule);

/**
 * A gun has no apgcode, since it may come with any number of ships. It is known by its period, by the cells that never
 * change, and by the number of cells that it fires in a period. Null if it has no such cells.
 */
function* gunCodeOf({ phases, period }: Behaviour, scene: Scene): Job<string | null> {
  const [first] = phases;
  const stator = pointsOf(first).filter((cell) => phases.every((phase) => patchHas(phase, cell)));
  if (stator.length === 0) return null;
  const fired = stepIn(phases[period - 1], environmentOf(scene), period - 1).population - first.population;
  return `gun ${period} ${fired} ${hashOfText(yield* leastCode([patchOf(stator)], orientationsUnder(scene.rule)))}`;
}

/**
 * Runs a scene's live cells on the plane. What repeats has the same code in every phase and orientation, and anything
 * else in every orientation. Null if there are no cells, or too many to run.
 */
export function* codedObjectOf(whole: Scene): Job<CodedObject | null> {
  const scene = liveCellsOnly(whole);
  const { cells, rule } = scene;
  const box = boundsOf(cells);
  if (!box || roughPopulationOf(cells) > MOST_CELLS) return null;
  if (!canRun({ width: Number(box.width), height: Number(box.height) }, rule, LARGEST_AREA)) return null;
  const patch = patchOf(cellsOf(translate(cells, -box.x, -box.y)));
  const environment = environmentOf(scene);
  const behaviour = yield* behaviourOf(patch, {
    ...environment,
    work: scaledWork(WORK, rule),
    longestPeriod: MAX_PERIOD,
  });
  let code: string | null = null;
  if (behaviour?.isGun) code = yield* gunCodeOf(behaviour, scene);
  else if (behaviour) code = (yield* identityOf(behaviour, environment)).apgcode;
  code ??= `shape ${yield* leastCode([patch], orientationsUnder(rule))}`;
  return { code: codeUnderRule(code, rule), patch, behaviour };
}
