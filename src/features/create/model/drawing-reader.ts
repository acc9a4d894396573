// Keeps the draft's drawing in step with the board, for as long as the panel shows it.
import type { OpenBoard } from '../../../editor/board/open-board.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { Tasks } from '../../../editor/state/tasks.ts';
import type { UiState } from '../../../editor/state/ui-state.ts';
import type { Selection } from '../../../editor/tools/selection.ts';
import type { Bytes } from '../../../simulation/protocol.ts';
import type { tasks as createTasks } from '../tasks.ts';
import type { DraftStore } from './draft.ts';

interface DrawingReaderDependencies extends SharedState {
  board: Pick<OpenBoard, 'on' | 'ask' | 'info'>;
  selection: Pick<Selection, 'read'>;
  tasks: Pick<Tasks, 'of'>;
}

export function startReadingDrawing(
  { board, selection, tasks, ui, messages }: DrawingReaderDependencies,
  drafts: DraftStore,
): void {
  /** The cells that were read last. They stay the drawing while a greeting has taken the board's place. */
  let saved: Bytes | null = null;
  let isReading = false;
  let isOutOfDate = false;

  const isShown = () => ui.getState().panel?.kind === 'make' && drafts.getState().source === 'drawing';

  async function read(): Promise<void> {
    if (!board.info.annotations?.greeting || ui.getState().selection) saved = await selection.read();
    const bytes = saved ?? (await board.ask('read', { atFirst: true }));
    const input = { board: bytes, scale: drafts.getState().drawingScale };
    const drawing = await tasks
      .of<typeof createTasks>('create')
      .run('Reading the drawing', (call) => call('drawingDots', input));
    if (!drawing) saved = null;
    drafts.setState({ drawing });
  }

  /** Reads one copy at a time. Changes that come meanwhile, as when a selection is dragged, lead to one more. */
  async function refresh(): Promise<void> {
    isOutOfDate = true;
    if (isReading) return;
    isReading = true;
    try {
      while (isOutOfDate && isShown()) {
        isOutOfDate = false;
        await read();
      }
    } finally {
      isReading = false;
    }
  }

  const refreshSoon = () => messages.attempt(refresh());
  const hasChanged = (now: UiState, before: UiState) =>
    now.panel !== before.panel || now.selection !== before.selection || now.playing !== before.playing;
  board.on('committed', () => {
    // The copy is of an older drawing once the person's own board has changed.
    if (!board.info.annotations?.greeting) saved = null;
    refreshSoon();
  });
  board.on('opened', refreshSoon);
  ui.subscribe((now, before) => {
    // A drawing from the last time that the panel was open must not be offered while the new one is read.
    if (now.panel?.kind !== before.panel?.kind) drafts.setState({ drawing: undefined });
    if (hasChanged(now, before)) refreshSoon();
  });
  drafts.subscribe((now, before) => {
    if (now.source !== before.source) drafts.setState({ drawing: undefined });
    if (now.source !== before.source || now.drawingScale !== before.drawingScale) refreshSoon();
  });
}
