import { boundedBoard } from '../formats/grid.ts';
import { seededRandom } from '../life/bits.ts';
import type { Size } from '../life/geometry/geometry.ts';
import { PatternBuilder } from '../life/pattern/builder.ts';
import { BLANK_SCENE, type Scene } from '../life/scene.ts';
import { PLANE } from '../life/topology/board.ts';

export const EDGES = ['wrap', 'dead', 'none'] as const;

export interface RandomBoardOptions {
  density: number;
  seed: number;
  edges: (typeof EDGES)[number];
}

/**
 * Each cell is alive with the chance `density`. The studio's Randomize is faster, but rounds that to a 256th, which
 * would show in a chart against density.
 */
export function randomBoard({ width, height }: Size, { density, seed, edges }: RandomBoardOptions): Scene {
  const board = boundedBoard(width, height, edges === 'wrap');
  const random = seededRandom(seed);
  const builder = new PatternBuilder();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x += 32) {
      let word = 0;
      for (let bit = 0; bit < 32 && x + bit < width; bit++) if (random() < density) word |= 1 << bit;
      builder.addWord(x, y, word);
    }
  }
  return { ...BLANK_SCENE, cells: builder.finish(), board: edges === 'none' ? PLANE : board };
}
