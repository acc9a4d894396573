// Sets text in dots: in a dot font when it is small, and in the system's font when it is large or in another script.
import { rectAround, type Point } from '../../../life/geometry/geometry.ts';
import { createDotFont, shifted, type DotFont } from './dot-font.ts';
import { HEARTS } from './glyphs/pictures.ts';
import { breakIntoLines } from './line-breaking.ts';
import { paragraphsOf, runsOf, startsRightToLeft, type TextRun } from './text-runs.ts';

export interface SystemFontRequest {
  /** One emoji for that style. In the other styles, all that the font covers becomes dots, whatever its colour. */
  readonly text: string;
  readonly style: 'regular' | 'bold' | 'emoji';
  /** The font size of text, or the height of an emoji. */
  readonly emDots: number;
  readonly isRightToLeft: boolean;
}

/** Text that has been measured. Drawing is a separate step, since line breaking measures far more than it keeps. */
export interface MeasuredText {
  /** The dots are no wider than this. */
  readonly widthDots: number;
  /** Gives the dots, at any x. The row that stands on the baseline has y = -1. */
  draw(): readonly Point[];
}

export type SystemFont = (request: SystemFontRequest) => MeasuredText;

export interface LetteringOptions {
  /** The height of a capital, from 5 to 48. A height that is not in `CAPITAL_HEIGHTS` is drawn as the one below it. */
  readonly capitalDots: number;
  /** Lines are broken to stay within this, which may be Infinity. A longer word stays whole. */
  readonly widestDots: number;
  readonly drawWithSystemFont: SystemFont;
}

const SMALLEST_SYSTEM_CAPITAL_DOTS = 10;
const LARGEST_CAPITAL_DOTS = 48;

/** The heights of capitals that are drawn differently, in ascending order. */
export const CAPITAL_HEIGHTS: readonly number[] = [
  5,
  7,
  ...Array.from(
    { length: LARGEST_CAPITAL_DOTS - SMALLEST_SYSTEM_CAPITAL_DOTS + 1 },
    (_, i) => SMALLEST_SYSTEM_CAPITAL_DOTS + i,
  ),
];

/** The height of a capital in the system's font, in ems. */
const CAPITAL_EM = 0.72;
/** The distance between baselines, in heights of a capital. */
const LINE_PITCH_CAPITALS = 1.55;
const GLYPH_GAP_DOTS = 1;
const FEWEST_ROWS_BETWEEN_LINES = 2;
const SMALLEST_EMOJI_DOTS = 18;
const PLAIN_HEART = new RegExp(String.raw`^[♥${HEARTS}]\p{Variation_Selector}?$`, 'u');

/**
 * For each group of scripts, the font sizes from which it can be read, and from which bold strokes stay apart. The
 * first entry that matches a text applies. The second matches the letters of any script but the four simplest.
 */
const SCRIPT_SIZES = [
  { letters: /\p{sc=Arabic}/u, smallestEmDots: 17, boldFromEmDots: 26 },
  {
    letters: /(?![\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Hebrew}\p{sc=Common}])\p{L}/u,
    smallestEmDots: 15,
    boldFromEmDots: 26,
  },
];
const SIMPLE_SCRIPT_SIZES = { smallestEmDots: 12, boldFromEmDots: 13 };

/** A run or a glyph, with the empty columns between it and the one before. */
interface SpacedText extends MeasuredText {
  readonly gapDots: number;
}

interface Typeface {
  readonly capitalDots: number;
  readonly dotFont: DotFont | null;
  readonly systemFont: SystemFont;
}

function measureEmoji(text: string, { capitalDots, systemFont }: Typeface): MeasuredText {
  const emDots = Math.round(capitalDots / CAPITAL_EM);
  // A heart has no features to trace. Drawn as text it is solid, like the bold letters beside it.
  if (PLAIN_HEART.test(text)) return systemFont({ text: '❤\ufe0f', style: 'bold', emDots, isRightToLeft: false });
  return systemFont({ text, style: 'emoji', emDots: Math.max(SMALLEST_EMOJI_DOTS, emDots), isRightToLeft: false });
}

