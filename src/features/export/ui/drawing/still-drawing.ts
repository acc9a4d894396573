// Turns the plan of a picture, a strip or a long exposure into a drawing.
import type { Pen } from '../../../../canvas/pen.ts';
import { css } from '../../../../canvas/theme.ts';
import { formatCount } from '../../../../editor/text/numbers.ts';
import { grow, type Size } from '../../../../life/geometry/geometry.ts';
import type { StillPanel, StillPlan } from '../../model/stills.ts';
import { drawCaption } from './canvas-drawing.ts';
import type { StillDrawing } from './drawing.ts';
import { exposureColourOf, type ExportStyle } from './look.ts';

const LABEL_FONT_PX = 19;
const KEY = { width: 200, height: 8, marginPx: 22, fontPx: 12, steps: 50 };

/** Draws a frame around a panel of a strip, and its generation under it. */
function drawPanelLabel(pen: Pen, { theme }: ExportStyle, { place, label = '' }: StillPanel, size: Size): void {
  const { x, y, width, height } = grow({ ...place, ...size }, 0.5);
  pen.beginPath();
  pen.roundRect(x, y, width, height, 0);
  Object.assign(pen, { lineWidth: 1, strokeStyle: css(theme.text, 0.3) });
  pen.stroke();
  Object.assign(pen, { fillStyle: css(theme.text), textAlign: 'center', textBaseline: 'middle' });
  pen.font = `500 ${LABEL_FONT_PX}px ${theme.font}`;
  // A generation of many digits is made smaller, to fit under its panel.
  const fontPx = LABEL_FONT_PX * Math.min(1, width / pen.measureText(label).width);
  pen.font = `500 ${fontPx}px ${theme.font}`;
  pen.fillText(label, x + width / 2, y + height + LABEL_FONT_PX);
}

/** Draws the colours of a long exposure as a bar in the corner, with the generations of its ends and its middle. */
function drawKey(pen: Pen, { theme }: ExportStyle, { to, scale }: NonNullable<StillPlan['exposed']>, size: Size): void {
  if (!scale) return;
  const width = Math.min(KEY.width, size.width - 2 * KEY.marginPx);
  const left = size.width - KEY.marginPx - width;
  const top = size.height - KEY.marginPx - KEY.height - KEY.fontPx;
  pen.beginPath();
  pen.roundRect(left - 10, top - 2 * KEY.fontPx - 4, width + 20, 4 * KEY.fontPx + KEY.height + 6, 6);
  pen.fillStyle = css(theme.surface, 0.9);
  pen.fill();
  for (let step = 0; step < KEY.steps; step++) {
    const offset = (step * width) / KEY.steps;
    pen.fillStyle = css(exposureColourOf(theme, 1 + Math.round((step * 254) / (KEY.steps - 1))));
    // Each step is drawn to the end of the bar, so that no seams show between them.
    pen.fillRect(left + offset, top, width - offset, KEY.height);
  }
  Object.assign(pen, { fillStyle: css(theme.text), textBaseline: 'middle', font: `${KEY.fontPx}px ${theme.font}` });
  const write = (text: string, textAlign: Pen['textAlign'], x: number, y: number) => {
    pen.textAlign = textAlign;
    pen.fillText(text, x, y);
  };
  const under = top + KEY.height + KEY.fontPx;
  write('Generation last alive', 'left', left, top - KEY.fontPx);
  write(formatCount(scale.earliest), 'left', left, under);
  write(formatCount(scale.median), 'center', left + width / 2, under);
  write(formatCount(to), 'right', left + width, under);
}

export function drawingOf(plan: StillPlan, style: ExportStyle, hasKey: boolean): StillDrawing {
  const { pixels, framing, panels, caption, exposed } = plan;
  const { ratio, boardSize } = framing;
  const isStrip = panels[0].label !== undefined;
  return {
    style,
    pixels,
    ratio,
    boards: { framing, panels },
    drawOver(pen) {
      for (const panel of isStrip ? panels : []) drawPanelLabel(pen, style, panel, boardSize);
      if (exposed && hasKey) drawKey(pen, style, exposed, boardSize);
      const captionTop = isStrip ? pixels.height / ratio - caption.height : boardSize.height;
      drawCaption(pen, style, caption, captionTop, pixels.width / ratio);
    },
  };
}
