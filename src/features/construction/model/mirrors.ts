import { centreOf, type Point, type Rect, type Turn } from '../../../life/geometry/geometry.ts';
import { turnHexagon } from '../../../life/pattern/turn-hexagons.ts';
import { boardRect } from '../../../life/topology/board.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { OpenBoard } from '../../../editor/board/open-board.ts';
import { uncoverBoard, type Mirror } from '../../../editor/state/ui-state.ts';
import type { Viewport } from '../../../editor/view/viewport.ts';

/** Each is made by doing these, over and over. A list within is one move. */
const MOVES = {
  across: [['flipX']],
  down: [['flipY']],
  both: [['flipX'], ['flipY']],
  half: [['flipX', 'flipY']],
  round: [['rotate']],
  all: [['rotate'], ['flipX']],
} satisfies Record<string, Turn[][]>;
export type MirrorKind = keyof typeof MOVES;

const turnSquare = ({ x, y }: Point, how: Turn): Point =>
  how === 'rotate' ? { x: -y, y: x } : how === 'flipX' ? { x: -x, y } : { x, y: -y };

/** Twice the point that stays put, since that may lie between cells. */
function doubledCentre(rect: Rect, kind: MirrorKind, hexagonal: boolean): Point {
  const middle = centreOf(rect);
  const x = 2 * rect.x + rect.width - 1;
  const y = 2 * rect.y + rect.height - 1;
  if (hexagonal) return { x: 2 * middle.x, y: 2 * middle.y };
  // A quarter turn takes cells to cells only about the middle of one, or a corner.
  return (kind === 'round' || kind === 'all') && (x - y) % 2 !== 0 ? { x, y: y + 1 } : { x, y };
}

export function mirrorAbout(rect: Rect, kind: MirrorKind, hexagonal: boolean): Omit<Mirror, 'name'> {
  const turn = hexagonal ? turnHexagon : turnSquare;
  const pivot = doubledCentre(rect, kind, hexagonal);
  const orbitOf = (start: Point): Point[] => {
    const orbit = [start];
    for (const point of orbit) {
      for (const move of MOVES[kind]) {
        const image = move.reduce((moved, how) => turn(moved, how), point);
        if (!orbit.some(({ x, y }) => x === image.x && y === image.y)) orbit.push(image);
      }
    }
    return orbit;
  };
  const upright = hexagonal ? { x: 1, y: 2 } : { x: 0, y: 1 };
  const level = { x: 1, y: 0 };
  const axes = { across: [upright], down: [level], both: [upright, level], half: [], round: [] };
  return {
    images: ({ x, y }) =>
      orbitOf({ x: 2 * x - pivot.x, y: 2 * y - pivot.y }).map((image) => ({
        x: (image.x + pivot.x) / 2,
        y: (image.y + pivot.y) / 2,
      })),
    centre: { x: pivot.x / 2 + 0.5, y: pivot.y / 2 + 0.5 },
    axes: kind === 'all' ? [...orbitOf(level), ...orbitOf(hexagonal ? upright : { x: 1, y: 1 })] : axes[kind],
  };
}

interface MirrorsDependencies extends SharedState {
  board: Pick<OpenBoard, 'info' | 'on'>;
  viewport: Pick<Viewport, 'visible'>;
}

/** About the middle of the selection, or else of the board, or of the view where that is only a part of it. */
export function drawWithMirror(
  { board, viewport, ui, messages }: MirrorsDependencies,
  kind: MirrorKind,
  name: string,
): void {
  const { selection, zoomedIn } = ui.getState();
  const { board: edges, layout, rule } = board.info;
  const isWhole = edges.kind === 'bounded' && layout.kind !== 'custom' && !zoomedIn;
  const mirror = {
    name,
    ...mirrorAbout(selection ?? (isWhole ? boardRect(edges) : viewport.visible), kind, rule.hexagonal),
  };
  ui.patch({ mirror, tool: 'draw', selection: null, stamp: null });
  uncoverBoard(ui);
  messages.toast(`Drawing with symmetry: ${name}`);
  // On another grid it would mean nothing, and on another board its middle could be anywhere.
  const stop = board.on('described', (info) => {
    if (info.rule.hexagonal === rule.hexagonal && info.layout.kind === layout.kind) return;
    stop();
    if (ui.getState().mirror === mirror) ui.patch({ mirror: null });
  });
}
