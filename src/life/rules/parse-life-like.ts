// Parses the rules that have a table of births and deaths: B/S with Hensel's letters, Generations, MAP and Wolfram.
import { countBits } from '../bits.ts';
import { codesFor, lettersFor } from './hensel.ts';
import { HEXAGONAL, LIFE, MAX_STATES, MOORE, SELF, VON_NEUMANN, type LifeLikeRule } from './rule.ts';

/** Neighbour counts, each with any Hensel letters, such as `23-q`. */
const LIST = String.raw`((?:\d-?[aceijknqrtwyz]*)*)`;
const BIRTH_FIRST = new RegExp(`^b${LIST}(?:(?:[/_]s?|s)${LIST})?$`);
const SURVIVAL_FIRST = new RegExp(`^(?:s|(?=.*[/_]))${LIST}(?:(?:[/_]b?|b)${LIST})?$`);
const BARE_BIRTH_FIRST = new RegExp(`^${LIST}[/_]s${LIST}$`);

/** A Generations rule such as `345/2/4` or `B2/S345/C4`. It captures the two lists, the states and any V or H. */
const STATES_LAST = /^([^/]*\/[^/]*)\/[cg]?(\d+)([vh]?)$/;
/** A Generations rule such as `g4b2s345`. It captures the states and the rest. */
const STATES_FIRST = /^g(\d+)\/?([bs].*)$/;

const BASE64_DIGIT = String.raw`[A-Za-z\d+/]`;
const MAP_DIGITS = `(${BASE64_DIGIT}{86}|${BASE64_DIGIT}{22}|${BASE64_DIGIT}{6})(?:==)?`;
const MAP_STATES = String.raw`(?:/[CGcg]?(\d+))?`;
const MAP = new RegExp(`^[Mm][Aa][Pp]${MAP_DIGITS}${MAP_STATES}$`);
const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const MAP_NEIGHBOURS: Readonly<Record<number, number>> = { 86: MOORE, 22: HEXAGONAL, 6: VON_NEUMANN };

/** The birth or survival half of a rule: the neighbour codes that it accepts, and its canonical text. */
interface RuleHalf {
  accepts: Set<number>;
  text: string;
}

/** Throws an error that quotes the rule and goes on with `reason`, such as "is not valid: ...". */
export type Refuse = (reason: string) => never;

/** Maps each count in a list to the Hensel letters that it accepts. `null` stands for every arrangement. */
function readList(list: string, mostNeighbours: number, refuse: Refuse): Map<number, Set<string> | null> {
  const kept = new Map<number, Set<string> | null>();
  for (const [, digit, minus, letters] of list.matchAll(/(\d)(-?)([a-z]*)/g)) {
    const count = Number(digit);
    if (count > mostNeighbours) refuse(`is not valid: a cell has only ${mostNeighbours} neighbours, not ${count}`);
    if (minus && !letters) refuse(`is not valid: "${digit}-" must be followed by letters`);
    if (letters && mostNeighbours < 8) refuse('is not valid: Hensel letters do not go with V or H');
    const all = lettersFor(count);
    const unknown = letters.split('').find((letter) => !all.includes(letter));
    if (unknown) refuse(`is not valid: ${count} neighbours have no arrangement "${unknown}"`);
    const before = kept.get(count);
    if (minus && before !== undefined) refuse(`is ambiguous: "${digit}-" comes after another ${digit}`);
    const chosen = new Set([...(before ?? []), ...all.filter((letter) => letters.includes(letter) !== Boolean(minus))]);
    kept.set(count, !letters || before === null || chosen.size === all.length ? null : chosen);
  }
  return kept;
}

function readHalf(list: string, neighbours: number, refuse: Refuse): RuleHalf {
  const accepts = new Set<number>();
  let text = '';
  for (const [count, letters] of [...readList(list, countBits(neighbours), refuse)].sort(([a], [b]) => a - b)) {
    if (letters === null) {
      for (let code = 0; code < 512; code++) if (countBits(code & neighbours) === count) accepts.add(code & MOORE);
      text += count;
    } else if (letters.size > 0) {
      const named = lettersFor(count).filter((letter) => letters.has(letter));
      const others = lettersFor(count).filter((letter) => !letters.has(letter));
      for (const code of named.flatMap((letter) => codesFor(count, letter))) accepts.add(code);
      text += count + (others.length + 1 < named.length ? `-${others.join('')}` : named.join(''));
    }
  }
  return { accepts, text };
}

