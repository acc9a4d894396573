// Draws the population against the generation, with axes.
import type { Pen } from '../../../../canvas/pen.ts';
import { css, type Colour } from '../../../../canvas/theme.ts';
import { formatCount } from '../../../../editor/text/numbers.ts';
import { clamp, maxBigInt } from '../../../../life/bits.ts';
import type { Rect } from '../../../../life/geometry/geometry.ts';
import { wrap } from '../../../annotations/index.ts';
import type { PopulationTable } from '../../model/population.ts';
import type { MeasureText } from '../../model/source.ts';
import type { StillDrawing } from './drawing.ts';
import type { ExportStyle } from './look.ts';

/** The chart is as wide as the canvas within these limits, so that its text can be read on a phone too. */
const WIDTH_PX = { least: 440, most: 960 };
const PNG_WIDTH_PIXELS = 2400;
const FONT_PX = 13;
const MARGIN_PX = 20;
/** Counts from this one on are written as powers of ten. */
const LEAST_EXPONENTIAL = 10n ** 12n;
/** Births and deaths keep their colours under every accent, so that they are never taken for the population. */
const CHANGE_COLOURS = { births: [92, 140, 255, 255], deaths: [240, 112, 72, 255] };

export interface ChartDrawing extends StillDrawing {
  /** The area between the axes, as shares of the picture's width and height. */
  readonly plot: Rect;
}

/** Round numbers from `low` to `high`: the multiples of the smallest of 1, 2, 5, 10 and so on that gives `most` steps at most. */
export function ticksBetween(low: bigint, high: bigint, most: number): bigint[] {
  for (let power = 1n; ; power *= 10n) {
    const step = [power, 2n * power, 5n * power].find((each) => each * BigInt(most) >= high - low);
    if (!step) continue;
    const ticks = [];
    for (let tick = ((low + step - 1n) / step) * step; tick <= high; tick += step) ticks.push(tick);
    return ticks;
  }
}

/** Writes the ticks of one axis, as powers of ten if they are huge and that still tells them apart. */
function tickLabelsOf(ticks: readonly bigint[]): string[] {
  const brief = ticks.map((tick) =>
    tick < LEAST_EXPONENTIAL ? formatCount(tick) : Number(tick).toExponential().replace('+', ''),
  );
  return new Set(brief).size === ticks.length ? brief : ticks.map(formatCount);
}

