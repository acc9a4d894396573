import type { TimelineMove } from '../../simulation/protocol.ts';
import type { OpenBoard } from '../board/open-board.ts';
import type { FeatureHost } from '../host/feature-host.ts';
import type { SharedState } from '../state/shared-state.ts';
import type { Tasks } from '../state/tasks.ts';
import type { Message } from '../state/ui-state.ts';
import { formatCount } from '../text/numbers.ts';
import { parseGeneration } from '../text/parse-generation.ts';

interface PlaybackDependencies extends SharedState {
  board: Pick<OpenBoard, 'on' | 'seek' | 'arrive' | 'stop' | 'beginGesture' | 'epoch'>;
  features: Pick<FeatureHost, 'isProvided' | 'loadProvided'>;
  tasks: Pick<Tasks, 'watch'>;
}

/** Play, Pause and every move through time. The ticks themselves come from `Frames`. */
export function createPlayback({ board, features, tasks, ui, live, messages, screenHooks }: PlaybackDependencies) {
  /**
   * Plays without telling screen readers. It is for autoplay and props, so that a page of figures does not announce
   * each one.
   */
  const start = () => ui.patch({ playing: true, canUndo: true, canRedo: false, hasTimeline: true });

  let haltNotice: Message | undefined;

  function play(): void {
    if (!ui.getState().playing) messages.announce('Simulation playing');
    // A notice that says the run is paused would be false from here on.
    if (ui.getState().notice === haltNotice) messages.dropNotice();
    start();
  }

  /** Pauses, and also ends a jump at the generation that it has reached. */
  function pause(): void {
    if (ui.getState().playing) messages.announce('Simulation paused');
    ui.patch({ playing: false });
    live.setState({ rate: 0 });
    board.stop();
  }

  function pauseIfPlaying(): void {
    if (ui.getState().playing) pause();
  }

  /**
   * Makes a move through time, with a progress bar if it takes a while. Resolves with false if the board was there
   * already.
   */
  async function moveWithProgress(label: string, move: TimelineMove): Promise<boolean> {
    pauseIfPlaying();
    // Cancel resolves at once, since the simulation may be busy copying a huge pattern. The simulation stops when it is
    // free.
    let cancel = () => {};
    const cancelled = new Promise<boolean>((resolve) => {
      cancel = () => {
        pause();
        resolve(true);
      };
    });
    const arrived = Promise.all([board.seek(move), board.arrive()]).then(([moved]) => moved);
    return tasks.watch({ label, cancel }, Promise.race([arrived, cancelled]));
  }

  const canRewind = () => features.isProvided('rewindEdit') && !ui.getState().hostOverrides.restriction;
  /** The latest rewind, until it has ended. */
  let rewinding: Promise<unknown> | null = null;

  /** Goes back where the timeline does not, by running the cells backwards. Resolves with false if it stopped short. */
  async function rewindEdit(generations: bigint): Promise<boolean> {
    const work = features.loadProvided('rewindEdit').then((rewind) => rewind?.(generations) ?? false);
    const ended = work.catch(() => {});
    rewinding = ended;
    return work.finally(() => {
      if (rewinding === ended) rewinding = null;
    });
  }

  board.on('news', (news) => {
    if (news.type === 'gap-skipped')
      messages.toast(`Skipped: generations ${formatCount(news.from)} to ${formatCount(news.to)} were not stored`);
    if (news.type !== 'halted') return;
    pause();
    haltNotice = { text: `Paused, with the pattern intact. ${news.reason}` };
    ui.patch({ notice: haltNotice });
  });

  return {
    start,
    play,
    pause,
    pauseIfPlaying,

    async stepBy(generations: bigint, queued = false): Promise<void> {
      // A step waits for a rewind, which would otherwise find that the board has moved on, and be dropped.
      if (rewinding) await rewinding;
      await moveWithProgress(generations < 0n ? 'Going back' : 'Running', { kind: 'by', generations, queued });
    },

    /** Goes back one generation: along the timeline, or at an edit by rewinding the cells. */
    async stepBack(): Promise<void> {
      const staysAtRewindPoint = canRewind();
      const { epoch } = board;
      const hasMoved = await moveWithProgress('Going back', { kind: 'by', generations: -1n, staysAtRewindPoint });
      // A new epoch means that the step has taken back a resize, which is all that it should do.
      if (!hasMoved && staysAtRewindPoint && board.epoch === epoch) await rewindEdit(1n);
    },

    /** Goes to a generation for a host or a script. Any number of such moves in a row are one undo step. */
    async driveTo(generation: bigint): Promise<void> {
      await moveWithProgress(`Going to generation ${formatCount(generation)}`, {
        kind: 'to',
        generation,
        driven: true,
      });
    },

    async rewind(): Promise<void> {
      if (await moveWithProgress('Going back', { kind: 'start-of-run' }))
        messages.announce('Back at the start of the run');
      else messages.toast('Already at the start');
    },

    /** Goes to a generation that a person has typed. Resolves with false if a message says that it stopped short. */
    async goTo(text: string): Promise<boolean> {
      const { relative, value } = parseGeneration(text);
      // The canvas takes the focus, so that shortcuts, and Escape to cancel, work straight away.
      screenHooks.focusCanvas();
      const { generation, first } = live.getState();
      const hasMoved = relative
        ? await moveWithProgress(`Moving ${formatCount(value)} generations`, { kind: 'by', generations: value })
        : await moveWithProgress(`Going to generation ${formatCount(value)}`, { kind: 'to', generation: value });
      if (relative && generation + value < first) {
        if (canRewind()) return rewindEdit(first - generation - value);
        const outcome = hasMoved ? 'so the jump stopped there' : 'so there is nothing further back';
        messages.toast(`This run starts at generation ${formatCount(first)}, ${outcome}`);
        return false;
      }
      if (!hasMoved) messages.toast('Already at that generation');
      return true;
    },

    /** Begins a drag along the timeline, which is one undo step. */
    beginScrub() {
      pauseIfPlaying();
      const gesture = board.beginGesture();
      return {
        to: (generation: bigint) =>
          messages.attempt(
            moveWithProgress('Replaying', { kind: 'scrub', generation, gesture: gesture.id, end: live.getState().end }),
          ),
        end: () => gesture.commit(),
      };
    },
  };
}

export type Playback = ReturnType<typeof createPlayback>;
