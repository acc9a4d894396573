import { outOfMemory, RunLimitError } from '../../errors.ts';
import type { Raster } from '../../geometry/raster.ts';
import { finish, type Job } from '../../jobs.ts';
import type { PatternBuilder } from '../../pattern/builder.ts';
import { boundsOf, countLeaves } from '../../pattern/measure.ts';
import { LEAF_LEVEL, LEAF_WORDS, planesFor, translate, type Pattern } from '../../pattern/pattern.ts';
import { region } from '../../pattern/region.ts';
import type { LargerRule } from '../../rules/rule.ts';
import type { Scene } from '../../scene.ts';
import { clipToBoard, MAX_BOARD_SIDE, type BoundedBoard } from '../../topology/board.ts';
import type { Engine, Resources } from '../engine.ts';
import { allocating } from '../memory.ts';
import { Field } from './field.ts';
import { nextField } from './next-field.ts';
import { TileAllocator } from './tile-allocator.ts';
import { typeScriptLarger } from './typescript-larger.ts';
import { wasmLarger } from './wasm-larger.ts';

/** A pattern may span 2^52 cells, since positions are doubles counted from the engine's own corner. */
const MAX_SPREAD_LEVEL = 52;
/** Looking for a cycle keeps an old generation in memory, which pays only when this many generations remain. */
const GENERATIONS_WORTH_A_CYCLE = 256n;

/** For Brent's cycle detection: a past generation to compare with, which is replaced after `due` generations. */
interface CycleCheckpoint {
  readonly field: Field;
  readonly generation: bigint;
  readonly due: bigint;
}

/** An origin at which the pattern's leaves lie whole in tiles and have small coordinates. */
function cornerOf(cells: Pattern): { x: bigint; y: bigint } {
  const box = boundsOf(cells);
  if (!box) return cells;
  if ((box.width | box.height) >> BigInt(MAX_SPREAD_LEVEL) > 0n)
    throw new RunLimitError(`Larger than Life runs only patterns less than 2^${MAX_SPREAD_LEVEL} cells a side.`);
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
 * Runs Larger than Life on the plane or on a board without a twist. Each generation is built in new tiles, an area at a
 * time and only within range of some cell. The area's surroundings are copied to a window, where the kernel counts
 * them.
 */
export class LargerEngine implements Engine {
  private readonly rule: LargerRule;
  private readonly board: BoundedBoard | null;
  private readonly corner: { readonly x: bigint; readonly y: bigint };
  private readonly store: TileAllocator;
  private field: Field;
  private generation: bigint;
  private step: Job<Field> | null = null;
  private checkpoint: CycleCheckpoint | null = null;
  private period = 0n;

  constructor({ cells, rule, board, generation }: Scene, { kernels, budgetBytes, threads }: Resources) {
    if (rule.family !== 'larger') throw new TypeError(`${rule.text} is not a Larger than Life rule.`);
    this.rule = rule;
    this.board = board.kind === 'bounded' ? board : null;
    this.generation = generation;
    const placed = this.board ? alignedOn(this.board, cells) : cells;
    if (countLeaves(placed).expanded * LEAF_WORDS * 4 > budgetBytes) throw outOfMemory(budgetBytes);
    const { x, y } = this.board ? { x: 0n, y: 0n } : cornerOf(placed);
    this.corner = { x, y };
    const kernel = (kernels.name === 'wasm' && wasmLarger(rule, threads)) || typeScriptLarger();
    this.store = new TileAllocator(kernel, planesFor(rule.states), budgetBytes);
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
    return finish(this.copy());
  }

  copy(): Job<Pattern> {
    return this.patternFrom(this.field.toBuilder());
  }

  release(): void {
    this.store.kernel.release();
  }

  private *patternFrom(builder: PatternBuilder): Job<Pattern> {
    return translate(yield* builder.finishInSlices(), this.corner.x, this.corner.y);
  }

  private runTo(target: bigint, timeUp: () => boolean): void {
    do {
      if (this.field.tiles.all.length === 0) this.generation = target;
      if (this.period > 0n) this.generation = target - ((target - this.generation) % this.period);
      if (this.generation === target) return;
      this.step ??= nextField(this.field, this.rule, this.board, this.generation);
      const next = this.step.next();
      if (!next.done) continue;
      if (this.field !== this.checkpoint?.field) this.field.release();
      this.field = next.value;
      this.step = null;
      this.generation++;
      if (this.store.isHalfFull) this.setCheckpoint(null);
      else if (this.period === 0n && target - this.generation >= GENERATIONS_WORTH_A_CYCLE) this.seekCycle();
    } while (!timeUp());
  }

  /** Frees the old checkpoint's field. Call this only just after a step, when that field cannot be the present one. */
  private setCheckpoint(checkpoint: CycleCheckpoint | null): void {
    this.checkpoint?.field.release();
    this.checkpoint = checkpoint;
  }

  private seekCycle(): void {
    const { checkpoint, field, generation } = this;
    const age = generation - (checkpoint?.generation ?? generation);
    // Under an alternating background the same stored cells mean something else an odd number of generations later.
    const isComparable = this.rule.background !== 'alternating' || age % 2n === 0n;
    if (checkpoint && isComparable && field.equals(checkpoint.field)) {
      this.period = age;
      this.setCheckpoint(null);
    } else if (!checkpoint || age >= checkpoint.due)
      this.setCheckpoint({ field, generation, due: (checkpoint?.due ?? 8n) * 2n });
  }
}
