// One search for the snaps of one stamp, on one copy of the board. It goes in short steps, nearest to the pointer first.
import { distanceBetween } from '../../../analysis/forecast/distances.ts';
import type { Fit } from '../../../analysis/forecast/part-fitting.ts';
import { reactionAt, type KnownReactions, type PartPlace } from '../../../analysis/forecast/part-places.ts';
import type { CallTask } from '../../../editor/state/tasks.ts';
import { centredOn, type Point, type Rect, type Size } from '../../../life/geometry/geometry.ts';
import { sameCells } from '../../../life/pattern/combine.ts';
import type { Pattern } from '../../../life/pattern/pattern.ts';
import type { Bytes } from '../../../simulation/protocol.ts';
import type { tasks as constructionTasks } from '../tasks.ts';
import type { SnapPlan } from '../worker/snap-tasks.ts';
import { ghostFrom } from './ghosts.ts';
import { distanceToPlace, remotenessOf, type Snap } from './snaps.ts';

const PLACES_PER_STEP = 32;
/** After this many places or steps, only places within `NEAR_CELLS` of the pointer are still tried. */
const MOST_PLACES = 192;
const MOST_STEPS = 48;
const NEAR_CELLS = 8;
/** Spare places wait until the others that are up to this many cells further off have been tried. */
const SPARE_DELAY_CELLS = 40;
/** A gun is aimed again once it is held further than this from where it was aimed. */
export const GUN_REACH = 2;

type Call = CallTask<typeof constructionTasks>;

export interface SnapRequest {
  /** The stamp's cells under the board's rule, and its frame. */
  readonly cells: Pattern;
  readonly size: Size;
  readonly mayDropShips: boolean;
  readonly view: Rect;
  /** The board's count of changes when it is read. */
  readonly changes: number;
  readonly readBoard: () => Promise<Bytes>;
}

/** The ghost that places a fit. */
export const ghostOfFit = ({ cells, shipsInTheWay }: Fit) => ({ ...ghostFrom(cells), shipsInTheWay });

function wayOf({ way, middle, contact }: PartPlace): string {
  if (way.isSpare) return 'spare';
  const headings = way.reaction.outputs.map(({ ship: { behaviour } }) => [behaviour.dx, behaviour.dy]);
  return `at ${middle.x - contact.x} ${middle.y - contact.y} to ${headings.join(' ')}`;
}

export class SnapSearch {
  plan: SnapPlan | null = null;
  snaps: readonly Snap[] = [];
  private board: Bytes | null = null;
  private untried: readonly PartPlace[] = [];
  private triedCount = 0;
  private stepCount = 0;
  private hasFailed = false;
  private aimedFrom: Point | null = null;

  /** The reactions that the search has to work out are added to `known`. */
  constructor(
    readonly request: SnapRequest,
    private readonly known: KnownReactions,
  ) {}

  /** Whether all is done that does not depend on where the pointer goes next. */
  get isComplete(): boolean {
    if (this.plan?.kind === 'gun') return this.aimedFrom !== null;
    return (
      this.plan !== null &&
      (this.untried.length === 0 || this.triedCount >= MOST_PLACES || this.stepCount >= MOST_STEPS)
    );
  }

  /** Whether another search could find something else. A spaceship, for one, snaps on no board. */
  get isWorthRenewing(): boolean {
    return !this.hasFailed && (this.plan?.kind !== 'none' || this.plan.reason !== undefined);
  }

  /** The next piece of work for a stamp that is held at a point. Null if there is none. */
  nextStep(held: Point): ((call: Call) => Promise<void>) | null {
    const { plan, board } = this;
    if (!plan || !board) return plan ? null : (call) => this.makePlan(call, held);
    if (plan.kind === 'gun') {
      const isAimed = this.aimedFrom && distanceBetween(this.aimedFrom, held) <= GUN_REACH;
      return isAimed ? null : (call) => this.aim(call, board, plan, held);
    }
    const places = this.nextPlaces(held);
    return places.length > 0 ? (call) => this.tryPlaces(call, board, plan.generation, places) : null;
  }

  /** Ends the search after a failure. */
  giveUp(reason: string): void {
    this.plan = { kind: 'none', generation: this.plan?.generation ?? 0n, reason };
    this.untried = [];
    this.hasFailed = true;
  }

  private async makePlan(call: Call, near: Point): Promise<void> {
    const { cells, mayDropShips, view, readBoard } = this.request;
    const board = await readBoard();
    const plan = await call('planSnaps', { board, cells, mayDropShips, view, near, known: this.known });
    this.board = board;
    this.plan = plan;
    if (plan.kind !== 'part') return;
    this.untried = plan.places;
    for (const [key, reactions] of plan.known) this.known.set(key, reactions);
  }

  private nextPlaces(held: Point): PartPlace[] {
    const reach = this.isComplete ? NEAR_CELLS : Infinity;
    return this.untried
      .filter((place) => distanceToPlace(held, place) <= reach)
      .map((place) => ({ place, order: remotenessOf(place, held) + (place.way.isSpare ? SPARE_DELAY_CELLS : 0) }))
      .sort((a, b) => a.order - b.order)
      .slice(0, PLACES_PER_STEP)
      .map(({ place }) => place);
  }

  private async tryPlaces(call: Call, board: Bytes, generation: bigint, places: PartPlace[]): Promise<void> {
    const { cells, changes } = this.request;
    const fits = await call('fitParts', { board, places });
    const tried = new Set(places.slice(0, fits.length));
    this.untried = this.untried.filter((place) => !tried.has(place));
    this.triedCount += tried.size;
    this.stepCount++;
    const found = fits.flatMap((fit, i): Snap[] => {
      if (!fit) return [];
      const place = places[i];
      const { middle, contact, way } = place;
      const ghost = ghostOfFit(fit);
      const kind = { way: wayOf(place), isSpare: way.isSpare, isAsHeld: sameCells(ghost.cells, cells) };
      return [
        { ...ghost, ...kind, middle, contact, fit, action: { reaction: reactionAt(place) }, generation, changes },
      ];
    });
    this.snaps = [...this.snaps, ...found];
  }

  private async aim(call: Call, board: Bytes, plan: Extract<SnapPlan, { kind: 'gun' }>, held: Point): Promise<void> {
    const { size, view, changes } = this.request;
    const { behaviour, streams, generation } = plan;
    const { x, y } = centredOn(held, size);
    const fit = await call('aimGun', { board, behaviour, corner: { x, y }, streams, view });
    this.aimedFrom = held;
    const common = { middle: held, contact: held, way: 'gun', isSpare: false, isAsHeld: false, generation, changes };
    this.snaps = fit ? [{ ...ghostOfFit(fit), ...common, fit, action: { aim: fit.aim } }] : [];
  }
}
