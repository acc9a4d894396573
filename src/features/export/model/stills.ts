// Plans the still pictures: one generation, a strip of several, and a long exposure.
import { countOf, formatCount } from '../../../editor/text/numbers.ts';
import { maxBigInt } from '../../../life/bits.ts';
import { PatternError } from '../../../life/errors.ts';
import type { Point, Size } from '../../../life/geometry/geometry.ts';
import { MOST_EXPOSED_GENERATIONS, type Exposure } from '../worker/expose.ts';
import { finishOf, scriptStartOf } from './animation-stretch.ts';
import { layOutCaption, NO_CAPTION, type CaptionLayout } from './caption.ts';
import { exposedSubject, stillSubject } from './choose-subject.ts';
import { frameSubject, type ExportFraming } from './framing.ts';
import { areaShown, fillsFrame, hasCaption, typedEnd, typedGeneration, type ExportOptions } from './options.ts';
import { pastOf, picturesOf, shooter, type PicturedShot, type Shot } from './shots.ts';
import type { ExportContext, ExportSource } from './source.ts';
import { stripGenerationsOf } from './strip-generations.ts';
import { momentAt, type RunStretch, type Subject } from './subject.ts';

const PICTURE_SIZES = {
  phone: { width: 1320, height: 2868 },
  desktop: { width: 3840, height: 2160 },
  poster: { width: 4960, height: 3508 },
};
/** No browser makes a larger canvas. Some devices allow less, which shows when the picture is saved. */
const MOST_PICTURE = { side: 32_767, pixels: 16_384 ** 2 };
const LEAST_SIDE_PIXELS = 16;
const MOST_SVG_CELLS = 4e6;
const USUAL_EXPOSED_GENERATIONS = 600n;
/** A run of at most this many generations since the last edit is exposed from that edit. */
const LONGEST_EXPOSURE_FROM_START = 10_000n;
const MOST_SAMPLES = { preview: 1.2e6, file: 32e6 };
/** In its own shape, the view is this many times its size on screen, and anything else fits a square of `OWN_SIDE`. */
const VIEW_ENLARGEMENT = 2;
const OWN_SIDE_PIXELS = 2048;
const STRIP = { ratio: 2, panelPx: 300, gapPx: 20, labelPx: 34, mostAspect: 5.5 };

/** One board within a picture. */
export interface StillPanel extends PicturedShot {
  readonly place: Point;
  readonly label?: string;
}

export interface StillPlan {
  readonly pixels: Size;
  /** The framing of each panel. */
  readonly framing: ExportFraming;
  readonly panels: readonly StillPanel[];
  readonly caption: CaptionLayout;
  /** Set for a long exposure. */
  readonly exposed?: RunStretch & Pick<Exposure, 'scale'>;
  readonly description: string;
}

/** A preview has the layout of the file, and may have less detail. */
export type StillDetail = keyof typeof MOST_SAMPLES;

function typedSide(field: string, text: string): number {
  const side = Number(text.replace(/[,\s]|px$/gi, ''));
  if (!Number.isInteger(side) || side < LEAST_SIDE_PIXELS)
    throw new PatternError(`${field}: type a whole number of pixels, at least ${LEAST_SIDE_PIXELS}.`);
  return side;
}

function customSizeOf(options: ExportOptions): Size {
  const width = typedSide('Width', options.width);
  const height = typedSide('Height', options.height);
  if (Math.max(width, height) > MOST_PICTURE.side || width * height > MOST_PICTURE.pixels)
    throw new PatternError(
      `A picture can have at most ${formatCount(MOST_PICTURE.side)} pixels along a side, and as many in all as 16,384 × 16,384.`,
    );
  return { width, height };
}

/** The size in pixels that the options ask for. Null for the subject's own shape. */
function chosenSizeOf(options: ExportOptions): Size | null {
  const { pictureSize } = options;
  if (pictureSize === 'own') return null;
  return pictureSize === 'custom' ? customSizeOf(options) : PICTURE_SIZES[pictureSize];
}

/** Refuses a typed size at once, before the board is run. */
const checkSize = (options: ExportOptions): void => void chosenSizeOf(options);

