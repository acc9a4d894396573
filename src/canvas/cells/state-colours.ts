import { hasMarkerStates, type Rule } from '../../life/rules/rule.ts';
import type { Colour, Theme } from '../theme.ts';
import { colourOf, tintOf } from './oklch.ts';

/** Turning by this again and again keeps any few hues far apart. */
const GOLDEN_ANGLE = 137.508;
const BLUE = 215;
const VIOLET = 300;
/** How far the hue turns while a cell dies. */
const DYING_SWEEP = 165;
/** A colour that is nearer than this to the background, in Oklab, is lost against it. */
const LEAST_DISTANCE = 0.14;

/** A screen shows all that is darker as much the same. */
const NEAR_BLACK = 0.18;
const SLATE = [52, 62, 82, 255];

/** History's states from 1 on, as hobbyists know them. On a light board white is ink, and the trail is pale. */
const MARKS = {
  dark: [0x3ce66e, 0x18277a, 0xffffff, 0xe5393f, 0xffdf3d, 0x737a87],
  light: [0x0b8a3c, 0xb4c6f5, 0x161b26, 0xe5393f, 0xd19a00, 0x8d94a1],
};

/** For Super's states from 7 on, two at a time: a hue that History leaves free, and a change of lightness. */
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

/** From the live colour by way of violet, which is the darkest of hues and never muddy, towards the background. */
function dyingColour(state: number, states: number, cell: Colour, isDark: boolean): Colour {
  const live = tintOf(cell);
  const start = live.chroma < 0.04 ? BLUE : live.hue;
  const turn = start > 120 && start < VIOLET ? DYING_SWEEP : -DYING_SWEEP;
  // The first step is a long one, so that live cells stand out however many states there are.
  const along = between(0.15, 1, (state - 1.5) / (states - 2));
  return colourOf({
    lightness: isDark ? between(0.76, 0.36, along) : between(0.6, 0.87, along),
    chroma: 0.12 + 0.07 * Math.sin(Math.PI * along) - 0.03 * along,
    hue: start + turn * along,
  });
}

/** Super's live states are vivid, and each dead one is a quiet shade of the state before it. */
function markColour(state: number, isDark: boolean): Colour {
  const known = MARKS[isDark ? 'dark' : 'light'].at(state - 1);
  if (known !== undefined) return [known >> 16, (known >> 8) & 255, known & 255, 255];
  const pair = (state - 7) >> 1;
  const [hue, shift] = SUPER_PAIRS[pair];
  return state % 2 === 1
    ? colourOf({ lightness: (isDark ? 0.7 : 0.5) + shift, chroma: 0.19, hue })
    : colourOf({ lightness: (isDark ? 0.38 : 0.77) + shift, chroma: 0.09, hue });
}

/** For states that a file gives no colour. Neighbouring ones differ in both hue and lightness. */
function spreadColour(state: number, cell: Colour, isDark: boolean): Colour {
  if (state === 1) return cell;
  const lightness = (isDark ? [0.8, 0.6, 0.7] : [0.5, 0.72, 0.6])[Math.floor(state / 2) % 3];
  return colourOf({ lightness, chroma: 0.17, hue: tintOf(cell).hue + (state - 1) * GOLDEN_ANGLE });
}

/** A file's own colour, unless it would vanish against the background. */
function visible(given: Colour, background: Colour, isDark: boolean): Colour {
  const tint = tintOf(given);
  const ground = tintOf(background);
  const level = Math.max(ground.lightness, NEAR_BLACK);
  const gap = Math.max(tint.lightness, NEAR_BLACK) - level;
  // Hue alone does little for a cell of a few pixels, so chroma counts for less than lightness.
  if (Math.hypot(gap, (tint.chroma - ground.chroma) / 3) >= LEAST_DISTANCE) return [...given, 255];
  // White was meant to stand out most, and on a light board a dark colour does that. Black may be another state's.
  if (!isDark && tint.chroma < 0.03 && tint.lightness > 0.93) return SLATE;
  const step = LEAST_DISTANCE + 0.04;
  return colourOf({ ...tint, lightness: level + (isDark ? step : -step) });
}

/** The colour of each state. That of 0 is the background. */
export function stateColours(rule: Rule, theme: Theme): Colour[] {
  const { background, cell } = theme;
  const isDark = tintOf(background).lightness < 0.6;
  return Array.from({ length: rule.states }, (_, state) => {
    if (state === 0) return background;
    if (rule.states === 2) return cell;
    if (hasMarkerStates(rule)) return markColour(state, isDark);
    if (rule.family !== 'table') return state === 1 ? cell : dyingColour(state, rule.states, cell, isDark);
    const given = rule.colours[state];
    return given ? visible(given, background, isDark) : spreadColour(state, cell, isDark);
  });
}
