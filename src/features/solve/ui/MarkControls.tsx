// The controls for marking cells of the box. While they are open, the marking tool is in hand.
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useStore } from 'zustand';
import { modulo } from '../../../life/bits.ts';
import { countOf } from '../../../editor/text/numbers.ts';
import { useEditor } from '../../../ui/context.ts';
import { Choice } from '../../../ui/controls/Choice.tsx';
import { Button, IconButton, InlineError, Switch } from '../../../ui/controls/controls.tsx';
import { useAttempt } from '../../../ui/controls/use-attempt.ts';
import { copyBoardCells, keepRotor } from '../model/marks-from-cells.ts';
import { marksInUse, type MarkKind } from '../model/search-box.ts';
import type { Solving } from '../model/solving.ts';

const BRUSHES: Record<MarkKind, string> = { alive: 'Alive', dead: 'Dead', free: 'Free' };

export function MarkControls({ solving: { box, setMarking }, isMarking }: { solving: Solving; isMarking: boolean }) {
  const editor = useEditor();
  const { form, generation, brush, marksEveryGeneration } = useStore(box.state);
  const { error, attempt } = useAttempt();
  const count = marksInUse(form).length;
  const stepBy = (step: number) => box.state.setState({ generation: modulo(generation + step, form.period) });
  return (
    <details
      className="lc-marking"
      open={isMarking}
      onToggle={({ currentTarget }) => {
        if (currentTarget.open !== isMarking) setMarking(currentTarget.open);
      }}
    >
      <summary>Mark cells{count > 0 && `: ${countOf(count, 'mark')}`}</summary>
      <div className="lc-mark-controls">
        <Choice
          label="Mark as"
          names={BRUSHES}
          value={brush}
          onChange={(value) => box.state.setState({ brush: value })}
        />
        <div className="lc-row">
          <IconButton icon={ChevronLeft} label="Earlier generation" onClick={() => stepBy(-1)} />
          <output>Generation {generation}</output>
          <IconButton icon={ChevronRight} label="Later generation" onClick={() => stepBy(1)} />
          <Switch
            label="All"
            title="Mark every generation at once"
            aria-label="All generations"
            checked={marksEveryGeneration}
            onChange={() => box.state.setState({ marksEveryGeneration: !marksEveryGeneration })}
          />
        </div>
        <div className="lc-row lc-wrapping">
          <Button onClick={() => attempt(() => copyBoardCells(box, editor))}>Copy the board</Button>
          <Button onClick={() => attempt(() => keepRotor(box, editor))}>Keep its rotor</Button>
          <Button onClick={() => box.change({ marks: [] })}>Free all</Button>
        </div>
        <InlineError text={error} />
      </div>
    </details>
  );
}
