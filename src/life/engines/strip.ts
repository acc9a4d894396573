import { minBigInt, maxBigInt } from '../bits.ts';
import { outOfMemory } from '../errors.ts';
import type { Raster } from '../geometry/raster.ts';
import { sameCells } from '../pattern/combine.ts';
import { boundsOf } from '../pattern/measure.ts';
import { translate, type Pattern } from '../pattern/pattern.ts';
import { livePopulation } from '../pattern/states.ts';
import type { Strip } from '../topology/board.ts';
import type { Engine, Resources, Start } from './engine.ts';
import { DenseEngine } from './tiles/dense.ts';

/** The least empty space at each end of the board, in cells. */
const MIN_PADDING = 256n;

/**
 * Runs an endless strip as a bounded board with empty padding at both ends. Nothing travels faster than a cell per
 * generation, so the ends have no effect for as many generations as the padding is long. Then the board is laid out
 * anew.
 */
export class StripEngine implements Engine {
  /** The bounded board's engine, its corner on the strip, and how many more generations it is valid for. */
  private segment: { engine: Engine; x: bigint; y: bigint; generationsLeft: bigint } | null = null;
  /** For Brent's cycle detection: earlier cells to compare with, which are replaced after `due` generations. */
  private checkpoint: (Start & { due: bigint }) | null = null;
  private period = 0n;

  constructor(
    private latest: Start,
    private readonly strip: Strip,
    private readonly resources: Resources,
  ) {}

  advance(limit: bigint, timeUp: () => boolean): bigint {
    if (!this.segment?.generationsLeft) this.layOut();
    const { segment, latest, period } = this;
    if (!segment) return limit;
    const skipped = period > 0n ? limit - (limit % period) : 0n;
    const done = segment.engine.advance(minBigInt(limit - skipped, segment.generationsLeft), timeUp);
    segment.generationsLeft -= done;
    this.latest = { ...latest, generation: latest.generation + skipped + done };
    return skipped + done;
  }

  population(): bigint {
    return this.segment?.engine.population() ?? livePopulation(this.latest.cells, this.latest.rule);
  }

  draw(raster: Raster): void {
    raster.addPattern(this.snapshot());
  }

  snapshot(): Pattern {
    const { segment } = this;
    return segment ? translate(segment.engine.snapshot(), segment.x, segment.y) : this.latest.cells;
  }

  release(): void {
    this.segment?.engine.release?.();
  }

  private seekCycle(): void {
    const { checkpoint, latest } = this;
    const age = latest.generation - (checkpoint ?? latest).generation;
    if (checkpoint && age > 0n && sameCells(checkpoint.cells, latest.cells)) this.period = age;
    else if (!checkpoint || age >= checkpoint.due)
      this.checkpoint = { ...latest, due: maxBigInt(MIN_PADDING, age * 2n) };
  }

  private layOut(): void {
    const { strip, resources } = this;
    const cells = this.snapshot();
    const box = boundsOf(cells);
    this.latest = { ...this.latest, cells };
    this.release();
    this.segment = null;
    if (!box) return;
    if (this.period === 0n) this.seekCycle();
    const isUpright = strip.axis === 'x';
    const extent = isUpright ? box.height : box.width;
    // The padding is even, so that a cycle found between layouts holds under B0 too.
    const padding = maxBigInt(MIN_PADDING, (extent / 16n) * 2n);
    const length = Number(extent + 2n * padding);
    if (length * strip.size > resources.budgetBytes * 4) throw outOfMemory(resources.budgetBytes);
    const x = isUpright ? 0n : box.x - padding;
    const y = isUpright ? box.y - padding : 0n;
    const width = isUpright ? strip.size : length;
    const height = isUpright ? length : strip.size;
    const board = { kind: 'bounded', width, height, wrap: strip.wrap } as const;
    const engine = new DenseEngine({ ...this.latest, cells: translate(cells, -x, -y) }, board, resources);
    this.segment = { engine, x, y, generationsLeft: padding };
  }
}
