import type { Diagram } from './definition.ts';

/** Follows a decision diagram to its result for the cell at (0, 0). y grows southwards. */
export function walkDiagram({ order, nodes, root }: Diagram, stateAt: (dx: number, dy: number) => number): number {
  let at = root;
  for (const bit of order) at = nodes[at + stateAt((bit % 3) - 1, Math.floor(bit / 3) - 1)];
  return at;
}
