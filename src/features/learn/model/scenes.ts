import { encodeBoard } from '../../../formats/stored/saved-board.ts';
import type { Point } from '../../../life/geometry/geometry.ts';
import { patternOf } from '../../../life/pattern/builder.ts';
import { LIFE } from '../../../life/rules/rule.ts';
import { BLANK_SCENE, type Scene } from '../../../life/scene.ts';
import { PLANE } from '../../../life/topology/board.ts';
import type { BoardSetup } from './lesson-types.ts';

/** Makes a scene of some cells, with a step's rule and board. */
export const sceneOf = ({ rule = LIFE, board = PLANE }: BoardSetup, cells: readonly Point[]): Scene => ({
  ...BLANK_SCENE,
  rule,
  board,
  cells: patternOf(cells),
});

/** Encodes a scene as a saved board, which is the form that the simulation and the tasks take. */
export const bytesOf = (scene: Scene): Uint8Array<ArrayBuffer> =>
  encodeBoard({
    scene,
    layout: { kind: scene.board.kind === 'plane' ? 'infinite' : 'custom', cellPx: 12 },
    viewpoint: null,
  });
