// A drawing is a still picture that can be written as a PNG or as an SVG.
import type { Pen } from '../../../../canvas/pen.ts';
import { css } from '../../../../canvas/theme.ts';
import type { Size } from '../../../../life/geometry/geometry.ts';
import type { ExportFraming } from '../../model/framing.ts';
import type { StillDetail, StillPanel } from '../../model/stills.ts';
import { blankCanvas, previewScaleOf, releaseCanvas, ShotRenderer } from './canvas-drawing.ts';
import type { ExportStyle } from './look.ts';
import { drawSvgBoard } from './svg-board.ts';
import { svgElement, svgNumber, svgPen } from './svg-pen.ts';

export interface StillDrawing {
  readonly style: ExportStyle;
  readonly pixels: Size;
  /** The pixels in each of the CSS pixels that the pen draws in. */
  readonly ratio: number;
  readonly boards?: { readonly framing: ExportFraming; readonly panels: readonly StillPanel[] };
  /** Draws all that is no board. */
  readonly drawOver: (pen: Pen) => void;
}

/** Whether one board begins at the corner, and so can be drawn on the picture itself. */
const hasOneBoard = ({ boards }: StillDrawing) => boards?.panels.length === 1 && boards.panels[0].place.x === 0;

async function pngFileOf(drawing: StillDrawing, detail: StillDetail): Promise<Blob> {
  const { style, boards } = drawing;
  const { pixels, ratio } = detail === 'preview' ? previewScaleOf(drawing.pixels, drawing.ratio) : drawing;
  const context = blankCanvas(pixels);
  try {
    context.fillStyle = css(style.theme.background);
    if (!style.transparent) context.fillRect(0, 0, pixels.width, pixels.height);
    if (boards && hasOneBoard(drawing)) {
      new ShotRenderer(style, boards.framing, ratio).draw(context, boards.panels[0]);
    } else if (boards) {
      const { width, height } = boards.framing.boardSize;
      const panelContext = blankCanvas({ width: Math.round(width * ratio), height: Math.round(height * ratio) });
      const renderer = new ShotRenderer(style, boards.framing, ratio);
      for (const panel of boards.panels) {
        renderer.draw(panelContext, panel);
        context.drawImage(panelContext.canvas, Math.round(panel.place.x * ratio), Math.round(panel.place.y * ratio));
      }
    }
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    drawing.drawOver(context);
    const png = await new Promise<Blob | null>((resolve) => context.canvas.toBlob(resolve));
    if (!png) throw new Error('The canvas gave no PNG.');
    return png;
  } catch (cause) {
    // For a canvas that is too large, some browsers throw errors of their own, and the others draw nothing.
    throw new Error(
      `This device cannot make a picture of ${pixels.width} × ${pixels.height} pixels. Choose a smaller size.`,
      { cause },
    );
  } finally {
    releaseCanvas(context);
  }
}

function svgFileOf(drawing: StillDrawing): Blob {
  const { style, boards, pixels, ratio } = drawing;
  const size = { width: svgNumber(pixels.width / ratio), height: svgNumber(pixels.height / ratio) };
  const root = svgElement('svg', { ...size, viewBox: `0 0 ${size.width} ${size.height}` });
  if (style.source.title) root.append(svgElement('title', {}, style.source.title));
  const pen = svgPen(root);
  pen.fillStyle = css(style.theme.background);
  if (!style.transparent && !hasOneBoard(drawing)) pen.fillRect(0, 0, size.width, size.height);
  boards?.panels.forEach((panel, i) => {
    // A nested `svg` cuts off what lies beyond it.
    const frame = svgElement('svg', { ...panel.place, ...boards.framing.boardSize });
    drawSvgBoard(frame, `cells-${i + 1}`, style, boards.framing, panel);
    root.append(frame);
  });
  drawing.drawOver(pen);
  return new Blob([new XMLSerializer().serializeToString(root), '\n'], { type: 'image/svg+xml' });
}

export async function fileOf(drawing: StillDrawing, format: 'png' | 'svg', detail: StillDetail): Promise<Blob> {
  return format === 'svg' ? svgFileOf(drawing) : pngFileOf(drawing, detail);
}
