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

const LEAST_ROOM = 256n;

/**
 * An endless strip, as a bounded board with room at both ends. Nothing travels faster than a cell a generation, so the
 * ends go unnoticed for as many generations as there is room. Then the board is laid out anew.
 */
export class StripEngine implements Engine {
  /** The board, where its corner is on the strip, and how many more generations it is good for. */
  private stretch: { engine: Engine; x: bigint; y: bigint; left: bigint } | null = null;
  /** Brent's method: earlier cells to compare with, replaced at ever longer intervals. */
  private mark: (Start & { due: bigint }) | null = null;
  private period = 0n;

  constructor(
    private latest: Start,
    private readonly strip: Strip,
    private readonly resources: Resources,
  ) {}

  advance(limit: bigint, timeUp: () => boolean): bigint {
    if (!this.stretch?.left) this.layOut();
    const { stretch, latest, period } = this;
    if (!stretch) return limit;
    const skipped = period > 0n ? limit - (limit % period) : 0n;
    const done = stretch.engine.advance(minBigInt(limit - skipped, stretch.left), timeUp);
    stretch.left -= done;
    this.latest = { ...latest, generation: latest.generation + skipped + done };
    return skipped + done;
  }

  population(): bigint {
    return this.stretch?.engine.population() ?? livePopulation(this.latest.cells, this.latest.rule);
  }

  draw(raster: Raster): void {
    raster.addPattern(this.snapshot());
  }

  snapshot(): Pattern {
    const { stretch } = this;
    return stretch ? translate(stretch.engine.snapshot(), stretch.x, stretch.y) : this.latest.cells;
  }

  private seekCycle(): void {
    const { mark, latest } = this;
    const age = latest.generation - (mark ?? latest).generation;
    if (mark && age > 0n && sameCells(mark.cells, latest.cells)) this.period = age;
    else if (!mark || age >= mark.due) this.mark = { ...latest, due: maxBigInt(LEAST_ROOM, age * 2n) };
  }

  private layOut(): void {
    const { strip, resources } = this;
    const cells = this.snapshot();
    const box = boundsOf(cells);
    this.latest = { ...this.latest, cells };
    this.stretch = null;
    if (!box) return;
    if (this.period === 0n) this.seekCycle();
    const isUpright = strip.axis === 'x';
    const extent = isUpright ? box.height : box.width;
    // Even, so that a cycle found between layouts holds under B0 too.
    const room = maxBigInt(LEAST_ROOM, (extent / 16n) * 2n);
    const length = Number(extent + 2n * room);
    if (length * strip.size > resources.budgetBytes * 4) throw outOfMemory(resources.budgetBytes);
    const [x, y] = isUpright ? [0n, box.y - room] : [box.x - room, 0n];
    const [width, height] = isUpright ? [strip.size, length] : [length, strip.size];
    const board = { kind: 'bounded', width, height, wrap: strip.wrap } as const;
    const engine = new DenseEngine({ ...this.latest, cells: translate(cells, -x, -y) }, board, resources);
    this.stretch = { engine, x, y, left: room };
  }
}
