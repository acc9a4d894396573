import { contains, cornersOf, type Rect } from '../../life/geometry/geometry.ts';
import type { OpenBoard } from '../board/open-board.ts';
import type { SharedState } from '../state/shared-state.ts';
import type { Tasks } from '../state/tasks.ts';
import { hasFreeCamera, uncoverBoard } from '../state/ui-state.ts';
import { countOf } from '../text/numbers.ts';
import type { Viewport } from './viewport.ts';

/** Up to this many cells, escaped ships are found quickly enough to look for them unasked. */
const MOST_CELLS_UNASKED = 20_000n;
const SEARCH_LABEL = 'Looking for escaped gliders';

const longerSide = ({ width, height }: Rect) => Math.max(width, height);

interface FittingDependencies extends SharedState {
  board: Pick<OpenBoard, 'ask'>;
  viewport: Pick<Viewport, 'fit' | 'camera' | 'visible'>;
  tasks: Pick<Tasks, 'run'>;
}

/** The Fit in view command. It shows all of the pattern, or all but the spaceships that have escaped from it. */
export function createFitting({ board, viewport, tasks, ui, live, messages }: FittingDependencies) {
  const findEscapes = () =>
    tasks.run(SEARCH_LABEL, async (call) => call('escapes', { board: await board.ask('read') }));

  async function withoutEscapes(): Promise<void> {
    const { ships, rest } = await findEscapes();
    uncoverBoard(ui);
    ui.patch({ follow: false });
    viewport.fit(rest);
    messages.toast(ships > 0 ? `Left out: ${countOf(ships, 'escaped ship')}` : 'Nothing has escaped');
  }

  async function whole(): Promise<void> {
    const bounds = await board.ask('bounds');
    uncoverBoard(ui);
    viewport.fit(bounds);
    if (!bounds || !hasFreeCamera(ui.getState())) return;
    if (Math.max(Math.abs(bounds.x), Math.abs(bounds.y)) > Math.max(2 ** 50, 1000 * longerSide(bounds))) {
      messages.inform(
        'The pattern is more than 2^50 cells from where it began, which is too far to zoom in on. It still runs and saves exactly.',
      );
      return;
    }
    const { camera } = viewport;
    if (camera.scale >= 8 || live.getState().population > MOST_CELLS_UNASKED) return;
    // The offer is a courtesy, so a pattern that cannot be searched is no error.
    const { rest } = await findEscapes().catch(() => ({ rest: null }));
    if (rest && longerSide(rest) < longerSide(bounds) * 0.6 && viewport.camera === camera)
      messages.toast('Escaped gliders widen the view', {
        label: 'Leave them out',
        run: () => messages.attempt(withoutEscapes()),
      });
  }

  /** Offers to show all of the pattern if some of it is outside the view, as it may be after a jump. */
  async function offerIfOutgrown(): Promise<void> {
    const bounds = hasFreeCamera(ui.getState()) && !ui.getState().follow && (await board.ask('bounds'));
    if (bounds && !cornersOf(bounds).every((corner) => contains(viewport.visible, corner)))
      messages.toast('There is more outside the view', { label: 'Show it all', run: () => messages.attempt(whole()) });
  }

  return { whole, withoutEscapes, offerIfOutgrown };
}
