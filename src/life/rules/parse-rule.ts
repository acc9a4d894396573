import { PatternError } from '../errors.ts';
import { ruleCalled, secondChoiceFor } from './aliases.ts';
import { parseLarger } from './larger/parse-larger.ts';
import { parseLifeLike, type Refuse } from './parse-life-like.ts';
import { LIFE, type LifeLikeRule, type Rule } from './rule.ts';
import { builtInRule } from './tables/built-in.ts';
import { MAX_NAME_LENGTH } from './tables/limits.ts';

/** A weighted neighbourhood of range 500 takes two million digits. */
const MAX_RULE_LENGTH = 2 ** 21;
const MAX_LIFE_LIKE_LENGTH = 400;
const FILE_NAME = /^(?!\.)[^\s/\\:,;]+$/;
const MARKS = { history: { ending: 'History', states: 7 }, super: { ending: 'Super', states: 26 } };

const NOT_RUN: readonly [shape: RegExp, what: string][] = [
  [
    /^[bs]?[\dxyz]*\/[bs]?[\dxyz]*(?:\/[cg]?\d+)?l[eviob]?$|^b[\dxyz]*s[\dxyz]*l[eviob]?$/i,
    'a rule for a triangular grid',
  ],
  [/^(?=.*\d-?[omp])[bsgc\d/_omp-]+h(?:history|super)?$/i, 'an isotropic hexagonal rule, with the letters o, m and p'],
  [/^(?:(?:mod)?jvn-?(?:29|32)|nobili-?32|hutton-?32)$/i, "one of von Neumann's family of rules"],
  [/.investigator$/i, 'an Investigator rule'],
  [/^m(?:s,d)?\d+(?:[,;]\d+){15}$/i, 'a Margolus rule'],
  [/^3d[\d/]/i, 'a three-dimensional rule'],
];

/** A rule that is not known, but which a file of its name could define. */
export class MissingRule extends PatternError {
  ruleName = '';
  /** Whether people can be expected to have that file. The message then asks for it. */
  asksForFile = false;
  /** The rule string that the name stands for if no file is found. */
  fallbackRule?: string;
}

function withMarks(base: LifeLikeRule, family: keyof typeof MARKS, refuse: Refuse): LifeLikeRule {
  const { ending, states } = MARKS[family];
  if (base.family !== 'life' || base.text.startsWith('W'))
    refuse(`is not valid: ${ending} follows only a two-state B/S, Hensel or MAP rule`);
  if (base.background !== 'dead') refuse(`has B0 (birth with no neighbours), which a ${ending} rule cannot have`);
  return { ...base, family, states, text: (base.text === LIFE.text ? 'Life' : base.text) + ending };
}

/** Reads any rule string, or a common name. Anything else is refused by name: as a `MissingRule`, if it could be a file's. */
export function parseRule(input: string): Rule {
  const name = input.trim();
  const isFileName = name.length <= MAX_NAME_LENGTH && FILE_NAME.test(name);
  const refuse = (reason: string, details?: Partial<MissingRule>): never => {
    const message = `The rule "${name.length > 60 ? `${name.slice(0, 60)}…` : name}" ${reason}.`;
    if (!isFileName) throw new PatternError(message);
    throw Object.assign(new MissingRule(message), { ruleName: name, ...details });
  };
  if (!name) throw new PatternError('The rule is empty. Write one like B3/S23.');
  if (name.length > MAX_RULE_LENGTH) refuse('is too long');
  const larger = parseLarger(ruleCalled(name) ?? name);
  if (larger) return larger;
  if (name.length > MAX_LIFE_LIKE_LENGTH) refuse('is too long');
  const secondChoice = secondChoiceFor(name);
  if (secondChoice && !isFileName) return parseRule(secondChoice);
  if (secondChoice)
    refuse(`may be a rule file, and otherwise stands for ${secondChoice}`, { fallbackRule: secondChoice });
  if (/^\d{1,3}$/.test(name) && Number(name) <= 255)
    refuse(`is only a number. For Wolfram's rule ${name}, write W${name}`);

  const [, base, ending] = /^(.+?)(history|super)?$/is.exec(name.replace(/\s/g, '')) ?? [];
  const rule = builtInRule(name) ?? parseLifeLike(ruleCalled(base) ?? base, refuse);
  if (rule?.family === 'table' || (rule && !ending)) return rule;
  if (rule) return withMarks(rule, /^h/i.test(ending) ? 'history' : 'super', refuse);
  const notRun = NOT_RUN.find(([shape]) => shape.test(base + (ending ?? '')));
  if (notRun) refuse(`is ${notRun[1]}, which LifeCanvas does not run`);
  if (isFileName) refuse(`is not built in, so it needs the file ${name}.rule`, { asksForFile: true });
  return refuse('is not one that LifeCanvas knows. Write one like B3/S23, 345/2/4 or R5,C0,M1,S34..58,B34..45,NM');
}

/** `parseRule` for where no rule file can be had, or none was found. */
export function parseRuleWithoutFiles(text: string): Rule {
  try {
    return parseRule(text);
  } catch (error) {
    if (error instanceof MissingRule && error.fallbackRule) return parseRule(error.fallbackRule);
    throw error;
  }
}

/** A History or Super rule without its marks. Any other is itself. */
export const withoutMarkerStates = (rule: Rule): Rule =>
  rule.family === 'history' || rule.family === 'super'
    ? parseRule(rule.text.slice(0, -MARKS[rule.family].ending.length))
    : rule;
