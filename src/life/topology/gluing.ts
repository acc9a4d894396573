// Describes how a board's edges are joined, so that they can be drawn.
import type { Board } from './board.ts';

/** One edge of a board, and how it is joined to another, as shown in a topologist's diagram. */
export interface Edge {
  /** The coordinate that changes along the edge. */
  readonly along: 'x' | 'y';
  /** Whether this is the bottom or right edge, and not the top or left. */
  readonly far: boolean;
  /**
   * Null for a dead edge. Two edges with the same `seam` are joined. Position t of the seam is at `start + direction *
   * t` on each of them, modulo their length.
   */
  readonly glue: { readonly seam: 0 | 1; readonly direction: 1 | -1; readonly start: number } | null;
}

function glueOf(board: Board, along: 'x' | 'y', far: boolean): Edge['glue'] {
  if (!(board.kind === 'bounded' ? board.wrap : board.strip?.wrap)) return null;
  const twist = board.kind === 'bounded' ? board.twist : undefined;
  const plain = { seam: along === 'x' || board.kind === 'plane' ? 0 : 1, direction: 1, start: 0 } as const;
  switch (twist?.kind) {
    case undefined:
      return plain;
    case 'sphere':
      return { ...plain, seam: far ? 1 : 0 };
    case 'cross':
      return far ? { ...plain, direction: -1 } : plain;
    case 'klein':
      return far && twist.axis === along ? { ...plain, direction: -1, start: -twist.by } : plain;
    case 'shift':
      return !far && twist.axis === along ? { ...plain, start: twist.by } : plain;
  }
}

export const edgesOf = (board: Board): Edge[] =>
  (['x', 'y'] as const)
    .filter((along) => board.kind === 'bounded' || (board.strip && board.strip.axis !== along))
    .flatMap((along) => [false, true].map((far) => ({ along, far, glue: glueOf(board, along, far) })));
