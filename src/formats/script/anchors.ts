import type { Box, Point } from '../../life/geometry/geometry.ts';
import { areaOf, type Board } from '../../life/topology/board.ts';
import { fileOrigin } from '../grid.ts';

/** What a script counts from: for the camera, for marks, and in time. */
export interface Anchors {
  readonly view: Point;
  readonly marks: Point;
  readonly generation: number;
}

/** `frame` is where a pattern lies, in a file's coordinates. */
export function anchorsOf(frame: Box | null, board: Board, generation: bigint): Anchors {
  const { x = 0n, y = 0n, width = 0n, height = 0n } = frame ?? {};
  const origin = fileOrigin(board);
  const corner = { x: Number(origin.x + x), y: Number(origin.y + y) };
  const view = { x: corner.x + Number(width / 2n), y: corner.y + Number(height / 2n) };
  return { view, marks: areaOf(board) ? view : corner, generation: Number(generation) };
}
