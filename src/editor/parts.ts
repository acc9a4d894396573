import { createStore } from 'zustand/vanilla';
import { LIFE } from '../life/rules/rule.ts';
import { createChanges } from './board/changes.ts';
import { CLASSIC_BOARD } from './board/layout.ts';
import { OpenBoard } from './board/open-board.ts';
import { createOpener } from './board/opener.ts';
import { createSizing } from './board/sizing.ts';
import { createClipboard } from './exchange/clipboard.ts';
import { createExports } from './exchange/exports.ts';
import { createFiles } from './exchange/files.ts';
import { createLinks } from './exchange/links.ts';
import { createOwnStamps } from './library/own-stamps.ts';
import { createMessages } from './messages.ts';
import { Autosave } from './persistence/autosave.ts';
import { createBackups } from './persistence/backup.ts';
import { Journal } from './persistence/journal.ts';
import { startFresh as startWith, type Opening } from './persistence/opening.ts';
import { createRestorer } from './persistence/restore.ts';
import { createStoredBoards } from './persistence/stored-boards.ts';
import { createWarnings } from './persistence/warnings.ts';
import { createPlayback } from './playback/playback.ts';
import { blankSurface, type Services } from './services.ts';
import { validSettings } from './settings.ts';
import { createLiveStore, createUiStore } from './state.ts';
import { createTasks } from './tasks.ts';
import { createBrush } from './tools/brush.ts';
import { createCursor } from './tools/cursor.ts';
import { createGestures } from './tools/gestures.ts';
import { createIdentify } from './tools/identify.ts';
import { createPointers } from './tools/pointers.ts';
import { createSelection } from './tools/selection.ts';
import { createStamping } from './tools/stamping.ts';
import { Focus } from './view/focus.ts';
import { Frames } from './view/frames.ts';
import { Viewport } from './view/viewport.ts';
import { createWheel } from './view/wheel.ts';

/** Makes the editor's parts. Each is given only parts that were made before it, so none can form a circle. */
export function createParts(services: Services, opening: Opening) {
  const { shelf, address, random, date, download, copyText, readClipboard } = services;
  const board = new OpenBoard(services.connect.simulation, {
    rule: LIFE,
    board: { ...CLASSIC_BOARD, wrap: true },
    layout: { kind: opening.board ?? 'fit', cellPx: 12 },
    name: '',
    comments: [],
    ownSize: false,
  });
  const [settings, ui, live] = [createStore(() => validSettings({})), createUiStore(board.info), createLiveStore()];
  const [messages, surface] = [createMessages(ui, live), blankSurface()];
  board.on('described', (info) => ui.patch({ info }));
  board.on('failed', messages.report);

  const tasks = createTasks(services.connect.tasks, ui, live);
  const viewport = new Viewport(board, settings, ui, live);
  const frames = new Frames({ board, viewport, settings, ui, live, messages, surface });
  const focus = new Focus(viewport, frames, ui, live);
  const playback = createPlayback({ board, tasks, ui, live, messages, surface });
  const sizing = createSizing({ board, viewport, settings, ui, messages });
  const changes = createChanges({ board, viewport, sizing, playback, settings, ui, messages, random });
  const open = createOpener({ board, viewport, sizing, playback, settings, ui, surface });

  const brush = createBrush({ board, viewport, frames, ui, messages });
  const selection = createSelection({ board, playback, ui, messages, random });
  const stamping = createStamping({ board, viewport, sizing, changes, ui, messages, surface });
  const beginGesture = createGestures({ viewport, focus, brush, selection, stamping, ui, messages });
  const pointers = createPointers({ viewport, focus, beginGesture, ui });
  const cursor = createCursor({ board, viewport, frames, focus, brush, selection, stamping, ui, messages });
  const identify = createIdentify({ board, viewport, playback, tasks, settings, ui, messages, surface });
  const ownStamps = createOwnStamps(services.local, board, messages);

  const warnings = createWarnings(ui, messages);
  const journal = new Journal(services.session, opening.board ?? '');
  const autosave = new Autosave({ board, viewport, journal, shelf, date, warn: warnings.aboutSaving });
  const stored = shelf && createStoredBoards(shelf, { board, open, playback, autosave, messages, date });
  const restorer = createRestorer({ board, open, viewport, journal, autosave, stored, shelf, messages });
  const backups = createBackups({ shelf, download, date, autosave, ownStamps, ui, messages });

  const files = createFiles({ open, tasks, stamping, backups, settings, ui, messages, surface });
  const exports = createExports({ board, viewport, tasks, settings, ui, messages, surface, download });
  const clipboard = createClipboard({
    board,
    playback,
    selection,
    exports,
    files,
    ui,
    messages,
    copyText,
    readClipboard,
  });
  const startFresh = () => startWith(opening, { board, open, viewport, sizing, files, messages });
  const links =
    address && createLinks(address, { board, open, viewport, journal, autosave, stored, startFresh, ui, messages });

  const wheel = createWheel(viewport);
  const basics = { board, settings, ui, live, messages, surface, tasks, playback, sizing, changes, startFresh };
  const view = { viewport, frames, focus, wheel };
  const tools = { selection, stamping, pointers, cursor, identify, ownStamps };
  const keeping = { warnings, autosave, stored, restorer, backups, files, exports, clipboard, links };
  return { ...basics, ...view, ...tools, ...keeping };
}
