// Makes scenes from cells and from other scenes. Each result is on the plane, with no name, comments or annotations.
import { PatternError } from '../life/errors.ts';
import { PatternBuilder } from '../life/pattern/builder.ts';
import { difference, subtract, union } from '../life/pattern/combine.ts';
import { EMPTY, MAX_LEVEL, translate, type Pattern } from '../life/pattern/pattern.ts';
import { tightened } from '../life/pattern/region.ts';
import { turnHexagons } from '../life/pattern/turn-hexagons.ts';
import { turn } from '../life/pattern/turn.ts';
import { parseRuleWithoutFiles } from '../life/rules/parse-rule.ts';
import { LIFE, sameRule, type Rule } from '../life/rules/rule.ts';
import { BLANK_SCENE, type Scene } from '../life/scene.ts';
import { checkScene, quoted, wholeNumber } from './arguments.ts';

export interface CellInput {
  readonly x: number | bigint;
  readonly y: number | bigint;
  /** The default is 1. */
  readonly state?: number;
}

export interface TransformOptions {
  /** Swaps left and right. */
  flip?: boolean;
  /** Clockwise quarter turns, or sixths of a turn under a hexagonal rule. A negative number turns anticlockwise. */
  turns?: number;
  dx?: number | bigint;
  dy?: number | bigint;
}

export type CombineMode = 'or' | 'xor' | 'and';

/** Coordinates stay this far below `MAX_LEVEL` bits, so that one tree can hold any two cells. */
const COORDINATE_BITS = 250;
const MAX_COORDINATE = 1n << BigInt(COORDINATE_BITS);
/** A `PatternBuilder` takes safe integers, so the plane is split into square regions that have one builder each. */
const REGION_BITS = 53;
const HALF_REGION = 2 ** (REGION_BITS - 1);
const MAX_REGIONS = 3000;

function coordinate(value: unknown, subject: string): bigint {
  const exact = wholeNumber(value, subject);
  if (exact > MAX_COORDINATE || exact < -MAX_COORDINATE)
    throw new RangeError(`${subject} is too large: the limit is 2^${COORDINATE_BITS} in either direction.`);
  return exact;
}

const isNearOrigin = (value: unknown): value is number =>
  Number.isInteger(value) && Math.abs(value as number) < HALF_REGION;

/** Gathers cells whose coordinates have any size. */
class WidePatternBuilder {
  private readonly nearOrigin = new PatternBuilder();
  /** The regions, by the coordinates of their middles. */
  private readonly regions = new Map([['0,0', { x: 0n, y: 0n, builder: this.nearOrigin }]]);

  setCell({ x, y }: CellInput, state: number): void {
    if (isNearOrigin(x) && isNearOrigin(y)) return this.nearOrigin.setCell(x, y, state);
    const exactX = coordinate(x, "A cell's x");
    const exactY = coordinate(y, "A cell's y");
    const offsetX = BigInt.asIntN(REGION_BITS, exactX);
    const offsetY = BigInt.asIntN(REGION_BITS, exactY);
    this.builderAt(exactX - offsetX, exactY - offsetY).setCell(Number(offsetX), Number(offsetY), state);
  }

  finish(): Pattern {
    let all = EMPTY;
    for (const { x, y, builder } of this.regions.values()) all = union(all, translate(builder.finish(), x, y));
    return tightened(all);
  }

  private builderAt(x: bigint, y: bigint): PatternBuilder {
    if (x === 0n && y === 0n) return this.nearOrigin;
    const key = `${x},${y}`;
    const region = this.regions.get(key) ?? { x, y, builder: new PatternBuilder() };
    this.regions.set(key, region);
    if (this.regions.size > MAX_REGIONS)
      throw new PatternError(
        `The cells are too scattered: the limit is 3,000 squares of 2^${REGION_BITS} cells a side.`,
      );
    return region.builder;
  }
}

function ruleCalled(text: unknown): Rule {
  if (typeof text !== 'string') throw new TypeError(`The rule must be a string such as B3/S23, not ${quoted(text)}.`);
  if (text.includes(':'))
    throw new PatternError('A new scene is on the plane, so its rule cannot end in a grid. Use readPattern for one.');
  return parseRuleWithoutFiles(text);
}

