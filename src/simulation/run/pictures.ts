// Draws cells into samples, for the frames on screen and for thumbnails.
import { cellAt, cameraFraming, viewOf } from '../../life/geometry/camera.ts';
import { intersect, rectAround } from '../../life/geometry/geometry.ts';
import { projectRect } from '../../life/geometry/hexagons.ts';
import { ALIVE, Raster, renderPattern, sampleOrState, type View } from '../../life/geometry/raster.ts';
import { rectOf } from '../../life/pattern/measure.ts';
import type { Pattern } from '../../life/pattern/pattern.ts';
import { hasMarkerStates, type Rule } from '../../life/rules/rule.ts';
import { areaOf, PLANE } from '../../life/topology/board.ts';
import { resolveCell } from '../../life/topology/resolve.ts';
import type { Universe } from '../../life/universe.ts';
import { THUMBNAIL, type Bytes } from '../protocol.ts';

const DIM = 130;
const DIMMEST = 60;
const MOST_SHRINK_FOR_STATES = 2;

/** Fills the samples outside a wrapped board with the cells that are seen there. */
function wrapMargin(universe: Universe, view: View, samples: Uint8Array): void {
  const { board } = universe.setting;
  const area = areaOf(board);
  if (!area || !(board.kind === 'plane' ? board.strip : board)?.wrap) return;
  const raster = new Raster();
  const viewRect = { ...view, width: view.columns, height: view.rows };
  const firstCopyAt = (at: number, start: number, length: number) => start + Math.floor((at - start) / length) * length;
  // Each side and corner of the margin shows one part of the board, which is drawn once.
  for (let y = firstCopyAt(view.y, area.y, area.height); y < view.y + view.rows; y += area.height) {
    for (let x = firstCopyAt(view.x, area.x, area.width); x < view.x + view.columns; x += area.width) {
      const part = intersect({ ...area, x, y }, viewRect);
      if (x === area.x && y === area.y) continue;
      // A row is copied whole, unless a twist may reverse it or break it up.
      const runLength = board.kind === 'bounded' && board.twist ? 1 : part.width;
      const places = Array.from({ length: (part.width * part.height) / runLength }, (_, i) => ({
        x: part.x + ((i * runLength) % part.width),
        y: part.y + Math.floor((i * runLength) / part.width),
      }));
      const sources = places.map((place) => resolveCell(place, board) ?? place);
      const from = rectAround(sources);
      const source = { ...from, columns: from.width + runLength - 1, rows: from.height, shrink: 0 };
      const cells = raster.render(source, new Uint8Array(source.columns * source.rows), () => universe.draw(raster));
      places.forEach((place, i) => {
        const start = (sources[i].y - from.y) * source.columns + sources[i].x - from.x;
        samples.set(cells.subarray(start, start + runLength), (place.y - view.y) * view.columns + place.x - view.x);
      });
    }
  }
}

export function drawUniverse(universe: Universe, raster: Raster, view: View, reusable: ArrayBuffer | null): Bytes {
  const length = view.columns * view.rows;
  const samples =
    reusable && reusable.byteLength >= length ? new Uint8Array(reusable, 0, length) : new Uint8Array(length);
  raster.render(view, samples, () => universe.draw(raster));
  if (view.shrink === 0) wrapMargin(universe, view, samples);
  return samples;
}

/** Live cells are bright, and what they leave behind is dim. A rule file's states fade in their order. */
function shadeOf(state: number, rule: Rule): number {
  if (hasMarkerStates(rule) ? state % 2 === 1 : state === 1) return ALIVE;
  return hasMarkerStates(rule) ? DIMMEST : DIMMEST + ((DIM - DIMMEST) * (rule.states - state)) / (rule.states - 2);
}

/** Gives each sample the shade of its brightest state. A view that is zoomed out too far has only densities. */
function shadesIn(cells: Pattern, view: View, rule: Rule): Uint8Array {
  const { columns, rows, shrink } = view;
  if (rule.states === 2 || shrink > MOST_SHRINK_FOR_STATES) return renderPattern(cells, view);
  const width = columns << shrink;
  const shades = new Uint8Array(columns * rows);
  renderPattern(cells, { ...view, columns: width, rows: rows << shrink, shrink: 0 }).forEach((sample, i) => {
    if (sample === 0) return;
    const at = ((i / width) >> shrink) * columns + ((i % width) >> shrink);
    shades[at] = Math.max(shades[at], shadeOf(sampleOrState(sample), rule));
  });
  return shades;
}

/** Draws the whole pattern at the size of `THUMBNAIL`, with one shade for each pixel. */
export function thumbnailOf(cells: Pattern, rule: Rule): Bytes {
  const { hexagonal } = rule;
  const { width, height } = THUMBNAIL;
  const pixels = new Uint8Array(width * height);
  const rect = rectOf(cells);
  if (!rect) return pixels;
  const camera = { ...cameraFraming(projectRect(rect, hexagonal), THUMBNAIL, 6), ...(hexagonal && { hexagonal }) };
  const view = viewOf(camera, THUMBNAIL, PLANE);
  const samples = shadesIn(cells, view, rule);
  return pixels.map((_, i) => {
    const cell = cellAt(camera, { x: (i % width) + 0.5, y: Math.floor(i / width) + 0.5 });
    const sampleAt = (axis: 'x' | 'y') => Math.floor((cell[axis] - view[axis]) / 2 ** view.shrink);
    return samples[sampleAt('y') * view.columns + sampleAt('x')];
  });
}
