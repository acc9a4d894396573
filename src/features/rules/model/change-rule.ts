// Another rule for the cells that are on the board.
import type { UiStore } from '../../../editor/state/ui-state.ts';
import { parseGrid } from '../../../formats/grid.ts';
import type { Rule, RuleSource } from '../../../life/rules/rule.ts';
import type { Board } from '../../../life/topology/board.ts';
import { checkRuleFitsBoard } from '../../../life/topology/rule-fit.ts';
import type { Basics } from '../../../editor/state/basics.ts';
import type { Changes } from '../../../editor/changes/changes.ts';
import { ruleName } from './named-rules.ts';
import type { OpenBoard } from '../../../editor/board/open-board.ts';
import type { RuleFiles } from './rule-files.ts';
import type { Viewport } from '../../../editor/view/viewport.ts';
import { offerOwnStart, type OfferNeeds } from './offer-start.ts';
import { ruleFromText } from './rule-from-text.ts';

export interface RuleNeeds extends Basics {
  board: Pick<OpenBoard, 'info' | 'untouched' | 'beginGesture'>;
  viewport: Pick<Viewport, 'viewpoint'>;
  changes: Pick<Changes, 'setRule' | 'moveTo' | 'leaveVisit'>;
  ruleFiles: Pick<RuleFiles, 'find' | 'compile'>;
}

/** As one undo step. Not every rule runs on every board, so the order matters. */
async function setRuleAndBoard({ board, changes, viewport, ui }: RuleNeeds, rule: Rule, to: Board): Promise<void> {
  checkRuleFitsBoard(rule, to);
  const gesture = board.beginGesture();
  const viewState = { viewpoint: viewport.viewpoint, selection: ui.getState().selection };
  const steps = [
    () => changes.setRule(rule, gesture, viewState),
    () => changes.moveTo(to.kind === 'plane' ? 'infinite' : 'custom', to, false, gesture),
  ];
  try {
    for (const step of rule.family === 'larger' ? steps.reverse() : steps) await step();
  } finally {
    gesture.commit();
  }
}

async function applyRule(needs: RuleNeeds, rule: Rule, to?: Board): Promise<void> {
  const { changes, messages, ui } = needs;
  const { toast } = ui.getState();
  await (to ? setRuleAndBoard(needs, rule, to) : changes.setRule(rule));
  // News of what the change has cost matters more.
  if (ui.getState().toast === toast) messages.toast(`Rule: ${ruleName(rule.text)}`);
}

/** For a rule that a person has picked. One that comes in a file may be followed by its pattern, and needs no start. */
async function chooseRule(needs: RuleNeeds & OfferNeeds, rule: Rule, to?: Board): Promise<void> {
  const wasWelcome = needs.board.untouched;
  await applyRule(needs, rule, to);
  await offerOwnStart(needs, rule, wasWelcome);
}

/** Takes any spelling or name, perhaps with a grid. It rejects with the reason if there is none such, or they do not go together. */
export async function applyRuleText(needs: RuleNeeds & OfferNeeds, text: string): Promise<void> {
  const [name, ...grid] = text.split(':');
  await chooseRule(needs, await ruleFromText(needs, name), grid.length > 0 ? parseGrid(grid.join(':')) : undefined);
}

export const applyRuleFile = async (needs: RuleNeeds, source: RuleSource): Promise<void> =>
  applyRule(needs, await needs.ruleFiles.compile(source));

export const chooseRuleFile = async (needs: RuleNeeds & OfferNeeds, source: RuleSource): Promise<void> =>
  chooseRule(needs, await needs.ruleFiles.compile(source));

/** Goes back from a visit to the person's own board, and takes the rule along. */
export async function bringRuleHome(needs: RuleNeeds & OfferNeeds): Promise<void> {
  const { rule } = needs.board.info;
  await needs.changes.leaveVisit();
  await chooseRule(needs, rule);
}

export const showRulePanel = (ui: UiStore): void => ui.patch({ panel: { kind: 'rule' } });
