// Splits a scene into objects that each repeat alone. The census asks what a board will become, and so rejects objects
// that are about to collide. Here only their past matters, so they may be about to collide, and may even touch.
import { grow, rectAround, type Cell, type Rect } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { cellsOf } from '../../life/pattern/measure.ts';
import type { Scene } from '../../life/scene.ts';
import { MAX_PERIOD } from '../behaviour.ts';
import { eachCluster, shifted } from '../census/clusters.ts';
import type { PlacedBehaviour } from '../census/confirm.ts';
import { moves } from '../census/motion.ts';
import { bucketSideFor, RectIndex } from '../census/rect-index.ts';
import { interactionRangeOf } from '../environment.ts';
import { stepCost } from '../patch.ts';
import { commonShipShapes, takeOutShips, type ShipShape } from './common-ships.ts';
import { cellsOfObject } from './earlier-cells.ts';
import { ObjectTester, SHORT_PERIOD } from './object-tester.ts';
import { SplitSearch } from './split-search.ts';

/** How many ranges apart the parts of one object are looked for, nearest first. */
const REACHES = [2, 3, 5, 8, 12, 18, 28, 48];
/** Beyond this reach, a group is only tried whole. */
const LONGEST_SPLIT_REACH = 12;
/** The work spent on one piece, with all its neighbours, is at most this many times that of one run. */
const RUNS_FOR_A_PIECE = 4;

/** Cells that are no spaceship, oscillator or still life, as far as could be told. */
export interface Unrecognised {
  readonly kind: 'unrecognised' | 'gun';
  readonly rect: Rect;
}

/** Some cells, and the object that they make. That is null if they make none, and undefined until they are examined. */
interface FoundPiece {
  readonly cells: readonly Cell[];
  readonly object?: PlacedBehaviour | null;
}

/** Pieces that may belong together, each with its cells moved by whole boards to be near the others across an edge. */
type PieceGroup = Map<FoundPiece, readonly Cell[]>;

const pieceOf = (object: PlacedBehaviour): FoundPiece => ({ cells: cellsOfObject(object, 0), object });

export class ObjectFinder {
  private readonly tester: ObjectTester;
  private readonly pieces = new Set<FoundPiece>();
  private readonly removed = new Set<FoundPiece>();
  // These are made at the first piece that is no object, since most boards need none of them.
  private index?: RectIndex<FoundPiece>;
  private shipShapes?: ShipShape[];
  private splitSearch?: SplitSearch;

  /** `work` is the most cells that one run of a group may step. */
  constructor(
    private readonly scene: Scene,
    work: number,
  ) {
    this.tester = new ObjectTester(scene, work);
  }

  /** All of the scene's objects, once `find` has succeeded. */
  get objects(): PlacedBehaviour[] {
    return [...this.pieces].flatMap(({ object }) => object ?? []);
  }

  /** Finds the objects. It stops at the first cells that are part of none, so that a soup is refused quickly. */
  *find(): Job<Unrecognised | null> {
    const { cells, rule, board } = this.scene;
    for (const cluster of eachCluster(cellsOf(cells), interactionRangeOf(rule), board)) {
      if (cluster) this.pieces.add({ cells: cluster });
      yield;
    }
    // This loop also visits the pieces that are added while it runs.
    for (const piece of this.pieces) {
      yield;
      if (piece.object === undefined) yield* this.examine(piece);
      if (piece.object !== null) continue;
      this.tester.lastGun = null;
      if (yield* this.completeWithNeighbours(piece)) continue;
      const { lastGun } = this.tester;
      return lastGun ? { kind: 'gun', rect: lastGun } : { kind: 'unrecognised', rect: rectAround(piece.cells) };
    }
    return null;
  }

  /**
   * Joins objects that disturb each other into one, if they repeat together, as a glider does with the two oscillators
   * that it bounces between. Returns whether they did.
   */
  *join(objects: readonly PlacedBehaviour[]): Job<boolean> {
    const seeds = [...this.pieces].filter(({ object }) => object && objects.includes(object));
    const lastWork = this.tester.workDone + this.tester.workLimit;
    for (const reach of [0, ...REACHES.slice(-2), Infinity]) {
      const group = yield* this.groupAround(seeds, reach, lastWork);
      if (!group) break;
      if (yield* this.replaceFirstPeriodic(this.choicesFrom(group, seeds), MAX_PERIOD, lastWork)) return true;
    }
    return false;
  }

  private replace(old: Iterable<FoundPiece>, pieces: readonly FoundPiece[]): void {
    for (const piece of old) {
      this.pieces.delete(piece);
      this.removed.add(piece);
    }
    for (const piece of pieces) {
      this.pieces.add(piece);
      this.index?.add(piece, rectAround(piece.cells));
    }
  }

