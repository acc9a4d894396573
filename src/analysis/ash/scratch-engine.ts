import type { Engine, Resources } from '../../life/engines/engine.ts';
import { TilesEngine } from '../../life/engines/tiles/tiles.ts';
import { EMPTY, translate, type Pattern } from '../../life/pattern/pattern.ts';
import type { Rule } from '../../life/rules/rule.ts';
import { BLANK_SCENE, type Scene } from '../../life/scene.ts';

/**
 * An engine lines its tiles up with the origin of its first pattern, which even an empty pattern has. With this one,
 * cells near (0, 0) start in the middle of a tile, and take longest to reach another.
 */
const FIRST_TILE = translate(EMPTY, -20, -24);

const isNeverTimeUp = () => false;

/**
 * An engine that is reused for one small pattern after another, since making one would take longer than the run.
 * Larger than Life has no engine that can be refilled, so it gets a new one each time.
 */
export class ScratchEngine {
  /** The generations since `load`. */
  age = 0;
  private tiles?: TilesEngine;
  private engine?: Engine;

  /** `parity` is that of the generation in which every pattern starts. It matters under rules with B0. */
  constructor(
    readonly rule: Rule,
    private readonly resources: Resources,
    readonly parity = 0,
  ) {}

  /** Replaces the cells, which must be near the origin. */
  load(cells: Pattern): void {
    const { rule, resources, parity } = this;
    const start = { ...BLANK_SCENE, rule, generation: BigInt(parity) };
    this.age = 0;
    if (rule.family === 'larger') {
      this.engine = resources.families().largerEngine({ ...start, cells }, resources);
      return;
    }
    this.tiles ??= new TilesEngine({ ...start, cells: FIRST_TILE }, resources);
    this.engine = this.tiles;
    this.tiles.refill({ cells, generation: start.generation });
  }

  /** Steps without pausing, so ask for few generations at a time. */
  advance(generations: number): void {
    const target = this.age + generations;
    while (this.engine && this.age < target)
      this.age += Number(this.engine.advance(BigInt(target - this.age), isNeverTimeUp));
  }

  get population(): number {
    return Number(this.engine?.population() ?? 0);
  }

  get cells(): Pattern {
    return this.engine?.snapshot() ?? EMPTY;
  }

  get scene(): Scene {
    return { ...BLANK_SCENE, rule: this.rule, cells: this.cells, generation: BigInt(this.parity + this.age) };
  }
}
