// The search behind "Surprise me": random rules are tried on a soup until one keeps it moving without chaos.
import { seededRandom } from '../../../life/bits.ts';
import type { Resources } from '../../../life/engines/engine.ts';
import type { Size } from '../../../life/geometry/geometry.ts';
import type { Job } from '../../../life/jobs.ts';
import { patternOf } from '../../../life/pattern/builder.ts';
import { difference } from '../../../life/pattern/combine.ts';
import { cellsOf, populationOf } from '../../../life/pattern/measure.ts';
import type { Pattern } from '../../../life/pattern/pattern.ts';
import { patchySoup, sizeShapedLike, sideForRange } from '../../../life/pattern/soups.ts';
import { BLANK_SCENE, type Scene } from '../../../life/scene.ts';
import { Universe } from '../../../life/universe.ts';
import { RULE_GENERATORS } from './random-rules.ts';

/** The generations at which a soup is looked at. Most rules fail at the first. */
const CHECKED_GENERATIONS = [80n, 240n, 480n, 800n];
/** Nearly every oscillator that a soup leaves is back where it was after so many generations. */
const COMMON_PERIOD = 120n;
/** The least share of the board that must differ after that period. */
const LEAST_MOVED_SHARE = 0.05;
/** The greatest share of the board that may change in one step. */
const MOST_CHANGED_SHARE = 0.17;
/** The least share of the board's squares of `CALM_SIDE` cells a side in which a step must change nothing. */
const LEAST_CALM_SHARE = 0.22;
const CALM_SIDE = 6;
/** After so many failures, another family has its turn. */
const TRIES_IN_A_FAMILY = 200;

const shareOf = (cells: Pattern, { width, height }: Size) => Number(populationOf(cells)) / (width * height);

/** A soup boils if one step changes too many cells, or leaves too few calm squares. */
function boils(changed: Pattern, size: Size): boolean {
  if (shareOf(changed, size) > MOST_CHANGED_SHARE) return true;
  const squareOf = (at: number) => Math.floor(at / CALM_SIDE);
  const busy = new Set(cellsOf(changed).map(({ x, y }) => squareOf(y) * size.width + squareOf(x)));
  return busy.size > (1 - LEAST_CALM_SHARE) * Math.ceil(size.width / CALM_SIDE) * Math.ceil(size.height / CALM_SIDE);
}

/** Whether a soup keeps moving and yet leaves quiet places, which is where shapes can be made out. */
function* staysLively(scene: Scene, size: Size, resources: Resources): Job<boolean> {
  const universe = new Universe(scene, resources);
  function* cellsAt(generation: bigint): Job<Pattern> {
    yield* universe.advanceTo(generation);
    return universe.scene.cells;
  }
  for (const generation of CHECKED_GENERATIONS) {
    const cells = yield* cellsAt(generation);
    const changed = difference(cells, yield* cellsAt(generation + 1n));
    if (!changed.root || boils(changed, size)) return false;
    if (shareOf(difference(cells, yield* cellsAt(generation + COMMON_PERIOD)), size) < LEAST_MOVED_SHARE) return false;
  }
  return true;
}

/**
 * Finds a random rule under which the `patchySoup` of this seed neither dies, freezes nor boils, on a torus shaped like
 * the stage.
 */
export function* findLivelyRule(seed: number, stage: Size, resources: Resources): Job<string> {
  const random = seededRandom(seed);
  const soups = new Map<number, Pattern>();
  // The family is picked once and not for each try, or the family with the most lively rules would nearly always win.
  for (let family = Math.floor(random() * RULE_GENERATORS.length); ; family = (family + 1) % RULE_GENERATORS.length) {
    for (let tries = 0; tries < TRIES_IN_A_FAMILY; tries++) {
      const rule = resources.families().readRule({ rule: RULE_GENERATORS[family](random) });
      const size = sizeShapedLike(stage, sideForRange(rule.range));
      const cells = soups.get(rule.range) ?? patternOf(patchySoup(size, rule.range, seed));
      soups.set(rule.range, cells);
      const scene: Scene = { ...BLANK_SCENE, rule, cells, board: { kind: 'bounded', ...size, wrap: true } };
      if (yield* staysLively(scene, size, resources)) return rule.text;
      yield;
    }
  }
}