function splitLists(text: string): [birth: string, survival: string] | undefined {
  const birthFirst = BIRTH_FIRST.exec(text) ?? BARE_BIRTH_FIRST.exec(text);
  if (birthFirst) return [birthFirst[1], birthFirst[2] ?? ''];
  const survivalFirst = SURVIVAL_FIRST.exec(text);
  return survivalFirst ? [survivalFirst[2] ?? '', survivalFirst[1]] : undefined;
}

function ruleOf(
  text: string,
  neighbours: number,
  totalistic: boolean,
  isAliveNext: (code: number) => boolean,
): LifeLikeRule {
  const table = Uint8Array.from({ length: 512 }, (_, code) => Number(isAliveNext(code)));
  const withB0 = table[511] ? 'alive' : 'alternating';
  const background = table[0] ? withB0 : 'dead';
  return { ...LIFE, text, table, neighbours, totalistic, hexagonal: neighbours === HEXAGONAL, background };
}

function withDyingStates(rule: LifeLikeRule, states: number, text: string, refuse: Refuse): LifeLikeRule {
  if (states < 2 || states > MAX_STATES) refuse(`is not valid: a Generations rule has 2 to ${MAX_STATES} states`);
  if (rule.background !== 'dead') refuse('has B0 (birth with no neighbours), which a Generations rule cannot have');
  return { ...rule, family: 'generations', states, text };
}

/** Takes the number of states out of a Generations rule. For any other rule, `states` is empty. */
function splitStates(text: string): { lists: string; states: string } {
  const last = STATES_LAST.exec(text);
  if (last) return { lists: last[1] + last[3], states: last[2] };
  const first = STATES_FIRST.exec(text);
  return first ? { lists: first[2], states: first[1] } : { lists: text, states: '' };
}

function parseLists(text: string, refuse: Refuse): LifeLikeRule | null {
  const { lists, states } = splitStates(text);
  const [, body, suffix] = /^(.*?)([vh]?)$/.exec(lists) ?? [];
  const neighbours = { v: VON_NEUMANN, h: HEXAGONAL }[suffix] ?? MOORE;
  const [birth, survival] = splitLists(body)?.map((list) => readHalf(list, neighbours, refuse)) ?? [];
  if (!birth) return null;
  const shape = suffix.toUpperCase();
  const totalistic = !/[a-z]/.test(birth.text + survival.text);
  const rule = ruleOf(`B${birth.text}/S${survival.text}${shape}`, neighbours, totalistic, (code) =>
    (code & SELF ? survival : birth).accepts.has(code & MOORE),
  );
  if (!states) return rule;
  const count = Number(states);
  return withDyingStates(rule, count, `${survival.text}/${birth.text}/${count}${shape}`, refuse);
}

function parseMap(text: string, refuse: Refuse): LifeLikeRule {
  const [, digits, states] =
    MAP.exec(text) ?? refuse('is not valid: MAP must be followed by 86, 22 or 6 characters of base64');
  const neighbours = MAP_NEIGHBOURS[digits.length];
  const rule = ruleOf(`MAP${digits}`, neighbours, false, (code) => {
    let index = 0;
    for (let bit = 0; bit < 9; bit++) if (((neighbours | SELF) >> bit) & 1) index = index * 2 + ((code >> bit) & 1);
    return ((BASE64.indexOf(digits[Math.floor(index / 6)]) >> (5 - (index % 6))) & 1) === 1;
  });
  return states ? withDyingStates(rule, Number(states), `${rule.text}/${Number(states)}`, refuse) : rule;
}

function parseWolfram(number: number, refuse: Refuse): LifeLikeRule {
  if (number > 254 || number % 2 === 1) refuse('is not valid: a Wolfram rule has an even number from 0 to 254');
  const isBorn = (code: number) => (number >> ((code & 1) * 4 + (code & 2) + ((code >> 2) & 1))) & 1;
  return ruleOf(`W${number}`, 0b111, false, (code) => (code & SELF) !== 0 || isBorn(code) === 1);
}

/** Parses a rule whose text has no spaces. Returns null if the text looks like none of these spellings. */
export function parseLifeLike(text: string, refuse: Refuse): LifeLikeRule | null {
  if (/^map[a-z\d+/=]{6,}$/i.test(text)) return parseMap(text, refuse);
  return /^w\d+$/i.test(text) ? parseWolfram(Number(text.slice(1)), refuse) : parseLists(text.toLowerCase(), refuse);
}
