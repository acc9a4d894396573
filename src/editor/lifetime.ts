import type { Size } from '../life/geometry/geometry.ts';
import type { CoreParts } from './core-parts.ts';
import { loadSettings, saveSettings, validSettings } from './state/settings.ts';

export interface LifetimeDependencies extends CoreParts {
  pointers: { cancel(): void; release(): void };
  cursor: { endStroke(): void };
  links?: { follow(): Promise<unknown> };
}

/** Starts and stops an instance. Making one does nothing; `start` and `stop` may alternate. */
export function createLifetime(parts: LifetimeDependencies) {
  const { services, initialOptions, board, settings, ui, messages, screenHooks } = parts;
  const { tasks, viewport, frames, sizing, restorer, autosave } = parts;
  /** From `start` to `stop`. `opened` resolves once the first board is in place. */
  let session: { lifetime: AbortController; opened: Promise<void> } | null = null;
  let isOpen = false;
  let stopLoadingFeatures = () => {};

  settings.subscribe((now, before) => session && saveSettings(services.local, now, before));
  settings.subscribe(() => screenHooks.wake());
  ui.subscribe(() => screenHooks.wake());
  parts.features.started.subscribe(() => screenHooks.wake());
  // A notice stays until the person moves on. Neither starting up nor laying out the welcome is their doing.
  board.on('changed', () => isOpen && !board.untouched && messages.dropNotice());

  async function recover(): Promise<void> {
    if (!isOpen) return beginSession();
    ui.patch({ playing: false });
    parts.pointers.cancel();
    sizing.cancelResize();
    const news = 'The simulation stopped unexpectedly. It has been restarted from the last state known.';
    if (!(await restorer.resume(news))) await parts.startFresh().then(() => messages.notify(news));
  }

  async function openFirstBoard(lifetime: AbortSignal): Promise<void> {
    const { stageSize } = viewport;
    // An address that names a board asks for that one, while a prop only says how to begin.
    await restorer.restore(!(services.address && initialOptions.board), parts.startFresh, lifetime);
    tasks.closeIdleWorkers();
    await parts.links?.follow();
    if (lifetime.aborted) return;
    isOpen = true;
    if (stageSize !== viewport.stageSize) await sizing.settle();
    frames.redraw();
    if (board.info.name && autosave.record) messages.attempt(parts.stored?.offerLastDrawing());
    if (initialOptions.autoplay && !services.wantsLessMotion()) parts.playback.start();
  }

  function beginSession(): void {
    const lifetime = new AbortController();
    session?.lifetime.abort();
    session = { lifetime, opened: openFirstBoard(lifetime.signal) };
    messages.attempt(session.opened);
  }

  /** Runs work once the first board is in place, and at once if it is. StrictMode's restart is waited out. */
  async function whenOpen<T>(work: () => T | Promise<T>): Promise<T> {
    for (let awaited = null; !isOpen && awaited !== session;) await (awaited = session)?.opened.catch(() => {});
    return work();
  }

  /** The page or the component is going away. A stroke that is still being made is kept as far as it has come. */
  function leave(): void {
    parts.pointers.release();
    parts.cursor.endStroke();
    autosave.noteLeaving();
  }

  return {
    leave,
    whenOpen,
    isOpen: () => isOpen,
    /** For what a person asks for: it waits for the first board, and if it fails they are told why. */
    perform: (work: () => unknown) => messages.attempt(whenOpen(work)),
    setStageSize: (stageSize: Size, by: 'window' | 'display') => sizing.setStageSize(stageSize, by, isOpen),
    /** Called on each animation frame. Returns whether another is needed. */
    tick: (now: number, resting = false) => isOpen && frames.tick(now, resting),

    /** Does nothing if it has started already. After a `stop`, it carries on from the last state known. */
    start(): void {
      if (session) return;
      const stored = loadSettings(services.local);
      settings.setState(
        initialOptions.speed === undefined ? stored : validSettings({ ...stored, speed: initialOptions.speed }),
      );
      stopLoadingFeatures = parts.features.watch();
      board.start(recover);
      messages.attempt(board.ask('kernel').then((kernel) => ui.patch({ kernel })));
      beginSession();
    },

    stop(): void {
      leave();
      stopLoadingFeatures();
      session?.lifetime.abort();
      session = null;
      isOpen = false;
      autosave.stop();
      sizing.cancelResize();
      tasks.cancelAll();
      tasks.closeIdleWorkers();
      board.close();
      services.boardStore?.disconnect();
    },
  };
}
