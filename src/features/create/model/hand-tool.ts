import type { SharedState } from '../../../editor/state/shared-state.ts';

/**
 * Picks the Hand when a greeting comes on screen, since one stray stroke would wreck its gliders, and Draw again when
 * the greeting has gone. A person may still pick Draw for themselves.
 */
export function pickHandOnGreetings({ ui }: SharedState): void {
  const isGreeting = () => ui.getState().info.annotations?.greeting === true;
  let wasGreeting = false;

  function update(): void {
    if (isGreeting() === wasGreeting) return;
    wasGreeting = isGreeting();
    if (wasGreeting) ui.patch({ tool: 'pan', hasToolbox: false });
    else if (ui.getState().tool === 'pan') ui.patch({ tool: 'draw' });
  }

  ui.subscribe(update);
  update();
}
