// Fits a part to the real board: finds the phase that its first ship needs and the ships that are in its way, and runs it.
import type { Resources } from '../../life/engines/engine.ts';
import { grow, rectAround, type Cell } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { patternOf } from '../../life/pattern/builder.ts';
import { erase, union } from '../../life/pattern/combine.ts';
import type { Scene } from '../../life/scene.ts';
import { areaOf, portionsOf, type Board } from '../../life/topology/board.ts';
import { shifted } from '../census/clusters.ts';
import { environmentOf, liveCellsOnly } from '../environment.ts';
import { stateReader } from '../state-reader.ts';
import { isBrokenBy, type Gun, type GunFinder } from './guns.ts';
import { FORECAST_GENERATIONS } from './horizon.ts';
import { spacingsOf, startAgesOf, tryPart } from './part-trials.ts';
import { ageWhenAt, boxOf, middleAt } from './placed.ts';
import { cellsAfter, standClear } from './presence.ts';
import { ReactionRunner, type Reaction } from './reactions.ts';
import { findStreams, isSteady, lapOf, type Stream } from './streams.ts';

/** The ships that come to one part are followed from this many cells away. */
const PART_MARGIN = 32;

/** What placing a stamp that has snapped does: it removes some ships, and then adds its cells. */
export interface Fit {
  readonly cells: readonly Cell[];
  readonly shipsInTheWay: readonly (readonly Cell[])[];
  /** Whether it, and every gun, still works at the forecast's horizon. */
  readonly isLasting: boolean;
}

/** The scene once a fit has been placed. */
export function sceneWithFit(scene: Scene, { cells, shipsInTheWay }: Omit<Fit, 'isLasting'>): Scene {
  const portions = shipsInTheWay.flatMap((ship) => portionsOf(rectAround(ship), scene.board));
  const rest = portions.reduce((kept, { rect }) => erase(kept, rect), scene.cells);
  return { ...scene, cells: union(rest, patternOf(cells)) };
}

/** A ship that is some laps beyond a wrapped edge, moved back onto the board. Null if it is beyond any other edge. */
function broughtRound(ship: readonly Cell[], board: Board): Cell[] | null {
  const box = rectAround(ship);
  const portions = portionsOf(box, board);
  const covered = portions.reduce((sum, { rect }) => sum + rect.width * rect.height, 0);
  return covered === box.width * box.height ? shifted(ship, portions[0].dx, portions[0].dy) : null;
}

/** The streams that pass a reaction's part over the next `generations`. */
export const streamsPast = (scene: Scene, part: Reaction['part'], generations: number, resources: Resources) =>
  findStreams(scene, grow(boxOf(part), PART_MARGIN), generations, resources);

/** Fits parts to one board. */
export class PartFitter {
  private readonly runner: ReactionRunner;
  private guns: Gun[] | null = null;

  constructor(
    private readonly scene: Scene,
    private readonly gunFinder: GunFinder,
    private readonly resources: Resources,
  ) {
    this.runner = new ReactionRunner(environmentOf(liveCellsOnly(scene)), resources);
  }

  /** Null unless the part takes the ships of a stream on this board as it does alone. */
  *fit(reaction: Reaction, stream: Stream): Job<Fit | null> {
    const { scene, runner, resources } = this;
    const startAges = startAgesOf(reaction, stream, scene.board);
    if (startAges.length === 0) return null;
    if (!spacingsOf(startAges).every((spacing) => runner.keepsUp(reaction, spacing))) return null;
    const cells = cellsAfter(reaction.part, -startAges[0]);
    const ages = new Set([
      ...this.crashingAges(reaction, stream, startAges),
      ...this.passedAges(reaction, stream, startAges),
    ]);
    const shipsInTheWay = [...ages]
      .map((age) => broughtRound(cellsAfter(reaction.ship, age), scene.board))
      .filter((ship) => ship !== null);
    const stateAt = stateReader(liveCellsOnly(sceneWithFit(scene, { cells: [], shipsInTheWay })));
    if (cells.some(({ x, y }) => stateAt(x, y))) return null;
    const limits = { horizon: FORECAST_GENERATIONS, guns: yield* this.gunsToKeep(reaction) };
    const fate = yield* tryPart(sceneWithFit(scene, { cells, shipsInTheWay }), reaction, startAges, limits, resources);
    // A stream that is turned may come to grief until the person has capped it, so what does not last is a fit too.
    return fate && { cells, shipsInTheWay, isLasting: fate === 'lasts' };
  }

  /** Like `fit`, for a reaction that was found before the board ran on. */
  *refit(reaction: Reaction): Job<Fit | null> {
    for (const stream of yield* streamsPast(this.scene, reaction.part, FORECAST_GENERATIONS, this.resources)) {
      const fit = yield* this.fit(reaction, stream);
      if (fit) return fit;
    }
    return null;
  }

  /** The guns that must outlast a part. On the plane, one that is wrecked anyway is not the part's concern. */
  private *gunsToKeep({ ship, contactAge }: Reaction): Job<Gun[]> {
    const { scene, resources } = this;
    if (this.guns) return this.guns;
    const guns: Gun[] = [];
    for (const gun of yield* this.gunFinder.gunsOn(scene, middleAt(ship, contactAge), resources))
      if (areaOf(scene.board) || !(yield* isBrokenBy(gun, scene, FORECAST_GENERATIONS, resources))) guns.push(gun);
    this.guns = guns;
    return guns;
  }

  /**
   * The ages, in the reaction, of the ships that are too far on to react and would crash into the part. A dense stream
   * has no gap that a part fits into, so they have to go.
   */
  private crashingAges(reaction: Reaction, stream: Stream, startAges: readonly number[]): number[] {
    const ageThere = ageWhenAt(stream.ship, reaction.ship) ?? 0;
    return stream.ships
      .filter(({ firstSeen }) => firstSeen === 0)
      .map(({ delay }) => -ageThere - delay)
      .filter((age) => age > reaction.contactAge && !this.runner.getsPast(reaction, age, -startAges[0]));
  }

  /**
   * The ages, in the reaction, of a steady stream's ships that have passed the part on a board with edges. They would
   * crash at an edge, or come round and wreck what is being built.
   */
  private passedAges({ ship, contactAge }: Reaction, stream: Stream, startAges: readonly number[]): number[] {
    const { board } = this.scene;
    const [spacing] = spacingsOf(startAges);
    if (!areaOf(board) || !spacing || !isSteady(stream, board)) return [];
    const living = liveCellsOnly(this.scene);
    const stateAt = stateReader(living);
    const lap = lapOf(ship.behaviour, board);
    // A lane that closes on itself leads back to the ships that are still to come.
    const isComing = (age: number) => startAges.some((start) => (age + start) % lap === 0);
    const ages: number[] = [];
    for (let age = spacing - startAges[0]; age < Math.min(lap, FORECAST_GENERATIONS); age += spacing)
      if (age > contactAge && !isComing(age) && standClear(cellsAfter(ship, age), stateAt, living)) ages.push(age);
    return ages;
  }
}
