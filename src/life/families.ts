// The code for every rule but Life. Only `resources.ts` imports it, on demand, to keep it out of the first load.
import type { Families } from './engines/engine.ts';
import { TableLeaves } from './engines/hashlife/table-leaves.ts';
import { LargerEngine } from './engines/larger/larger.ts';
import { compileRule } from './kernel/circuits/program.ts';
import type { Program } from './kernel/kernel.ts';
import { parseRule } from './rules/parse-rule.ts';
import { sourceOf, type Rule, type RuleSource } from './rules/rule.ts';
import { readRuleFile } from './rules/tables/read-rule-file.ts';

/** A board's timeline may hold a few rules, and a large table takes megabytes. */
const MAX_CACHED_RULES = 8;

/** Makes a cache of values by rule, which drops the least recently used. */
function createRuleCache<T>(): (source: RuleSource, make: () => T) => T {
  const known = new Map<string, T>();
  return ({ rule, ruleFile }, make) => {
    const key = ruleFile ?? rule;
    const value = known.get(key) ?? make();
    known.delete(key);
    known.set(key, value);
    if (known.size > MAX_CACHED_RULES) known.delete([...known.keys()][0]);
    return value;
  };
}

/** The result caches the rules that it has read and compiled lately. See `compileRule` for `effort`. */
export function createFamilies(effort = 1): Families {
  const rules = createRuleCache<Rule>();
  const programs = createRuleCache<Program>();
  return {
    readRule: (source) =>
      rules(source, () => (source.ruleFile === undefined ? parseRule(source.rule) : readRuleFile(source.ruleFile))),
    programOf: (rule) => programs(sourceOf(rule), () => compileRule(rule, effort)),
    tableLeaves: (kernel, rule) => new TableLeaves(kernel, rule),
    largerEngine: (scene, resources) => new LargerEngine(scene, resources),
  };
}
