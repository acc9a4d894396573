import type { RewindObstacle } from '../../../analysis/rewind/obstacles.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { Action } from '../../../editor/state/ui-state.ts';
import type { Viewport } from '../../../editor/view/viewport.ts';
import { contains, cornersOf, grow } from '../../../life/geometry/geometry.ts';

const OUTLINE_MARGIN = 3;
const OUTLINE_MS = 4000;

export interface ObstacleDependencies extends Pick<SharedState, 'ui'> {
  viewport: Pick<Viewport, 'visible' | 'frame' | 'camera'>;
}

/** A message's button that outlines an obstacle for a moment. Undefined if the obstacle has no place. */
export function showObstacle({ ui, viewport }: ObstacleDependencies, obstacle: RewindObstacle): Action | undefined {
  if (!('rect' in obstacle)) return undefined;
  const spotlight = grow(obstacle.rect, OUTLINE_MARGIN);
  return {
    label: 'Show me',
    run() {
      const isInView = cornersOf(obstacle.rect).every((corner) => contains(viewport.visible, corner));
      if (!isInView) viewport.frame(spotlight, viewport.camera.scale);
      ui.patch({ spotlight });
      setTimeout(() => {
        if (ui.getState().spotlight === spotlight) ui.patch({ spotlight: null });
      }, OUTLINE_MS);
    },
  };
}
