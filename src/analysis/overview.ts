import { viewOf } from '../life/geometry/camera.ts';
import type { Rect } from '../life/geometry/geometry.ts';
import { Raster, type View } from '../life/geometry/raster.ts';
import { rectOf } from '../life/pattern/measure.ts';
import { boardRect } from '../life/topology/board.ts';
import type { Universe } from '../life/universe.ts';

/** An overview has at most about this many samples along a side, which is as many as a printed page can tell apart. */
const MOST_SIDE = 2048;
/** An empty board without edges is printed as a grid of this size, to draw on. */
const EMPTY_AREA = { x: 0, y: 0, width: 28, height: 34 };

/** A picture of a whole board, or of all the cells on a board without edges. `area` is what it covers. */
export interface Overview {
  readonly area: Rect;
  readonly view: View;
  readonly samples: Uint8Array<ArrayBuffer>;
  readonly generation: bigint;
}

export function overviewOf(universe: Universe): Overview {
  const { board } = universe.setting;
  const area = board.kind === 'bounded' ? boardRect(board) : (rectOf(universe.scene.cells) ?? EMPTY_AREA);
  const scale = Math.min(1, MOST_SIDE / Math.max(area.width, area.height));
  const view = viewOf({ ...area, scale }, { width: area.width * scale, height: area.height * scale }, board);
  const samples = new Uint8Array(view.columns * view.rows);
  new Raster().render(view, samples, (raster) => universe.draw(raster));
  return { area, view, samples, generation: universe.generation };
}
