import { countBits } from '../bits.ts';
import { PatternError } from '../errors.ts';
import { codesFor, lettersFor } from './hensel.ts';
import { HEXAGONAL, LIFE, MOORE, SELF, VON_NEUMANN, type Rule } from './rule.ts';

const NAMES = new Map([
  ['life', 'B3/S23'],
  ['conway', 'B3/S23'],
  ['conwayslife', 'B3/S23'],
  ['highlife', 'B36/S23'],
  ['seeds', 'B2/S'],
  ['day&night', 'B3678/S34678'],
  ['dayandnight', 'B3678/S34678'],
  ['lifewithoutdeath', 'B3/S012345678'],
  ['2x2', 'B36/S125'],
  ['maze', 'B3/S12345'],
  ['morley', 'B368/S245'],
  ['move', 'B368/S245'],
  ['diamoeba', 'B35678/S5678'],
  ['replicator', 'B1357/S1357'],
  ['briansbrain', '/2/3'],
  ['starwars', '345/2/4'],
  ['leaplife', 'B2n3/S23-q'],
  ['tlife', 'B3/S2-i34q'],
  ['justfriends', 'B2-a/S12'],
  ['pedestrianlife', 'B38/S23'],
  ['eightlife', 'B3/S238'],
  ['honeylife', 'B38/S238'],
  ['drylife', 'B37/S23'],
  ['lowdeath', 'B368/S238'],
  ['34life', 'B34/S34'],
  ['anneal', 'B4678/S35678'],
  ['coral', 'B3/S45678'],
  ['amoeba', 'B357/S1358'],
  ['flock', 'B3/S12'],
  ['mazectric', 'B3/S1234'],
  ['gnarl', 'B1/S1'],
  ['bugs', 'R5,C0,M1,S34..58,B34..45,NM'],
  ['boscosrule', 'R5,C0,M1,S34..58,B34..45,NM'],
]);

const MAX_RULE_LENGTH = 400;
const LIST = String.raw`((?:\d-?[aceijknqrtwyz]*)*)`;
const BIRTH_FIRST = new RegExp(`^b${LIST}(?:(?:[/_]s?|s)${LIST})?$`);
const SURVIVAL_FIRST = new RegExp(`^(?:s|(?=.*[/_]))${LIST}(?:(?:[/_]b?|b)${LIST})?$`);
const BARE_BIRTH_FIRST = new RegExp(`^${LIST}[/_]s${LIST}$`);

const FAMILIES: readonly [RegExp, string][] = [
  [/^[^/]*\/[^/]*\/[cg]?\d+[vh]?$|^g\d+\/?b/, 'a Generations rule'],
  [/^r\d+,|^\d+(,\d+){4}$/, 'a Larger than Life rule'],
  [/^w\d+$/, 'a one-dimensional Wolfram rule'],
  [/^map[a-z\d+/=]{6,}$/, 'a MAP rule'],
];

/** One half of a rule: which neighbour codes it accepts, and how it is written canonically. */
interface Condition {
  accepts: Set<number>;
  text: string;
}

type Refuse = (reason: string) => never;

/** For each count that a list names, the letters that it keeps; `null` keeps every arrangement. */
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

function readCondition(list: string, neighbours: number, refuse: Refuse): Condition {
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

/** Reads B/S, S/B, V, H and Hensel notation, or a common name. Anything else is refused by name. */
export function parseRule(input: string): Rule {
  const refuse: Refuse = (reason) => {
    throw new PatternError(`The rule "${input.trim().slice(0, 60)}" ${reason}.`);
  };
  if (!input.trim()) throw new PatternError('The rule is empty. Write one like B3/S23.');
  if (input.length > MAX_RULE_LENGTH) refuse('is too long');
  const squeezed = input.toLowerCase().replace(/[\s'’]/g, '');
  const text = NAMES.get(squeezed)?.toLowerCase() ?? squeezed;
  const family = FAMILIES.find(([shape]) => shape.test(text));
  if (family) refuse(`is ${family[1]}, which LifeCanvas does not run`);

  const suffix = /[vh]$/.exec(text)?.[0] ?? '';
  const neighbours = { v: VON_NEUMANN, h: HEXAGONAL }[suffix] ?? MOORE;
  const lists = splitLists(text.slice(0, text.length - suffix.length));
  if (!lists) refuse('is not one that LifeCanvas knows. It runs two-state rules, written like B3/S23');
  const [birth, survival] = lists.map((list) => readCondition(list, neighbours, refuse));
  if (birth.accepts.has(0)) refuse('has B0 (birth with no neighbours), which LifeCanvas does not run');

  return {
    ...LIFE,
    hexagonal: neighbours === HEXAGONAL,
    text: `B${birth.text}/S${survival.text}${suffix.toUpperCase()}`,
    table: Uint8Array.from({ length: 512 }, (_, code) =>
      Number((code & SELF ? survival : birth).accepts.has(code & MOORE)),
    ),
    neighbours,
    totalistic: !/[a-z]/.test(birth.text + survival.text),
  };
}
