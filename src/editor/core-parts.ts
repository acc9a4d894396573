import { LIFE, sourceOf } from '../life/rules/rule.ts';
import { createBasics } from './basics.ts';
import { createChanges } from './board/changes.ts';
import { CLASSIC_BOARD } from './board/layout.ts';
import { OpenBoard } from './board/open-board.ts';
import { createOpener } from './board/opener.ts';
import { createSizing } from './board/sizing.ts';
import { createVisits } from './board/visits.ts';
import { createClipboard } from './exchange/clipboard.ts';
import { createExports } from './exchange/exports.ts';
import { createLinks } from './exchange/links.ts';
import { partOnDemand } from './on-demand.ts';
import { Autosave } from './persistence/autosave.ts';
import { Journal } from './persistence/journal.ts';
import { startFresh as startWith, type Opening } from './persistence/opening.ts';
import { createRestorer } from './persistence/restore.ts';
import { createStoredBoards } from './persistence/stored-boards.ts';
import { createWarnings } from './persistence/warnings.ts';
import { createPlayback } from './playback/playback.ts';
import type { Services } from './services.ts';
import { createTasks } from './tasks.ts';
import { createBrush } from './tools/brush.ts';
import { createCursor } from './tools/cursor.ts';
import { createGestures } from './tools/gestures.ts';
import { createIdentify } from './tools/identify.ts';
import { createPointers } from './tools/pointers.ts';
import { createSelection } from './tools/selection.ts';
import { createStamping } from './tools/stamping.ts';
import { createFitting } from './view/fitting.ts';
import { Focus } from './view/focus.ts';
import { Frames } from './view/frames.ts';
import { Viewport } from './view/viewport.ts';
import { createWheel } from './view/wheel.ts';

/** Makes the editor's parts. Each is given only parts that were made before it, so none can form a circle. */
export function createParts(services: Services, opening: Opening) {
  const { shelf, ruleShelf, address, random, date, download, copyText, readClipboard } = services;
  const board = new OpenBoard(services.connect.simulation, {
    rule: LIFE,
    board: { ...CLASSIC_BOARD, wrap: true },
    layout: { kind: opening.board ?? 'fit', cellPx: 12 },
    name: '',
    comments: [],
    ownSize: false,
  });
  const basics = createBasics(board.info);
  const { settings, ui, live, messages } = basics;
  board.on('described', (info) => ui.patch({ info }));
  board.on('failed', messages.report);

  const tasks = createTasks(services.connect.tasks, ui, live);
  const viewport = new Viewport(board, settings, ui, live);
  const frames = new Frames({ ...basics, board, viewport });
  const focus = new Focus(viewport, frames, ui, live);
  const playback = createPlayback({ ...basics, board, tasks });
  const sizing = createSizing({ ...basics, board, viewport });
  const visits = createVisits({ ...basics, board });
  const changes = createChanges({ ...basics, board, viewport, sizing, visits, playback, random });
  const open = createOpener({ ...basics, board, viewport, sizing, playback });

  const brush = createBrush({ ...basics, board, viewport, frames });
  const selection = createSelection({ ...basics, board, playback, random });
  const stamping = createStamping({ ...basics, board, viewport, focus, sizing, changes });
  const beginGesture = createGestures({ ...basics, viewport, focus, brush, selection, stamping });
  const pointers = createPointers({ ...basics, viewport, focus, beginGesture });
  const cursor = createCursor({ ...basics, board, viewport, frames, focus, brush, selection, stamping });
  const identify = createIdentify({ ...basics, board, viewport, playback, tasks });
  const ownStamps = partOnDemand(async () =>
    (await import('./library/own-stamps.ts')).ownStampsOf({ services, board, messages }),
  );

  const warnings = createWarnings(ui, messages);
  const journal = new Journal(services.session, opening.board ?? '');
  const autosave = new Autosave({ board, viewport, journal, shelf, date, warn: warnings.aboutSaving });
  const stored = shelf && createStoredBoards(shelf, { ...basics, board, open, playback, autosave, date });
  const restorer = createRestorer({ ...basics, board, open, viewport, journal, autosave, stored, shelf });
  const ruleFiles = partOnDemand(async () =>
    (await import('./persistence/rule-files.ts')).createRuleFiles({ ...basics, ruleShelf, tasks }),
  );
  const backups = partOnDemand(async () =>
    (await import('./persistence/backup.ts')).createBackups({
      ...basics,
      shelf,
      download,
      date,
      autosave,
      ownStamps,
      ruleFiles,
    }),
  );
  // A rule that came inside a link or a board is kept like any other.
  board.on('opened', () => {
    const { rule, ruleFile } = sourceOf(board.info.rule);
    if (ruleFile) messages.attempt(ruleFiles.keep([{ rule, ruleFile }]));
  });

  const files = partOnDemand(async () =>
    (await import('./exchange/files.ts')).createFiles({
      ...basics,
      board,
      open,
      tasks,
      changes,
      stamping,
      backups,
      ruleFiles,
    }),
  );
  const exports = createExports({ ...basics, board, tasks, download });
  const clipboard = createClipboard({ ...basics, board, playback, selection, exports, files, copyText, readClipboard });
  const startFresh = () => startWith(opening, { ...basics, board, open, viewport, sizing, files, ruleFiles });
  const links =
    address && createLinks(address, { ...basics, board, open, viewport, journal, autosave, stored, startFresh });

  const wheel = createWheel(viewport);
  const fitting = createFitting({ ...basics, board, viewport, tasks });
  const running = { board, tasks, playback, sizing, visits, changes, open, startFresh };
  const view = { viewport, frames, focus, wheel, fitting };
  const tools = { selection, stamping, pointers, cursor, identify };
  const keeping = { warnings, autosave, stored, restorer, ruleFiles, backups, files, exports, clipboard, links };
  return { ...basics, ...running, ...view, ...tools, ...keeping };
}
