import { outOfMemory, RunLimitError } from '../../errors.ts';
import type { Raster } from '../../geometry/raster.ts';
import type { Job } from '../../jobs.ts';
import { boundsOf, countLeaves, forEachLeaf } from '../../pattern/measure.ts';
import { LEAF_LEVEL, LEAF_SIDE, planesFor, translate, type Pattern } from '../../pattern/pattern.ts';
import { region } from '../../pattern/region.ts';
import { planFor } from '../../rules/larger/plan.ts';
import type { LargerRule } from '../../rules/rule.ts';
import type { Scene } from '../../scene.ts';
import { clipToBoard, MAX_BOARD_SIDE, type BoundedBoard } from '../../topology/board.ts';
import type { Engine, Resources } from '../engine.ts';
import { allocating } from '../memory.ts';
import { Field, tileBytes } from './field.ts';
import { judgeInTypeScript, scratchBytes, type Judge } from './judge.ts';
import { applyVerdicts } from './verdicts.ts';
import { wasmJudge } from './wasm-judge.ts';
import { areasToStep, fillWindow, WINDOW_START } from './windows.ts';

/** Cells are placed by doubles, counted from the engine's own corner. */
const MOST_SPREAD_LEVEL = 52;
/** Looking for a cycle keeps an old generation in memory, which only a long request repays. */
const GENERATIONS_WORTH_A_CYCLE = 256n;

function checkLeaves(cells: Pattern, planes: number, budgetBytes: number): void {
  if (countLeaves(cells).expanded * tileBytes(planes) > budgetBytes) throw outOfMemory(budgetBytes);
}

/** Where to count from, so that the pattern's leaves are whole tiles at small coordinates. */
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
 * time and only within range of some cell: the area's surroundings are copied to a window, whose counts a judge takes.
 */
export class LargerEngine implements Engine {
  private readonly rule: LargerRule;
  private readonly board: BoundedBoard | null;
  private readonly corner: { readonly x: bigint; readonly y: bigint };
  private readonly budgetBytes: number;
  private readonly judge: Judge;
  private field: Field;
  private generation: bigint;
  private step: Job<Field> | null = null;
  private windowWords = new Int32Array(0);
  /** Brent's method: a past generation to compare with, replaced at ever longer intervals. */
  private mark: { field: Field; generation: bigint; due: bigint } | null = null;
  private period = 0n;

  constructor({ cells, rule, board, generation }: Scene, { kernels, budgetBytes }: Resources) {
    if (rule.family !== 'larger') throw new TypeError(`${rule.text} is not a Larger than Life rule.`);
    this.rule = rule;
    this.board = board.kind === 'bounded' ? board : null;
    this.generation = generation;
    this.budgetBytes = budgetBytes;
    this.field = new Field(planesFor(rule.states));
    const placed = this.board ? alignedOn(this.board, cells) : cells;
    checkLeaves(placed, this.field.planes, budgetBytes);
    const { x, y } = this.board ? placed : cornerOf(placed);
    this.corner = { x, y };
    allocating(() => this.load(translate(placed, -x, -y)));
    this.judge = kernels.name === 'wasm' ? wasmJudge() : judgeInTypeScript;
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

  private load(cells: Pattern): void {
    forEachLeaf(cells, (leaf, x, y) => {
      const bits = this.field.blank();
      bits.set(leaf.bits);
      this.field.keep(x / LEAF_SIDE, y / LEAF_SIDE, bits);
    });
  }

  private runTo(target: bigint, timeUp: () => boolean): void {
    do {
      if (this.field.tiles.all.length === 0) this.generation = target;
      if (this.period > 0n) this.generation = target - ((target - this.generation) % this.period);
      if (this.generation === target) return;
      const next = (this.step ??= this.nextField()).next();
      if (!next.done) continue;
      this.field = next.value;
      this.step = null;
      this.generation++;
      if (this.period === 0n && target - this.generation >= GENERATIONS_WORTH_A_CYCLE) this.seekCycle();
    } while (!timeUp());
  }

  private *nextField(): Job<Field> {
    const { rule, board, field } = this;
    const { range } = rule;
    const plan = planFor(rule, this.generation);
    const planes = plan.worths.some((worth, state) => state > 1 && worth !== 0) ? field.planes : 1;
    const next = new Field(field.planes);
    for (const area of yield* areasToStep(field, range, board)) {
      const stride = Math.ceil((area.right - area.left + 2 * range) / 32);
      const height = area.bottom - area.top + 2 * range;
      this.checkBudget(next.bytes + scratchBytes(plan, stride, height, planes));
      const window = { words: this.blankWords(stride * height * planes + 2 * WINDOW_START), stride, height, planes };
      yield* fillWindow(window, area.left - range, area.top - range, field, board);
      const verdicts = yield* this.judge(plan, window);
      applyVerdicts(verdicts, area, field, next, rule.states, board?.width ?? Infinity);
      yield;
    }
    this.checkBudget(next.bytes);
    return next;
  }

  private blankWords(length: number): Int32Array {
    if (this.windowWords.length < length) this.windowWords = new Int32Array(length);
    return this.windowWords.fill(0, 0, length);
  }

  private checkBudget(moreBytes: number): void {
    const spare = this.budgetBytes - this.field.bytes - moreBytes;
    if (spare < 0) throw outOfMemory(this.budgetBytes);
    if (this.mark && this.mark.field.bytes > spare) this.mark = null;
  }

  private seekCycle(): void {
    const { mark, field, generation } = this;
    const age = generation - (mark?.generation ?? generation);
    // Under an alternating background the same stored cells mean something else an odd number of generations later.
    const isComparable = this.rule.background !== 'alternating' || age % 2n === 0n;
    if (mark && isComparable && field.equals(mark.field)) {
      this.period = age;
      this.mark = null;
    } else if (!mark || age >= mark.due) this.mark = { field, generation, due: (mark?.due ?? 8n) * 2n };
  }
}
