import { useUi } from '../context.ts';
import { CommandButton, PlacedButtons } from '../controls/CommandButton.tsx';
import { Transport } from './Transport.tsx';

/**
 * The buttons that are always in view: Play and Step. On a small screen they are joined by the rail's main actions, and
 * by the button that opens the rail as a sheet.
 */
export function Dock() {
  const docked = useUi((state) => state.docked);
  const hasPanel = useUi((state) => state.panel !== null);
  return (
    <div className="lc-dock">
      <Transport caption={docked} />
      {docked && (
        <>
          <CommandButton command="randomize" caption />
          <CommandButton command="clear" caption className="lc-danger" />
          <PlacedButtons place="dock" caption />
          <CommandButton command="controls" caption className="lc-handle" aria-expanded={hasPanel} />
        </>
      )}
    </div>
  );
}
