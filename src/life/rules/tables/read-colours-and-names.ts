import type { TableDefinition } from './definition.ts';
import { MAX_STATE_NAME_LENGTH } from './limits.ts';
import type { RuleLine } from './sections.ts';

/** Reads `@COLORS`. Later lines win, and lines that make no sense are skipped. */
export function readColours(lines: readonly RuleLine[], states: number): TableDefinition['colours'] {
  const colours = Array.from<unknown, number[] | undefined>({ length: states }, () => undefined);
  let hasGradient = false;
  for (const { text } of lines.toReversed()) {
    const numbers = text
      .split(/[^\d\s,]/, 1)[0]
      .split(/[\s,]+/, 6)
      .filter(Boolean)
      .map(Number);
    if (numbers.length === 6) {
      // Six numbers are the two ends of a gradient over all the states but 0.
      if (hasGradient || numbers.some((value) => value > 255)) continue;
      hasGradient = true;
      for (let state = 1; state < states; state++) {
        const along = (state - 1) / Math.max(1, states - 2);
        colours[state] ??= [0, 1, 2].map((part) =>
          Math.round(numbers[part] + (numbers[part + 3] - numbers[part]) * along),
        );
      }
    } else if (numbers.length >= 4 && numbers[0] < states) {
      const colour = numbers.slice(1, 4);
      if (colour.every((value) => value <= 255)) colours[numbers[0]] ??= colour;
    }
  }
  return colours;
}

/** Reads `@NAMES`. Later lines win, and lines that make no sense are skipped. */
export function readNames(lines: readonly RuleLine[], states: number): TableDefinition['names'] {
  const names = Array.from<unknown, string | undefined>({ length: states }, () => undefined);
  for (const { text } of lines) {
    const match = /^(\d+)\s/.exec(text);
    if (!match || Number(match[1]) >= states) continue;
    const name = text
      .slice(match[0].length)
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim()
      .slice(0, MAX_STATE_NAME_LENGTH);
    // Shortening the name may have split a surrogate pair.
    if (name) names[Number(match[1])] = name.replace(/\p{Cs}/gu, '').trimEnd();
  }
  return names;
}
