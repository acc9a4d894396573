// What a person can choose in the Export dialog. A field that is undefined or empty is chosen for them.
import { createStore } from 'zustand/vanilla';
import { formatCount } from '../../../editor/text/numbers.ts';
import { parseGeneration } from '../../../editor/text/parse-generation.ts';
import { messageOf, PatternError } from '../../../life/errors.ts';
import { movesCamera } from '../../../life/geometry/marks.ts';
import type { ExportSource } from './source.ts';

export type ExportKind = 'video' | 'gif' | 'picture' | 'strip' | 'exposure' | 'print' | 'population';
/** What is shown: what the annotations' camera shows, the view on screen, all of the cells, or the selection. */
export type ShownArea = 'script' | 'view' | 'pattern' | 'selection';
export type AnimationShape = 'own' | '16:9' | '1:1' | '9:16';
export type PlayDirection = 'forwards' | 'backwards' | 'both';
export type PictureSize = 'own' | 'phone' | 'desktop' | 'poster' | 'custom';

/** Options that suit any board, and so are kept from one to the next. */
interface LastingOptions {
  readonly kind: ExportKind;
  readonly shape: AnimationShape;
  /** The most pixels along the shorter side. */
  readonly videoSize: number;
  readonly gifSize: number;
  readonly format: 'png' | 'svg';
  readonly pictureSize: PictureSize;
  readonly width: string;
  readonly height: string;
  readonly ground: 'theme' | 'paper' | 'transparent';
  readonly printed: 'board' | 'worksheet';
  readonly worksheetSteps: number;
  readonly populationFormat: 'png' | 'svg' | 'csv';
  readonly chartsChanges: boolean;
  readonly hasKey: boolean;
}

/** Options for one board at one generation. */
interface BoardOptions {
  readonly area?: ShownArea;
  readonly fills?: boolean;
  readonly hasCaption?: boolean;
  readonly grid?: boolean;
  readonly glow?: boolean;
  readonly marks?: boolean;
  readonly from?: string;
  readonly to?: string;
  readonly length?: string;
  readonly hold?: string;
  readonly direction?: PlayDirection;
  readonly repeats?: boolean;
  readonly generation?: string;
  readonly stripGenerations?: string;
}

export type ExportOptions = LastingOptions & BoardOptions;

export const DEFAULT_OPTIONS: LastingOptions = {
  kind: 'video',
  shape: 'own',
  videoSize: 1080,
  gifSize: 540,
  format: 'png',
  pictureSize: 'own',
  width: '3000',
  height: '2000',
  ground: 'theme',
  printed: 'board',
  worksheetSteps: 3,
  populationFormat: 'png',
  chartsChanges: true,
  hasKey: false,
};

/** A video and a GIF share their options for a board. Every other kind has a usual stretch and look of its own. */
const groupOf = (kind: ExportKind) => (kind === 'gif' ? 'video' : kind);

export function createOptionsStore() {
  const options = createStore<ExportOptions>(() => DEFAULT_OPTIONS);
  const boardOptionsByGroup = new Map<ExportKind, BoardOptions>();
  let boardKey = '';

  function currentOptions(areLasting: boolean): Partial<ExportOptions> {
    return Object.fromEntries(
      Object.entries(options.getState()).filter(([name]) => name in DEFAULT_OPTIONS === areLasting),
    );
  }

  return {
    options,
    /** Whether a file is being made. */
    isSaving: createStore(() => false),
    choose(this: void, kind: ExportKind): void {
      if (kind === options.getState().kind) return;
      boardOptionsByGroup.set(groupOf(options.getState().kind), currentOptions(false));
      options.setState(
        { ...DEFAULT_OPTIONS, ...currentOptions(true), ...boardOptionsByGroup.get(groupOf(kind)), kind },
        true,
      );
    },
    /** Forgets the options for one board, unless `key` is what it was at the last call. */
    startOn(key: string): void {
      if (key === boardKey) return;
      boardKey = key;
      boardOptionsByGroup.clear();
      options.setState({ ...DEFAULT_OPTIONS, ...currentOptions(true) }, true);
    },
  };
}

