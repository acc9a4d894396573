import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { Point } from '../../../life/geometry/geometry.ts';
import { driftAt, isTimed } from '../../../life/geometry/marks.ts';
import { effectiveAnnotations } from './effective-annotations.ts';

interface RunStart {
  /** Whether the board is exported from the start of its run, and not as it is now. */
  atStart: boolean;
  /** The generation that is exported. */
  generation: bigint;
  /** The cells by which a tracking view must move to be where it was at the start. */
  viewShift: Point;
}

/** Where an export of the board begins. A run that loops, stops or moves its camera is exported from its start. */
export function runStartOf({ ui, live }: SharedState): RunStart {
  const { generation, start } = live.getState();
  const atStart = isTimed(ui.getState().info.annotations);
  const { track } = effectiveAnnotations(ui.getState());
  const driftAtStart = driftAt(track, Number(start));
  const driftNow = driftAt(track, Number(generation));
  return {
    atStart,
    generation: atStart ? start : generation,
    viewShift: { x: driftAtStart.x - driftNow.x, y: driftAtStart.y - driftNow.y },
  };
}
