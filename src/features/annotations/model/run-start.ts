import type { Point } from '../../../life/geometry/geometry.ts';
import { driftAt, isTimed } from '../../../life/geometry/marks.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import { effectiveAnnotations } from './effective-annotations.ts';

/** A run that loops, stops or moves its camera leaves the page from its start. `back` is how far that takes the view. */
export function runStartOf({ ui, live }: SharedState): { atStart: boolean; generation: bigint; back: Point } {
  const { annotations } = ui.getState().info;
  const { generation, start } = live.getState();
  const atStart = isTimed(annotations);
  const [then, now] = [start, generation].map((at) => driftAt(effectiveAnnotations(ui.getState()).track, Number(at)));
  return { atStart, generation: atStart ? start : generation, back: { x: then.x - now.x, y: then.y - now.y } };
}
