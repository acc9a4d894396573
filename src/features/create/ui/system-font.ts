// Draws text and emoji in dots with the fonts of the device.
import { scratchContext } from '../../../canvas/theme.ts';
import { shifted } from '../model/dot-font.ts';
import { traceEmoji, traceText } from '../model/glyph-tracing.ts';
import type { MeasuredText, SystemFont, SystemFontRequest } from '../model/lettering.ts';

const TEXT_FONTS = 'Verdana, Roboto, Helvetica, Arial, sans-serif';
const EMOJI_FONTS = '"Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji", sans-serif';
/** An emoji is traced from a picture that is this many times as large as its dots. */
const EMOJI_PIXELS_PER_DOT = 4;
/** The part of an emoji's height that hangs below the baseline. */
const EMOJI_DESCENT = 0.15;

const JOINED_SCRIPT = /[\p{sc=Arabic}\p{sc=Syriac}\p{sc=Devanagari}\p{sc=Bengali}\p{sc=Gurmukhi}]/u;

type TextStyle = Partial<CanvasTextDrawingStyles>;

function createContext(width: number, height: number, style: TextStyle): CanvasRenderingContext2D {
  const context = scratchContext({ willReadFrequently: true });
  Object.assign(context.canvas, { width: Math.max(1, width), height: Math.max(1, height) });
  return Object.assign(context, { textAlign: 'left' }, style);
}

const pixelsOf = (context: CanvasRenderingContext2D) =>
  context.getImageData(0, 0, context.canvas.width, context.canvas.height);

/** This context is kept between calls, since breaking a Chinese paragraph measures hundreds of lines. */
let measuringContext: CanvasRenderingContext2D | undefined;

/** Gives the whole pixels that text covers, measured from the left end of its baseline. */
function measure(text: string, style: TextStyle) {
  measuringContext ??= createContext(1, 1, {});
  const metrics = Object.assign(measuringContext, { direction: 'ltr', letterSpacing: '0px' }, style).measureText(text);
  const left = Math.ceil(metrics.actualBoundingBoxLeft);
  const ascent = Math.ceil(metrics.actualBoundingBoxAscent);
  return {
    left,
    ascent,
    width: left + Math.ceil(metrics.actualBoundingBoxRight),
    height: ascent + Math.ceil(metrics.actualBoundingBoxDescent),
  };
}

function measureText({ text, style: weight, emDots, isRightToLeft }: SystemFontRequest): MeasuredText {
  const style: TextStyle = {
    font: `${weight === 'bold' ? 700 : 400} ${emDots}px ${TEXT_FONTS}`,
    direction: isRightToLeft ? 'rtl' : 'ltr',
    // An extra dot keeps small letters apart, but would cut the strokes that join the letters of some scripts.
    letterSpacing: JOINED_SCRIPT.test(text) ? '0px' : '1px',
  };
  const { left, ascent, width, height } = measure(text, style);
  const draw = () => {
    const context = createContext(width, height, style);
    context.fillText(text, left, ascent);
    return shifted(traceText(pixelsOf(context)), 0, -ascent);
  };
  return { widthDots: width, draw };
}

function measureEmoji({ text, emDots }: SystemFontRequest): MeasuredText {
  // Emoji fonts differ in how much of the em they fill, so the size is set by how tall a round face comes out.
  const heightPx = emDots * EMOJI_PIXELS_PER_DOT;
  const face = measure('😀', { font: `${heightPx}px ${EMOJI_FONTS}` });
  const style = { font: `${(heightPx * heightPx) / (face.height || heightPx)}px ${EMOJI_FONTS}` };
  const { left, ascent, width, height } = measure(text, style);
  const widthDots = Math.ceil(width / EMOJI_PIXELS_PER_DOT);
  const heightDots = Math.ceil(height / EMOJI_PIXELS_PER_DOT);
  const draw = () => {
    const context = createContext(widthDots * EMOJI_PIXELS_PER_DOT, heightDots * EMOJI_PIXELS_PER_DOT, style);
    const { canvas } = context;
    // The picture is centred on the grid of dots, so that a symmetrical emoji stays symmetrical.
    context.fillText(text, left + (canvas.width - width) / 2, ascent + (canvas.height - height) / 2);
    const dots = traceEmoji(pixelsOf(context), EMOJI_PIXELS_PER_DOT);
    return shifted(dots, 0, Math.round(heightDots * EMOJI_DESCENT) - heightDots);
  };
  return { widthDots, draw };
}

export const drawWithSystemFont: SystemFont = (request) =>
  request.style === 'emoji' ? measureEmoji(request) : measureText(request);
