// Joins the parts of Solve, and keeps them in step with the panel.
import { createStore } from 'zustand/vanilla';
import type { Editor } from '../../../editor/editor.ts';
import { grow, sameRect, type Rect } from '../../../life/geometry/geometry.ts';
import { sameRule } from '../../../life/rules/rule.ts';
import type { ParsedPattern } from '../../../tasks/read-types.ts';
import { createActivity, type SolveTab } from './activity.ts';
import { createFinding } from './finding.ts';
import { createGoingBack } from './going-back.ts';
import { markPartialPattern } from './marks-from-cells.ts';
import { createSearchBox, rectOfBox } from './search-box.ts';
import { createStandingStill } from './standing-still.ts';
import { isOutOfDate, subjectIfUnchanged, type SolveSubject } from './subject.ts';

export const MARKING_TOOL = 'markCells';
/** The room that a picked object gets on each side when the box is laid over it. */
const ROOM_ROUND_OBJECT = 3;
const RECHECK_AFTER_MS = 200;

/** The part of a tab's state that says which cells its answer is about. */
interface SubjectStore {
  getState(): { readonly subject: SolveSubject | null; readonly margin: number };
  setState(change: { subject: SolveSubject }): void;
}

export function createSolving(editor: Editor) {
  const { ui, board, messages, screenHooks } = editor;
  const activity = createActivity();
  const goingBack = createGoingBack(editor, activity);
  const standingStill = createStandingStill(editor, activity);
  const box = createSearchBox(editor);
  const finding = createFinding(editor, activity, box);
  /** `changes` is the board's count, by which the panel tells that an answer is for an earlier board. */
  const view = createStore(() => ({ tab: 'before' as SolveTab, changes: board.changes }));
  const isOpen = () => ui.getState().panel?.kind === 'solve';

  function setMarking(isOn: boolean): void {
    if (isOn)
      ui.patch({
        tool: 'draw',
        drawingTool: MARKING_TOOL,
        selection: null,
        stamp: null,
        why: false,
        hasToolbox: false,
      });
    else if (ui.getState().drawingTool === MARKING_TOOL) ui.patch({ drawingTool: null });
  }

  /** Names the box as the panel's subject, so that on a phone the board slides to keep it in view. */
  function followBox(): void {
    const before: Rect | undefined = ui.getState().panel?.subject;
    const subject = view.getState().tab === 'find' ? rectOfBox(box.state.getState()) : undefined;
    const isSame = before && subject ? sameRect(before, subject) : before === subject;
    if (isOpen() && !isSame) ui.patch({ panel: { kind: 'solve', subject } });
  }

  function coverSelection(): void {
    const { selection } = ui.getState();
    if (!selection) return;
    box.cover(grow(selection, selection.only ? ROOM_ROUND_OBJECT : 0));
    ui.patch({ selection: null });
  }

  function showTab(tab: SolveTab): void {
    if (tab !== view.getState().tab) activity.stop();
    if (tab === 'find') box.bringIntoView();
    else setMarking(false);
    view.setState({ tab });
    if (!isOpen()) ui.patch({ panel: { kind: 'solve' }, dialog: null });
    followBox();
  }

  ui.subscribe(({ panel, page, info }, before) => {
    if (page !== null) activity.stop();
    const wasOpen = before.panel?.kind === 'solve';
    if (panel?.kind === 'solve' && !wasOpen) noteOpening();
    if (panel?.kind !== 'solve' && wasOpen) {
      activity.stop();
      setMarking(false);
    }
    if (!sameRule(info.rule, before.info.rule)) {
      activity.stop();
      activity.state.setState({ failure: null });
      finding.state.setState({ asked: null, solutions: [], isComplete: false });
    }
  });
  let recheckTimer: ReturnType<typeof setTimeout> | undefined;

  /** An answer holds again once the board has the same cells, as after a resize or an Undo. */
  function recheckSoon(): void {
    clearTimeout(recheckTimer);
    recheckTimer = setTimeout(() => {
      if (!isOpen() || ui.getState().playing) return;
      for (const { state } of [goingBack, standingStill]) messages.attempt(recheck(state));
    }, RECHECK_AFTER_MS);
  }

  async function recheck(state: SubjectStore): Promise<void> {
    const { subject, margin } = state.getState();
    const same = subject && isOutOfDate(subject, editor) && (await subjectIfUnchanged(editor, subject, margin));
    if (same && state.getState().subject === subject) state.setState({ subject: same });
  }

  function noteChange(): void {
    const subjects = [goingBack, standingStill].flatMap(({ state }) => state.getState().subject ?? []);
    // Only the first change after a subject was read is shown, so that Play causes no render for each tick.
    if (subjects.some(({ changes }) => changes >= view.getState().changes)) view.setState({ changes: board.changes });
    if (subjects.length > 0) recheckSoon();
  }

  /** Someone who opens the panel with a new selection has a new question. */
  function noteOpening(): void {
    const { selection } = ui.getState();
    for (const { state, forget } of [goingBack, standingStill])
      if (selection && state.getState().subject?.part !== selection) forget();
    showTab(view.getState().tab);
    recheckSoon();
  }

  board.on('changed', noteChange);
  board.on('ticked', noteChange);
  box.state.subscribe(followBox);
  for (const store of [view, goingBack.state, standingStill.state, box.state, finding.state])
    store.subscribe(() => screenHooks.wake());

  return {
    view,
    activity,
    goingBack,
    standingStill,
    box,
    finding,
    showTab,
    setMarking,
    coverSelection,

    finishPartialPattern(this: void, { partial, rule }: ParsedPattern): void {
      if (!partial) return;
      markPartialPattern(box, partial);
      activity.stop();
      ui.patch({ notice: null, dialog: null, toast: null });
      showTab('find');
      setMarking(true);
      if (sameRule(rule, board.info.rule))
        messages.toast('Its “?” cells are free. Set the period and speed, and search.');
      else
        messages.inform(
          `This pattern is for the rule ${rule.text}, and the search uses the board's, ${board.info.rule.text}.`,
        );
    },
  };
}

export type Solving = ReturnType<typeof createSolving>;
