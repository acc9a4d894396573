// Another rule for the cells that are on the board.
import { parseRule } from '../../life/rules/parse-rule.ts';
import type { Rule } from '../../life/rules/rule.ts';
import type { Basics } from '../basics.ts';
import type { Changes } from '../board/changes.ts';
import { ruleName, ruleNamed } from '../board/named-rules.ts';
import type { OpenBoard } from '../board/open-board.ts';

interface Needs extends Basics {
  board: Pick<OpenBoard, 'info'>;
  changes: Pick<Changes, 'setRule' | 'leaveVisit'>;
}

async function applyRule({ changes, messages, ui }: Needs, rule: Rule): Promise<void> {
  const { toast } = ui.getState();
  await changes.setRule(rule);
  // News of what the change has cost matters more.
  if (ui.getState().toast === toast) messages.toast(`Rule: ${ruleName(rule.text)}`);
}

/** Takes any spelling or name. It rejects with the reason if there is no such rule, or the board cannot run it. */
export async function applyRuleText(needs: Needs, text: string): Promise<void> {
  await applyRule(needs, parseRule(ruleNamed(text) ?? text));
}

/** Goes back from a visit to the person's own board, and takes the rule along. */
export async function bringRuleHome(needs: Needs): Promise<void> {
  const { rule } = needs.board.info;
  await needs.changes.leaveVisit();
  await applyRule(needs, rule);
}
