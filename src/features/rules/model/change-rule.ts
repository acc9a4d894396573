// Changes the rule of the open board, and keeps its cells.
import type { OpenBoard } from '../../../editor/board/open-board.ts';
import type { Changes } from '../../../editor/changes/changes.ts';
import { viewStateOf } from '../../../editor/changes/view-state.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { UiStore } from '../../../editor/state/ui-state.ts';
import type { Viewport } from '../../../editor/view/viewport.ts';
import { parseGrid } from '../../../formats/grid.ts';
import type { Rule, RuleSource } from '../../../life/rules/rule.ts';
import type { Board } from '../../../life/topology/board.ts';
import { checkRuleFitsBoard } from '../../../life/topology/rule-fit.ts';
import { ruleName } from './named-rules.ts';
import { offerOwnStart, type OfferStartDependencies } from './offer-start.ts';
import type { RuleFiles } from './rule-files.ts';
import { ruleFromText } from './rule-from-text.ts';

export interface ChangeRuleDependencies extends SharedState {
  board: Pick<OpenBoard, 'info' | 'untouched' | 'beginGesture'>;
  viewport: Pick<Viewport, 'viewpoint'>;
  changes: Pick<Changes, 'setRule' | 'moveTo' | 'leavePreview'>;
  ruleFiles: Pick<RuleFiles, 'find' | 'compile'>;
}

/** Sets the rule and the board's edges as one undo step. */
async function setRuleAndBoard(
  { board, changes, viewport, ui }: ChangeRuleDependencies,
  rule: Rule,
  to: Board,
): Promise<void> {
  checkRuleFitsBoard(rule, to);
  const gesture = board.beginGesture();
  const viewState = viewStateOf(viewport, ui.getState());
  const setRule = () => changes.setRule(rule, gesture, viewState);
  const setBoard = () => changes.moveTo(to.kind === 'plane' ? 'infinite' : 'custom', to, false, gesture);
  // Larger than Life does not run on every kind of board, so the board changes before such a rule, and after any other.
  const steps = rule.family === 'larger' ? [setBoard, setRule] : [setRule, setBoard];
  try {
    for (const step of steps) await step();
  } finally {
    gesture.commit();
  }
}

async function applyRule(dependencies: ChangeRuleDependencies, rule: Rule, to?: Board): Promise<void> {
  const { changes, messages, ui } = dependencies;
  const { toast } = ui.getState();
  if (to) await setRuleAndBoard(dependencies, rule, to);
  else await changes.setRule(rule);
  // If the change has shown a toast of its own, such as one about lost cells, that toast matters more and stays.
  if (ui.getState().toast === toast) messages.toast(`Rule: ${ruleName(rule.text)}`);
}

/** Applies a rule that the user has picked, and offers a start that suits it if the cells will not last. */
async function chooseRule(
  dependencies: ChangeRuleDependencies & OfferStartDependencies,
  rule: Rule,
  to?: Board,
): Promise<void> {
  const wasWelcome = dependencies.board.untouched;
  await applyRule(dependencies, rule, to);
  await offerOwnStart(dependencies, rule, wasWelcome);
}

/**
 * Applies a rule string or a name, which may end in a grid such as ":T30,30". Rejects with the reason if there is no
 * such rule or grid, or if the two do not go together.
 */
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

/** Applies a rule file that has just been opened. It offers no start, since the rule's pattern may be opened next. */
export const applyRuleFile = async (dependencies: ChangeRuleDependencies, source: RuleSource): Promise<void> =>
  applyRule(dependencies, await dependencies.ruleFiles.compile(source));

/** Applies a rule file that the user has picked from the list. */
export const chooseRuleFile = async (
  dependencies: ChangeRuleDependencies & OfferStartDependencies,
  source: RuleSource,
): Promise<void> => chooseRule(dependencies, await dependencies.ruleFiles.compile(source));

/** Leaves a preview for the user's own board, and applies the preview's rule there. */
export async function applyRuleToOwnBoard(
  dependencies: ChangeRuleDependencies & OfferStartDependencies,
): Promise<void> {
  const { rule } = dependencies.board.info;
  await dependencies.changes.leavePreview();
  await chooseRule(dependencies, rule);
}

export const showRulePanel = (ui: UiStore): void => ui.patch({ panel: { kind: 'rule' } });
