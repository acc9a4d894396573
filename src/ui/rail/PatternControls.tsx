import { PICKER, stampNamed } from '../../editor/patterns/catalogue.ts';
import { useEditor, useUi } from '../context.ts';
import { CommandButton, PlacedButtons } from '../controls/CommandButton.tsx';
import { Picker } from '../controls/controls.tsx';

const GROUPS = [...new Set(PICKER.map(({ category }) => category))];

export function PatternControls() {
  const editor = useEditor();
  const armed = useUi((state) => state.stamp?.name ?? '');
  // On a small screen the dock has the Library's button, and the stamp's buttons are under the canvas.
  const docked = useUi((state) => state.docked);
  const isParked = useUi((state) => state.stamp?.parked !== undefined);
  const choose = (name: string) => {
    if (name) editor.stamping.arm(stampNamed(name));
    else editor.ui.patch({ stamp: null });
  };
  return (
    <>
      <Picker
        label="Pattern"
        className={armed ? 'lc-armed' : ''}
        value={armed}
        onChange={(event) => choose(event.target.value)}
        extra={!docked && <PlacedButtons place="patternPicker" />}
      >
        <option value="">{armed ? 'None' : 'Choose…'}</option>
        {armed && !PICKER.some(({ name }) => name === armed) && <option>{armed}</option>}
        {GROUPS.map((group) => (
          <optgroup key={group} label={group}>
            {PICKER.filter(({ category }) => category === group).map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </optgroup>
        ))}
      </Picker>
      {!docked && (
        <div className="lc-row lc-spread">
          <CommandButton command="rotate" disabled={!armed} />
          <CommandButton command="stampAtCentre" label={isParked ? 'Stamp here' : undefined} />
        </div>
      )}
    </>
  );
}
