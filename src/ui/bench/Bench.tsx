import { X } from 'lucide-react';
import { useEffect } from 'react';
import { startForecasting } from '../../editor/bench/forecasting.ts';
import { heldQuestion } from '../../editor/bench/held-question.ts';
import { MORE } from '../../editor/commands/more.ts';
import { useEditor, useUi } from '../context.ts';
import { CommandButton } from '../controls/CommandButton.tsx';
import { AimPad } from './AimPad.tsx';
import { ForecastLine } from './ForecastLine.tsx';

/** What lies over the board while something is held, or a symmetry is in use. */
export function Bench() {
  const editor = useEditor();
  const aiming = useUi((state) => state.stamp?.aiming && state.panel?.kind !== 'ways');
  const hasMirror = useUi((state) => state.mirror !== null && !state.stamp);
  useEffect(() => startForecasting(editor, () => heldQuestion(editor)), [editor]);
  // So that a nudge is not overtaken by the Enter that follows it.
  useEffect(() => editor.messages.attempt(import('../../editor/bench/index.ts')), [editor]);
  return (
    <>
      <ForecastLine />
      {aiming && <AimPad />}
      {hasMirror && <CommandButton command={MORE.noMirror} icon={X} className="lc-mirror" data-active />}
    </>
  );
}
