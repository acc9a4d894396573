import { X } from 'lucide-react';
import { hasStates, type UiState } from '../../editor/state/ui-state.ts';
import { useEditor, useUi, useContributions } from '../context.ts';
import { CommandButton } from '../controls/CommandButton.tsx';
import { Button } from '../controls/controls.tsx';
import { BrushButton } from './BrushButton.tsx';
import { Palette } from './Palette.tsx';
import { Progress } from './Progress.tsx';
import { StampBar } from './StampBar.tsx';
import { Timeline } from './Timeline.tsx';

/** On a small screen, the name of the mode that a person is in, if it is not plain drawing. */
function modeName({ docked, tool, why, info }: UiState): string | null {
  if (!docked) return null;
  if (tool === 'select') return 'Select';
  // The Hand is a greeting's usual tool, so it does not count as a mode there.
  if (tool === 'pan' && !info.annotations?.greeting) return 'Hand';
  return why ? 'Why' : null;
}

function MyBoardButton() {
  const canLeavePreview = useUi((state) => state.canLeavePreview);
  if (!canLeavePreview) return null;
  return (
    <CommandButton
      command="leavePreview"
      label="My board"
      aria-label="Back to my board"
      className="lc-mode"
      data-active
    />
  );
}

/** The button that leaves a tool whose own button is hidden in a sheet. */
function LeaveModeButton() {
  const { ui } = useEditor();
  const mode = useUi(modeName);
  if (!mode) return null;
  const leave = () => ui.patch(mode === 'Why' ? { why: false } : { tool: 'draw', selection: null });
  return (
    <Button className="lc-mode" data-active aria-label={`Leave ${mode}`} onClick={leave}>
      {mode}
      <X aria-hidden size={15} />
    </Button>
  );
}

/** On a small screen the Brush button is in a sheet, so it is repeated here while it has something to show. */
const repeatsBrush = ({ docked, tool, why, panel, drawingTool, brush, hasToolbox, keyboardMode }: UiState): boolean =>
  docked && tool === 'draw' && !(why || panel || hasToolbox || keyboardMode) && (drawingTool !== null || brush > 1);

/** A board that has been opened or drawn on can be rewound before it has run, and so before it has a timeline. */
const offersFirstStepBack = ({ canUndo, hasTimeline, keyboardMode, tool, drawingTool, why, selection }: UiState) =>
  canUndo && tool === 'draw' && !(hasTimeline || keyboardMode || drawingTool || why || selection);

/** The timeline's two buttons, in the places that they keep once it appears, so that a second press finds the same one. */
function FirstStepBack() {
  const { commands, screenHooks } = useEditor();
  const isOffered = useUi(offersFirstStepBack);
  if (!isOffered) return null;
  function stepBack(): void {
    // The timeline replaces this button, which would take the focus with it.
    screenHooks.focusCanvas();
    commands.run('stepBack');
  }
  return (
    <>
      <CommandButton command="rewind" iconOnly className="lc-quiet" disabled />
      <CommandButton command="stepBack" iconOnly className="lc-quiet" onClick={stepBack} />
    </>
  );
}

function HintOrTimeline() {
  const { features } = useEditor();
  const hint = useUi((state) => {
    const { keyboardMode, tool, why, hasTimeline, selection, docked } = state;
    const drawingTool = features.activeDrawingTool(state);
    const press = drawingTool?.keyboardHint ?? 'Enter toggles';
    if (keyboardMode && tool === 'select')
      return `Enter ${selection?.only ? 'picks or lifts' : 'picks'} · Shift+Enter adds · Shift+arrows select · Esc leaves`;
    if (keyboardMode) return `Arrows move · ${press}${drawingTool ? '' : ' · Shift+arrows draw'} · Esc leaves`;
    if (hasTimeline) return null;
    if (selection?.only && !docked) return 'Drag the selection to move it. Shift+click adds an object.';
    if (selection) return 'Drag the selection to move it.';
    if (tool === 'pan') return 'Drag to look around.';
    if (tool !== 'draw') return `${docked ? 'Tap' : 'Click'} an object, or drag a rectangle.`;
    return why
      ? `${docked ? 'Choose' : 'Point at'} a cell to see what becomes of it.`
      : (drawingTool?.hint ?? 'Press Play, or drag to paint.');
  });
  const paintsStates = useUi((state) => hasStates(state) && state.tool === 'draw');
  const hasBrush = useUi(repeatsBrush);
  return (
    <>
      <MyBoardButton />
      <LeaveModeButton />
      {hasBrush && <BrushButton />}
      {paintsStates && <Palette />}
      {!paintsStates && !hasBrush && <FirstStepBack />}
      {hint ? <p className="lc-hint">{hint}</p> : <Timeline chart />}
    </>
  );
}

function StripContent() {
  const task = useUi((state) => state.task);
  const stamp = useUi((state) => state.stamp);
  const tool = useUi((state) => state.tool);
  const ToolBar = useContributions().find(({ toolBars }) => toolBars?.[tool])?.toolBars?.[tool];
  if (task) return <Progress task={task} />;
  if (stamp) return <StampBar name={stamp.name} />;
  return ToolBar ? <ToolBar /> : <HintOrTimeline />;
}

/**
 * The row under the canvas, for a task's progress, a stamp's or a tool's buttons, a hint or the timeline. Its height is
 * fixed, so a Fit board never resizes for it.
 */
export const Strip = () => (
  <div className="lc-strip">
    <StripContent />
  </div>
);
