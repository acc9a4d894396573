import { grow, intersect, type Rect } from '../life/geometry/geometry.ts';
import { sampleOrState, type View } from '../life/geometry/raster.ts';
import { isAlive } from '../life/rules/next-state.ts';
import type { Rule } from '../life/rules/rule.ts';
import type { Scene } from '../life/scene.ts';
import { areaOf } from '../life/topology/board.ts';
import { stepCost, stepPatch } from './patch.ts';

/** The cells on a screen at the smallest zoom at which changes are shown, and the most that stepping them may cost. */
const FULL_VIEW = { width: 500, height: 300 };
const MAX_WORK = 2e7;

/** The indexes of a view's samples whose cells will change. Under B0 these are changes of the picture. */
export interface NextChanges {
  readonly births: number[];
  readonly deaths: number[];
  readonly others: number[];
}

/** False for a very wide neighbourhood with a ragged edge, which would take seconds for each frame. */
export const canPreviewChanges = (rule: Rule): boolean => stepCost(FULL_VIEW, rule) <= MAX_WORK;

/** The changes in the next generation, for the cells whose neighbours are all in view. Each sample must be one cell. */
export function nextChangesIn(
  view: View,
  samples: Uint8Array,
  { rule, board, generation }: Pick<Scene, 'rule' | 'board' | 'generation'>,
): NextChanges {
  const changes: NextChanges = { births: [], deaths: [], others: [] };
  const seen: Rect = { x: view.x, y: view.y, width: view.columns, height: view.rows };
  const known = intersect(grow(seen, -rule.range), areaOf(board) ?? seen);
  if (known.width === 0 || known.height === 0) return changes;
  const cells = new Uint8Array(seen.width * seen.height);
  let population = 0;
  for (let i = 0; i < cells.length; i++) {
    if (samples[i] === 0) continue;
    // For a moment after a change of rule, the samples may still have the previous rule's states.
    cells[i] = Math.min(sampleOrState(samples[i]), rule.states - 1);
    population++;
  }
  const next = stepPatch({ ...seen, cells, population }, rule, known, Number(generation & 1n));
  const after = new Uint8Array(cells.length);
  for (let row = 0; row < next.height; row++) {
    const line = next.cells.subarray(row * next.width, (row + 1) * next.width);
    after.set(line, (next.y - seen.y + row) * seen.width + next.x - seen.x);
  }
  for (let row = known.y - seen.y, lastRow = row + known.height; row < lastRow; row++) {
    for (let i = row * seen.width + known.x - seen.x, end = i + known.width; i < end; i++) {
      if (cells[i] === after[i]) continue;
      const wasAlive = isAlive(rule, cells[i]);
      if (wasAlive === isAlive(rule, after[i])) changes.others.push(i);
      else if (wasAlive) changes.deaths.push(i);
      else changes.births.push(i);
    }
  }
  return changes;
}
