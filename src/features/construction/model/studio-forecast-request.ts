import type { OpenBoard } from '../../../editor/board/open-board.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { Selection } from '../../../editor/tools/selection.ts';
import type { Stamping } from '../../../editor/tools/stamping.ts';
import { populationOf } from '../../../life/pattern/measure.ts';
import type { ForecastRequest } from './forecasting.ts';
import { isSnap } from './snaps.ts';

/** With more cells than this, copying the board for each forecast would slow painting down. */
const MOST_CELLS = 200_000n;

interface StudioForecastDependencies extends SharedState {
  board: Pick<OpenBoard, 'ask'>;
  stamping: Pick<Stamping, 'ghostOf' | 'placementOf'>;
  selection: Pick<Selection, 'hasMovedCells'>;
}

/** What the studio wants forecast: the armed stamp, or a selection that has been moved. Null if there is neither. */
export function studioForecastRequest({
  board,
  stamping,
  selection,
  ui,
  live,
  settings,
}: StudioForecastDependencies): ForecastRequest | null {
  const { stamp, selection: rect, pasteMode } = ui.getState();
  if (!settings.getState().forecast) return null;
  const hasTooManyCells = (cells: bigint) => live.getState().population + cells > MOST_CELLS;
  const refusal = 'There are too many cells to look ahead';
  if (stamp) {
    const ghost = stamping.ghostOf(stamp);
    return {
      inputs: [ghost.cells, ghost.centre.x, ghost.centre.y, pasteMode],
      async proposal() {
        if (hasTooManyCells(populationOf(ghost.cells))) return refusal;
        if (isSnap(ghost)) return { fit: ghost.fit, action: ghost.action, generation: ghost.generation };
        return stamping.placementOf(stamp, ghost).edit;
      },
    };
  }
  if (!rect || !selection.hasMovedCells()) return null;
  return {
    inputs: [rect],
    async proposal() {
      if (hasTooManyCells(0n)) return refusal;
      const [moved, rest] = await Promise.all(
        [false, true].map((outside) => board.ask('read', { part: rect, outside })),
      );
      return { moved, rest };
    },
  };
}
