import { PatternError } from '../errors.ts';
import { ruleCalled } from './aliases.ts';
import { parseLarger } from './larger/parse-larger.ts';
import { parseLifeLike, type Refuse } from './parse-life-like.ts';
import { LIFE, type LifeLikeRule, type Rule } from './rule.ts';
import { builtInRule } from './tables/built-in.ts';

/** A weighted neighbourhood of range 500 takes two million digits. */
const MAX_RULE_LENGTH = 2 ** 21;
const MAX_NAME_LENGTH = 400;
const FILE_NAME = /^(?!\.)[^\s/\\:,;]{1,100}$/;
const MARKS = { history: { ending: 'History', states: 7 }, super: { ending: 'Super', states: 26 } };

const NOT_RUN: readonly [shape: RegExp, what: string][] = [
  [
    /^[bs]?[\dxyz]*\/[bs]?[\dxyz]*(?:\/[cg]?\d+)?l[eviob]?$|^b[\dxyz]*s[\dxyz]*l[eviob]?$/i,
    'a rule for a triangular grid',
  ],
  [/.investigator$/i, 'an Investigator rule'],
  [/^m(?:s,d)?\d+(?:[,;]\d+){15}$/i, 'a Margolus rule'],
  [/^3d[\d/]/i, 'a three-dimensional rule'],
];

/** A rule that is not known, but which a file of its name could define. */
export class MissingRule extends PatternError {
  ruleName = '';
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
  const isFileName = FILE_NAME.test(name);
  const refuse: Refuse = (reason) => {
    const message = `The rule "${name.length > 60 ? `${name.slice(0, 60)}…` : name}" ${reason}.`;
    throw isFileName ? Object.assign(new MissingRule(message), { ruleName: name }) : new PatternError(message);
  };
  if (!name) throw new PatternError('The rule is empty. Write one like B3/S23.');
  if (name.length > MAX_RULE_LENGTH) refuse('is too long');
  const larger = parseLarger(ruleCalled(name) ?? name);
  if (larger) return larger;
  if (name.length > MAX_NAME_LENGTH) refuse('is too long');

  const [, base, ending] = /^(.+?)(history|super)?$/is.exec(name.replace(/\s/g, '')) ?? [];
  const rule = builtInRule(name) ?? parseLifeLike(ruleCalled(base) ?? base, refuse);
  if (rule?.family === 'table' || (rule && !ending)) return rule;
  if (rule) return withMarks(rule, /^h/i.test(ending) ? 'history' : 'super', refuse);
  const notRun = NOT_RUN.find(([shape]) => shape.test(base + (ending ?? '')));
  if (notRun) refuse(`is ${notRun[1]}, which LifeCanvas does not run`);
  return refuse(
    isFileName
      ? `is not built in, so it needs the file ${name}.rule`
      : 'is not one that LifeCanvas knows. Write one like B3/S23, 345/2/4 or R5,C0,M1,S34..58,B34..45,NM',
  );
}

/** A History or Super rule without its marks. Any other is itself. */
export const withoutMarks = (rule: Rule): Rule =>
  rule.family === 'history' || rule.family === 'super'
    ? parseRule(rule.text.slice(0, -MARKS[rule.family].ending.length))
    : rule;
