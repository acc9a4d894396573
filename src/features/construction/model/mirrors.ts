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

/** A point that no turn or reflection leaves in place, so that each takes it somewhere else. */
const OFF_EVERY_AXIS = { x: 3, y: 1 };

const samePoint = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;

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
  const applied = (turns: readonly Turn[], start: Point) => turns.reduce((moved, how) => turn(moved, how), start);
  /** One sequence of turns for each place that the symmetry takes a point to. The first is empty. */
  const turnsOfOrbit = (start: Point): Turn[][] => {
    const orbit = [{ point: start, turns: [] as Turn[] }];
    for (const { point, turns } of orbit) {
      for (const move of GENERATORS[kind]) {
        const image = applied(move, point);
        if (!orbit.some((known) => samePoint(known.point, image)))
          orbit.push({ point: image, turns: [...turns, ...move] });
      }
    }
    return orbit.map(({ turns }) => turns);
  };
  const orbitOf = (start: Point) => turnsOfOrbit(start).map((turns) => applied(turns, start));
  const transforms = turnsOfOrbit(OFF_EVERY_AXIS).map((turns) => ({ x, y }: Point) => {
    const image = applied(turns, { x: 2 * x - pivot.x, y: 2 * y - pivot.y });
    return { x: (image.x + pivot.x) / 2, y: (image.y + pivot.y) / 2 };
  });
  const vertical = hexagonal ? { x: 1, y: 2 } : { x: 0, y: 1 };
  const horizontal = { x: 1, y: 0 };
  const axes = { across: [vertical], down: [horizontal], both: [vertical, horizontal], half: [], round: [] };
  return {
    images: (cell) =>
      transforms
        .map((transform) => transform(cell))
        .filter((image, index, all) => all.findIndex((other) => samePoint(other, image)) === index),
    transforms,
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
