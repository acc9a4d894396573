import type { Point } from '../../life/geometry/geometry.ts';
import { codeAround, nextState, type StateAt } from '../../life/rules/next-state.ts';
import type { Scene } from '../../life/scene.ts';
import { countNeighbours } from '../fate.ts';
import { stateReader } from '../state-reader.ts';
import type { CellFate } from './goal.ts';

export function statesAround(scene: Scene, { x, y }: Point): StateAt {
  const read = stateReader(scene);
  return (dx, dy) => read(x + dx, y + dy);
}

/** What the next step does to a cell. */
export function fateOf(scene: Scene, { x, y }: Point): CellFate {
  const { rule } = scene;
  const stateAt = statesAround(scene, { x, y });
  const neighbours = countNeighbours(codeAround(rule, stateAt), rule);
  return { x, y, was: stateAt(0, 0) === 1, neighbours, is: nextState(rule, stateAt) === 1 };
}
