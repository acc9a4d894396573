// How an export's cells look: as on screen, but for what the options change.
import { DOTS_BELOW_PX, type BoardLook } from '../../../../canvas/board-renderer.ts';
import { colourOf, tintOf } from '../../../../canvas/cells/oklch.ts';
import { paletteOf } from '../../../../canvas/cells/palettes.ts';
import type { CanvasContributions } from '../../../../canvas/contributions.ts';
import type { PenCanvas } from '../../../../canvas/pen.ts';
import { marksGluedEdges } from '../../../../canvas/overlays/edges.ts';
import { mix, onPaper, type Colour, type Theme } from '../../../../canvas/theme.ts';
import { showsGrid } from '../../../../editor/state/settings.ts';
import { ALIVE } from '../../../../life/geometry/raster.ts';
import type { ExportFraming } from '../../model/framing.ts';
import { areaShown, hasGlow, hasGrid, type ExportOptions } from '../../model/options.ts';
import type { Shot } from '../../model/shots.ts';
import type { ExportSource } from '../../model/source.ts';

/** How far the hue of a long exposure turns, in degrees, on its way to the cells' own. */
const EXPOSURE_SWEEP = 190;
/** The hue that an exposure ends in if the cells are white or black. */
const HUE_FOR_GREY = 215;
/** Hues between these are yellows and oranges, which an exposure reaches by way of red and not of green. */
const WARM_HUES = { from: 0, to: 120 };

/** All that drawing an export needs, beside its cells. */
export interface ExportStyle {
  readonly source: ExportSource;
  readonly theme: Theme;
  /** The features that may draw on a picture. */
  readonly contributions: readonly CanvasContributions[];
  readonly grid: boolean;
  readonly glow: boolean;
  readonly transparent: boolean;
  readonly marks: boolean;
  /** Whether the picture has a zoom of its own, and not that of the board's camera. */
  readonly isRefitted: boolean;
  /** Set for a long exposure. */
  readonly palette?: Uint32Array;
  /** Set for a video, which keeps colour only for each 2 × 2 pixels anyway. */
  readonly coarseGlowContext?: CanvasRenderingContext2D;
}

/** The colour of a value of a long exposure. Early cells are near the background, and those still alive stand out. */
export function exposureColourOf({ background, cell, text }: Theme, value: number): Colour {
  const isDark = tintOf(background).lightness < 0.6;
  if (value === ALIVE) return isDark ? mix(cell, [255, 255, 255, 255], 0.8) : text;
  const { hue, chroma } = tintOf(cell);
  const lastHue = chroma < 0.04 ? HUE_FOR_GREY : hue;
  const sweep = lastHue >= WARM_HUES.from && lastHue < WARM_HUES.to ? -EXPOSURE_SWEEP : EXPOSURE_SWEEP;
  const share = value / ALIVE;
  return colourOf({
    lightness: isDark ? 0.33 + 0.49 * share : 0.88 - 0.42 * share,
    chroma: 0.11 + 0.06 * Math.sin(Math.PI * share) + 0.03 * share,
    hue: lastHue + sweep * (1 - share),
  });
}

export function styleOf(
  screen: Pick<ExportStyle, 'source' | 'theme' | 'contributions'>,
  options: ExportOptions,
): ExportStyle {
  const { source } = screen;
  const ground = options.kind === 'video' || options.kind === 'gif' ? 'theme' : options.ground;
  const theme = ground === 'paper' ? { ...onPaper(screen.theme), glow: screen.theme.glow / 2 } : screen.theme;
  return {
    ...screen,
    theme,
    grid: hasGrid(source, options),
    glow: hasGlow(source, options),
    marks: options.marks ?? true,
    isRefitted: areaShown(source, options) !== 'script',
    transparent: ground === 'transparent',
    palette: options.kind === 'exposure' ? paletteOf((value) => exposureColourOf(theme, value)) : undefined,
  };
}

export function lookOf(style: ExportStyle, { ratio }: ExportFraming, { camera, view, window }: Shot): BoardLook {
  const { source, theme, palette, glow, transparent } = style;
  const { settings, screen, info, annotations } = source;
  // The torus that a fleet flies around is no part of its greeting.
  const hasEdges = !window && !annotations.greeting;
  const isExposure = palette !== undefined;
  return {
    theme,
    palette,
    glow,
    transparent,
    isEnlarged: true,
    coarseGlowContext: style.coarseGlowContext,
    colourMode: settings.colourMode,
    grid: showsGrid(settings, camera.scale, style.grid),
    dots: camera.scale * ratio < DOTS_BELOW_PX && !isExposure && !(annotations.greeting && view.shrink === 0),
    outline: !screen.fills && hasEdges,
    gluedEdges: marksGluedEdges(info) && hasEdges,
  };
}

/** Lets the features draw on a shot, as the annotations do with their marks. */
export function drawFeaturesOn(canvas: PenCanvas, { contributions, marks, isRefitted }: ExportStyle, shot: Shot): void {
  const { generation, cameraGeneration, window, showsMarks } = shot;
  if (!marks || !showsMarks) return;
  for (const { drawOnPicture } of contributions)
    drawOnPicture?.(canvas, { generation, cameraGeneration, within: window, isRefitted });
}
