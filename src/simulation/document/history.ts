import type { Layout } from '../../formats/stored/board-header.ts';
import type { BoardState, EditedState, SavedBoard } from '../../formats/stored/saved-board.ts';
import type { Annotations } from '../../life/annotations.ts';
import { minBigInt, maxBigInt } from '../../life/bits.ts';
import { livePopulation } from '../../life/pattern/states.ts';
import type { Scene } from '../../life/scene.ts';
import type { UndoViewState, Gap, Origin, Series } from '../protocol.ts';
import { Ledger } from './ledger.ts';
import { PopulationLog, thinned } from './population-log.ts';

const HISTORY_BUDGET_BYTES = 256 * 2 ** 20;
const MOST_UNDO_STEPS = 1000;
const MOST_KEYFRAMES = 512;
const PIN_BYTES = 300;

/** A scene that running could not have reached, because it was edited. Pins chain back to where the timeline starts. */
interface Pin extends EditedState {
  /** The populations that running on from here has shown. */
  readonly log: PopulationLog;
  previous: Pin | null;
  holders: number;
}

/**
 * What belongs to a document as a whole. Moments share it, so that undoing a stroke does not take a name back.
 * AnnotateEdit makes a new one, and so can be undone.
 */
export interface Cover {
  readonly id: number;
  readonly comments: readonly string[];
  readonly annotations?: Annotations;
  origin: Origin;
  name: string;
  ownSize: boolean;
}

/** Everything that an undo brings back. */
export interface Moment {
  readonly scene: Scene;
  readonly head: Pin;
  readonly last: bigint;
  readonly cover: Cover;
  readonly viewState: UndoViewState;
  /** Later moments have higher numbers. */
  readonly serial: number;
}

const pinOf = ({ scene, layout, startsRun, gapFrom }: EditedState, previous: Pin | null): Pin => ({
  scene,
  layout,
  gapFrom,
  startsRun: startsRun || !previous,
  previous,
  holders: 0,
  log: new PopulationLog(),
});

/** Newest first. */
export function chainOf(head: Pin): Pin[] {
  const pins: Pin[] = [];
  for (let pin: Pin | null = head; pin; pin = pin.previous) pins.push(pin);
  return pins;
}

/**
 * Undo steps and the timeline, within one byte budget. Any generation of the timeline is found by running on from
 * the pin before it; keyframes only shorten that, so they are the first to go.
 */
export class History {
  /** The farthest generation that the timeline has reached. */
  last: bigint;
  private head: Pin;
  private moments = 0;
  private keyframes: { scene: Scene; pin: Pin }[] = [];
  private readonly undone: Moment[] = [];
  private readonly done: Moment[] = [];
  private readonly ledger = new Ledger();

  constructor(
    start: BoardState,
    private readonly budgetBytes = HISTORY_BUDGET_BYTES,
  ) {
    this.head = this.hold(pinOf({ ...start, startsRun: true }, null));
    this.last = start.scene.generation;
  }

  get bytes(): number {
    return this.ledger.bytes;
  }

