import { outOfMemory, RunLimitError } from '../../errors.ts';
import type { Raster } from '../../geometry/raster.ts';
import type { Job } from '../../jobs.ts';
import { boundsOf, countLeaves } from '../../pattern/measure.ts';
import { LEAF_LEVEL, LEAF_WORDS, planesFor, translate, type Pattern } from '../../pattern/pattern.ts';
import { region } from '../../pattern/region.ts';
import { stepPlanFor } from '../../rules/larger/step-plan.ts';
import type { LargerRule } from '../../rules/rule.ts';
import type { Scene } from '../../scene.ts';
import { clipToBoard, MAX_BOARD_SIDE, type BoundedBoard } from '../../topology/board.ts';
import type { Engine, Resources } from '../engine.ts';
import { allocating } from '../memory.ts';
import { areasToStep } from './areas.ts';
import { Field } from './field.ts';
import { Store } from './store.ts';
import { typeScriptLarger } from './typescript-larger.ts';
import { wasmLarger } from './wasm-larger.ts';
import { closeWindow, fillWindow, openWindow } from './windows.ts';

/** Cells are placed by doubles, counted from the engine's own corner. */
const MOST_SPREAD_LEVEL = 52;
/** Looking for a cycle keeps an old generation in memory, which only a long request repays. */
const GENERATIONS_WORTH_A_CYCLE = 256n;

/** Brent's method: a past generation to compare with, replaced at ever longer intervals. */
interface Mark {
  readonly field: Field;
  readonly generation: bigint;
  readonly due: bigint;
}

/** Where to count from, so that the pattern's leaves lie whole in tiles, at small coordinates. */
function cornerOf(cells: Pattern): { x: bigint; y: bigint } {
  const box = boundsOf(cells);
  if (!box) return cells;
  if ((box.width | box.height) >> BigInt(MOST_SPREAD_LEVEL) > 0n)
    throw new RunLimitError(`Larger than Life runs only patterns less than 2^${MOST_SPREAD_LEVEL} cells a side.`);
  return {
    x: box.x - BigInt.asUintN(LEAF_LEVEL, box.x - cells.x),
    y: box.y - BigInt.asUintN(LEAF_LEVEL, box.y - cells.y),
  };
}

function alignedOn(board: BoundedBoard, cells: Pattern): Pattern {
  const level = Math.log2(MAX_BOARD_SIDE);
  return clipToBoard({ root: region(cells, 0n, 0n, level), level, x: 0n, y: 0n }, board);
}

/**
 * Larger than Life, on the plane or on a board without a twist. Each generation is made beside the last, an area at a
 * time and only within range of some cell: the area's surroundings are copied to a window, where the kernel counts them.
 */
export class LargerEngine implements Engine {
  private readonly rule: LargerRule;
  private readonly board: BoundedBoard | null;
  private readonly corner: { readonly x: bigint; readonly y: bigint };
  private readonly store: Store;
  private field: Field;
  private generation: bigint;
  private step: Job<Field> | null = null;
  private mark: Mark | null = null;
  private period = 0n;

  constructor({ cells, rule, board, generation }: Scene, { kernels, budgetBytes }: Resources) {
    if (rule.family !== 'larger') throw new TypeError(`${rule.text} is not a Larger than Life rule.`);
    this.rule = rule;
    this.board = board.kind === 'bounded' ? board : null;
    this.generation = generation;
    const placed = this.board ? alignedOn(this.board, cells) : cells;
    if (countLeaves(placed).expanded * LEAF_WORDS * 4 > budgetBytes) throw outOfMemory(budgetBytes);
    const { x, y } = this.board ? { x: 0n, y: 0n } : cornerOf(placed);
    this.corner = { x, y };
    const kernel = (kernels.name === 'wasm' && wasmLarger()) || typeScriptLarger();
    this.store = new Store(kernel, planesFor(rule.states), budgetBytes);
    this.field = new Field(this.store);
    this.field.load(translate(placed, -x, -y));
  }

  advance(limit: bigint, timeUp: () => boolean): bigint {
    const start = this.generation;
    const target = start + limit;
    try {
      allocating(() => this.runTo(target, timeUp));
    } catch (error) {
      this.step = null;
      // The generations that did pass must be reported. The next call meets the limit again.
      if (this.generation === start || !(error instanceof RunLimitError)) throw error;
    }
    return this.generation - start;
  }

  population(): bigint {
    return this.field.population();
  }

  draw(raster: Raster): void {
    const { corner } = this;
    this.field.draw(raster, Number(corner.x - BigInt(raster.view.x)), Number(corner.y - BigInt(raster.view.y)));
  }

  snapshot(): Pattern {
    return translate(this.field.toPattern(), this.corner.x, this.corner.y);
  }

  private runTo(target: bigint, timeUp: () => boolean): void {
    do {
      if (this.field.tiles.all.length === 0) this.generation = target;
      if (this.period > 0n) this.generation = target - ((target - this.generation) % this.period);
      if (this.generation === target) return;
      const next = (this.step ??= this.nextField()).next();
      if (!next.done) continue;
      if (this.field !== this.mark?.field) this.field.release();
      this.field = next.value;
      this.step = null;
      this.generation++;
      if (this.store.isHalfFull) this.setMark(null);
      else if (this.period === 0n && target - this.generation >= GENERATIONS_WORTH_A_CYCLE) this.seekCycle();
    } while (!timeUp());
  }

  private *nextField(): Job<Field> {
    const { rule, board, field, store } = this;
    const plan = stepPlanFor(rule, this.generation);
    const next = new Field(store);
    try {
      for (const area of yield* areasToStep(field, rule.range, board)) {
        const window = openWindow(store, plan, area);
        yield* fillWindow(window, area.left - rule.range, area.top - rule.range, field, board);
        yield* store.kernel.judge(plan, window);
        closeWindow(window, area, field, next, rule.states, board?.width ?? Infinity);
        yield;
      }
    } catch (error) {
      next.release();
      throw error;
    }
    return next;
  }

  /** Only just after a step, when the old mark is never the present generation. */
  private setMark(mark: Mark | null): void {
    this.mark?.field.release();
    this.mark = mark;
  }

  private seekCycle(): void {
    const { mark, field, generation } = this;
    const age = generation - (mark?.generation ?? generation);
    // Under an alternating background the same stored cells mean something else an odd number of generations later.
    const isComparable = this.rule.background !== 'alternating' || age % 2n === 0n;
    if (mark && isComparable && field.equals(mark.field)) {
      this.period = age;
      this.setMark(null);
    } else if (!mark || age >= mark.due) this.setMark({ field, generation, due: (mark?.due ?? 8n) * 2n });
  }
}
