import type { View } from '../../life/geometry/raster.ts';
import type { Painter } from '../painter.ts';
import { HexPainter } from './hex-painter.ts';
import { HexSpriteImage, type HexagonStyle } from './hex-sprite-image.ts';
import { OffsetRowImage } from './offset-row-image.ts';

/** Draws the cells of a hexagonal rule. */
export class HexCellRenderer {
  private readonly spriteImage = new HexSpriteImage();
  private readonly rowImage = new OffsetRowImage();
  private readonly ghostImage = new OffsetRowImage();

  /** A painter for hexagons, with the same context, camera and theme. */
  painterLike(painter: Painter): HexPainter {
    return new HexPainter(painter, this.ghostImage);
  }

  draw(painter: HexPainter, view: View, samples: Uint8Array, style: HexagonStyle): void {
    const { palette, glow } = style;
    const { spriteImage, rowImage } = this;
    const shaped = painter.showsShapes && view.shrink === 0;
    if (view.rows === 0) return;
    if (glow || !shaped) rowImage.fill(painter, view, samples, palette);
    if (shaped) {
      spriteImage.draw(painter, view, samples, style);
      if (glow) rowImage.drawGlow(painter);
    } else if (glow && painter.camera.scale >= 2) rowImage.drawGlowing(painter);
    else rowImage.draw(painter, 1);
  }
}
