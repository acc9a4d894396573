import { LIFE } from '../life/rules/rule.ts';
import { CLASSIC_BOARD } from './board/layout.ts';
import { OpenBoard } from './board/open-board.ts';
import { createOpener } from './changes/opener.ts';
import { createSizing, type Welcome } from './changes/sizing.ts';
import { createLoader } from './exchange/loader.ts';
import { createFeatureHost, type AnyFeature } from './host/feature-host.ts';
import { Autosave } from './persistence/autosave.ts';
import { Journal } from './persistence/journal.ts';
import { createRestorer } from './persistence/restore.ts';
import { createStoredBoards } from './persistence/stored-boards.ts';
import { createWarnings } from './persistence/warnings.ts';
import { createPlayback } from './playback/playback.ts';
import type { Services } from './services/services.ts';
import type { InitialOptions } from './state/initial-options.ts';
import { createSharedState } from './state/shared-state.ts';
import { createTasks } from './state/tasks.ts';
import { createBrush } from './tools/brush.ts';
import { Focus } from './view/focus.ts';
import { Frames } from './view/frames.ts';
import { Viewport } from './view/viewport.ts';
import { createWheel } from './view/wheel.ts';

/**
 * Makes the parts that a figure, a lesson and the studio all have. Each is given only parts that were made before it,
 * so none can form a circle.
 */
export function createCoreParts(
  services: Services,
  featureList: readonly AnyFeature[],
  initialOptions: InitialOptions,
  welcome: Welcome,
) {
  const { boardStore, date } = services;
  const board = new OpenBoard(services.connect.simulation, {
    rule: LIFE,
    board: { ...CLASSIC_BOARD, wrap: true },
    layout: { kind: initialOptions.board ?? 'fit', cellPx: 12 },
    name: '',
    comments: [],
    ownSize: false,
  });
  const sharedState = createSharedState(board.info, initialOptions.hostOverrides);
  const { settings, ui, live, messages } = sharedState;
  board.on('described', (info) => ui.patch({ info }));
  board.on('failed', messages.report);
  const features = createFeatureHost(featureList, { ...sharedState, services });
  const shared = { ...sharedState, board, features };

  const tasks = createTasks(services.connect.tasks, ui, live);
  const viewport = new Viewport(board, settings, ui, live);
  const frames = new Frames({ ...shared, viewport });
  const focus = new Focus(viewport, live);
  const playback = createPlayback({ ...shared, tasks });
  const sizing = createSizing({ ...shared, viewport, welcome });
  const { open, openingsUnderWay } = createOpener({ ...shared, viewport, sizing, playback, initialOptions });
  const brush = createBrush({ ...shared, viewport, frames });
  const wheel = createWheel(viewport, ui);

  const warnings = createWarnings(shared);
  const journal = new Journal(services.session, initialOptions.board ?? '');
  const autosave = new Autosave({ board, viewport, journal, boardStore, date, warn: warnings.aboutSaving });
  const stored = boardStore && createStoredBoards(boardStore, { ...shared, open, playback, autosave, date });
  const restorer = createRestorer({ ...shared, open, viewport, journal, autosave, stored, boardStore });
  const loader = createLoader({ ...shared, open, viewport, sizing, tasks, initialOptions });

  /**
   * Makes the board that an instance begins with. A bad pattern or rule is reported, and the welcome pattern is shown.
   */
  async function startFresh(): Promise<void> {
    await sizing.welcome(initialOptions.board ?? 'fit', undefined, LIFE);
    if (initialOptions.rule || initialOptions.pattern || initialOptions.saved) await loader.openFirst();
  }

  const running = { tasks, playback, sizing, open, openingsUnderWay, loader, startFresh };
  const view = { viewport, frames, focus, brush, wheel };
  const storage = { warnings, journal, autosave, stored, restorer };
  return { ...shared, ...running, ...view, ...storage, services, initialOptions };
}

export type CoreParts = ReturnType<typeof createCoreParts>;
