const PERIOD = /\b(?:p|period)[\s-]*(\d+)\b/;

const simplify = (text: string) => text.toLowerCase().replace(/['’]/g, '');

export const hasWords = (text: string, search: string): boolean =>
  simplify(search)
    .split(/\s+/)
    .every((word) => simplify(text).includes(word));

/** Whether every word of a search is somewhere in the text. "period 3" or "p3" asks for that period exactly. */
export function matches(text: string, period: number | undefined, search: string): boolean {
  const wanted = PERIOD.exec(simplify(search));
  return (!wanted || Number(wanted[1]) === period) && hasWords(text, simplify(search).replace(PERIOD, ''));
}
