import { BookOpen, ChevronUp, Dices, Trash2 } from 'lucide-react';
import { useUi } from '../context.ts';
import { CommandButton } from '../controls/CommandButton.tsx';
import { Transport } from './Transport.tsx';

/** Play and Step. Where the rail is a sheet, they are joined by its other three actions and the handle that opens it. */
export function Dock() {
  const docked = useUi((state) => state.docked);
  const hasPanel = useUi((state) => state.panel !== null);
  return (
    <div className="lc-dock">
      <Transport caption={docked} />
      {docked && (
        <>
          <CommandButton command="randomize" icon={Dices} caption />
          <CommandButton command="clear" icon={Trash2} caption className="lc-danger" />
          <CommandButton command="library" icon={BookOpen} caption />
          <CommandButton command="controls" icon={ChevronUp} caption className="lc-handle" aria-expanded={hasPanel} />
        </>
      )}
    </div>
  );
}
