import { Dices, Trash2, FastForward, FlaskConical, Palette, Presentation, Search, Type } from 'lucide-react';
import { useMemo } from 'react';
import { DENSITY_PERCENT } from '../../editor/settings.ts';
import { noteOf } from '../../formats/script/notes.ts';
import { provide, useEditor, useSetting, useUi } from '../context.ts';
import { CommandButton } from '../controls/CommandButton.tsx';
import { Slider } from '../controls/Slider.tsx';
import { onDemand } from '../on-demand.tsx';
import { useRuleName } from '../use-rule-name.ts';
import { BoardControls, CellSize } from './BoardControls.tsx';
import { PatternControls } from './PatternControls.tsx';
import { Speed } from './Speed.tsx';
import { Switches } from './Switches.tsx';

const PatternTray = /* @__PURE__ */ onDemand(async () => (await import('./PatternTray.tsx')).PatternTray);

const DOORS = [
  ['make', Type],
  ['look', Palette],
  ['jump', FastForward],
  ['hunt', FlaskConical],
] as const;

function Density() {
  const { settings } = useEditor();
  const density = useSetting('density');
  return (
    <Slider
      label="Density"
      {...DENSITY_PERCENT}
      value={density}
      shown={`${density}%`}
      spoken={`${density} percent alive`}
      onChange={(value) => settings.setState({ density: value })}
    />
  );
}

function Rule() {
  const name = useRuleName() ?? "Conway's Life";
  const isOpen = useUi((state) => state.panel?.kind === 'rule');
  return (
    <div className="lc-field">
      <span aria-hidden>Rule</span>
      <CommandButton
        command="rule"
        className="lc-door"
        label={name}
        aria-label={`Rule: ${name}`}
        aria-expanded={isOpen}
      />
    </div>
  );
}

/** The ways to deeper work. */
function Doors() {
  const open = useUi((state) => state.panel?.kind);
  return (
    <div className="lc-section lc-doors">
      {DOORS.map(([kind, icon]) => (
        <CommandButton key={kind} command={kind} icon={icon} caption aria-expanded={open === kind} />
      ))}
      <CommandButton command="present" icon={Presentation} caption />
      <CommandButton command="find" icon={Search} label="Find anything" caption />
    </div>
  );
}

/** The board's comments, as plain text. */
function Notes() {
  const editor = useEditor();
  const comments = useUi((state) => state.info.comments);
  const note = useMemo(() => noteOf(comments), [comments]);
  const show = (notes: HTMLElement | null) => {
    if (editor.ui.getState().docked) editor.ui.patch({ panel: { kind: 'controls' } });
    // Once the sheet is open.
    requestAnimationFrame(() => notes?.focus());
  };
  if (!note) return null;
  return (
    <p
      ref={(notes) => provide(editor, { showNotes: () => show(notes) })}
      className="lc-section lc-comments"
      role="note"
      tabIndex={0}
    >
      {note}
    </p>
  );
}

/** In a sheet, it goes without the buttons that the dock has. */
export function Rail({ isTall = false }) {
  const docked = useUi((state) => state.docked);
  return (
    <div className="lc-rail">
      <div className="lc-section">
        <Speed />
        <CellSize />
        <Density />
        {!docked && (
          <div className="lc-pair">
            <CommandButton command="randomize" icon={Dices} />
            <CommandButton command="clear" icon={Trash2} className="lc-danger" />
          </div>
        )}
      </div>
      {docked && <Doors />}
      <div className="lc-section">
        <PatternControls />
        {isTall && <PatternTray />}
      </div>
      <div className="lc-section lc-choices">
        <Rule />
        <BoardControls />
        <Switches />
      </div>
      {!docked && <Doors />}
      <Notes />
    </div>
  );
}
