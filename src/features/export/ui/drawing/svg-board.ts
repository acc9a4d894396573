// Draws a board as SVG elements, in the colours that the renderer would give it.
import {
  cellColoursOf,
  CLOSEST_LINES_PX,
  gridSpacingOf,
  gridColourOf,
  paletteOfView,
} from '../../../../canvas/board-renderer.ts';
import { drawEdges } from '../../../../canvas/overlays/edges.ts';
import { hexColourOf } from '../../../../canvas/svg/cell-paths.ts';
import { HEXAGON, outlinesOf, SQUARE, type CellShape } from '../../../../canvas/svg/outlines.ts';
import type { Colour } from '../../../../canvas/theme.ts';
import { modulo } from '../../../../life/bits.ts';
import { toStage, visibleRect, type Camera } from '../../../../life/geometry/camera.ts';
import type { Point, Rect } from '../../../../life/geometry/geometry.ts';
import { areaOf } from '../../../../life/topology/board.ts';
import type { ExportFraming } from '../../model/framing.ts';
import type { PicturedShot } from '../../model/shots.ts';
import { drawFeaturesOn, lookOf, type ExportStyle } from './look.ts';
import { svgElement, svgNumber, svgPen } from './svg-pen.ts';

/** The blur of the glow, in cells. */
const GLOW_CELLS = 0.4;

const stageAt = (camera: Camera, { x, y }: Point) => toStage(camera, { x, y, width: 0, height: 0 });

/** The transform from the units of outlines that are counted from a corner, to the picture. */
function transformFrom(corner: Point, camera: Camera, { unitsPerCell }: CellShape): string {
  const origin = stageAt(camera, corner);
  const unitAlong = (x: number, y: number) => {
    const end = stageAt({ ...camera, x: 0, y: 0 }, { x, y });
    return [end.x / unitsPerCell, end.y / unitsPerCell];
  };
  const numbers = [...unitAlong(1, 0), ...unitAlong(0, 1), origin.x, origin.y];
  return `matrix(${numbers.map((number) => svgNumber(number, 6)).join(' ')})`;
}

const fillOf = (colour: Colour) => ({
  fill: hexColourOf(colour),
  'fill-opacity': colour[3] < 255 ? colour[3] / 255 : undefined,
});

/** The data of a path along the gridlines of some cells, in the picture's pixels. */
function gridPathOf(cells: Rect, camera: Camera): string {
  const through = (...points: Point[]) =>
    points
      .map((point) => stageAt(camera, point))
      .map(({ x, y }, i) => `${i ? 'L' : 'M'}${svgNumber(x)} ${svgNumber(y)}`)
      .join('');
  const { x: left, y: top, width, height } = cells;
  let path = '';
  if (camera.hexagonal) {
    for (let i = 0; i < width * height; i++) {
      const cell = { x: left + (i % width), y: top + Math.floor(i / width) };
      path += through(...HEXAGON.corners.slice(0, 4).map(([x, y]) => ({ x: cell.x + x / 6, y: cell.y + y / 6 })));
    }
    return path;
  }
  const spacing = gridSpacingOf(camera);
  for (let x = left + modulo(-left, spacing); x <= left + width; x += spacing)
    path += through({ x, y: top }, { x, y: top + height });
  for (let y = top + modulo(-top, spacing); y <= top + height; y += spacing)
    path += through({ x: left, y }, { x: left + width, y });
  return path;
}

/** Appends a shot to `parent`. `id` must be unique within the file. */
export function drawSvgBoard(
  parent: Element,
  id: string,
  style: ExportStyle,
  framing: ExportFraming,
  { shot, picture }: PicturedShot,
): void {
  const { boardSize: size, board } = framing;
  const { camera } = shot;
  const look = lookOf(style, framing, shot);
  const colours = cellColoursOf(style.source.info.rule, look);
  const { theme } = colours;
  const shape = camera.hexagonal ? HEXAGON : SQUARE;
  const visible = visibleRect(camera, size, board);

  const hasOutline = look.outline && areaOf(board) !== null;
  if (!look.transparent)
    parent.append(svgElement('rect', { ...size, fill: hexColourOf(hasOutline ? theme.surface : theme.background) }));
  if (hasOutline && !look.transparent) {
    const whole = new Uint8Array(visible.width * visible.height).fill(1);
    const d = outlinesOf({ columns: visible.width, rows: visible.height }, whole, shape).get(1);
    parent.append(
      svgElement('path', { d, transform: transformFrom(visible, camera, shape), fill: hexColourOf(theme.background) }),
    );
  }

  const palette = paletteOfView(colours, picture.view);
  // Values of one colour, such as all old ages, make one outline.
  const firstOfColour = palette.map((colour) => palette.indexOf(colour));
  const values = picture.values.map((value) => firstOfColour[value]);
  const paths = Array.from(outlinesOf(picture.view, values, shape), ([value, d]) =>
    svgElement('path', { d, ...fillOf([...new Uint8Array(palette.buffer, value * 4, 4)]) }),
  );
  const cells = svgElement('g', { id, transform: transformFrom(picture.view, camera, shape) }, ...paths);
  const lines = look.transparent
    ? { stroke: hexColourOf(theme.text), 'stroke-opacity': 0.2 }
    : { stroke: hexColourOf(gridColourOf(theme, camera.scale)) };
  const grid = look.grid ? [svgElement('path', { d: gridPathOf(visible, camera), fill: 'none', ...lines })] : [];
  // Gridlines that are several cells apart go under the cells, since they would hide some.
  parent.append(...(camera.scale < CLOSEST_LINES_PX ? [...grid, cells] : [cells, ...grid]));

  if (look.glow) {
    const blur = svgElement('feGaussianBlur', { stdDeviation: GLOW_CELLS * camera.scale });
    const filter = svgElement(
      'filter',
      { id: `${id}-glow`, filterUnits: 'userSpaceOnUse', x: 0, y: 0, ...size, 'color-interpolation-filters': 'sRGB' },
      blur,
    );
    const glow = svgElement(
      'g',
      { filter: `url(#${id}-glow)`, opacity: theme.glow },
      svgElement('use', { href: `#${id}` }),
    );
    // Over the cells, the glow of one state would tint its neighbours of another.
    cells.before(filter, ...(colours.states ? [glow] : []));
    if (!colours.states) parent.append(glow);
  }

  const canvas = { context: svgPen(parent), camera, size, theme };
  if (look.gluedEdges) drawEdges(canvas, board);
  drawFeaturesOn(canvas, style, shot);
}
