// Draws an export on a canvas, with the renderer that draws the screen.
import { BoardRenderer } from '../../../../canvas/board-renderer.ts';
import type { Pen } from '../../../../canvas/pen.ts';
import { css, scratchContext } from '../../../../canvas/theme.ts';
import type { Size } from '../../../../life/geometry/geometry.ts';
import { CAPTION_MARGIN_PX, type CaptionLayout } from '../../model/caption.ts';
import type { ExportFraming } from '../../model/framing.ts';
import type { PicturedShot } from '../../model/shots.ts';
import { drawFeaturesOn, lookOf, type ExportStyle } from './look.ts';

export function blankCanvas(pixels: Size, settings?: CanvasRenderingContext2DSettings): CanvasRenderingContext2D {
  const context = scratchContext(settings);
  Object.assign(context.canvas, { width: pixels.width, height: pixels.height });
  return context;
}

/** Frees a canvas's pixels at once. Safari allows a page only so many, and is slow to collect them. */
export function releaseCanvas({ canvas }: CanvasRenderingContext2D): void {
  Object.assign(canvas, { width: 0, height: 0 });
}

/** Draws the band with the title and the note, along the bottom of a picture. */
export function drawCaption(
  pen: Pen,
  { theme, transparent }: ExportStyle,
  caption: CaptionLayout,
  top: number,
  width: number,
): void {
  if (caption.lines.length === 0) return;
  pen.fillStyle = css(theme.surface);
  // The band reaches a little further, since a picture's size is rounded up to whole pixels.
  if (!transparent) pen.fillRect(0, top, width + 1, caption.height + 3);
  Object.assign(pen, { fillStyle: css(theme.text), textAlign: 'left', textBaseline: 'middle' });
  for (const { text, fontPx, weight, middle } of caption.lines) {
    pen.font = `${weight} ${fontPx}px ${theme.font}`;
    pen.fillText(text, CAPTION_MARGIN_PX, top + middle);
  }
}

/** Draws the shots of one framing. `ratio` is less than the framing's in a preview. */
export class ShotRenderer {
  private readonly renderer = new BoardRenderer();
  private version = 0;

  constructor(
    private readonly style: ExportStyle,
    private readonly framing: ExportFraming,
    private readonly ratio = framing.ratio,
  ) {}

  private frameOf({ shot: { camera, generation }, picture: { view, samples, values } }: PicturedShot) {
    const { boardSize: size, board } = this.framing;
    const picture = { view, samples, generation, epoch: 0 };
    this.version++;
    return {
      picture,
      values,
      version: this.version,
      camera,
      size,
      ratio: this.ratio,
      board,
      rule: this.style.source.info.rule,
    };
  }

  draw(context: CanvasRenderingContext2D, pictured: PicturedShot): void {
    const { style, framing } = this;
    const { shot } = pictured;
    const frame = this.frameOf(pictured);
    const { picture, size } = frame;
    const painter = this.renderer.draw(context, frame, lookOf(style, framing, shot));
    if (style.glow && !style.palette)
      for (const { drawPictureGlow } of style.contributions) drawPictureGlow?.(painter, picture);
    drawFeaturesOn(painter, style, shot);
    // Cells and marks that reach below the board would show through a caption that has no band.
    if (style.transparent) context.clearRect(0, size.height, size.width + 1, framing.caption.height + 3);
  }

  /** Draws a shot without its cells, in stages. Hexagons need buffers and a backdrop, which make one long task at once. */
  async warmUp(
    context: CanvasRenderingContext2D,
    { shot, picture }: PicturedShot,
    pause: () => Promise<void>,
  ): Promise<void> {
    const blank = new Uint8Array(picture.samples.length);
    const look = { ...lookOf(this.style, this.framing, shot), glow: false };
    for (const grid of [false, look.grid]) {
      this.renderer.draw(context, this.frameOf({ shot, picture: { ...picture, samples: blank, values: blank } }), {
        ...look,
        grid,
      });
      await pause();
    }
  }

  /** Draws a frame of an animation, with its caption. */
  drawFrame(context: CanvasRenderingContext2D, pictured: PicturedShot): void {
    const { boardSize, caption } = this.framing;
    this.draw(context, pictured);
    drawCaption(context, this.style, caption, boardSize.height, boardSize.width);
  }
}

/** A preview is drawn with about this many pixels along its longer side, or with one for each CSS pixel. */
const PREVIEW_SIDE_PIXELS = 1200;

/** The ratio at which to preview a picture of some pixels, and the pixels that it then has. */
export function previewScaleOf(pixels: Size, ratio: number): { pixels: Size; ratio: number } {
  const share = Math.min(1, Math.max(1 / ratio, PREVIEW_SIDE_PIXELS / Math.max(pixels.width, pixels.height)));
  const shrunk = (length: number) => Math.max(1, Math.floor(length * share));
  return { pixels: { width: shrunk(pixels.width), height: shrunk(pixels.height) }, ratio: ratio * share };
}
