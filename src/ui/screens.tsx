// Shows the panel, the dialog and the page that the UI state names, from whichever feature has them.
import type { ComponentType } from 'react';
import type { OpenScreen } from '../editor/state/ui-state.ts';
import { useContributions, usePlayer, useUi } from './context.ts';
import type { ScreenContributions } from './feature.ts';
import { Sheet } from './panels/Sheet.tsx';

/** Nothing until the feature has loaded. Whoever opens a screen gives it the fields that its component expects. */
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

/** It goes beside the studio's layout, which a dialog covers. */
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