function framePicture(
  context: ExportContext,
  options: ExportOptions,
  subject: Subject,
  generation: bigint,
): ExportFraming {
  const { source } = context;
  const { width, height } = source.screen.size;
  const area = subject.areaAt(momentAt(generation));
  const ofView = { width: width * VIEW_ENLARGEMENT, height: height * VIEW_ENLARGEMENT };
  const own = areaShown(source, options) === 'view' ? ofView : { width: OWN_SIDE_PIXELS, height: OWN_SIDE_PIXELS };
  const chosen = chosenSizeOf(options);
  const isTurned = chosen && options.pictureSize === 'poster' && area.height > area.width;
  return frameSubject(context, subject, area, {
    box: isTurned ? { width: chosen.height, height: chosen.width } : (chosen ?? own),
    hasOwnShape: !chosen,
    fills: fillsFrame(source, options),
    hasCaption: hasCaption(source, options),
    growsForCaption: true,
  });
}

/** The shots of some generations. Those of an SVG have every cell, since its outlines are exact. */
function shotsOf(
  source: ExportSource,
  subject: Subject,
  framing: ExportFraming,
  generations: readonly bigint[],
  detail: StillDetail | 'svg',
): Shot[] {
  const shotAt = shooter(
    source,
    subject,
    framing,
    detail === 'svg' ? Infinity : MOST_SAMPLES[detail] / generations.length,
  );
  const shots = generations.map((generation) => shotAt(momentAt(generation)));
  const cells = shots.reduce((sum, { view }) => sum + view.columns * view.rows, 0);
  if (detail === 'svg' && cells > MOST_SVG_CELLS)
    throw new PatternError(
      `An SVG can cover at most ${countOf(MOST_SVG_CELLS, 'cell')}, live or dead. Zoom in, select a part, or save a PNG.`,
    );
  return shots.map((shot) => ({ ...shot, past: pastOf(source, subject, shot, subject.period ? 1n : source.step) }));
}

async function pictured(context: ExportContext, shots: readonly Shot[]): Promise<PicturedShot[]> {
  const all = [];
  for await (const each of picturesOf(context, shots.values())) all.push(each);
  return all;
}

const sizeText = ({ width, height }: Size) => `${width} × ${height}`;

/** The generation of a picture, unless one is typed. A greeting is shown finished. */
export function usualGenerationOf(source: ExportSource, options: ExportOptions): bigint {
  const finish = areaShown(source, options) === 'script' ? finishOf(source) : undefined;
  return maxBigInt(source.run.first, finish ?? source.run.present);
}

export async function planPicture(
  context: ExportContext,
  options: ExportOptions,
  detail: StillDetail,
): Promise<StillPlan> {
  const { source } = context;
  const generation = typedGeneration(source, 'Generation', options.generation) ?? usualGenerationOf(source, options);
  checkSize(options);
  const subject = await stillSubject(context, areaShown(source, options), [generation]);
  const framing = framePicture(context, options, subject, generation);
  const shots = shotsOf(source, subject, framing, [generation], options.format === 'svg' ? 'svg' : detail);
  const [only] = await pictured(context, shots);
  const { pixels, caption } = framing;
  const description = `Generation ${formatCount(generation)}${options.format === 'png' ? `, ${sizeText(pixels)}` : ''}.`;
  return { pixels, framing, caption, panels: [{ ...only, place: { x: 0, y: 0 } }], description };
}

/** The most columns that keep a strip from growing too long to read, with its rows about equally full. */
function columnsFor(count: number, panel: Size): number {
  for (let rows = 1; ; rows++) {
    const columns = Math.ceil(count / rows);
    const aspect = (columns * panel.width) / (rows * panel.height);
    if (columns === 1 || aspect <= (rows === 1 ? STRIP.mostAspect : STRIP.mostAspect / 2)) return columns;
  }
}

