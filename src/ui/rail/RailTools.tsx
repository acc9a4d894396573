import { Ellipsis } from 'lucide-react';
import { usePlayer } from '../context.ts';
import { CommandButton, PlacedButtons, useButtonsAt } from '../controls/CommandButton.tsx';
import { Menu } from '../controls/Menu.tsx';

/** Only this many buttons are shown outside the menu, since the rest are not for a newcomer. */
const SHOWN_FIRST = 2;

const MORE = (
  <>
    <Ellipsis aria-hidden size={17} />
    More
  </>
);

/** The rail's buttons that open a panel or another tool. Unless `areAllShown`, all but the first few are in a menu. */
export function RailTools({ areAllShown = false }) {
  const { commands } = usePlayer();
  const buttons = useButtonsAt('railTools');
  if (areAllShown) {
    return (
      <div className="lc-section lc-rail-tools">
        <PlacedButtons place="railTools" caption />
      </div>
    );
  }
  const inMenu = buttons.slice(SHOWN_FIRST);
  const title = new Intl.ListFormat('en-GB').format(
    inMenu.map(({ command, label }) => label ?? commands.get(command)?.label ?? ''),
  );
  return (
    <div className="lc-section lc-rail-tools">
      {buttons.slice(0, SHOWN_FIRST).map((button) => (
        <CommandButton key={button.command} caption {...button} />
      ))}
      <Menu label="More tools" title={title} buttonContent={MORE} className="lc-captioned">
        {inMenu.map((button) => (
          <CommandButton key={button.command} {...button} />
        ))}
      </Menu>
    </div>
  );
}
