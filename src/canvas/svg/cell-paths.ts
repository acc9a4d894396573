// Draws cells as the text of SVG elements. It needs no document, so it works on a server and in a terminal.
import { viewOf } from '../../life/geometry/camera.ts';
import type { Rect } from '../../life/geometry/geometry.ts';
import { project } from '../../life/geometry/hexagons.ts';
import { ALIVE, renderPattern, sampleOrState } from '../../life/geometry/raster.ts';
import type { Scene } from '../../life/scene.ts';
import { stateLook } from '../cells/state-look.ts';
import type { Colour, CellTheme } from '../theme.ts';
import { HEXAGON, outlinesOf, SQUARE } from './outlines.ts';

/** The colours that the style sheet gives each theme, unless a host changes them. */
export const DEFAULT_THEMES = {
  dark: { background: [10, 12, 16, 255], cell: [52, 230, 176, 255] },
  light: { background: [245, 247, 250, 255], cell: [3, 120, 90, 255] },
} satisfies Record<string, CellTheme>;

/** Shades of density are rounded to this step, so that neighbouring samples can share an outline. */
const SHADE_STEP = 51;

export const hexColourOf = (channels: Colour): string =>
  `#${channels
    .slice(0, 3)
    .map((channel) => channel.toString(16).padStart(2, '0'))
    .join('')}`;

/**
 * A group of paths for the cells of an area, in world units from the area's corner. Under a rule of two states they are
 * in `currentColor`. Past `mostSide` cells a side, a square stands for several cells and is shaded by their density.
 */
export function cellPathsOf({ cells, rule, board }: Scene, area: Rect, mostSide: number, theme: CellTheme): string {
  const scale = Math.min(1, mostSide / Math.max(area.width, area.height));
  const stage = { width: area.width * scale, height: area.height * scale };
  const view = viewOf({ x: area.x, y: area.y, scale }, stage, board, 0);
  const isShrunk = view.shrink > 0;
  const samples = renderPattern(cells, view);
  const values = isShrunk ? samples.map((shade) => Math.round(shade / SHADE_STEP) * SHADE_STEP) : samples;
  const shape = rule.hexagonal && !isShrunk ? HEXAGON : SQUARE;
  const look = rule.states > 2 ? stateLook(rule, theme) : undefined;

  const paths = Array.from(outlinesOf(view, values, shape), ([value, path]) => {
    const colour = isShrunk ? look?.zoomedOutColour : look?.colours[sampleOrState(value)];
    const opacity = isShrunk && value < ALIVE ? ` fill-opacity="${value / ALIVE}"` : '';
    return `<path fill="${colour ? hexColourOf(colour) : 'currentColor'}"${opacity} d="${path}"/>`;
  });
  const unit = 2 ** view.shrink / shape.unitsPerCell;
  const axesAndOrigin = [
    { x: unit, y: 0 },
    { x: 0, y: unit },
    { x: view.x - area.x, y: view.y - area.y },
  ].map((point) => project(point, rule.hexagonal));
  return `<g transform="matrix(${axesAndOrigin.map(({ x, y }) => `${x} ${y}`).join(' ')})">${paths.join('')}</g>`;
}
