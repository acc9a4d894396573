import type { Ghost } from '../../../editor/state/armed-stamp.ts';
import { centreOf, rectAround, type Cell } from '../../../life/geometry/geometry.ts';
import { patternOf } from '../../../life/pattern/builder.ts';
import { translate } from '../../../life/pattern/pattern.ts';

/**
 * The ghost (a stamp with a position) that would put these cells just where they are. There must be at least one cell.
 */
export function ghostFrom(cells: readonly Cell[]): Ghost {
  const { x, y, width, height } = rectAround(cells);
  return {
    cells: translate(patternOf(cells), -x, -y),
    size: { width, height },
    centre: centreOf({ x, y, width, height }),
  };
}
