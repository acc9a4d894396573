import type { BoardPreviews } from '../../../editor/changes/board-previews.ts';
import type { Opener } from '../../../editor/changes/opener.ts';
import type { FeatureHost } from '../../../editor/host/feature-host.ts';
import type { Playback } from '../../../editor/playback/playback.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { Tasks } from '../../../editor/state/tasks.ts';
import type { Bytes } from '../../../simulation/protocol.ts';
import type { tasks as createTasks } from '../tasks.ts';
import type { GreetingRequest } from './greeting.ts';

interface GreetingDependencies extends SharedState {
  open: Opener;
  previews: Pick<BoardPreviews, 'begin'>;
  playback: Pick<Playback, 'play'>;
  tasks: Pick<Tasks, 'of'>;
  features: Pick<FeatureHost, 'loadProvided'>;
}

/** Starts a worker and fetches the code that a greeting needs, by building one of a single dot and dropping it. */
export async function prepareForGreeting({ tasks, features, settings }: GreetingDependencies): Promise<void> {
  const input = {
    dots: [{ x: 0, y: 0 }],
    method: 'gliders',
    seconds: 1,
    cellPx: settings.getState().cellSize,
  } as const;
  const { signal } = new AbortController();
  await tasks.of<typeof createTasks>('create').runQuietly('Preparing', signal, (call) => call('greeting', input));
  await features.loadProvided('directArrival');
}

/** Plays the saved board that `build` gives, in place of the person's. One Undo returns to theirs. */
export async function playGreeting(dependencies: GreetingDependencies, build: () => Promise<Bytes>): Promise<void> {
  const { open, previews, playback, ui, screenHooks } = dependencies;
  // The panel closes first, since on a phone it would hide the progress bar and Cancel.
  ui.patch({ panel: null });
  // The canvas takes the focus, so that Escape cancels and Space pauses.
  screenHooks.focusCanvas();
  const bytes = await build();
  await previews.begin(() => open(bytes, { origin: 'opened' }, true));
  // One greeting may have replaced another, on which the person had picked Draw.
  ui.patch({ tool: 'pan' });
  playback.play();
}

export function openGreeting(dependencies: GreetingDependencies, request: GreetingRequest): Promise<void> {
  const { tasks, settings } = dependencies;
  const input = { ...request, cellPx: settings.getState().cellSize };
  const label = request.method === 'fleet' ? 'Building the fleet' : 'Aiming the gliders';
  return playGreeting(dependencies, () =>
    tasks.of<typeof createTasks>('create').run(label, (call) => call('greeting', input)),
  );
}
