import { clamp } from '../../life/bits.ts';
import { toStage } from '../../life/geometry/camera.ts';
import { ROW_PITCH } from '../../life/geometry/hexagons.ts';
import type { View } from '../../life/geometry/raster.ts';
import type { Painter } from '../painter.ts';
import type { Colour } from '../theme.ts';

/** There is a sprite for each of this many subpixel offsets along each axis. */
const SUBPIXELS = 4;

/** Pairs of a pixel's offset in the image and how much of it is covered, out of 256. */
type Sprite = Int32Array;

/** How cells are to look. `lines` is the colour of the gridlines, if there are any. */
export interface HexagonStyle {
  readonly palette: Uint32Array;
  readonly lines: Colour | null;
  readonly glow: boolean;
  readonly transparent?: boolean;
}

const opaquePixelOf = ([red, green, blue]: Colour) => red | (green << 8) | (blue << 16) | (255 << 24);

/** Blends a colour into the pixels under a sprite. Red and blue are blended together, in one multiplication. */
function blendSprite(pixels: Int32Array, at: number, sprite: Sprite, colour: number): void {
  const alpha = (colour >>> 24) + (colour >>> 31);
  const redAndBlue = colour & 0xff00ff;
  const green = colour & 0xff00;
  for (let i = 0; i < sprite.length; i += 2) {
    const to = at + sprite[i];
    const share = (sprite[i + 1] * alpha) >> 8;
    if (share === 256) {
      pixels[to] = colour;
      continue;
    }
    const under = pixels[to];
    const blendedRedAndBlue = (Math.imul(redAndBlue, share) + Math.imul(under & 0xff00ff, 256 - share)) >>> 8;
    const blendedGreen = (green * share + (under & 0xff00) * (256 - share)) >>> 8;
    pixels[to] = (blendedRedAndBlue & 0xff00ff) | (blendedGreen & 0xff00) | (255 << 24);
  }
}

/** Like `blendSprite`, on a transparent image. A pixel that two hexagons share takes the colour of the later one. */
function copySprite(pixels: Int32Array, at: number, sprite: Sprite, colour: number): void {
  for (let i = 0; i < sprite.length; i += 2) {
    const to = at + sprite[i];
    const alpha = Math.min(255, (pixels[to] >>> 24) + ((sprite[i + 1] * (colour >>> 24)) >> 8));
    pixels[to] = (colour & 0xffffff) | (alpha << 24);
  }
}

/**
 * Draws antialiased hexagons by copying sprites into an image's pixels. A path for each would be far too slow without a
 * GPU.
 */
export class HexSpriteImage {
  private image = new ImageData(1, 1);
  /** The background and its gridlines, which change only with the camera. */
  private backdrop = new Int32Array(1);
  private backdropKey = '';
  private spriteKey = '';
  private cellSprites: Sprite[] = [];
  private lineSprites: Sprite[] = [];
  /** The image's margin around the canvas, in device pixels, so that no sprite needs clipping. */
  private margin = 0;

  /** Paints the whole canvas. */
  draw(painter: Painter, view: View, samples: Uint8Array, { palette, lines, transparent }: HexagonStyle): void {
    const { context, camera, theme } = painter;
    this.prepare(painter, lines !== null);
    const backdropKey = [
      this.spriteKey,
      camera.x,
      camera.y,
      view.x,
      view.y,
      view.columns,
      view.rows,
      theme.background,
      lines,
    ].join();
    if (this.backdropKey !== backdropKey && !transparent) {
      this.backdropKey = backdropKey;
      this.backdrop.fill(opaquePixelOf(theme.background));
      const line = lines && new Uint32Array(256).fill(opaquePixelOf(lines));
      if (line) this.blendAll(painter, this.backdrop, view, samples, line, this.lineSprites);
    }
    const pixels = new Int32Array(this.image.data.buffer);
    if (transparent) pixels.fill(0);
    else pixels.set(this.backdrop);
    this.blendAll(painter, pixels, view, samples, palette, this.cellSprites, transparent);
    context.putImageData(this.image, -this.margin, -this.margin);
  }

