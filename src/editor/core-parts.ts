import { LIFE } from '../life/rules/rule.ts';
import { createBasics } from './basics.ts';
import { CLASSIC_BOARD } from './board/layout.ts';
import { OpenBoard } from './board/open-board.ts';
import { createOpener } from './board/opener.ts';
import { createSizing, type Welcome } from './board/sizing.ts';
import { createGuiding } from './guide/guiding.ts';
import { partOnDemand } from './on-demand.ts';
import { Autosave } from './persistence/autosave.ts';
import { Journal } from './persistence/journal.ts';
import type { Opening } from './persistence/opening.ts';
import { createRestorer } from './persistence/restore.ts';
import { createWarnings } from './persistence/warnings.ts';
import { createPlayback } from './playback/playback.ts';
import type { Services } from './services.ts';
import { createTasks } from './tasks.ts';
import { createBrush } from './tools/brush.ts';
import { Focus } from './view/focus.ts';
import { Frames } from './view/frames.ts';
import { Viewport } from './view/viewport.ts';
import { createWheel } from './view/wheel.ts';

/**
 * Makes the parts that a figure and the studio both have. Each is given only parts that were made before it, so none
 * can form a circle.
 */
export function createCoreParts(services: Services, opening: Opening, welcome: Welcome) {
  const { shelf, ruleShelf, date, wantsLessMotion } = services;
  const board = new OpenBoard(services.connect.simulation, {
    rule: LIFE,
    board: { ...CLASSIC_BOARD, wrap: true },
    layout: { kind: opening.board ?? 'fit', cellPx: 12 },
    name: '',
    comments: [],
    ownSize: false,
  });
  const basics = createBasics(board.info, opening.given);
  const { settings, ui, live, messages } = basics;
  board.on('described', (info) => ui.patch({ info }));
  board.on('failed', messages.report);

  const tasks = createTasks(services.connect.tasks, ui, live);
  const viewport = new Viewport(board, settings, ui, live);
  const frames = new Frames({ ...basics, board, viewport });
  const focus = new Focus(viewport, frames, ui, live);
  const playback = createPlayback({ ...basics, board, tasks });
  const sizing = createSizing({ ...basics, board, viewport, welcome });
  const guiding = createGuiding({ ...basics, board, viewport, frames, playback, opening, wantsLessMotion });
  const open = createOpener({ ...basics, board, viewport, sizing, playback, guiding });
  const brush = createBrush({ ...basics, board, viewport, frames });
  const wheel = createWheel(viewport, ui);

  const warnings = createWarnings(ui, messages);
  const journal = new Journal(services.session, opening.board ?? '');
  const autosave = new Autosave({ board, viewport, journal, shelf, date, warn: warnings.aboutSaving });
  const stored =
    shelf &&
    partOnDemand(async () =>
      (await import('./persistence/stored-boards.ts')).createStoredBoards(shelf, {
        ...basics,
        board,
        open,
        playback,
        autosave,
        date,
      }),
    );
  const restorer = createRestorer({ ...basics, board, open, viewport, journal, autosave, stored, shelf });
  const ruleFiles = partOnDemand(async () =>
    (await import('./persistence/rule-files.ts')).createRuleFiles({ ...basics, ruleShelf, tasks }),
  );
  const loader = partOnDemand(async () =>
    (await import('./exchange/loader.ts')).createLoader({
      ...basics,
      board,
      open,
      viewport,
      sizing,
      tasks,
      ruleFiles,
      opening,
    }),
  );

  /** Makes the board that an instance begins with. A bad pattern or rule is reported, and the welcome shown. */
  async function startFresh(): Promise<void> {
    await sizing.welcome(opening.board ?? 'fit', undefined, LIFE);
    if (opening.rule || opening.pattern || opening.saved) await loader.openFirst();
  }

  const running = { board, tasks, playback, sizing, open, loader, startFresh };
  const view = { viewport, frames, focus, brush, wheel };
  const keeping = { warnings, journal, autosave, stored, restorer, ruleFiles };
  return { ...basics, ...running, ...view, ...keeping, services, opening };
}

export type CoreParts = ReturnType<typeof createCoreParts>;
