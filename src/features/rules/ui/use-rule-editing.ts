import { useEffect, useRef, useState } from 'react';
import { ruleName } from '../model/named-rules.ts';
import type { BoardGesture } from '../../../editor/board/open-board.ts';
import { messageOf } from '../../../life/errors.ts';
import type { Rule } from '../../../life/rules/rule.ts';
import { checkRuleFitsBoard } from '../../../life/topology/rule-fit.ts';
import { useEditor, useUi } from '../../../ui/context.ts';

const RELEASES = ['pointerup', 'pointercancel', 'keyup', 'blur'];

export interface RuleEditing {
  /** It runs ahead of the board's, so that a quick second change builds on the first. */
  readonly rule: Rule;
  /** The rule when the slider in hand was taken up. Working from it, a drag there and back loses nothing to rounding. */
  readonly origin: Rule;
  /** If there is no such rule, the reason is kept for the `place` that asked. */
  readonly change: (place: string, make: () => Rule) => void;
  readonly errorAt: (place: string) => string | undefined;
  /** Until the pointer or key is let go, changes are one undo step. */
  readonly hold: () => void;
}

export function useRuleEditing(): RuleEditing {
  const { board, changes, messages } = useEditor();
  const current = useUi((state) => state.info.rule);
  const [wanted, setWanted] = useState<Rule | null>(null);
  const [origin, setOrigin] = useState<Rule | null>(null);
  const [refusal, setRefusal] = useState<{ place: string; reason: string; under: string } | null>(null);
  const drag = useRef<{ gesture?: BoardGesture; release: () => void } | null>(null);
  useEffect(() => () => drag.current?.release(), []);
  const rule = wanted ?? current;

  function change(place: string, make: () => Rule): void {
    let next: Rule;
    try {
      checkRuleFitsBoard((next = make()), board.info.board);
    } catch (error) {
      return setRefusal({ place, reason: messageOf(error), under: rule.text });
    }
    setRefusal(null);
    setWanted(next);
    if (!drag.current) messages.announce(`Rule: ${ruleName(next.text)}`);
    const gesture = drag.current ? (drag.current.gesture ??= board.beginGesture()) : undefined;
    const settle = () => setWanted((latest) => (latest === next ? null : latest));
    messages.attempt(changes.setRule(next, gesture).finally(settle));
  }

  function hold(): void {
    if (drag.current) return;
    const lifetime = new AbortController();
    const release = () => {
      lifetime.abort();
      drag.current?.gesture?.commit();
      drag.current = null;
      setOrigin(null);
    };
    drag.current = { release };
    setOrigin(rule);
    // The release may happen anywhere.
    for (const type of RELEASES) window.addEventListener(type, release, { signal: lifetime.signal });
  }

  const errorAt = (place: string) =>
    refusal?.place === place && refusal.under === rule.text ? refusal.reason : undefined;
  return { rule, origin: origin ?? rule, change, errorAt, hold };
}
