import type { Board } from './board.ts';

const TWISTS = { shift: 'Shifted torus', klein: 'Klein bottle', cross: 'Cross-surface', sphere: 'Sphere' };

/** What a board is called for the way that its edges join. */
export function nameOfEdges(board: Board): string {
  if (board.kind === 'bounded') return board.twist ? TWISTS[board.twist.kind] : board.wrap ? 'Torus' : 'Dead edges';
  return board.strip ? (board.strip.wrap ? 'Endless tube' : 'Endless strip') : 'Endless plane';
}