  /** Resizes the image and makes new sprites, if the canvas or the zoom has changed. */
  private prepare({ context: { canvas }, camera, ratio, hairline }: Painter, hasGridlines: boolean): void {
    const side = camera.scale * ratio;
    // The margin grows in steps of 32, so that zooming seldom needs a new image.
    this.margin = Math.ceil((side * 1.2 + 6) / 32) * 32;
    const width = canvas.width + 2 * this.margin;
    const height = canvas.height + 2 * this.margin;
    if (this.image.width !== width || this.image.height !== height) {
      this.image = new ImageData(width, height);
      this.backdrop = new Int32Array(width * height);
    }
    const spriteKey = [side, width, height, hairline, hasGridlines].join();
    if (this.spriteKey === spriteKey) return;
    this.spriteKey = spriteKey;
    const line = hairline * ratio;
    // Without gridlines a fine gap remains, or touching hexagons would merge into one shape.
    const gap = hasGridlines ? Math.max(line, side / 16) : Math.min(line, side / 16);
    this.cellSprites = this.spritesOf(side, (depth) => depth - gap / 2 + 0.5);
    this.lineSprites = hasGridlines ? this.spritesOf(side, (depth) => line / 2 + 0.5 - Math.abs(depth)) : [];
  }

  /**
   * Makes a sprite for each subpixel offset. `coverageAt` is given how far inside the hexagon a pixel's middle lies.
   */
  private spritesOf(side: number, coverageAt: (depth: number) => number): Sprite[] {
    const reach = Math.ceil(side * 0.58) + 2;
    return Array.from({ length: SUBPIXELS ** 2 }, (_, subpixel) => {
      const pairs: number[] = [];
      for (let y = -reach; y <= reach; y++) {
        for (let x = -reach; x <= reach; x++) {
          const across = Math.abs(x + 0.5 - (subpixel % SUBPIXELS) / SUBPIXELS);
          const down = Math.abs(y + 0.5 - Math.floor(subpixel / SUBPIXELS) / SUBPIXELS);
          const coverage = coverageAt(side / 2 - Math.max(across, across / 2 + down * ROW_PITCH));
          if (coverage > 0.02) pairs.push(y * this.image.width + x, Math.round(clamp(coverage, 0, 1) * 256));
        }
      }
      return Int32Array.from(pairs);
    });
  }

  private blendAll(
    { camera, ratio, context: { canvas } }: Painter,
    pixels: Int32Array,
    { x, y, columns, rows }: View,
    samples: Uint8Array,
    palette: Uint32Array,
    sprites: readonly Sprite[],
    isTransparent = false,
  ): void {
    const { margin } = this;
    const { width } = this.image;
    const side = camera.scale * ratio;
    const reach = side * 0.58 + 1;
    const first = toStage(camera, { x: x + 0.5, y: y + 0.5, width: 0, height: 0 });
    for (let row = 0; row < rows; row++) {
      const left = first.x * ratio - (row * side) / 2;
      const middle = first.y * ratio + row * side * ROW_PITCH;
      if (middle < -reach || middle > canvas.height + reach) continue;
      const down = Math.round((middle + margin) * SUBPIXELS);
      const start = Math.floor(down / SUBPIXELS) * width;
      const subpixel = (down % SUBPIXELS) * SUBPIXELS;
      const end = Math.min(columns, (canvas.width + reach - left) / side);
      for (let column = Math.max(0, Math.ceil((-reach - left) / side)); column < end; column++) {
        const colour = palette[samples[row * columns + column]] | 0;
        if (colour >>> 24 === 0) continue;
        const across = Math.round((left + column * side + margin) * SUBPIXELS);
        const at = start + Math.floor(across / SUBPIXELS);
        const sprite = sprites[subpixel + (across % SUBPIXELS)];
        if (isTransparent) copySprite(pixels, at, sprite, colour);
        else blendSprite(pixels, at, sprite, colour);
      }
    }
  }
}