export function chartOf(
  table: PopulationTable,
  style: ExportStyle,
  chartsChanges: boolean,
  measureText: MeasureText,
): ChartDrawing {
  const { from, to, rows } = table;
  const { theme, source } = style;
  const width = Math.round(clamp(source.screen.size.width, WIDTH_PX.least, WIDTH_PX.most));
  const height = Math.round(Math.max(340, width * 0.5625));
  const widest = (labels: string[]) => Math.max(...labels.map((label) => measureText(label, FONT_PX, 400)));
  const lines = [
    { field: 'population', name: 'Population', colour: theme.cell, lineWidth: 2 } as const,
    ...(chartsChanges
      ? ([
          { field: 'births', name: 'Births', colour: CHANGE_COLOURS.births, lineWidth: 1 },
          { field: 'deaths', name: 'Deaths', colour: CHANGE_COLOURS.deaths, lineWidth: 1 },
        ] as const)
      : []),
  ];

  const highest = rows.flatMap((row) => lines.map(({ field }) => row[field] ?? 0n)).reduce(maxBigInt, 1n);
  const [, yStep] = ticksBetween(0n, highest, 6);
  const yTop = ((highest + yStep - 1n) / yStep) * yStep;
  const yTicks = Array.from({ length: Number(yTop / yStep) + 1 }, (_, i) => BigInt(i) * yStep);
  const yLabels = tickLabelsOf(yTicks);
  const xLabelPx = widest(tickLabelsOf(ticksBetween(from, to, 10)));
  const left = MARGIN_PX + widest(yLabels) + 8;
  const top = MARGIN_PX + (source.title ? 30 : 0) + 32;
  const plot = {
    x: left,
    y: top,
    width: width - left - Math.max(MARGIN_PX, xLabelPx / 2 + 4),
    height: height - top - MARGIN_PX - 42,
  };
  const xTicks = ticksBetween(from, to, clamp(Math.floor(plot.width / (xLabelPx + 32)), 2, 10));
  const xOf = (generation: bigint) => plot.x + (plot.width * Number(generation - from)) / Number(to - from);
  const yOf = (count: bigint) => plot.y + plot.height * (1 - Number(count) / Number(yTop));
  const bottom = plot.y + plot.height;

  function write(pen: Pen, text: string, x: number, y: number, textAlign: Pen['textAlign'], alpha = 0.75): void {
    Object.assign(pen, { font: `${FONT_PX}px ${theme.font}`, fillStyle: css(theme.text, alpha), textAlign });
    pen.fillText(text, x, y);
  }

  function drawAxes(pen: Pen): void {
    for (const [i, label] of yLabels.entries()) {
      const y = yOf(yTicks[i]);
      pen.fillStyle = css(theme.text, i === 0 ? 0.6 : 0.12);
      pen.fillRect(plot.x, y - 0.5, plot.width, 1);
      write(pen, label, plot.x - 8, y, 'right');
    }
    pen.fillStyle = css(theme.text, 0.6);
    pen.fillRect(plot.x - 0.5, plot.y, 1, plot.height);
    for (const tick of xTicks) pen.fillRect(xOf(tick) - 0.5, bottom, 1, 5);
    for (const [i, label] of tickLabelsOf(xTicks).entries()) write(pen, label, xOf(xTicks[i]), bottom + 17, 'center');
    write(pen, 'Generation', plot.x + plot.width / 2, bottom + 40, 'center', 1);
  }

  function drawHeading(pen: Pen): void {
    Object.assign(pen, { font: `600 17px ${theme.font}`, fillStyle: css(theme.text), textAlign: 'left' });
    const [title, ...rest] = wrap(source.title, width - 2 * MARGIN_PX - 17, (line) => measureText(line, 17, 600));
    if (title) pen.fillText(rest.length > 0 ? `${title}…` : title, MARGIN_PX, MARGIN_PX + 8);
    const y = plot.y - 24;
    write(pen, 'Cells', MARGIN_PX, y, 'left', 1);
    let right = plot.x + plot.width;
    for (const { name, colour } of lines.toReversed()) {
      write(pen, name, right, y, 'right');
      right -= measureText(name, FONT_PX, 400) + 22;
      pen.fillStyle = css(colour);
      pen.fillRect(right, y - 1.5, 16, 3);
      right -= 16;
    }
  }

  function drawLine(pen: Pen, field: (typeof lines)[number]['field'], colour: Colour, lineWidth: number): void {
    const points = rows.flatMap((row) =>
      row[field] === undefined ? [] : { x: xOf(row.generation), y: yOf(row[field]) },
    );
    pen.beginPath();
    points.forEach(({ x, y }, i) => pen[i ? 'lineTo' : 'moveTo'](x, y));
    Object.assign(pen, { strokeStyle: css(colour), lineWidth, lineJoin: 'round', lineCap: 'round' });
    pen.stroke();
    if (field !== 'population') return;
    pen.lineTo(plot.x + plot.width, bottom);
    pen.lineTo(plot.x, bottom);
    pen.fillStyle = css(colour, 0.08);
    pen.fill();
  }

  const ratio = PNG_WIDTH_PIXELS / width;
  return {
    style,
    ratio,
    pixels: { width: PNG_WIDTH_PIXELS, height: Math.round(height * ratio) },
    plot: { x: plot.x / width, y: plot.y / height, width: plot.width / width, height: plot.height / height },
    drawOver(pen) {
      pen.textBaseline = 'middle';
      drawAxes(pen);
      drawHeading(pen);
      for (const { field, colour, lineWidth } of lines.toReversed()) drawLine(pen, field, colour, lineWidth);
    },
  };
}
