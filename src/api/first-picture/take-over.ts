import type { Player } from '../../editor/player.ts';

/** A long jump to the `generation` prop is shown on its way, once the server's picture has stayed for this long. */
const MOST_WAIT_MS = 1000;

/** Replaces what a server has rendered, once the canvas shows the same. */
export async function takeOverFromServer({ frames, ui }: Player, propsApplied: Promise<void>): Promise<void> {
  await Promise.race([propsApplied, new Promise((resolve) => setTimeout(resolve, MOST_WAIT_MS))]);
  await frames.caughtUp();
  // The canvas has asked for its animation frame already, so it is drawn first.
  requestAnimationFrame(() => ui.patch({ isHydrated: true }));
}
