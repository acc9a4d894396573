import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type * as NamedRules from '../editor/board/named-rules.ts';
import { LIFE } from '../life/rules/rule.ts';
import { useEditor, useUi } from './context.ts';

/** The board's rule, and the gallery, which is fetched for the first rule that is not Life. */
function useGallery() {
  const text = useUi((state) => state.info.rule.text);
  const [gallery, setGallery] = useState<typeof NamedRules>();
  const isLife = text === LIFE.text;
  useEffect(() => {
    if (!isLife) import('../editor/board/named-rules.ts').then(setGallery, () => {});
  }, [isLife]);
  return { text, isLife, gallery };
}

/** Null for Life. The other names come with the gallery, and until they do the rule's string serves. */
export function useRuleName(): string | null {
  const { text, isLife, gallery } = useGallery();
  return isLife ? null : (gallery?.ruleName(text) ?? text.slice(0, 40));
}

/** Whether Randomize makes the rule's own start, and not a soup as full as the Density. */
export function useOwnStart(): boolean {
  const { text, gallery } = useGallery();
  const densitySetFor = useStore(useEditor().changes.densitySetFor);
  return densitySetFor !== text && gallery?.ownStartOf(text) !== undefined;
}
