import { useEffect, useRef, useState } from 'react';
import type { BoardGesture } from '../../../editor/board/open-board.ts';
import { messageOf } from '../../../life/errors.ts';
import type { Rule } from '../../../life/rules/rule.ts';
import { checkRuleFitsBoard } from '../../../life/topology/rule-fit.ts';
import { useEditor, useUi } from '../../../ui/context.ts';
import { ruleName } from '../model/named-rules.ts';

const RELEASE_EVENTS = ['pointerup', 'pointercancel', 'keyup', 'blur'];

/** The state that the Rule panel's controls share while they edit the board's rule. */
export interface RuleEditing {
  /**
   * The latest rule that was asked for. The board may not have it yet, but a quick second change must build on the
   * first.
   */
  readonly rule: Rule;
  /**
   * The rule when the current slider drag began. Edits start from it, so that a drag there and back loses nothing to
   * rounding.
   */
  readonly ruleAtDragStart: Rule;
  /**
   * Applies the rule that `make` returns. If that throws, or does not fit the board, `errorAt(control)` gives the
   * reason.
   */
  readonly change: (control: string, make: () => Rule) => void;
  readonly errorAt: (control: string) => string | undefined;
  /** Makes all changes one undo step, until the pointer or the key is released. */
  readonly beginDrag: () => void;
}

export function useRuleEditing(): RuleEditing {
  const { board, changes, messages } = useEditor();
  const current = useUi((state) => state.info.rule);
  const [pendingRule, setPendingRule] = useState<Rule | null>(null);
  const [ruleAtDragStart, setRuleAtDragStart] = useState<Rule | null>(null);
  const [refusal, setRefusal] = useState<{ control: string; reason: string; ruleText: string } | null>(null);
  const drag = useRef<{ gesture?: BoardGesture; release: () => void } | null>(null);
  useEffect(() => () => drag.current?.release(), []);
  const rule = pendingRule ?? current;

  function change(control: string, make: () => Rule): void {
    let next: Rule;
    try {
      next = make();
      checkRuleFitsBoard(next, board.info.board);
    } catch (error) {
      return setRefusal({ control, reason: messageOf(error), ruleText: rule.text });
    }
    setRefusal(null);
    setPendingRule(next);
    if (drag.current) drag.current.gesture ??= board.beginGesture();
    else messages.announce(`Rule: ${ruleName(next.text)}`);
    const gesture = drag.current?.gesture;
    const clearPending = () => setPendingRule((latest) => (latest === next ? null : latest));
    messages.attempt(changes.setRule(next, gesture).finally(clearPending));
  }

  function beginDrag(): void {
    if (drag.current) return;
    const lifetime = new AbortController();
    const release = () => {
      lifetime.abort();
      drag.current?.gesture?.commit();
      drag.current = null;
      setRuleAtDragStart(null);
    };
    drag.current = { release };
    setRuleAtDragStart(rule);
    // The pointer or key may be released anywhere, so the window listens for it.
    for (const type of RELEASE_EVENTS) window.addEventListener(type, release, { signal: lifetime.signal });
  }

  const errorAt = (control: string) =>
    refusal?.control === control && refusal.ruleText === rule.text ? refusal.reason : undefined;
  return { rule, ruleAtDragStart: ruleAtDragStart ?? rule, change, errorAt, beginDrag };
}
