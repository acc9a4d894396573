// Moves an edit on the timeline back to earlier cells that lead to it. No generation is below 0, so a rewind past it
// renumbers all that follows instead.
import type { Annotations, Mark } from '../../life/annotations.ts';
import { maxBigInt } from '../../life/bits.ts';
import type { Pattern } from '../../life/pattern/pattern.ts';
import { sameRule } from '../../life/rules/rule.ts';
import type { Scene } from '../../life/scene.ts';
import { sameBoard } from '../../life/topology/board.ts';
import type { RewindPoint } from '../protocol.ts';
import { editsUpTo, type TimelineEdit } from './history.ts';

/**
 * Whether going back from an edit should keep it. Stepping back over a change of rule or board takes the change back,
 * and so it does over an edit that emptied the board, or that is part of a stroke made while playing.
 */
function isRewindable({ scene, startsRun, previous }: TimelineEdit): boolean {
  if (!previous) return true;
  if (!scene.cells.root) return false;
  const before = previous.scene;
  const isMidStroke = before.generation === scene.generation - 1n;
  return startsRun || (!isMidStroke && sameRule(before.rule, scene.rule) && sameBoard(before.board, scene.board));
}

/** Finds the edits that can be rewound, and numbers them for the page. */
export class RewindPoints {
  private readonly numbers = new WeakMap<TimelineEdit, number>();
  private lastNumber = 0;

  at(head: TimelineEdit, generation: bigint): RewindPoint | null {
    const edit = editsUpTo(head).find(({ scene }) => scene.generation === generation);
    if (!edit || !isRewindable(edit)) return null;
    if (!this.numbers.has(edit)) {
      this.lastNumber++;
      this.numbers.set(edit, this.lastNumber);
    }
    return { edit: this.numbers.get(edit) ?? 0, generation, isFirst: !edit.previous };
  }
}

/**
 * How much must be added to every generation, for a scene to go back by `generations`. Where empty space blinks the
 * amount is even, since the cells depend on the generation's parity.
 */
function renumberingFor({ generation, rule }: Scene, generations: bigint): bigint {
  const shift = maxBigInt(0n, generations - generation);
  return rule.background === 'alternating' ? shift + (shift & 1n) : shift;
}

/**
 * Annotations that still happen at the same cells, once every generation has grown by `shift`, and the run has grown by
 * `added` generations at its start.
 */
export function renumberedAnnotations(annotations: Annotations, shift: number, added: number): Annotations {
  const { marks, loop, start, stop, track, waypoints } = annotations;
  const renumbered = (mark: Mark): Mark => {
    const { during } = mark;
    return during ? { ...mark, during: { ...during, from: during.from + shift, to: during.to + shift } } : mark;
  };
  return {
    ...annotations,
    ...(marks && { marks: marks.map(renumbered) }),
    ...(loop && { loop: loop + added }),
    ...(start && { start: start + shift }),
    ...(stop && { stop: stop + shift }),
    ...(track && { track: { ...track, from: track.from + shift } }),
    ...(waypoints && { waypoints: waypoints.map((each) => ({ ...each, generation: each.generation + shift })) }),
  };
}

/**
 * The timeline in which the edit at `generation` has moved back by `generations`, and has these cells. Undo states share
 * the old edits, so that one and all after it are copied. `replacesWork` says that it passed an edit that had cells.
 */
export function rewoundTimeline(oldHead: TimelineEdit, generation: bigint, cells: Pattern, generations: bigint) {
  const edits = editsUpTo(oldHead).reverse();
  const [moved, ...later] = edits.filter((edit) => edit.scene.generation >= generation);
  const shift = renumberingFor(moved.scene, generations);
  const kept = edits.filter((edit) => edit.scene.generation < generation - generations);
  const passed = edits.slice(kept.length, edits.indexOf(moved));
  const scene = { ...moved.scene, cells, generation: generation - generations + shift };
  const { gapFrom } = passed[0] ?? moved;

  let head: TimelineEdit = {
    scene,
    layout: moved.layout,
    startsRun: true,
    gapFrom: kept.length > 0 && gapFrom !== undefined && gapFrom < scene.generation ? gapFrom : undefined,
    log: moved.log.renumbered(shift),
    previous: kept.at(-1) ?? null,
    referenceCount: 0,
  };
  for (const edit of later) {
    head = {
      ...edit,
      scene: { ...edit.scene, generation: edit.scene.generation + shift },
      gapFrom: edit.gapFrom === undefined ? undefined : edit.gapFrom + shift,
      log: edit.log.renumbered(shift),
      previous: head,
      referenceCount: 0,
    };
  }
  return { head, scene, shift, replacesWork: passed.some((edit) => edit.scene.cells.root) };
}
