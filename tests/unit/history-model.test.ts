import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contains } from '../../src/life/geometry/geometry.ts';
import { patternOf } from '../../src/life/pattern/builder.ts';
import { parseRule } from '../../src/life/rules/parse-rule.ts';
import { LIFE } from '../../src/life/rules/rule.ts';
import { PLANE } from '../../src/life/topology/board.ts';
import { bounded, listOf, sceneOf, soupOf } from '../support/life.ts';
import { key, naiveStep, onBoard, pointsIn, setOf, sorted } from '../support/naive.ts';
import { startSimulation } from '../support/simulation.ts';

/**
 * The model keeps every generation of the timeline with its rule and edges, and a whole copy of itself for each undo
 * step. A frame is `edited` if running could not have reached it, and `drawn` if Home stops there.
 */
class Model {
  undone = [];
  done = [];
  /** Whether the latest undo step is single steps, which more would join. */
  isStepping = false;

  constructor(public now) {}

  get frame() {
    return this.now.frames[this.now.at];
  }

  get cells() {
    return this.frame.cells;
  }

  step(next, isSingle = false) {
    if (!isSingle || !this.isStepping) this.done.push(this.now);
    this.undone = [];
    this.now = { ...this.now, ...next };
    this.isStepping = isSingle;
  }

  change(change) {
    this.step({ frames: [...this.now.frames.slice(0, this.now.at), { ...this.frame, ...change, edited: true }] });
  }

  edit(points) {
    const cells = setOf(points.filter((point) => onBoard(this.frame.board, point)));
    if (String(sorted(cells)) !== String(sorted(this.cells))) this.change({ cells, drawn: true });
  }

  /** Playing overwrites edits that lie ahead, and a jump takes them in. */
  run(generations, playing) {
    const { at } = this.now;
    const overwrites = playing && this.now.frames.slice(at + 1).some(({ edited }) => edited);
    const frames = this.now.frames.slice(0, overwrites ? at + 1 : undefined);
    while (frames.length <= at + generations) {
      const { cells, rule, board } = frames.at(-1);
      frames.push({ cells: naiveStep(cells, rule, board), rule, board });
    }
    this.step({ frames, at: at + generations }, !playing && generations === 1);
  }

  travel(from, to) {
    this.isStepping = false;
    if (from.length === 0) return;
    to.push(this.now);
    this.now = from.pop();
  }
}

let gestures = 0;
const small = (max) => fc.integer({ min: 1, max });
const clump = fc
  .tuple(fc.nat(), fc.integer({ min: -3, max: 16 }), fc.integer({ min: -3, max: 16 }))
  .map(([seed, x, y]) => soupOf(seed, 6, 6, 0.5, x, y));
const anyRect = fc.record({ x: fc.nat(8), y: fc.nat(8), width: small(8), height: small(8) });
const action = (name, arbitrary, run) =>
  arbitrary.map((value) => ({
    run: (real, model) => run(real, model, value),
    toString: () => `${name} ${fc.stringify(value)}`,
  }));

