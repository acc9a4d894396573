// Takes the facts that a search asks for out of its text: a period, a speed and a rule.
import { greatestCommonDivisor } from '../../../../life/bits.ts';
import { parseRuleWithoutFiles } from '../../../../life/rules/parse-rule.ts';
import type { LibraryItem } from '../items.ts';

const PERIOD = /\b(?:period[\s-]*|p\s?-?)(\d+)\b/gi;
const OBLIQUE_STEPS = String.raw`\(\s*(-?\d+)\s*,\s*(-?\d+)\s*\)\s*`;
const SPEED = new RegExp(String.raw`(?:\bspeed\s+)?(?:${OBLIQUE_STEPS}|\b(\d*))c\s*/\s*(\d+)(?:\b|(?=[od]\b))`, 'gi');
/** A word that is meant as a rule's string, such as B36/S23, 23/36 or b3s23. */
const RULE_STRING = /^(?:\S*\d\S*\/\S*|b\d\S*s\S*|r\d+,\S+)$/i;

export interface LibraryQuery {
  /** What is left of the search. */
  readonly text: string;
  readonly period?: number;
  /** In lowest terms. See `speedsIn`. */
  readonly speed?: string;
  readonly ruleText?: string;
}

const periodsIn = (text: string): number[] => Array.from(text.matchAll(PERIOD), ([, period]) => Number(period));

/** The speeds that a text gives, each as cells a generation in lowest terms, so that 2c/4 and (2,0)c/4 are c/2. */
function speedsIn(text: string): string[] {
  return Array.from(text.matchAll(SPEED), ([, across, down, straight, period]) => {
    const steps = across ? [across, down].map((step) => Math.abs(Number(step))) : [Number(straight || 1), 0];
    const major = Math.max(...steps);
    const minor = Math.min(...steps) % Math.max(1, major);
    const divisor = [major, minor, Number(period)].reduce(greatestCommonDivisor) || 1;
    return [major, minor, Number(period)].map((number) => number / divisor).join();
  });
}

function ruleTextOf(word: string): string | undefined {
  try {
    return RULE_STRING.test(word) ? parseRuleWithoutFiles(word).text : undefined;
  } catch {
    return undefined;
  }
}

export function parseQuery(search: string): LibraryQuery {
  const words = search.replace(SPEED, ' ').trim().split(/\s+/);
  const ruleWord = words.find((word) => ruleTextOf(word) !== undefined);
  const rest = words.filter((word) => word !== ruleWord && !(ruleWord && /^rule$/i.test(word))).join(' ');
  return {
    text: rest.replace(PERIOD, ' ').trim(),
    period: periodsIn(rest).at(0),
    speed: speedsIn(search).at(0),
    ruleText: ruleWord && ruleTextOf(ruleWord),
  };
}

/**
 * Whether an item has the facts of a query, by measure or by its own words. A name always counts. Notes often speak of
 * other patterns, so they count only for a pattern that has no measure.
 */
export function hasFacts(item: LibraryItem, { period, speed, ruleText }: LibraryQuery): 'measured' | 'said' | false {
  if (ruleText !== undefined && item.ruleText !== ruleText) return false;
  const hasPeriod = period === undefined || item.period === period;
  const hasSpeed = speed === undefined || (item.speed !== undefined && speedsIn(item.speed).includes(speed));
  if (hasPeriod && hasSpeed) return 'measured';
  const words = item.from === 'collection' && item.period === undefined ? `${item.name} ${item.about}` : item.name;
  return (hasPeriod || periodsIn(words).includes(period)) && (hasSpeed || speedsIn(words).includes(speed)) && 'said';
}
