// Another rule for the cells that are on the board.
import type { UiStore } from '../../../editor/state/ui-state.ts';
import { parseGrid } from '../../../formats/grid.ts';
import type { Rule, RuleSource } from '../../../life/rules/rule.ts';
import type { Board } from '../../../life/topology/board.ts';
import { checkRuleFitsBoard } from '../../../life/topology/rule-fit.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { Changes } from '../../../editor/changes/changes.ts';
import { ruleName } from './named-rules.ts';
import type { OpenBoard } from '../../../editor/board/open-board.ts';
import type { RuleFiles } from './rule-files.ts';
import type { Viewport } from '../../../editor/view/viewport.ts';
import { offerOwnStart, type OfferStartDependencies } from './offer-start.ts';
import { ruleFromText } from './rule-from-text.ts';

export interface ChangeRuleDependencies extends SharedState {
  board: Pick<OpenBoard, 'info' | 'untouched' | 'beginGesture'>;
  viewport: Pick<Viewport, 'viewpoint'>;
  changes: Pick<Changes, 'setRule' | 'moveTo' | 'leavePreview'>;
  ruleFiles: Pick<RuleFiles, 'find' | 'compile'>;
}

/** As one undo step. Not every rule runs on every board, so the order matters. */
async function setRuleAndBoard(
  { board, changes, viewport, ui }: ChangeRuleDependencies,
  rule: Rule,
  to: Board,
): Promise<void> {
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

async function applyRule(dependencies: ChangeRuleDependencies, rule: Rule, to?: Board): Promise<void> {
  const { changes, messages, ui } = dependencies;
  const { toast } = ui.getState();
  await (to ? setRuleAndBoard(dependencies, rule, to) : changes.setRule(rule));
  // News of what the change has cost matters more.
  if (ui.getState().toast === toast) messages.toast(`Rule: ${ruleName(rule.text)}`);
}

/** For a rule that a person has picked. One that comes in a file may be followed by its pattern, and needs no start. */
async function chooseRule(
  dependencies: ChangeRuleDependencies & OfferStartDependencies,
  rule: Rule,
  to?: Board,
): Promise<void> {
  const wasWelcome = dependencies.board.untouched;
  await applyRule(dependencies, rule, to);
  await offerOwnStart(dependencies, rule, wasWelcome);
}

/** Takes any spelling or name, perhaps with a grid. It rejects with the reason if there is none such, or they do not go together. */
export async function applyRuleText(
  dependencies: ChangeRuleDependencies & OfferStartDependencies,
  text: string,
): Promise<void> {
  const [name, ...grid] = text.split(':');
  await chooseRule(
    dependencies,
    await ruleFromText(dependencies, name),
    grid.length > 0 ? parseGrid(grid.join(':')) : undefined,
  );
}

export const applyRuleFile = async (dependencies: ChangeRuleDependencies, source: RuleSource): Promise<void> =>
  applyRule(dependencies, await dependencies.ruleFiles.compile(source));

export const chooseRuleFile = async (
  dependencies: ChangeRuleDependencies & OfferStartDependencies,
  source: RuleSource,
): Promise<void> => chooseRule(dependencies, await dependencies.ruleFiles.compile(source));

/** Goes back from a visit to the person's own board, and takes the rule along. */
export async function applyRuleToOwnBoard(
  dependencies: ChangeRuleDependencies & OfferStartDependencies,
): Promise<void> {
  const { rule } = dependencies.board.info;
  await dependencies.changes.leavePreview();
  await chooseRule(dependencies, rule);
}

export const showRulePanel = (ui: UiStore): void => ui.patch({ panel: { kind: 'rule' } });
