// The words of a viewer script, both ways.
import { guarded, unguarded } from './notes.ts';

const WORD = /"(?:[^"\\]|\\[^]){0,4000}"(?!\S)|\S+/g;
const DECIMAL = /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i;
const LARGEST_NUMBER = 1e15;
const LARGEST_DENOMINATOR = 10_000;

export const wordsOf = (script: string): string[] => script.replaceAll('\n', ' ').match(WORD) ?? [];

/** A decimal or a fraction. NaN for anything else. */
export function numberFrom(word = ''): number {
  const [above, below = '1', ...more] = word.length > 60 ? [''] : word.split('/');
  const value = DECIMAL.test(above) && DECIMAL.test(below) && more.length === 0 ? Number(above) / Number(below) : NaN;
  return Math.abs(value) <= LARGEST_NUMBER ? value + 0 : NaN;
}

export function asFraction(value: number): string {
  for (let below = 1; below <= LARGEST_DENOMINATOR; below++) {
    const above = Math.round(value * below);
    if (above / below === value) return below === 1 ? String(above) : `${above}/${below}`;
  }
  return String(value);
}

/** Minus n stands for 1/n. NaN for what is no zoom. */
export function zoomFrom(word?: string): number {
  const value = numberFrom(word);
  return Math.abs(value) < 1 / LARGEST_NUMBER ? NaN : value < 0 ? -1 / value : value;
}

export function asZoom(zoom: number): string {
  const cells = Math.round(1 / zoom);
  return String(zoom < 1 && 1 / cells === zoom ? -cells : zoom);
}

/** A script gives every mark a zoom. These digits, which change no number, are on one that shows at all zooms. */
export const AT_EVERY_ZOOM = '.0000';
/** No command takes a colour back, so this near-white stands for none. */
export const NO_COLOUR = '#f0ffff';

export const textFrom = (word = ''): string | null =>
  /^".*"$/s.test(word)
    ? unguarded(word.slice(1, -1).replace(/\\([n"\\])/g, (_, sign: string) => (sign === 'n' ? '\n' : sign)))
    : null;

export const asText = (text: string): string => `"${guarded(text).replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;
