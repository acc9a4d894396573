import { least, most } from '../bits.ts';
import { outOfMemory } from '../errors.ts';
import type { Raster } from '../geometry/raster.ts';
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

  constructor(
    private latest: Start,
    private readonly strip: Strip,
    private readonly resources: Resources,
  ) {}

  advance(limit: bigint, timeUp: () => boolean): bigint {
    if (!this.stretch?.left) this.layOut();
    const { stretch, latest } = this;
    if (!stretch) return limit;
    const done = stretch.engine.advance(least(limit, stretch.left), timeUp);
    stretch.left -= done;
    this.latest = { ...latest, generation: latest.generation + done };
    return done;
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

  private layOut(): void {
    const { strip, resources } = this;
    const cells = this.snapshot();
    const box = boundsOf(cells);
    this.latest = { ...this.latest, cells };
    this.stretch = null;
    if (!box) return;
    const isUpright = strip.axis === 'x';
    const extent = isUpright ? box.height : box.width;
    const room = most(LEAST_ROOM, extent / 8n);
    const length = Number(extent + 2n * room);
    if (length * strip.size > resources.budgetBytes * 4) throw outOfMemory(resources.budgetBytes);
    const [x, y] = isUpright ? [0n, box.y - room] : [box.x - room, 0n];
    const [width, height] = isUpright ? [strip.size, length] : [length, strip.size];
    const board = { kind: 'bounded', width, height, wrap: strip.wrap } as const;
    const engine = new DenseEngine({ ...this.latest, cells: translate(cells, -x, -y) }, board, resources);
    this.stretch = { engine, x, y, left: room };
  }
}