  get canUndo(): boolean {
    return this.done.length > 0;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  /** The serial number of the moment that an undo would return to, or 0. */
  get latestStep(): number {
    return this.done.at(-1)?.serial ?? 0;
  }

  get first(): bigint {
    return this.pinAt(-1n).scene.generation;
  }

  layoutAt(generation: bigint, head = this.head): Layout {
    return this.pinAt(generation, head).layout;
  }

  presentOf(scene: Scene): Pick<Moment, 'scene' | 'head' | 'last'> {
    return { scene, head: this.head, last: this.last };
  }

  /** A moment stays in the budget until it is given to `push` or `restore`. */
  capture(scene: Scene, cover: Cover, viewState: UndoViewState): Moment {
    this.ledger.retain(scene.cells.root);
    return { scene, cover, viewState, head: this.hold(this.head), last: this.last, serial: ++this.moments };
  }

  private discard({ scene, head }: Moment): void {
    this.ledger.release(scene.cells.root);
    this.drop(head);
  }

  push(moment: Moment): void {
    for (const future of this.undone.splice(0)) this.discard(future);
    this.done.push(moment);
    this.trim();
  }

  restore(moment: Moment): Moment {
    this.moveHead(moment.head);
    this.last = moment.last;
    this.discard(moment);
    return moment;
  }

  /** Swaps the present for the nearest moment in one direction. */
  travel(direction: 'undo' | 'redo', scene: Scene, cover: Cover, now: Required<UndoViewState>): Moment | null {
    const [from, to] = direction === 'undo' ? [this.done, this.undone] : [this.undone, this.done];
    const moment = from.pop();
    if (!moment) return null;
    const marked = Object.entries(now).filter(([key]) => key in moment.viewState);
    to.push(this.capture(scene, cover, Object.fromEntries(marked)));
    this.restore(moment);
    this.trim();
    return moment;
  }

  /** Records an edit, which ends the timeline there. With `afresh` the timeline also starts there. */
  pin(edit: EditedState, afresh = false): void {
    const { generation } = edit.scene;
    let previous: Pin | null = afresh ? null : this.head;
    let { startsRun, gapFrom } = edit;
    for (; previous && previous.scene.generation >= generation; previous = previous.previous) {
      if (previous.scene.generation > generation) continue;
      startsRun ||= previous.startsRun;
      gapFrom = previous.gapFrom;
    }
    this.last = generation;
    this.moveHead(pinOf({ ...edit, startsRun, gapFrom }, previous));
    this.keepKeyframes((keyframe) => keyframe.scene.generation < generation);
    this.trim();
  }

  /** Takes on the timeline of a saved board. */
  resume({ scene, layout, timeline }: SavedBoard): void {
    const [first, ...later] = timeline?.edits ?? [{ scene, layout, startsRun: true }];
    this.moveHead(later.reduce<Pin>((previous, edit) => pinOf(edit, previous), pinOf(first, null)));
    this.last = timeline?.last ?? scene.generation;
    for (const { scene: edited } of chainOf(this.head))
      this.notePopulation(edited.generation, livePopulation(edited.cells, edited.rule));
    this.addKeyframe(scene);
    this.trim();
  }

  /** Playing from here overwrites any edits that lay ahead. Returns whether there were some. */
  runFrom(generation: bigint): boolean {
    if (!this.hasEditsAfter(generation)) return false;
    this.moveHead(this.pinAt(generation));
    this.last = generation;
    return true;
  }

  reached(generation: bigint): void {
    this.last = maxBigInt(this.last, generation);
  }

  notePopulation(generation: bigint, population: bigint): void {
    const { log } = this.pinAt(generation);
    this.ledger.bytes -= log.bytes;
    log.record(generation, population);
    this.ledger.bytes += log.bytes;
  }

  /** Population along the whole timeline, in about `count` samples at most. */
  series(count: number): Series {
    const pins = chainOf(this.head).reverse();
    return thinned(
      pins.flatMap(({ log }, i) => log.before(pins[i + 1]?.gapFrom ?? pins[i + 1]?.scene.generation ?? this.last + 1n)),
      count,
    );
  }

  addKeyframe(scene: Scene): void {
    if (this.nearest(scene.generation).generation === scene.generation) return;
    this.ledger.retain(scene.cells.root);
    this.keyframes.push({ scene, pin: this.pinAt(scene.generation) });
    this.keyframes.sort((a, b) => Number(a.scene.generation - b.scene.generation));
    this.trim();
  }

  /** The latest kept scene from which running leads to a generation. */
  nearest(generation: bigint): Scene {
    const pin = this.pinAt(generation);
    return (this.keyframes.findLast((frame) => frame.pin === pin && frame.scene.generation <= generation) ?? pin).scene;
  }

  lastEditAt(generation: bigint): bigint {
    return this.pinAt(generation).scene.generation;
  }

  hasEditsAfter(generation: bigint): boolean {
    return this.head.scene.generation > generation;
  }

  /** The stretch of generations that a stored board has no record of, if this is one of them. */
  gapAt(generation: bigint): Gap | null {
    const next = chainOf(this.head).findLast(({ scene }) => scene.generation > generation);
    const from = next?.previous ? next.gapFrom : undefined;
    return next && from !== undefined && from <= generation ? { from, to: next.scene.generation - 1n } : null;
  }

  startOfRunBefore(generation: bigint): bigint {
    let pin = this.pinAt(generation - 1n);
    while (!pin.startsRun && pin.previous) pin = pin.previous;
    return pin.scene.generation;
  }

  private pinAt(generation: bigint, head = this.head): Pin {
    let pin = head;
    while (pin.scene.generation > generation && pin.previous) pin = pin.previous;
    return pin;
  }

  private moveHead(pin: Pin): void {
    const old = this.head;
    this.head = this.hold(pin);
    this.drop(old);
    const live = new Set(chainOf(this.head));
    this.keepKeyframes((keyframe) => live.has(keyframe.pin));
  }

  private hold(head: Pin): Pin {
    for (let pin: Pin | null = head; pin && pin.holders++ === 0; pin = pin.previous) {
      this.ledger.retain(pin.scene.cells.root);
      this.ledger.bytes += PIN_BYTES + pin.log.bytes;
    }
    return head;
  }

  private drop(head: Pin | null): void {
    for (let pin = head; pin && --pin.holders === 0; pin = pin.previous) {
      this.ledger.release(pin.scene.cells.root);
      this.ledger.bytes -= PIN_BYTES + pin.log.bytes;
    }
  }

  private keepKeyframes(keep: (keyframe: { scene: Scene; pin: Pin }, index: number) => boolean): void {
    this.keyframes = this.keyframes.filter((keyframe, index) => {
      if (keep(keyframe, index)) return true;
      this.ledger.release(keyframe.scene.cells.root);
      return false;
    });
  }

  /** The one whose loss leaves the shortest gap, so the rest stay evenly spread. The newest goes last. */
  private mostCrowdedKeyframe(): number {
    const at = this.keyframes.map(({ scene }) => scene.generation);
    const gaps = at.slice(1).map((next, i) => next - (at[i - 1] ?? this.keyframes[0].pin.scene.generation));
    return gaps.length === 0 ? 0 : gaps.indexOf(gaps.reduce(minBigInt));
  }

  /** The latest edit and the latest undo step always stay, even if they alone pass the budget. */
  private trim(): void {
    const over = () => this.bytes > this.budgetBytes;
    while (this.keyframes.length > MOST_KEYFRAMES || (over() && this.keyframes.length > 0)) {
      const spare = this.mostCrowdedKeyframe();
      this.keepKeyframes((_, index) => index !== spare);
    }
    while (this.done.length > MOST_UNDO_STEPS || (over() && this.done.length > 1))
      this.done.splice(0, 1).forEach((old) => this.discard(old));
    while (over() && this.undone.length > 1) this.undone.splice(0, 1).forEach((far) => this.discard(far));
    while (over() && this.head.previous) {
      const pins = chainOf(this.head);
      const oldestKept = pins[(pins.length - 1) >> 1];
      this.drop(oldestKept.previous);
      oldestKept.previous = null;
    }
  }
}
