import type { Point } from '../../../life/geometry/geometry.ts';
import { driftAt, isTimed } from '../../../life/geometry/marks.ts';
import type { Basics } from '../../../editor/state/basics.ts';
import { planOf } from './plan.ts';

/** A run that loops, stops or moves its camera leaves the page from its start. `back` is how far that takes the view. */
export function outsetOf({ ui, live }: Basics): { atStart: boolean; generation: bigint; back: Point } {
  const { annotations } = ui.getState().info;
  const { generation, start } = live.getState();
  const atStart = isTimed(annotations);
  const [then, now] = [start, generation].map((at) => driftAt(planOf(ui.getState()).track, Number(at)));
  return { atStart, generation: atStart ? start : generation, back: { x: then.x - now.x, y: then.y - now.y } };
}
