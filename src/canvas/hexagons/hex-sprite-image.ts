import { clamp } from '../../life/bits.ts';
import { toStage } from '../../life/geometry/camera.ts';
import { ROW_PITCH } from '../../life/geometry/hexagons.ts';
import type { View } from '../../life/geometry/raster.ts';
import type { Painter } from '../painter.ts';
import type { Colour } from '../theme.ts';

/** A hexagon is placed to within a pixel divided by this. */
const PHASES = 4;

/** Pairs of a pixel's offset in the image and how much of it is covered, out of 256. */
type Sprite = Int32Array;

const wordOf = ([red, green, blue]: Colour) => red | (green << 8) | (blue << 16) | (255 << 24);

function stampSprite(pixels: Int32Array, at: number, sprite: Sprite, colour: number): void {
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
    const outer = (Math.imul(redAndBlue, share) + Math.imul(under & 0xff00ff, 256 - share)) >>> 8;
    const inner = (green * share + (under & 0xff00) * (256 - share)) >>> 8;
    pixels[to] = (outer & 0xff00ff) | (inner & 0xff00) | (255 << 24);
  }
}

/** Hexagons with smooth edges, written straight into pixels: a path for each would be far too slow without a GPU. */
export class HexSpriteImage {
  private image = new ImageData(1, 1);
  /** The background and its gridlines, which change only with the camera. */
  private ground = new Int32Array(1);
  private groundKey = '';
  private spriteKey = '';
  private cellSprites: Sprite[] = [];
  private lineSprites: Sprite[] = [];
  /** Room round the canvas, in device pixels, so that no sprite needs clipping. */
  private margin = 0;

  /** Covers the whole canvas. With `lines` of some colour, cells are parted by them. */
  draw(painter: Painter, view: View, samples: Uint8Array, palette: Uint32Array, lines: Colour | null): void {
    const { context, camera, theme } = painter;
    this.fit(painter, lines !== null);
    const groundKey = [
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
    if (this.groundKey !== (this.groundKey = groundKey)) {
      this.ground.fill(wordOf(theme.background));
      const line = lines && new Uint32Array(256).fill(wordOf(lines));
      if (line) this.stampAll(painter, this.ground, view, samples, line, this.lineSprites);
    }
    const pixels = new Int32Array(this.image.data.buffer);
    pixels.set(this.ground);
    this.stampAll(painter, pixels, view, samples, palette, this.cellSprites);
    context.putImageData(this.image, -this.margin, -this.margin);
  }

  private fit({ context: { canvas }, camera, ratio, hairline }: Painter, parted: boolean): void {
    const side = camera.scale * ratio;
    // In steps, so that zooming seldom needs a new image.
    this.margin = Math.ceil((side * 1.2 + 6) / 32) * 32;
    const width = canvas.width + 2 * this.margin;
    const height = canvas.height + 2 * this.margin;
    if (this.image.width !== width || this.image.height !== height) {
      this.image = new ImageData(width, height);
      this.ground = new Int32Array(width * height);
    }
    if (this.spriteKey === (this.spriteKey = [side, width, height, hairline, parted].join())) return;
    const line = hairline * ratio;
    // Without gridlines a fine gap remains, or the shapes would be lost in a crowd.
    const gap = parted ? Math.max(line, side / 16) : Math.min(line, side / 16);
    this.cellSprites = this.spritesOf(side, (depth) => depth - gap / 2 + 0.5);
    this.lineSprites = parted ? this.spritesOf(side, (depth) => line / 2 + 0.5 - Math.abs(depth)) : [];
  }

  /** One for each phase. `coverAt` is given how far inside the hexagon a pixel's middle lies. */
  private spritesOf(side: number, coverAt: (depth: number) => number): Sprite[] {
    const reach = Math.ceil(side * 0.58) + 2;
    return Array.from({ length: PHASES ** 2 }, (_, phase) => {
      const pairs: number[] = [];
      for (let y = -reach; y <= reach; y++) {
        for (let x = -reach; x <= reach; x++) {
          const across = Math.abs(x + 0.5 - (phase % PHASES) / PHASES);
          const down = Math.abs(y + 0.5 - Math.floor(phase / PHASES) / PHASES);
          const cover = coverAt(side / 2 - Math.max(across, across / 2 + down * ROW_PITCH));
          if (cover > 0.02) pairs.push(y * this.image.width + x, Math.round(clamp(cover, 0, 1) * 256));
        }
      }
      return Int32Array.from(pairs);
    });
  }

  private stampAll(
    { camera, ratio, context: { canvas } }: Painter,
    pixels: Int32Array,
    { x, y, columns, rows }: View,
    samples: Uint8Array,
    palette: Uint32Array,
    sprites: readonly Sprite[],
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
      const down = Math.round((middle + margin) * PHASES);
      const start = Math.floor(down / PHASES) * width;
      const phase = (down % PHASES) * PHASES;
      const end = Math.min(columns, (canvas.width + reach - left) / side);
      for (let column = Math.max(0, Math.ceil((-reach - left) / side)); column < end; column++) {
        const colour = palette[samples[row * columns + column]] | 0;
        if (colour >>> 24 === 0) continue;
        const across = Math.round((left + column * side + margin) * PHASES);
        stampSprite(pixels, start + Math.floor(across / PHASES), sprites[phase + (across % PHASES)], colour);
      }
    }
  }
}
