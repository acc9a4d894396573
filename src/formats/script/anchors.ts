// Works out the origins that a viewer script's coordinates and generations count from.
import type { Box, Point } from '../../life/geometry/geometry.ts';
import { areaOf, PLANE, type Board } from '../../life/topology/board.ts';
import { fileOrigin } from '../grid.ts';

/** The facts about a file that its script's meaning depends on. The boxes are in the file's coordinates. */
export interface ScriptContext {
  /** The bounding box of the cells. */
  readonly bounds: Box | null;
  /** The box that an RLE's header and position give. */
  readonly header?: Box;
  readonly isPlaintext?: boolean;
  readonly board: Board;
  readonly generation: bigint;
  readonly name: string;
}

/** A context for when only a script's commands matter, and not its coordinates. */
export const EMPTY_SCRIPT_CONTEXT: ScriptContext = { bounds: null, board: PLANE, generation: 0n, name: '' };

/** The origins of a script's numbers, in the board's cells and in generations. */
export interface Anchors {
  /** The origin of the `X` and `Y` commands. */
  readonly view: Point;
  /** The origin of labels, arrows and lines. */
  readonly marks: Point;
  /** The middle of the pattern, where the view is unless the script says otherwise. */
  readonly middle: Point;
  readonly generation: number;
}

const halfOf = (box: Box | null): Point => ({
  x: Number((box?.width ?? 0n) / 2n),
  y: Number((box?.height ?? 0n) / 2n),
});

function placesOf({ bounds, header, board }: ScriptContext): { origin: Point; corner: Point; middle: Point } {
  const frame = header?.width ? header : bounds;
  const origin = fileOrigin(board);
  const corner = { x: Number(origin.x + (frame?.x ?? 0n)), y: Number(origin.y + (frame?.y ?? 0n)) };
  const half = halfOf(frame);
  const middle = { x: corner.x + half.x, y: corner.y + half.y };
  return { origin: { x: Number(origin.x), y: Number(origin.y) }, corner, middle };
}

/** As in LifeViewer, a file's position moves its cells but not its script's coordinates. */
export function anchorsOf(context: ScriptContext): Anchors {
  const { origin, middle } = placesOf(context);
  const view = areaOf(context.board) ? origin : halfOf(context.header ?? context.bounds);
  return { view, marks: origin, middle, generation: Number(context.generation) };
}

/** Version 1 of our scripts counted from the pattern, wherever that was. */
export function anchorsOfVersion1(context: ScriptContext): Anchors {
  const { corner, middle } = placesOf(context);
  const isOnGrid = areaOf(context.board) !== null && !context.isPlaintext;
  return { view: middle, marks: isOnGrid ? middle : corner, middle, generation: Number(context.generation) };
}
