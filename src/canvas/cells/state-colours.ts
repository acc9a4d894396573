import { hasMarkerStates, type Rule } from '../../life/rules/rule.ts';
import type { CellTheme, Colour } from '../theme.ts';
import { colourOf, tintOf } from './oklch.ts';

/** In degrees. Hues that are successive multiples of this angle stay far apart. */
const GOLDEN_ANGLE = 137.508;
const BLUE = 215;
const VIOLET = 300;
/** How far the hue turns while a cell dies. */
const DYING_SWEEP = 165;
/** A colour that is nearer than this to the background, in Oklab, is lost against it. */
const LEAST_DISTANCE = 0.14;

/** Lightnesses below this look much the same on a screen. */
const NEAR_BLACK = 0.18;
const SLATE = [52, 62, 82, 255];

/**
 * The colours of a History rule's states from 1 on, as hobbyists know them. On a light board, the white state is near
 * black and the trail is pale.
 */
const HISTORY_COLOURS = {
  dark: [0x3ce66e, 0x18277a, 0xffffff, 0xe5393f, 0xffdf3d, 0x737a87],
  light: [0x0b8a3c, 0xb4c6f5, 0x161b26, 0xe5393f, 0xd19a00, 0x8d94a1],
};

/** For each pair of a Super rule's states from 7 on: a hue that History leaves free, and a change of lightness. */
const SUPER_PAIRS = [
  [305, -0.05],
  [220, 0.08],
  [55, 0.04],
  [350, -0.02],
  [180, -0.04],
  [255, -0.04],
  [325, 0.13],
  [115, 0],
  [275, 0.11],
  [15, 0.13],
];

const between = (from: number, to: number, share: number) => from + (to - from) * share;

/**
 * The colour of a dying state of a Generations rule. It fades from the live colour towards the background by way of
 * violet, which is the darkest of hues and never muddy.
 */
function dyingColour(state: number, states: number, cell: Colour, isDark: boolean): Colour {
  const live = tintOf(cell);
  const start = live.chroma < 0.04 ? BLUE : live.hue;
  const turn = start > 120 && start < VIOLET ? DYING_SWEEP : -DYING_SWEEP;
  // The first step is a long one, so that live cells stand out however many states there are.
  const progress = between(0.15, 1, (state - 1.5) / (states - 2));
  return colourOf({
    lightness: isDark ? between(0.76, 0.36, progress) : between(0.6, 0.87, progress),
    chroma: 0.12 + 0.07 * Math.sin(Math.PI * progress) - 0.03 * progress,
    hue: start + turn * progress,
  });
}

/**
 * The colour of a History or Super state. Super's live states are vivid, and each dead one is a muted shade of the
 * state before it.
 */
function markerStateColour(state: number, isDark: boolean): Colour {
  const known = HISTORY_COLOURS[isDark ? 'dark' : 'light'].at(state - 1);
  if (known !== undefined) return [known >> 16, (known >> 8) & 255, known & 255, 255];
  const pair = (state - 7) >> 1;
  const [hue, shift] = SUPER_PAIRS[pair];
  return state % 2 === 1
    ? colourOf({ lightness: (isDark ? 0.7 : 0.5) + shift, chroma: 0.19, hue })
    : colourOf({ lightness: (isDark ? 0.38 : 0.77) + shift, chroma: 0.09, hue });
}

/** The colour of a state that its rule file gives none. Consecutive states differ in both hue and lightness. */
function spreadColour(state: number, cell: Colour, isDark: boolean): Colour {
  if (state === 1) return cell;
  const lightness = (isDark ? [0.8, 0.6, 0.7] : [0.5, 0.72, 0.6])[Math.floor(state / 2) % 3];
  return colourOf({ lightness, chroma: 0.17, hue: tintOf(cell).hue + (state - 1) * GOLDEN_ANGLE });
}

/** Returns a rule file's colour, changed only if it would vanish against the background. */
function madeVisible(fileColour: Colour, background: Colour, isDark: boolean): Colour {
  const tint = tintOf(fileColour);
  const backgroundTint = tintOf(background);
  const backgroundLightness = Math.max(backgroundTint.lightness, NEAR_BLACK);
  const gap = Math.max(tint.lightness, NEAR_BLACK) - backgroundLightness;
  // Hue alone does little for a cell of a few pixels, so chroma counts for less than lightness.
  if (Math.hypot(gap, (tint.chroma - backgroundTint.chroma) / 3) >= LEAST_DISTANCE) return [...fileColour, 255];
  // White was meant to stand out most, and on a light board a dark colour does that. It is not black, since another
  // state may be.
  if (!isDark && tint.chroma < 0.03 && tint.lightness > 0.93) return SLATE;
  const step = LEAST_DISTANCE + 0.04;
  return colourOf({ ...tint, lightness: backgroundLightness + (isDark ? step : -step) });
}

/** The colour of each state. State 0 has the background's. */
export function stateColours(rule: Rule, theme: CellTheme): Colour[] {
  const { background, cell } = theme;
  const isDark = tintOf(background).lightness < 0.6;
  return Array.from({ length: rule.states }, (_, state) => {
    if (state === 0) return background;
    if (rule.states === 2) return cell;
    if (hasMarkerStates(rule)) return markerStateColour(state, isDark);
    if (rule.family !== 'table') return state === 1 ? cell : dyingColour(state, rule.states, cell, isDark);
    const fileColour = rule.colours[state];
    return fileColour ? madeVisible(fileColour, background, isDark) : spreadColour(state, cell, isDark);
  });
}
