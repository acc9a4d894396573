// Lays out the band under a picture, which has the board's title and note.
import type { Size } from '../../../life/geometry/geometry.ts';
import { LINE_HEIGHT, wrap } from '../../annotations/index.ts';
import type { ExportContext } from './source.ts';

export const CAPTION_MARGIN_PX = 12;
const MOST_LINES = 12;
const MOST_CHARACTERS = 4000;
/** The caption takes at most this share of a picture's height, but always has its first line. */
const MOST_HEIGHT_SHARE = 0.35;

export interface CaptionLine {
  readonly text: string;
  readonly fontPx: number;
  readonly weight: number;
  /** The distance from the top of the band to the middle of the line. */
  readonly middle: number;
}

export interface CaptionLayout {
  readonly lines: readonly CaptionLine[];
  readonly height: number;
}

export const NO_CAPTION: CaptionLayout = { lines: [], height: 0 };

export function layOutCaption({ source, measureText }: ExportContext, { width, height }: Size): CaptionLayout {
  const paragraphs = [
    { text: source.title, fontPx: 17, weight: 600 },
    { text: source.note, fontPx: 14, weight: 400 },
  ].filter(({ text }) => text);
  const wrapped = paragraphs.flatMap(({ text, fontPx, weight }) => {
    const widthOf = (line: string) => measureText(line, fontPx, weight);
    const texts = wrap(text.slice(0, MOST_CHARACTERS), width - 2 * CAPTION_MARGIN_PX, widthOf);
    return texts.map((line) => ({ text: line, fontPx, weight }));
  });

  const lines: CaptionLine[] = [];
  let top = CAPTION_MARGIN_PX;
  for (const line of wrapped) {
    const lineHeight = line.fontPx * LINE_HEIGHT;
    const last = lines.at(-1);
    if (last && (lines.length === MOST_LINES || top + lineHeight + CAPTION_MARGIN_PX > height * MOST_HEIGHT_SHARE)) {
      // The ellipsis takes the place of the last characters, since the line may be full.
      lines[lines.length - 1] = { ...last, text: `${Array.from(last.text).slice(0, -2).join('')}…` };
      break;
    }
    lines.push({ ...line, middle: top + lineHeight / 2 });
    top += lineHeight;
  }
  return lines.length > 0 ? { lines, height: Math.ceil(top + CAPTION_MARGIN_PX) } : NO_CAPTION;
}
