import { useStore } from 'zustand';
import { hasStates } from '../../../editor/state/ui-state.ts';
import { useEditor, useUi } from '../../../ui/context.ts';
import { Choice } from '../../../ui/controls/Choice.tsx';
import { Switch } from '../../../ui/controls/controls.tsx';
import { Swatches } from '../../../ui/rail/Swatches.tsx';

const THEME_NAMES = { dark: 'Dark', light: 'Light' };
const MODE_NAMES = { flat: 'Flat', age: 'Age', trails: 'Trails' };
const ABOUT_MODES = {
  flat: 'Every live cell has the same colour.',
  age: 'Cells turn violet as they grow old.',
  trails: 'A cell that dies fades away slowly.',
};
const ABOUT_STATES = 'Under this rule each state has its own colour. Age and Trails are for rules of two states.';

export function LookPanel() {
  const { settings } = useEditor();
  const { theme, colourMode, glow } = useStore(settings);
  const showsStates = useUi(hasStates);
  const hostSetsTheme = useUi((state) => state.hostOverrides.theme !== undefined);
  return (
    <div className="lc-section lc-loose">
      {!hostSetsTheme && (
        <Choice
          label="Theme"
          names={THEME_NAMES}
          value={theme}
          onChange={(value) => settings.setState({ theme: value })}
        />
      )}
      <div className="lc-field">
        <span aria-hidden>Cell colour</span>
        <Swatches />
      </div>
      <Choice
        label="Colour mode"
        names={MODE_NAMES}
        value={colourMode}
        onChange={(value) => settings.setState({ colourMode: value })}
      />
      <p className="lc-note">{showsStates ? ABOUT_STATES : ABOUT_MODES[colourMode]}</p>
      <Switch label="Glow" checked={glow} onChange={() => settings.setState({ glow: !glow })} />
    </div>
  );
}
