// Gives the blocks of a greeting a wide glow. A block covers only 4 of the 25 cells of its dot, so from far away the
// writing would be faint without it. The glows of neighbouring blocks join into strokes.
import { CellLayer } from '../../../canvas/cells/cell-layer.ts';
import type { Painter } from '../../../canvas/painter.ts';
import type { Colour } from '../../../canvas/theme.ts';
import type { Picture } from '../../../editor/view/frames.ts';
import { grow, rectAround, type Point } from '../../../life/geometry/geometry.ts';
import type { View } from '../../../life/geometry/raster.ts';

/** The glow's opacity, of 255, in the 6 × 6 cells around a block. */
const GLOW = [
  [0, 14, 40, 40, 14, 0],
  [14, 96, 150, 150, 96, 14],
  [40, 150, 220, 220, 150, 40],
  [40, 150, 220, 220, 150, 40],
  [14, 96, 150, 150, 96, 14],
  [0, 14, 40, 40, 14, 0],
];
const REACH_CELLS = 2;
/** Close up, where single cells are plain to see, the glow fades to `CLOSE_STRENGTH` so that they stay sharp. */
const FULL_STRENGTH_PX = 2;
const CLOSE_STRENGTH = 0.3;

/** The top left samples of all 2 × 2 squares of live cells that have only dead cells around them. */
export function findBlocks({ columns, rows }: View, samples: Uint8Array): Point[] {
  const isBlockAt = (corner: number) => {
    for (let dy = -1; dy <= 2; dy++) {
      for (let dx = -1; dx <= 2; dx++) {
        const isInside = dx >= 0 && dx <= 1 && dy >= 0 && dy <= 1;
        if (samples[corner + dy * columns + dx] > 0 !== isInside) return false;
      }
    }
    return true;
  };
  const blocks: Point[] = [];
  for (let y = 1; y < rows - 2; y++) {
    const rowStart = y * columns;
    for (let x = 1; x < columns - 2; x++)
      if (samples[rowStart + x] > 0 && isBlockAt(rowStart + x)) blocks.push({ x, y });
  }
  return blocks;
}

/** The colour at each opacity, as the pixels of an image. */
const opacitiesOf = ([red, green, blue]: Colour) =>
  Uint32Array.from({ length: 256 }, (_, alpha) => red | (green << 8) | (blue << 16) | (alpha << 24));

export class BlockGlow {
  private layer: CellLayer | null = null;
  /** The cells that `layer` covers, or null if there is no block in view. */
  private area: View | null = null;
  private drawnFrom: { picture: Picture; version: number; colour: Colour } | null = null;

  /** `version` tells when the samples of one picture have changed. */
  draw(painter: Painter, picture: Picture, version: number): void {
    const colour = painter.theme.cell;
    this.layer ??= new CellLayer();
    if (this.drawnFrom?.picture !== picture || this.drawnFrom.version !== version || this.drawnFrom.colour !== colour) {
      this.area = this.fill(this.layer, picture, colour);
      this.drawnFrom = { picture, version, colour };
    }
    const strength = Math.max(CLOSE_STRENGTH, Math.min(1, Math.sqrt(FULL_STRENGTH_PX / painter.camera.scale)));
    if (this.area) painter.glow(this.layer.canvas, this.area, strength);
  }

  private fill(layer: CellLayer, { view, samples }: Picture, colour: Colour): View | null {
    const blocks = view.shrink === 0 ? findBlocks(view, samples) : [];
    if (blocks.length === 0) return null;
    const { x: left, y: top, width, height } = grow(rectAround(blocks), REACH_CELLS + 1);
    const opacities = new Uint8Array(width * height);
    for (const { x, y } of blocks) {
      const corner = (y - top - REACH_CELLS) * width + x - left - REACH_CELLS;
      for (let row = 0; row < GLOW.length; row++) {
        for (let column = 0; column < GLOW.length; column++) {
          const at = corner + row * width + column;
          opacities[at] = Math.min(255, opacities[at] + GLOW[row][column]);
        }
      }
    }
    const area = { x: view.x + left, y: view.y + top, columns: width, rows: height, shrink: 0 };
    layer.fill(area, opacities, opacitiesOf(colour));
    return area;
  }
}
