import { Pencil } from 'lucide-react';
import { showsToolbox, type UiState } from '../../../editor/state/ui-state.ts';
import { useUi } from '../../../ui/context.ts';
import { CommandButton } from '../../../ui/controls/CommandButton.tsx';

function showsBar(state: UiState): boolean {
  const { info, panel, stamp, selection, presenting } = state;
  const isBusy = panel?.kind === 'make' || stamp || selection || presenting || showsToolbox(state);
  return info.annotations?.greeting === true && !isBusy;
}

/** What to do next with a greeting. It lies over the canvas, since a phone has these buttons only in menus. */
export function GreetingBar() {
  const isShown = useUi(showsBar);
  if (!isShown) return null;
  return (
    <div className="lc-greeting-bar lc-at-edge" role="group" aria-label="This greeting">
      <CommandButton command="replay" label="Again" />
      <CommandButton command="make" label="Change" icon={Pencil} />
      <CommandButton command="share" label="Send" className="lc-primary" />
    </div>
  );
}
