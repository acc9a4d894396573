import type { Identity } from '../../../analysis/census/describe.ts';
import type { Symmetry } from '../../../analysis/hunt/symmetries.ts';
import type { BoardPreviews } from '../../../editor/changes/board-previews.ts';
import type { Opener } from '../../../editor/changes/opener.ts';
import type { Playback } from '../../../editor/playback/playback.ts';
import { MAX_SPEED } from '../../../editor/state/settings.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { Tasks } from '../../../editor/state/tasks.ts';
import { formatCount } from '../../../editor/text/numbers.ts';
import type { Viewport } from '../../../editor/view/viewport.ts';
import { clamp } from '../../../life/bits.ts';
import { centredOn, centreOf, grow } from '../../../life/geometry/geometry.ts';
import { sourceOf, type Rule } from '../../../life/rules/rule.ts';
import { labelOf } from '../../objects/index.ts';
import type { tasks as huntTasks } from '../tasks.ts';

const LARGEST_CELL_PX = 16;
const MARGIN_CELLS = 16;
/** The speed is chosen so that the object forms in about this many seconds. */
const SECONDS_TO_FORM = 8;

interface OpenSoupDependencies extends SharedState {
  open: Opener;
  viewport: Pick<Viewport, 'frame'>;
  previews: Pick<BoardPreviews, 'begin'>;
  playback: Pick<Playback, 'goTo'>;
  tasks: Pick<Tasks, 'of'>;
}

export interface Soup {
  readonly rule: Rule;
  readonly symmetry: Symmetry;
  readonly seed: string;
}

/**
 * Opens a soup as a preview, on a board of its own. If `object` is given, the view is centred on where it will form.
 */
export async function openSoup(
  dependencies: OpenSoupDependencies,
  { rule, symmetry, seed }: Soup,
  object?: Identity,
): Promise<void> {
  const { open, viewport, previews, playback, tasks, settings, ui, messages, screenHooks } = dependencies;
  const wanted = { seed, symmetry, apgcode: object?.kind === 'unsettled' ? undefined : object?.apgcode };
  const { bytes, bounds, birthplace } = await tasks
    .of<typeof huntTasks>('hunt')
    .run('Opening the soup', (call) =>
      call('soup', { rule: sourceOf(rule), ...wanted, cellPx: settings.getState().cellSize }),
    );
  await previews.begin(() => open(bytes, { origin: 'opened' }, true));
  screenHooks.focusCanvas();
  if (!birthplace || !object) {
    viewport.frame(grow(bounds, 3 * MARGIN_CELLS), LARGEST_CELL_PX);
    ui.patch({ speedOverride: MAX_SPEED - 1 });
    return messages.toast(`Soup ${seed}. Press Play to watch it.`);
  }
  const { rect, generation } = birthplace;
  const middle = centreOf(rect);
  // The view is centred on the object, and is large enough to hold the whole soup.
  const spanAbout = (at: number, start: number, length: number) => 2 * Math.max(at - start, start + length - at);
  const size = {
    width: spanAbout(middle.x, bounds.x, bounds.width),
    height: spanAbout(middle.y, bounds.y, bounds.height),
  };
  viewport.frame(grow(centredOn(middle, size), MARGIN_CELLS), LARGEST_CELL_PX);
  ui.patch({
    speedOverride: clamp(Math.round(generation / SECONDS_TO_FORM), 12, MAX_SPEED - 1),
    spotlight: grow(rect, 2),
  });
  messages.toast(`The ${labelOf(object)} forms in the frame by generation ${formatCount(generation)}`, {
    label: 'Go there',
    run: () => messages.attempt(playback.goTo(`${generation}`)),
  });
}
