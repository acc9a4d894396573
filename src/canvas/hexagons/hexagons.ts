import type { View } from '../../life/geometry/raster.ts';
import type { Pen } from '../pen.ts';
import type { Colour } from '../theme.ts';
import { Bricks } from './bricks.ts';
import { Comb } from './comb.ts';
import { HexPen } from './hex-pen.ts';

/** How cells are to look. `lines` is the colour of the gridlines, if there are any. */
interface Look {
  readonly palette: Uint32Array;
  readonly lines: Colour | null;
  readonly glow: boolean;
}

/** Draws the cells of a hexagonal rule. */
export class Hexagons {
  private readonly comb = new Comb();
  private readonly bricks = new Bricks();
  private readonly ghost = new Bricks();

  penLike(pen: Pen): HexPen {
    return new HexPen(pen, this.ghost);
  }

  draw(pen: HexPen, view: View, samples: Uint8Array, { palette, lines, glow }: Look): void {
    const { comb, bricks } = this;
    const shaped = pen.showsShapes && view.shrink === 0;
    if (view.rows === 0) return;
    if (glow || !shaped) bricks.fill(pen, view, samples, palette);
    if (shaped) {
      comb.draw(pen, view, samples, palette, lines);
      if (glow) bricks.drawGlow(pen);
    } else if (glow && pen.camera.scale >= 2) bricks.drawGlowing(pen);
    else bricks.draw(pen, 1);
  }
}
