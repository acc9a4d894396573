// What the shell shows of a rule. For any rule but Life, a feature may know more than the rule's string.
import { useStore } from 'zustand';
import { LIFE } from '../life/rules/rule.ts';
import { useContributions, useEditor, useUi } from './context.ts';

const LONGEST_NAME = 40;

const useKnownRules = () => useContributions().find(({ knownRules }) => knownRules)?.knownRules;

/** The name of the board's rule, or null for Life. Until the names have loaded, the rule's string serves. */
export function useRuleName(): string | null {
  const text = useUi((state) => state.info.rule.text);
  const knownRules = useKnownRules();
  if (text === LIFE.text) return null;
  return knownRules?.nameOf(text) ?? text.slice(0, LONGEST_NAME);
}

/** Whether Randomize makes a starting pattern that suits the rule, and not a soup at the Density setting. */
export function useRuleHasOwnStart(): boolean {
  const text = useUi((state) => state.info.rule.text);
  const knownRules = useKnownRules();
  const densitySetFor = useStore(useEditor().changes.densitySetFor);
  return densitySetFor !== text && knownRules?.startFor(text) !== undefined;
}
