import { Check, MoveUpRight, Settings2, Square, Type } from 'lucide-react';
import type { MouseEvent } from 'react';
import { addAtCentre, alterMarking } from '../../editor/annotate/marks.ts';
import { MORE } from '../../editor/commands/more.ts';
import type { Marking } from '../../editor/state.ts';
import { useEditor, useUi } from '../context.ts';
import { CommandButton } from '../controls/CommandButton.tsx';
import { Button } from '../controls/controls.tsx';
import { hasTouchScreen } from '../device.ts';

const KINDS = [
  ['label', 'Label', Type],
  ['arrow', 'Arrow', MoveUpRight],
  ['box', 'Box', Square],
] as const;

export function MarkBar() {
  const editor = useEditor();
  const kind = useUi((state) => state.marking?.kind);
  const hasChosen = useUi((state) => typeof state.marking?.chosen === 'number');
  const hasPanel = useUi((state) => state.panel?.kind === 'caption');
  const press = hasTouchScreen() ? 'Tap' : 'Click';
  const hint = hasChosen
    ? 'Drag it to move it'
    : kind === 'label'
      ? `${press} to add a label`
      : `Drag to draw ${kind === 'box' ? 'a box' : 'an arrow'}`;
  const pick = (picked: Marking['kind'], { detail }: MouseEvent) => {
    alterMarking(editor, { kind: picked, chosen: null });
    editor.surface.focusCanvas();
    // A key has no place on the board to go on to.
    if (detail === 0) addAtCentre(editor);
  };
  return (
    <div className="lc-bar lc-mark-bar" role="group" aria-label="Annotate">
      <p className="lc-hint">{hint}</p>
      {KINDS.map(([each, name, Icon]) => (
        <Button key={each} className="lc-captioned" aria-pressed={each === kind} onClick={(event) => pick(each, event)}>
          <Icon aria-hidden size={17} />
          <span>{name}</span>
        </Button>
      ))}
      <CommandButton command={MORE.caption} icon={Settings2} caption="Title" aria-expanded={hasPanel} />
      <CommandButton command="annotate" icon={Check} label="Done" title="Stop annotating (Esc)" caption />
    </div>
  );
}
