import type { Found } from '../../analysis/census/describe.ts';

/** What an object is called on the board and in the list. */
export function labelOf({ name, kind, period, population }: Found): string {
  if (name) return name;
  return kind === 'still life' ? `${population}-cell still life` : `period-${period} ${kind}`;
}
