import { OBJECT_NAMES } from '../../../../analysis/census/names.ts';
import { KNOWN_GUNS } from '../../../../analysis/census/known-guns.ts';

/** The cells of a pattern that the census names by itself, and so already holds. Empty for any other name. */
export function stripsInCensus(name: string): string {
  const gun = KNOWN_GUNS.find((known) => known.name === name);
  const [apgcode] = [...OBJECT_NAMES].find(([, known]) => known.toLowerCase() === name.toLowerCase()) ?? [];
  return gun?.strips ?? apgcode?.split('_')[1] ?? '';
}
