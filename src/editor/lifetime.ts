import type { Size } from '../life/geometry/geometry.ts';
import type { CoreParts } from './core-parts.ts';
import { loadSettings, saveSettings, validSettings } from './state/settings.ts';

const LEAST_MS_BETWEEN_DEATHS = 10_000;

export interface LifetimeDependencies extends CoreParts {
  pointers: { cancel(): void; release(): void };
  cursor: { endStroke(): void };
  links?: { follow(): Promise<unknown> };
}

/** Starts and stops an instance. An instance does nothing until `start`, and may be started again after `stop`. */
export function createLifetime(parts: LifetimeDependencies) {
  const { services, initialOptions, board, settings, ui, messages, screenHooks } = parts;
  const { tasks, viewport, frames, sizing, restorer, autosave } = parts;
  /** The session lasts from `start` to `stop`. `opened` resolves once the first board is in place. */
  let session: { lifetime: AbortController; opened: Promise<void> } | null = null;
  let isOpen = false;
  let recoveredAt = -Infinity;
  let stopLoadingFeatures = () => {};

  settings.subscribe((now, before) => {
    if (session) saveSettings(services.local, now, before);
  });
  settings.subscribe(() => screenHooks.wake());
  ui.subscribe(() => screenHooks.wake());
  parts.features.started.subscribe(() => screenHooks.wake());
  // A notice stays until the person changes the board. Starting up and laying out the welcome pattern do not count.
  board.on('changed', () => {
    if (isOpen && !board.untouched) messages.dropNotice();
  });

  /** Puts the board back after the simulation's worker has died and been replaced. */
  async function recover(): Promise<void> {
    if (!isOpen) {
      beginSession();
      return;
    }
    // A run that kills its worker must not be started again for ever.
    const isRepeated = services.date() < recoveredAt + LEAST_MS_BETWEEN_DEATHS;
    const playsOn = ui.getState().playing && !isRepeated;
    recoveredAt = services.date();
    ui.patch({ playing: false });
    parts.pointers.cancel();
    sizing.cancelResize();
    const news = 'The simulation stopped unexpectedly. It has been restarted from the last state known.';
    // A reader who can only look has lost nothing, and need not be told.
    const isUnnoticed = !isRepeated && ui.getState().hostOverrides.restriction !== undefined;
    if (!(await restorer.resume(isUnnoticed ? '' : news))) await parts.startFresh().then(() => messages.notify(news));
    else if (playsOn) parts.playback.start();
  }

  async function openFirstBoard(lifetime: AbortSignal): Promise<void> {
    const { stageSize } = viewport;
    // The newest stored board must not replace the kind of board that the address asks for. The prop is only a default.
    await restorer.restore(!services.address?.board, parts.startFresh, lifetime);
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

  /**
   * Runs work once the first board is in place, or at once if it is. If StrictMode restarts the instance meanwhile, the
   * work waits for the new session.
   */
  async function whenOpen<T>(work: () => T | Promise<T>): Promise<T> {
    let awaited: typeof session = null;
    while (!isOpen && awaited !== session) {
      awaited = session;
      await awaited?.opened.catch(() => {});
    }
    return work();
  }

  /** Called when the page or the component is going away. An unfinished stroke is kept as far as it has come. */
  function leave(): void {
    parts.pointers.release();
    parts.cursor.endStroke();
    autosave.noteLeaving();
  }

  return {
    leave,
    whenOpen,
    isOpen: () => isOpen,
    /** Runs a person's action once the first board is in place, and tells them if it fails. */
    perform: (work: () => unknown) => messages.attempt(whenOpen(work)),
    setStageSize: (stageSize: Size, resizedBy: 'window' | 'display') =>
      sizing.setStageSize(stageSize, resizedBy, isOpen),
    /** Called on each animation frame. Returns whether another is needed. */
    tick: (now: number, isOffScreen = false) => isOpen && frames.tick(now, isOffScreen),

    /** Starts the instance, unless it is running. After a `stop`, it carries on from the last state known. */
    start(): void {
      if (session) return;
      const stored = loadSettings(services.local);
      const { speed = stored.speed, accent = stored.accent } = initialOptions;
      settings.setState(validSettings({ ...stored, speed, accent }));
      stopLoadingFeatures = parts.features.watch();
      services.address?.onChange(() => messages.attempt(whenOpen(() => parts.links?.follow())));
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
