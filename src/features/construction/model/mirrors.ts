// Drawing with symmetry: each cell that is painted is also painted at its mirrored or rotated images.
import type { OpenBoard } from '../../../editor/board/open-board.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import { uncoverBoard, type Mirror } from '../../../editor/state/ui-state.ts';
import type { Viewport } from '../../../editor/view/viewport.ts';
import { centreOf, type Point, type Rect, type Turn } from '../../../life/geometry/geometry.ts';
import { turnHexagon } from '../../../life/pattern/turn-hexagons.ts';
import { boardRect } from '../../../life/topology/board.ts';

/**
 * The transformations that generate each symmetry when they are repeated. Each inner list is one transformation,
 * applied in order.
 */
const GENERATORS = {
  across: [['flipX']],
  down: [['flipY']],
  both: [['flipX'], ['flipY']],
  half: [['flipX', 'flipY']],
  round: [['rotate']],
  all: [['rotate'], ['flipX']],
} satisfies Record<string, Turn[][]>;
export type MirrorKind = keyof typeof GENERATORS;

function turnSquare({ x, y }: Point, how: Turn): Point {
  if (how === 'rotate') return { x: -y, y: x };
  return how === 'flipX' ? { x: -x, y } : { x, y: -y };
}

/** The centre of a symmetry, with its coordinates doubled, since the centre may lie between cells. */
function doubledCentre(rect: Rect, kind: MirrorKind, hexagonal: boolean): Point {
  const middle = centreOf(rect);
  const x = 2 * rect.x + rect.width - 1;
  const y = 2 * rect.y + rect.height - 1;
  if (hexagonal) return { x: 2 * middle.x, y: 2 * middle.y };
  // A quarter turn maps cells to cells only about the middle or the corner of a cell.
  return (kind === 'round' || kind === 'all') && (x - y) % 2 !== 0 ? { x, y: y + 1 } : { x, y };
}

export function mirrorAbout(rect: Rect, kind: MirrorKind, hexagonal: boolean): Omit<Mirror, 'name'> {
  const turn = hexagonal ? turnHexagon : turnSquare;
  const pivot = doubledCentre(rect, kind, hexagonal);
  const orbitOf = (start: Point): Point[] => {
    const orbit = [start];
    for (const point of orbit) {
      for (const move of GENERATORS[kind]) {
        const image = move.reduce((moved, how) => turn(moved, how), point);
        if (!orbit.some(({ x, y }) => x === image.x && y === image.y)) orbit.push(image);
      }
    }
    return orbit;
  };
  const vertical = hexagonal ? { x: 1, y: 2 } : { x: 0, y: 1 };
  const horizontal = { x: 1, y: 0 };
  const axes = { across: [vertical], down: [horizontal], both: [vertical, horizontal], half: [], round: [] };
  return {
    images: ({ x, y }) =>
      orbitOf({ x: 2 * x - pivot.x, y: 2 * y - pivot.y }).map((image) => ({
        x: (image.x + pivot.x) / 2,
        y: (image.y + pivot.y) / 2,
      })),
    centre: { x: pivot.x / 2 + 0.5, y: pivot.y / 2 + 0.5 },
    axes: kind === 'all' ? [...orbitOf(horizontal), ...orbitOf(hexagonal ? vertical : { x: 1, y: 1 })] : axes[kind],
  };
}

interface MirrorsDependencies extends SharedState {
  board: Pick<OpenBoard, 'info' | 'on'>;
  viewport: Pick<Viewport, 'visible'>;
}

/**
 * Switches a symmetry on. Its centre is the middle of the selection if there is one, else of a Fit or Classic board
 * that is shown whole, else of the view.
 */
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
  // The symmetry ends when the cells change between squares and hexagons, or the layout changes and so may move the
  // middle.
  const stop = board.on('described', (info) => {
    if (info.rule.hexagonal === rule.hexagonal && info.layout.kind === layout.kind) return;
    stop();
    if (ui.getState().mirror === mirror) ui.patch({ mirror: null });
  });
}