const ACTIONS = [
  action('stroke', fc.tuple(clump, fc.boolean(), fc.boolean()), ({ simulation }, model, [cells, alive, kept]) => {
    const gesture = ++gestures;
    for (const half of [cells.slice(0, 5), cells.slice(5)])
      simulation.edit({ kind: 'paint', cells: half, alive }, { gesture });
    simulation.endGesture(gesture, kept);
    const touched = setOf(cells);
    if (kept)
      model.edit(
        alive
          ? [...pointsIn(model.cells), ...cells]
          : pointsIn(model.cells).filter(({ x, y }) => !touched.has(key(x, y))),
      );
  }),
  action('stamp', clump, ({ simulation }, model, cells) => {
    simulation.edit({ kind: 'stamp', cells: patternOf(cells) });
    model.edit([...pointsIn(model.cells), ...cells]);
  }),
  action('select', fc.tuple(anyRect, fc.constantFrom('delete', 'crop')), ({ simulation }, model, [rect, kind]) => {
    simulation.edit({ kind: 'selection', rect, action: { kind } });
    model.edit(pointsIn(model.cells).filter((point) => contains(rect, point) === (kind === 'crop')));
  }),
  action('move', fc.tuple(anyRect, small(9)), ({ simulation }, model, [rect, dx]) => {
    // Far enough down that no later rectangle is this one, which would carry on the same move.
    simulation.edit({
      kind: 'selection',
      rect,
      action: { kind: 'move', to: { ...rect, x: rect.x + dx, y: rect.y + 9 } },
    });
    model.edit(
      pointsIn(model.cells).map((point) => (contains(rect, point) ? { x: point.x + dx, y: point.y + 9 } : point)),
    );
  }),
  action('clear', fc.constant(null), ({ simulation }, model) => {
    simulation.edit({ kind: 'clear' });
    if (model.cells.size > 0 || model.now.at > 0) model.step({ at: 0, frames: [{ ...model.frame, cells: new Set() }] });
  }),
  action('rule', fc.constantFrom('B3/S23', 'B36/S23', 'B3-j/S23'), ({ simulation }, model, text) => {
    simulation.edit({ kind: 'rule', rule: parseRule(text) });
    if (text !== model.frame.rule.text) model.change({ rule: parseRule(text) });
  }),
  action('wrap', fc.constant(null), ({ simulation }, model) => {
    const { board } = model.frame;
    if (board.kind === 'plane') return;
    simulation.edit({ kind: 'wrap', wrap: !board.wrap });
    model.change({ board: { ...board, wrap: !board.wrap } });
  }),
  action('play', fc.tuple(small(6), fc.constantFrom(1, 4)), ({ simulation, play }, model, [ticks, size]) => {
    play(ticks, BigInt(size));
    simulation.stop();
    model.run(ticks * size, true);
  }),
  action('jump', fc.oneof(fc.constant(1), small(25)), ({ moveBy }, model, generations) => {
    moveBy(BigInt(generations));
    model.run(generations, false);
  }),
  action('back', fc.oneof(fc.constant(1), small(9)), ({ moveBy }, model, generations) => {
    moveBy(BigInt(-generations));
    if (model.now.at > 0) model.step({ at: Math.max(0, model.now.at - generations) }, generations === 1);
  }),
  action('scrub', fc.tuple(fc.nat(), fc.nat()), ({ simulation }, model, stops) => {
    const gesture = ++gestures;
    const places = stops.map((stop) => stop % model.now.frames.length);
    for (const place of places) simulation.seek({ kind: 'scrub', generation: BigInt(place), gesture });
    simulation.endGesture(gesture, true);
    model.step({ at: places[1] });
  }),
  action('rewind', fc.constant(null), ({ rewind }, model) => {
    rewind();
    if (model.now.at > 0)
      model.step({
        at: Math.max(
          0,
          model.now.frames.slice(0, model.now.at).findLastIndex(({ drawn }) => drawn),
        ),
      });
  }),
  ...[1, 2, 3].map(() =>
    action('undo', fc.constant(null), ({ undo }, model) => {
      undo();
      model.travel(model.done, model.undone);
    }),
  ),
  action('redo', fc.constant(null), ({ redo }, model) => {
    redo();
    model.travel(model.undone, model.done);
  }),
];

test.each([
  ['fit', bounded(23, 19, true)],
  ['classic', bounded(60, 40, false)],
  ['custom', bounded(70, 9, true)],
  ['infinite', PLANE],
])('on a %s board, any edits, runs, undos and rewinds leave the cells of the model', (kind, board) => {
  fc.assert(
    fc.property(
      clump,
      fc.array(fc.oneof(...ACTIONS), { minLength: 10, maxLength: 35, size: 'max' }),
      (points, actions) => {
        const start = points.filter((point) => onBoard(board, point));
        const real = startSimulation(sceneOf(start, { board }), { kind });
        const model = new Model({ frames: [{ cells: setOf(start), rule: LIFE, board }], at: 0 });
        for (const { run } of actions) {
          run(real, model);
          const scene = real.scene();
          expect(listOf(scene.cells)).toEqual(sorted(model.cells));
          expect([scene.rule.text, scene.board]).toEqual([model.frame.rule.text, model.frame.board]);
          expect(real.status()).toMatchObject({
            generation: BigInt(model.now.at),
            first: 0n,
            last: BigInt(model.now.frames.length - 1),
            canUndo: model.done.length > 0,
            canRedo: model.undone.length > 0,
          });
        }
      },
    ),
    { numRuns: 50 },
  );
});
