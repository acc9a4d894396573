// Every rule but Life. Nothing that the first screen needs may import this file, except on demand.
import type { Families } from './engines/engine.ts';
import { LargerEngine } from './engines/larger/larger.ts';
import { compileRule } from './kernel/circuits/program.ts';
import type { Program } from './kernel/kernel.ts';
import { parseRule } from './rules/parse-rule.ts';
import { sourceOf, type Rule, type RuleSource } from './rules/rule.ts';
import { readRuleFile } from './rules/tables/read-rule-file.ts';

/** A board's timeline may hold a few rules, and a large table takes megabytes. */
const MOST_REMEMBERED = 8;

function remembering<T>(): (source: RuleSource, make: () => T) => T {
  const known = new Map<string, T>();
  return ({ rule, ruleFile }, make) => {
    const key = ruleFile ?? rule;
    const value = known.get(key) ?? make();
    known.delete(key);
    if (known.set(key, value).size > MOST_REMEMBERED) known.delete([...known.keys()][0]);
    return value;
  };
}

/** It remembers the rules that it has read and compiled lately. See `compileRule` for `effort`. */
export function createFamilies(effort = 1): Families {
  const rules = remembering<Rule>();
  const programs = remembering<Program>();
  return {
    readRule: (source) =>
      rules(source, () => (source.ruleFile === undefined ? parseRule(source.rule) : readRuleFile(source.ruleFile))),
    programOf: (rule) => programs(sourceOf(rule), () => compileRule(rule, effort)),
    largerEngine: (scene, resources) => new LargerEngine(scene, resources),
  };
}
