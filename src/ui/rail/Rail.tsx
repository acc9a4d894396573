import { Dices, Ellipsis, Trash2, FastForward, FlaskConical, Palette, Presentation, Search, Type } from 'lucide-react';
import { DENSITY_PERCENT } from '../../editor/settings.ts';
import { useEditor, useSetting, useUi } from '../context.ts';
import { CommandButton } from '../controls/CommandButton.tsx';
import { Menu } from '../controls/Menu.tsx';
import { Slider } from '../controls/Slider.tsx';
import { onDemand } from '../on-demand.tsx';
import { useOwnStart, useRuleName } from '../use-rule-name.ts';
import { BoardControls, CellSize } from './BoardControls.tsx';
import { PatternControls } from './PatternControls.tsx';
import { Speed } from './Speed.tsx';
import { Switches } from './Switches.tsx';

const Notes = /* @__PURE__ */ onDemand(async () => (await import('./Notes.tsx')).Notes);
const PatternTray = /* @__PURE__ */ onDemand(async () => (await import('./PatternTray.tsx')).PatternTray);

const DOORS = [
  ['make', Type],
  ['look', Palette],
  ['jump', FastForward],
  ['hunt', FlaskConical],
  ['present', Presentation],
  ['find', Search, 'Find anything'],
] as const;
const SHOWN_DOORS = 2;

function Density() {
  const { changes } = useEditor();
  const density = useSetting('density');
  const hasOwnStart = useOwnStart();
  return (
    <Slider
      label="Density"
      {...DENSITY_PERCENT}
      value={density}
      shown={hasOwnStart ? 'Auto' : `${density}%`}
      spoken={hasOwnStart ? 'Automatic, to suit the rule' : `${density} percent alive`}
      onChange={changes.setDensity}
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

/** The ways to deeper work. On the first screen, all but the two for a newcomer are in a menu. */
function Doors({ areAllShown = false }) {
  const open = useUi((state) => state.panel?.kind);
  const doors = DOORS.map(([name, icon, label], place) => (
    <CommandButton
      key={name}
      command={name}
      icon={icon}
      label={label}
      caption={areAllShown || place < SHOWN_DOORS}
      aria-expanded={name === 'present' || name === 'find' ? undefined : open === name}
    />
  ));
  const face = (
    <>
      <Ellipsis aria-hidden size={17} />
      More
    </>
  );
  return (
    <div className="lc-section lc-doors">
      {areAllShown ? doors : doors.slice(0, SHOWN_DOORS)}
      {!areAllShown && (
        <Menu label="More tools" title="Jump ahead, hunt soups, present and find" face={face} className="lc-captioned">
          {doors.slice(SHOWN_DOORS)}
        </Menu>
      )}
    </div>
  );
}

/** In a sheet, it goes without the buttons that the dock has. */
export function Rail({ isTall = false }) {
  const hasComments = useUi((state) => state.info.comments.length > 0);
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
      {docked && <Doors areAllShown />}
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
      {hasComments && <Notes />}
    </div>
  );
}
