import type { Identity } from '../../../analysis/census/describe.ts';

/** What an object is called on the board and in the list. */
export function labelOf({ name, kind, period, apgcode }: Identity): string {
  if (name) return name;
  return kind === 'still life' ? `${parseInt(apgcode.slice(2))}-cell still life` : `period-${period} ${kind}`;
}
