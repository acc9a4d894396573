import { PatternError } from '../errors.ts';
import { ruleCalled, fallbackRuleFor } from './aliases.ts';
import { parseLarger } from './larger/parse-larger.ts';
import { parseLifeLike, type Refuse } from './parse-life-like.ts';
import { LIFE, type LifeLikeRule, type Rule } from './rule.ts';
import { builtInRule } from './tables/built-in.ts';
import { MAX_NAME_LENGTH } from './tables/limits.ts';

/** A weighted neighbourhood of range 500 takes two million digits. */
const MAX_RULE_LENGTH = 2 ** 21;
const MAX_LIFE_LIKE_LENGTH = 400;
const FILE_NAME = /^(?!\.)[^\s/\\:,;]+$/;
const MARKER_FAMILIES = { history: { ending: 'History', states: 7 }, super: { ending: 'Super', states: 26 } };

// Counts on a triangular grid go up to 12, written x, y and z, and the rule ends in L and perhaps one more letter.
const TRIANGULAR_WITH_SLASH = String.raw`[bs]?[\dxyz]*/[bs]?[\dxyz]*(?:/[cg]?\d+)?`;
const TRIANGULAR_WITHOUT_SLASH = String.raw`b[\dxyz]*s[\dxyz]*`;
const TRIANGULAR = new RegExp(`^(?:${TRIANGULAR_WITH_SLASH}|${TRIANGULAR_WITHOUT_SLASH})l[eviob]?$`, 'i');

/** Rule families that other programs run, and that LifeCanvas refuses by name. */
const UNSUPPORTED: readonly [shape: RegExp, what: string][] = [
  [TRIANGULAR, 'a rule for a triangular grid'],
  [/^(?=.*\d-?[omp])[bsgc\d/_omp-]+h(?:history|super)?$/i, 'an isotropic hexagonal rule, with the letters o, m and p'],
  [/^(?:(?:mod)?jvn-?(?:29|32)|nobili-?32|hutton-?32)$/i, "one of von Neumann's family of rules"],
  [/.investigator$/i, 'an Investigator rule'],
  [/^m(?:s,d)?\d+(?:[,;]\d+){15}$/i, 'a Margolus rule'],
  [/^3d[\d/]/i, 'a three-dimensional rule'],
];

/** The error for a rule name that is not known, but that a rule file of that name could define. */
export class MissingRule extends PatternError {
  ruleName = '';
  /** Whether the user can be expected to have that file, in which case the message asks for it. */
  asksForFile = false;
  /** The rule string that the name stands for if no file is found. */
  fallbackRule?: string;
}

function withMarkerStates(base: LifeLikeRule, family: keyof typeof MARKER_FAMILIES, refuse: Refuse): LifeLikeRule {
  const { ending, states } = MARKER_FAMILIES[family];
  if (base.family !== 'life' || base.text.startsWith('W'))
    refuse(`is not valid: ${ending} follows only a two-state B/S, Hensel or MAP rule`);
  if (base.background !== 'dead') refuse(`has B0 (birth with no neighbours), which a ${ending} rule cannot have`);
  return { ...base, family, states, text: (base.text === LIFE.text ? 'Life' : base.text) + ending };
}

/**
 * Parses any rule string or common name. Anything else throws a `PatternError` that quotes it, which is a `MissingRule`
 * if the text could be the name of a rule file.
 */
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
  const fallbackRule = fallbackRuleFor(name);
  if (fallbackRule && !isFileName) return parseRule(fallbackRule);
  if (fallbackRule) refuse(`may be a rule file, and otherwise stands for ${fallbackRule}`, { fallbackRule });
  if (/^\d{1,3}$/.test(name) && Number(name) <= 255)
    refuse(`is only a number. For Wolfram's rule ${name}, write W${name}`);

  const [, base, ending] = /^(.+?)(history|super)?$/is.exec(name.replace(/\s/g, '')) ?? [];
  const rule = builtInRule(name) ?? parseLifeLike(ruleCalled(base) ?? base, refuse);
  if (rule?.family === 'table' || (rule && !ending)) return rule;
  if (rule) return withMarkerStates(rule, /^h/i.test(ending) ? 'history' : 'super', refuse);
  const unsupported = UNSUPPORTED.find(([shape]) => shape.test(base + (ending ?? '')));
  if (unsupported) refuse(`is ${unsupported[1]}, which LifeCanvas does not run`);
  if (isFileName) refuse(`is not built in, so it needs the file ${name}.rule`, { asksForFile: true });
  return refuse('is not one that LifeCanvas knows. Write one like B3/S23, 345/2/4 or R5,C0,M1,S34..58,B34..45,NM');
}

/** Like `parseRule`, for when no rule file is available: a name with a fallback rule gives that rule. */
export function parseRuleWithoutFiles(text: string): Rule {
  try {
    return parseRule(text);
  } catch (error) {
    if (error instanceof MissingRule && error.fallbackRule) return parseRule(error.fallbackRule);
    throw error;
  }
}

/** The two-state rule that a History or Super rule is based on. Any other rule is returned as it is. */
export const withoutMarkerStates = (rule: Rule): Rule =>
  rule.family === 'history' || rule.family === 'super'
    ? parseRule(rule.text.slice(0, -MARKER_FAMILIES[rule.family].ending.length))
    : rule;