  /** Tests a cluster whole. If it is no object, its common ships and what they leave become pieces of their own. */
  private *examine(piece: FoundPiece): Job {
    const { tester } = this;
    const object = yield* tester.test(piece.cells);
    if (object) return this.replace([piece], [{ cells: piece.cells, object }]);
    this.shipShapes ??= yield* commonShipShapes(tester.environment);
    const { ships, rest } = yield* takeOutShips(piece.cells, this.shipShapes);
    const parts: FoundPiece[] = [];
    for (const all of [ships, eachCluster(rest, interactionRangeOf(this.scene.rule))]) {
      for (const cells of all) {
        if (cells) parts.push({ cells, object: yield* tester.test(cells) });
        yield;
      }
    }
    this.replace([piece], parts);
  }

  /** Tries ever wider groups round a piece that is no object alone. Returns whether one was made into objects. */
  private *completeWithNeighbours(seed: FoundPiece): Job<boolean> {
    const { tester } = this;
    const lastWork = tester.workDone + RUNS_FOR_A_PIECE * tester.workLimit;
    this.splitSearch ??= new SplitSearch(tester, this.shipShapes ?? []);
    for (const reach of [...REACHES, Infinity]) {
      const group = yield* this.groupAround([seed], reach, lastWork);
      if (!group) break;
      const choices = this.choicesFrom(group, [seed]);
      if (yield* this.replaceFirstPeriodic(choices, SHORT_PERIOD, lastWork)) return true;
      for (const members of reach <= LONGEST_SPLIT_REACH ? choices : []) {
        const cells = [...members.values()].flat();
        if (tester.workDone >= lastWork || stepCost(rectAround(cells), this.scene.rule) > tester.workLimit) break;
        const objects = yield* this.splitSearch.split(cells, tester.workLimit / RUNS_FOR_A_PIECE);
        if (!objects) continue;
        this.replace(members.keys(), objects.map(pieceOf));
        return true;
      }
      if (yield* this.replaceFirstPeriodic(choices, MAX_PERIOD, lastWork)) return true;
    }
    return false;
  }

  /**
   * The parts of a group that may be one object: the seeds with all that is no object, those with the neighbours that
   * stay in place, and everything.
   */
  private choicesFrom(group: PieceGroup, seeds: readonly FoundPiece[]): PieceGroup[] {
    const needed = [...group].filter(([piece]) => !piece.object || seeds.includes(piece));
    const staying = [...group].filter(([{ object }]) => object && !moves(object.behaviour));
    const choices = [new Map(needed), new Map([...needed, ...staying]), group];
    return choices.filter((choice, i) => choice.size !== choices[i - 1]?.size);
  }

  /** Makes one object of the first choice that repeats as a whole. Returns whether there was one. */
  private *replaceFirstPeriodic(choices: readonly PieceGroup[], longestPeriod: number, lastWork: number): Job<boolean> {
    for (const members of choices) {
      if (this.tester.workDone >= lastWork) break;
      const cells = [...members.values()].flat();
      const object = yield* this.tester.test(cells, longestPeriod);
      if (!object) continue;
      this.replace(members.keys(), [{ cells, object }]);
      return true;
    }
    return false;
  }

  /**
   * The seeds and all within `reach` ranges of them, spreading on from every piece that is no object. An infinite reach
   * takes the whole board. Null once the work has reached `lastWork`.
   */
  private *groupAround(seeds: readonly FoundPiece[], reach: number, lastWork: number): Job<PieceGroup | null> {
    const { tester } = this;
    const { rule } = this.scene;
    if (tester.workDone >= lastWork) return null;
    if (reach === Infinity) return new Map(Array.from(this.pieces, (piece) => [piece, piece.cells]));
    const group: PieceGroup = new Map(seeds.map((seed) => [seed, seed.cells]));
    for (const [piece, cells] of group) {
      if (piece.object && !seeds.includes(piece)) continue;
      const rect = rectAround(cells);
      // No group with this piece could be run, and its box may be too large to search.
      if (stepCost(rect, rule) > tester.workLimit) return null;
      const area = grow(rect, reach * rule.range);
      const index = yield* this.indexOfPieces();
      for (const { item } of index.overlapping(area, this.removed)) {
        if (item.object === undefined && this.pieces.has(item)) yield* this.examine(item);
        if (tester.workDone >= lastWork) return null;
      }
      for (const { item, dx, dy } of index.overlapping(area, this.removed))
        if (!group.has(item)) group.set(item, shifted(item.cells, dx, dy));
      yield;
    }
    return group;
  }

  private *indexOfPieces(): Job<RectIndex<FoundPiece>> {
    if (this.index) return this.index;
    const index = new RectIndex<FoundPiece>(this.scene.board, bucketSideFor(this.scene.rule));
    for (const piece of this.pieces) {
      index.add(piece, rectAround(piece.cells));
      yield;
    }
    this.index = index;
    return index;
  }
}
