import { decodeStates } from '../formats/text/strips.ts';
import { grows, type FoundObject } from '../analysis/census/describe.ts';
import { moves } from '../analysis/census/motion.ts';
import { findEaterPlacements } from '../analysis/forecast/eater-placements.ts';
import { surveyCollisions, requirePeriodic } from '../analysis/forecast/collisions.ts';
import { computeForecast } from '../analysis/forecast/forecast.ts';
import type { Scenarios } from '../analysis/forecast/scenarios.ts';
import { GunFinder } from '../analysis/forecast/guns.ts';
import { spacingOf, trackOf, type Spacing } from '../analysis/forecast/lanes.ts';
import { eachObjectOn, objectsOn } from '../analysis/forecast/nearby.ts';
import { liveCellsOnly } from '../analysis/environment.ts';
import { measuresOf } from '../analysis/measures/measures.ts';
import { writePattern } from '../formats/write.ts';
import { PatternError } from '../life/errors.ts';
import { centreOf, intersect, type Cell, type Rect } from '../life/geometry/geometry.ts';
import type { Job } from '../life/jobs.ts';
import { patternOf } from '../life/pattern/builder.ts';
import { crop, erase, union } from '../life/pattern/combine.ts';
import { cellsOf, populationOf } from '../life/pattern/measure.ts';
import { pasted } from '../life/pattern/paste.ts';
import { EMPTY, translate } from '../life/pattern/pattern.ts';
import { BLANK_SCENE, type Scene } from '../life/scene.ts';
import { PLANE, portionsOf } from '../life/topology/board.ts';
import { sceneAfter } from '../life/universe.ts';
import type { BenchCalls, Proposal, Trial } from './protocol.ts';
import type { Workshop } from './workshop.ts';

const MOST_LISTED = 100_000n;

function listed({ cells }: Scene): Cell[] {
  if (populationOf(cells) > MOST_LISTED)
    throw new PatternError('That is too many cells for this: the limit is 100,000.');
  return cellsOf(cells);
}

const within = (scene: Scene, rect: Rect): Scene => ({ ...scene, cells: crop(scene.cells, rect) });

function worldsFor(scene: Scene, proposal: Proposal, { sceneIn }: Workshop): Scenarios {
  if ('moved' in proposal) {
    const { cells } = sceneIn(proposal.moved);
    return { without: sceneIn(proposal.rest), with: scene, alone: { ...scene, cells } };
  }
  const { cells, pasting } = proposal;
  return { without: scene, with: { ...scene, cells: pasted(scene.cells, cells, pasting) }, alone: { ...scene, cells } };
}

/** The selection's cells, or without one the object in view that is nearest. */
function* targetOf(scene: Scene, { target, near, visible }: Trial): Job<Cell[]> {
  const cells = listed(within(scene, target ?? visible));
  if (target) return cells;
  const distanceOf = ({ x, y }: Cell) => Math.hypot(x - near.x, y - near.y);
  for (const object of eachObjectOn(
    scene,
    cells.sort((a, b) => distanceOf(a) - distanceOf(b)),
  )) {
    if (object) return [...object.piece.cells];
    yield;
  }
  throw new PatternError('There is nothing in view to aim at. Select a target, and then choose the spaceship.');
}

function* everyWay(scene: Scene, trial: Trial, { resources, progress }: Workshop) {
  const living = liveCellsOnly(scene);
  const cells = listed(liveCellsOnly({ ...scene, cells: trial.cells }));
  const complaint = 'Every way can be tried for a spaceship or a still life, and this stamp is neither.';
  const behaviour = yield* requirePeriodic(cells, living, complaint);
  if (moves(behaviour)) {
    const target = { ...living, cells: patternOf(yield* targetOf(living, trial)) };
    return { collisions: yield* surveyCollisions(target, cells, resources, progress) };
  }
  if (behaviour.period > 1) throw new PatternError(complaint);
  const { target, visible } = trial;
  const area = intersect(visible, { ...visible, width: 1024, height: 1024 });
  return {
    catches: yield* findEaterPlacements(
      scene,
      cells,
      { area, near: target ? centreOf(target) : trial.near },
      resources,
      progress,
    ),
  };
}

function* spacingIn(scene: Scene, rect: Rect): Job<Spacing> {
  const selected = liveCellsOnly(within(scene, rect));
  const ships = ((yield* objectsOn(selected, listed(selected))) ?? []).filter(moves);
  if (ships.length !== 2)
    throw new PatternError(`Select exactly two gliders, or other spaceships. This selection has ${ships.length}.`);
  return spacingOf(trackOf(ships[0].piece.known), trackOf(ships[1].piece.known));
}

function* measure(scene: Scene, object: FoundObject, { resources }: Workshop) {
  const { rule, cells: all, board, generation } = liveCellsOnly(scene);
  const inBox = portionsOf(object.rect, board).reduce(
    (sum, { rect, dx, dy }) => union(sum, translate(crop(all, rect), -dx, -dy)),
    EMPTY,
  );
  // It is shown as it stands, unless its box has other cells too. What grows has no cells in its code.
  const isAsItStands = grows(object) || populationOf(inBox) === BigInt(object.population);
  const cells = isAsItStands ? inBox : patternOf(decodeStates(object.apgcode));
  const parity = isAsItStands && rule.background === 'alternating' ? generation & 1n : 0n;
  const alone = { ...BLANK_SCENE, rule, cells, board: PLANE, generation: parity };
  const study = grows(object) ? null : yield* measuresOf(alone, resources);
  return { study, rle: writePattern(alone, 'rle', 'if needed') };
}

export function benchCalls(workshop: Workshop): BenchCalls {
  const { resources, inSlices, sceneIn } = workshop;
  const guns = new GunFinder();
  return {
    foresee(bytes, proposal, budgetMs) {
      const deadline = resources.now() + budgetMs;
      const hasTime = () => resources.now() < deadline;
      return inSlices(computeForecast(worldsFor(sceneIn(bytes), proposal, workshop), resources, { hasTime, guns }));
    },
    everyWay: (bytes, trial) => inSlices(everyWay(sceneIn(bytes), trial, workshop)),
    async stepPart(bytes, rect, part) {
      const scene = sceneIn(bytes);
      const cells = (part === 'inside' ? crop : erase)(scene.cells, rect);
      return (await inSlices(sceneAfter({ ...scene, cells }, 1n, resources))).cells;
    },
    spacing: (bytes, rect) => inSlices(spacingIn(sceneIn(bytes), rect)),
    measure: (bytes, object) => inSlices(measure(sceneIn(bytes), object, workshop)),
  };
}
