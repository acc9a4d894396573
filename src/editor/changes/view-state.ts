import type { UndoViewState } from '../../simulation/protocol.ts';
import type { UiState } from '../state/ui-state.ts';
import type { Viewport } from '../view/viewport.ts';

/** What Undo brings back along with a board that has been replaced or moved. */
export const viewStateOf = (
  { viewpoint }: Pick<Viewport, 'viewpoint'>,
  { selection, stepPower, stepChoice }: UiState,
): Required<UndoViewState> => ({ viewpoint, selection, step: { stepPower, stepChoice } });