function measureRun({ kind, text, isRightToLeft }: TextRun, typeface: Typeface): MeasuredText[] {
  if (kind === 'emoji') return [measureEmoji(text, typeface)];
  const glyphs = kind === 'dot-font' && typeface.dotFont?.(text);
  if (glyphs) return glyphs.map(({ widthDots, dots }) => ({ widthDots, draw: () => dots }));
  const { smallestEmDots, boldFromEmDots } =
    SCRIPT_SIZES.find(({ letters }) => letters.test(text)) ?? SIMPLE_SCRIPT_SIZES;
  const emDots = Math.max(smallestEmDots, Math.round(typeface.capitalDots / CAPITAL_EM));
  return [typeface.systemFont({ text, style: emDots < boldFromEmDots ? 'regular' : 'bold', emDots, isRightToLeft })];
}

function measureLine(line: string, isRightToLeft: boolean, typeface: Typeface): SpacedText[] {
  const runGapDots = Math.max(2, Math.round(typeface.capitalDots / 6));
  const wordGapDots = Math.max(4, Math.round(typeface.capitalDots * 0.6));
  const parts: SpacedText[] = [];
  let gapDots = 0;
  for (const run of runsOf(line, isRightToLeft, (text) => Boolean(typeface.dotFont?.(text)))) {
    if (run.kind === 'space') {
      gapDots = wordGapDots;
      continue;
    }
    for (const part of measureRun(run, typeface)) {
      parts.push({ ...part, gapDots });
      gapDots = GLYPH_GAP_DOTS;
    }
    gapDots = runGapDots;
  }
  return parts;
}

const widthOf = (parts: readonly SpacedText[]) => parts.reduce((sum, part) => sum + part.gapDots + part.widthDots, 0);

/** Draws a line on the baseline y = 0, centred on x = 0. */
function drawLine(parts: readonly SpacedText[]): Point[] {
  const drawn: Point[][] = [];
  let right = 0;
  for (const part of parts) {
    const dots = part.draw();
    if (dots.length === 0) continue;
    const { x, width } = rectAround(dots);
    const left = drawn.length === 0 ? 0 : right + part.gapDots;
    drawn.push(shifted(dots, left - x, 0));
    right = left + width;
  }
  return shifted(drawn.flat(), -Math.floor(right / 2), 0);
}

/** Puts each line below the one before. An empty line takes the height of a line, and is left out of the result. */
function stackLines(lines: readonly Point[][], capitalDots: number): Point[][] {
  const stacked: Point[][] = [];
  let baseline = 0;
  let firstFreeRow = -Infinity;
  const pitchDots = Math.round(capitalDots * LINE_PITCH_CAPITALS);
  for (const dots of lines) {
    baseline += pitchDots;
    if (dots.length === 0) {
      firstFreeRow += pitchDots;
      continue;
    }
    const { y, height } = rectAround(dots);
    baseline = Math.max(baseline, firstFreeRow - y);
    stacked.push(shifted(dots, 0, baseline));
    firstFreeRow = baseline + y + height + Math.max(FEWEST_ROWS_BETWEEN_LINES, Math.round(height / 5));
  }
  return stacked;
}

/**
 * Sets text as `letter` does, and keeps the dots of each line apart, from the top line down. Empty rows alone cannot
 * tell lines apart, since a large "ü" or "二" has some too.
 */
export function letterLines(text: string, options: LetteringOptions): Point[][] {
  const capitalDots = CAPITAL_HEIGHTS.findLast((height) => height <= options.capitalDots) ?? CAPITAL_HEIGHTS[0];
  const dotFont = capitalDots === 5 || capitalDots === 7 ? createDotFont(capitalDots) : null;
  const typeface = { capitalDots, dotFont, systemFont: options.drawWithSystemFont };
  const lines = paragraphsOf(text).flatMap((paragraph) => {
    const isRightToLeft = startsRightToLeft(paragraph);
    const measure = (line: string) => measureLine(line, isRightToLeft, typeface);
    const broken = breakIntoLines(paragraph, options.widestDots, (line) => widthOf(measure(line)));
    return broken.map((line) => drawLine(measure(line)));
  });
  const stacked = stackLines(lines, capitalDots);
  const { x, y } = rectAround(stacked.flat());
  return stacked.map((dots) => shifted(dots, -x, -y));
}

/**
 * Sets text in centred lines, with at least two empty rows between one line and the next. The box round the dots has
 * its corner at (0, 0). Blank text has no dots.
 */
export const letter = (text: string, options: LetteringOptions): Point[] => letterLines(text, options).flat();
