import { useEffect, useState } from 'react';
import { LIFE } from '../life/rules/rule.ts';
import { useUi } from './context.ts';

/** Null for Life. The other names come with the gallery, and until they do the rule's string serves. */
export function useRuleName(): string | null {
  const text = useUi((state) => state.info.rule.text);
  const [names, setNames] = useState<{ ruleName: (text: string) => string }>();
  const isLife = text === LIFE.text;
  useEffect(() => {
    if (!isLife) import('../editor/board/named-rules.ts').then(setNames, () => {});
  }, [isLife]);
  return isLife ? null : (names?.ruleName(text) ?? text.slice(0, 40));
}
