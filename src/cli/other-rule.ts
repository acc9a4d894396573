import { formatCount } from '../editor/text/numbers.ts';
import { parseGrid } from '../formats/grid.ts';
import type { RuleBook } from '../formats/rule-book.ts';
import { messageOf, PatternError } from '../life/errors.ts';
import { populationOf } from '../life/pattern/measure.ts';
import type { Scene } from '../life/scene.ts';
import { PLANE } from '../life/topology/board.ts';
import { applyEdit } from '../simulation/document/edits.ts';
import type { ReadFiles } from './read-files.ts';
import { withRuleFiles } from './rule-files.ts';
import { UsageError } from './terminal.ts';

export interface RuleOptions {
  rule?: string;
  rules?: string[];
}

const LAYOUT = { kind: 'infinite', cellPx: 12 } as const;

/** Gives a scene the rule of `--rule`. If that ends in a grid, the cells are put in the middle of that board. */
export async function underRule(
  scene: Scene,
  text: string | undefined,
  book: RuleBook,
  places: readonly string[],
  readFiles: ReadFiles,
): Promise<Scene> {
  if (text === undefined) return scene;
  const [name, grid] = text.split(/:(.*)/s) as [string, string?];
  const parse = () => ({
    rule: book.find(name.trim(), '', () => 1).read(),
    board: grid === undefined ? undefined : parseGrid(grid),
  });
  const { rule, board } = await withRuleFiles(parse, book, places, readFiles).catch((error: unknown) => {
    throw new UsageError(`--rule: ${messageOf(error).replace(/^Line 1: /, '')}`);
  });

  const ruled = applyEdit(
    { scene: board ? { ...scene, board: PLANE } : scene, layout: LAYOUT },
    { kind: 'rule', rule },
    null,
  );
  if (!board) return ruled.scene;
  const placed = applyEdit(ruled, { kind: 'board', board, layout: LAYOUT, focus: { x: 0, y: 0 }, centre: true }, null);
  const lost = populationOf(ruled.scene.cells) - populationOf(placed.scene.cells);
  if (lost > 0n)
    throw new PatternError(`The grid :${grid} is too small: ${formatCount(lost)} of the cells do not fit.`);
  return placed.scene;
}
