const PERIOD = /\b(?:p|period)[\s-]*(\d+)\b/;

const simplify = (text: string) => text.toLowerCase().replace(/['’]/g, '');

/** Whether every word of a search is somewhere in the text. "period 3" or "p3" asks for that period exactly. */
export function matches(text: string, period: number | undefined, search: string): boolean {
  const wanted = PERIOD.exec(simplify(search));
  if (wanted && Number(wanted[1]) !== period) return false;
  return simplify(search)
    .replace(PERIOD, '')
    .split(/\s+/)
    .every((word) => simplify(text).includes(word));
}
