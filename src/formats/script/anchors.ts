import type { Box, Point } from '../../life/geometry/geometry.ts';
import { areaOf, PLANE, type Board } from '../../life/topology/board.ts';
import { fileOrigin } from '../grid.ts';

/** What a script's meaning depends on. Its boxes are in the file's coordinates. */
export interface ScriptContext {
  /** Of the cells. */
  readonly bounds: Box | null;
  /** What an RLE's header and position say. */
  readonly header?: Box;
  readonly isPlaintext?: boolean;
  readonly board: Board;
  readonly generation: bigint;
  readonly name: string;
}

/** For when only a script's words matter, and not its places. */
export const EMPTY_SCRIPT_CONTEXT: ScriptContext = { bounds: null, board: PLANE, generation: 0n, name: '' };

/** What a script counts from, in the board's cells and in time. */
export interface Anchors {
  /** For `X` and `Y`. */
  readonly view: Point;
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

/** As in LifeViewer, a position moves the cells and not the script. */
export function anchorsOf(setting: ScriptContext): Anchors {
  const { origin, middle } = placesOf(setting);
  const view = areaOf(setting.board) ? origin : halfOf(setting.header ?? setting.bounds);
  return { view, marks: origin, middle, generation: Number(setting.generation) };
}

/** Version 1 of our scripts counted from the pattern, wherever that was. */
export function anchorsOfVersion1(setting: ScriptContext): Anchors {
  const { corner, middle } = placesOf(setting);
  const isOnGrid = areaOf(setting.board) !== null && !setting.isPlaintext;
  return { view: middle, marks: isOnGrid ? middle : corner, middle, generation: Number(setting.generation) };
}