export type OptionsStore = ReturnType<typeof createOptionsStore>;

/** A strip of a longer run shows the view, since gliders that have escaped would make everything else tiny. */
const LONGEST_RUN_SHOWN_WHOLE = 60n;

/** The areas that a board offers, with the default first. */
export function areasOf(
  { selection, annotations, run, start }: ExportSource,
  { kind }: Pick<ExportOptions, 'kind'>,
): ShownArea[] {
  const isAnimated = kind === 'video' || kind === 'gif';
  const isScripted = movesCamera(annotations) && (isAnimated || annotations.greeting);
  const usual: ShownArea[] =
    kind === 'strip' && run.present - start <= LONGEST_RUN_SHOWN_WHOLE ? ['pattern', 'view'] : ['view', 'pattern'];
  return [...(selection ? (['selection'] as const) : []), ...(isScripted ? (['script'] as const) : []), ...usual];
}

export function areaShown(source: ExportSource, options: ExportOptions): ShownArea {
  const areas = areasOf(source, options);
  return areas.find((area) => area === options.area) ?? areas[0];
}

const isWallpaper = ({ kind, pictureSize }: ExportOptions): boolean =>
  (kind === 'picture' || kind === 'exposure') && (pictureSize === 'phone' || pictureSize === 'desktop');

/** Only a board that someone has annotated has its title and note under it unasked. A greeting speaks for itself. */
export function hasCaption(source: ExportSource, options: ExportOptions): boolean {
  const { annotations } = source.info;
  const isUsual = annotations && !annotations.greeting && areaShown(source, options) !== 'selection';
  return options.hasCaption ?? (Boolean(isUsual) && !isWallpaper(options));
}

/** Whether the area is cropped to fill a frame of another shape, and not shown whole. */
export const fillsFrame = (source: ExportSource, options: ExportOptions): boolean =>
  options.fills ?? (isWallpaper(options) && areaShown(source, options) === 'view');

/** Whether the picture may have gridlines. As on screen, small cells have none. */
export function hasGrid({ settings, screen }: ExportSource, { grid, kind, format, ground }: ExportOptions): boolean {
  const isForCutting = (kind === 'picture' || kind === 'strip') && format === 'svg' && ground === 'transparent';
  return grid ?? (kind !== 'exposure' && !isForCutting && (screen.gridOverride ?? settings.grid));
}

export function hasGlow({ settings }: ExportSource, { glow, kind, ground }: ExportOptions): boolean {
  const isOnTheme = kind === 'video' || kind === 'gif' || ground === 'theme';
  return glow ?? (settings.glow && isOnTheme);
}

/** Reads a typed generation, which the run must have. `+100` and `-100` count from `base`. */
export function typedGeneration(
  { run }: ExportSource,
  field: string,
  text: string | undefined,
  base = run.present,
): bigint | undefined {
  if (!text?.trim()) return undefined;
  let generation: bigint;
  try {
    const { relative, value } = parseGeneration(text);
    generation = relative ? base + value : value;
  } catch (error) {
    throw new PatternError(`${field}: ${messageOf(error)}`);
  }
  if (generation < run.first)
    throw new PatternError(`${field}: this run can be exported from generation ${formatCount(run.first)} on.`);
  return generation;
}

/** Reads the typed end of a stretch of generations. */
export function typedEnd(source: ExportSource, text: string | undefined, from: bigint): bigint | undefined {
  const to = typedGeneration(source, 'To', text, from);
  if (to !== undefined && to <= from) throw new PatternError(`To: type a generation after ${formatCount(from)}.`);
  return to;
}

/** Reads a typed number of seconds, such as 10, 2.5, 2,5 or 10 s. */
export function typedSeconds(field: string, text: string | undefined): number | undefined {
  if (!text?.trim()) return undefined;
  const match = /^(\d*[.,]\d{1,2}|\d+[.,]?)\s*s?$/i.exec(text.trim());
  if (!match) throw new PatternError(`${field}: type a number of seconds, such as 10 or 2.5.`);
  return Number(match[1].replace(',', '.'));
}
