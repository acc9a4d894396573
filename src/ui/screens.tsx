// Shows the panel, the dialog and the page that the UI state names, from whichever feature has them.
import type { ComponentType } from 'react';
import type { OpenScreen } from '../editor/state/ui-state.ts';
import { useContributions, usePlayer, useUi } from './context.ts';
import type { ScreenContributions } from './feature.ts';
import { Sheet } from './panels/Sheet.tsx';

/**
 * Renders the component for a panel or a dialog, or nothing until its feature has loaded. The fields of `screen` are
 * its props.
 */
function ScreenBody({ group, screen }: { group: 'panels' | 'dialogs'; screen: OpenScreen }) {
  const components = useContributions().map((contributions) => contributions[group]?.[screen.kind]);
  const Body = components.find(Boolean) as ComponentType<OpenScreen> | undefined;
  return Body && <Body {...screen} />;
}

export function OpenPanel() {
  const { features } = usePlayer();
  const panel = useUi((state) => state.panel);
  const info = useUi((state) => features.openPanel(state));
  if (!panel || !info) return null;
  return (
    <Sheet key={panel.kind} kind={panel.kind} title={info.title} isOpen>
      <ScreenBody group="panels" screen={panel} />
    </Sheet>
  );
}

/** The open dialog, if there is one. Render it as a sibling of the studio's layout, which the dialog covers. */
export function OpenDialog() {
  const dialog = useUi((state) => state.dialog);
  return dialog && <ScreenBody group="dialogs" screen={dialog} />;
}

/** The page that a fragment of the address leads to. */
export function FeaturePage({ fragment }: { fragment: string }) {
  const { features } = usePlayer();
  const owner = features.ownerOfPage(fragment);
  const started = useContributions();
  const own: ScreenContributions | undefined = started.find(
    (each) => owner && each === features.contributionsOf(owner),
  );
  return own?.Page && <own.Page />;
}
