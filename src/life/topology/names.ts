import type { Board } from './board.ts';

const TWIST_NAMES = { shift: 'Shifted torus', klein: 'Klein bottle', cross: 'Cross-surface', sphere: 'Sphere' };

/** The name shown for the way that a board's edges join. */
export function nameOfEdges(board: Board): string {
  if (board.kind === 'bounded')
    return board.twist ? TWIST_NAMES[board.twist.kind] : board.wrap ? 'Torus' : 'Dead edges';
  return board.strip ? (board.strip.wrap ? 'Endless tube' : 'Endless strip') : 'Endless plane';
}