/** A scene of these cells. Of two entries for one cell, the later counts. */
export async function createScene(cells: Iterable<CellInput>, options: { rule?: string } = {}): Promise<Scene> {
  const rule = ruleCalled(options.rule ?? LIFE.text);
  if (typeof cells?.[Symbol.iterator] !== 'function')
    throw new TypeError(`The cells must be an iterable of { x, y }, not ${quoted(cells)}.`);
  const builder = new WidePatternBuilder();
  for (const cell of cells) {
    if (typeof cell !== 'object' || !cell) throw new TypeError(`A cell must be { x, y }, not ${quoted(cell)}.`);
    const { state = 1 } = cell;
    if (!Number.isInteger(state) || state < 0 || state >= rule.states)
      throw new PatternError(
        `The rule ${rule.text} has no cell state ${quoted(state)}. Its states are 0 to ${rule.states - 1}.`,
      );
    builder.setCell(cell, state);
  }
  return { ...BLANK_SCENE, cells: builder.finish(), rule };
}

/**
 * The generation of a scene that is made from another's cells. That is 0, except where empty space blinks: there the
 * cells of an odd generation are stored inverted, and would run differently from an even one.
 */
const firstGeneration = ({ rule, generation }: Scene): bigint =>
  rule.background === 'alternating' ? generation & 1n : 0n;

const withCells = (scene: Scene, cells: Pattern): Scene => ({
  ...BLANK_SCENE,
  cells,
  rule: scene.rule,
  generation: firstGeneration(scene),
});

/** Flips a scene's cells, then turns them about the cell (0, 0), and then moves them. */
export function transform(scene: Scene, options: TransformOptions = {}): Scene {
  checkScene(scene);
  const { flip = false, turns = 0, dx = 0, dy = 0 } = options;
  if (typeof flip !== 'boolean') throw new TypeError(`flip must be true or false, not ${quoted(flip)}.`);
  const { hexagonal } = scene.rule;
  const fullTurn = hexagonal ? 6n : 4n;
  const clockwiseTurns = ((wholeNumber(turns, 'turns') % fullTurn) + fullTurn) % fullTurn;
  const shiftX = coordinate(dx, 'dx');
  const shiftY = coordinate(dy, 'dy');
  // Turning within a frame of one cell leaves the cell (0, 0) where it is.
  const turned = (cells: Pattern, how: 'flipX' | 'rotate') =>
    hexagonal ? turnHexagons(cells, how) : turn(cells, { width: 1, height: 1 }, how);

  let cells = flip ? turned(scene.cells, 'flipX') : scene.cells;
  for (let done = 0n; done < clockwiseTurns; done++) cells = turned(cells, 'rotate');
  return withCells(scene, translate(cells, shiftX, shiftY));
}

const COMBINERS: Record<CombineMode, (a: Pattern, b: Pattern) => Pattern> = {
  or: union,
  xor: difference,
  and: (a, b) => subtract(a, subtract(a, b)),
};

/**
 * The cells that are in either scene, in just one, or in both. A cell that is in both has the state of `b` under `or`,
 * and that of `a` under `and`, as when `b` is pasted on `a`.
 */
export function combine(a: Scene, b: Scene, mode: CombineMode = 'or'): Scene {
  checkScene(a);
  checkScene(b);
  if (!Object.hasOwn(COMBINERS, mode)) throw new RangeError(`The mode must be or, xor or and, not ${quoted(mode)}.`);
  if (!sameRule(a.rule, b.rule)) {
    const rules = a.rule.text === b.rule.text ? `two files called ${a.rule.text}` : `${a.rule.text} and ${b.rule.text}`;
    throw new PatternError(`Scenes with different rules cannot be combined: ${rules}.`);
  }
  if (firstGeneration(a) !== firstGeneration(b))
    throw new PatternError(
      `Empty space blinks under ${a.rule.text}, so an odd generation cannot be combined with an even one.`,
    );
  const cells = COMBINERS[mode](a.cells, b.cells);
  if (cells.level > MAX_LEVEL)
    throw new PatternError(`The scenes are too far apart: a pattern is at most 2^${MAX_LEVEL} cells wide.`);
  return withCells(a, cells);
}