export async function planStrip(
  context: ExportContext,
  options: ExportOptions,
  detail: StillDetail,
): Promise<StillPlan> {
  const { source } = context;
  const { ratio, gapPx, labelPx } = STRIP;
  const generations = await stripGenerationsOf(context, options);
  const subject = await stillSubject(context, areaShown(source, options), generations);
  const area = subject.areaAt(momentAt(generations[generations.length - 1]));
  // A wide area gets a wider panel, so that its cells stay as large as they can.
  const box = {
    width: STRIP.panelPx * ratio * Math.min(2, Math.max(1, area.width / area.height)),
    height: STRIP.panelPx * ratio,
  };
  const framing = frameSubject(context, subject, area, {
    box,
    ratio,
    hasOwnShape: true,
    fills: false,
    hasCaption: false,
  });
  const shots = shotsOf(source, subject, framing, generations, options.format === 'svg' ? 'svg' : detail);

  const pitch = { width: framing.boardSize.width + gapPx, height: framing.boardSize.height + labelPx + gapPx / 2 };
  const columns = columnsFor(generations.length, pitch);
  const size = {
    width: columns * pitch.width + gapPx,
    height: Math.ceil(generations.length / columns) * pitch.height + gapPx,
  };
  const caption = hasCaption(source, options)
    ? layOutCaption(context, { ...size, height: 2 * size.height })
    : NO_CAPTION;
  const pixels = { width: Math.round(size.width * ratio), height: Math.round((size.height + caption.height) * ratio) };
  const placeOf = (index: number): Point => {
    const row = Math.floor(index / columns);
    // A last row that is not full is centred.
    const missing = Math.max(0, (row + 1) * columns - generations.length);
    return { x: gapPx + Math.round(((index % columns) + missing / 2) * pitch.width), y: gapPx + row * pitch.height };
  };
  const panels = (await pictured(context, shots)).map((each, i) => ({
    ...each,
    place: placeOf(i),
    label: formatCount(each.shot.generation),
  }));
  const description = `${countOf(panels.length, 'generation')}${options.format === 'png' ? `, ${sizeText(pixels)}` : ''}.`;
  return { pixels, framing, caption, panels, description };
}

function exposedStretchOf(source: ExportSource, options: ExportOptions): RunStretch {
  const { run, start } = source;
  const finish = finishOf(source);
  const isScripted = finish !== undefined && areaShown(source, options) !== 'selection';
  const isShort = run.present - start <= LONGEST_EXPOSURE_FROM_START && areaShown(source, options) !== 'selection';
  const usualFrom = isShort ? start : run.present;
  const from = typedGeneration(source, 'From', options.from) ?? (isScripted ? scriptStartOf(source) : usualFrom);
  const usualTo = isScripted && finish > from ? finish : maxBigInt(run.present, from + USUAL_EXPOSED_GENERATIONS);
  const to = typedEnd(source, options.to, from) ?? usualTo;
  if (to - from > MOST_EXPOSED_GENERATIONS)
    throw new PatternError(`A long exposure can cover at most ${countOf(MOST_EXPOSED_GENERATIONS, 'generation')}.`);
  return { from, to };
}

export async function planExposure(
  context: ExportContext,
  options: ExportOptions,
  detail: StillDetail,
): Promise<StillPlan> {
  const { source, call } = context;
  const exposed = exposedStretchOf(source, options);
  checkSize(options);
  const subject = await exposedSubject(context, areaShown(source, options), exposed);
  const framing = framePicture(context, options, subject, exposed.to);
  const shot = shooter(source, subject, framing, MOST_SAMPLES[detail])(momentAt(exposed.to));
  const { view } = shot;
  const { samples, scale } = await call('expose', { run: source.run.bytes, ...exposed, view });
  if (!samples.some(Boolean)) throw new PatternError('Nothing is alive there in those generations.');
  const { pixels, caption } = framing;
  return {
    pixels,
    framing,
    caption,
    exposed: { ...exposed, scale },
    panels: [{ shot, picture: { view, samples, values: samples }, place: { x: 0, y: 0 } }],
    description: `Generations ${formatCount(exposed.from)} to ${formatCount(exposed.to)}, ${sizeText(pixels)}. A cell's colour tells when it was last alive.`,
  };
}
