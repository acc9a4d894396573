import { clamp } from '../../life/bits.ts';
import { intersect, sameRect, type Rect, type Turn } from '../../life/geometry/geometry.ts';
import { turnSize } from '../../life/pattern/turn.ts';
import { boardRect } from '../../life/topology/board.ts';
import type { SelectionAction } from '../../simulation/protocol.ts';
import type { Basics } from '../basics.ts';
import type { BoardGesture, OpenBoard } from '../board/open-board.ts';
import { formatCount, newSeed } from '../numbers.ts';
import type { Playback } from '../playback/playback.ts';

/** Selections are rectangles of doubles, which are exact only this far out. */
const REACH: Rect = { x: -(2 ** 52), y: -(2 ** 52), width: 2 ** 53, height: 2 ** 53 };

interface Needs extends Basics {
  board: Pick<OpenBoard, 'info' | 'on' | 'ask' | 'edit' | 'beginGesture'>;
  playback: Pick<Playback, 'pauseIfPlaying'>;
  random: () => number;
}

export function createSelection({ board, playback, ui, messages, random }: Needs) {
  const rect = () => ui.getState().selection;

  function set(wanted: Rect | null): void {
    const edges = board.info.board;
    const before = rect();
    const selection = wanted && intersect(wanted, edges.kind === 'plane' ? REACH : boardRect(edges));
    if (before && selection && sameRect(before, selection)) return;
    ui.patch({ selection: selection?.width && selection.height ? selection : null, stamp: null });
  }

  function announce(): void {
    const selection = rect();
    if (selection) messages.say(`Selected ${formatCount(selection.width)} by ${formatCount(selection.height)} cells`);
  }

  function act(action: SelectionAction, on: Pick<BoardGesture, 'edit'> = board): void {
    const selection = rect();
    if (selection) messages.attempt(on.edit({ kind: 'selection', rect: selection, action }, { selection }));
  }

  /** Carries the cells to a rectangle, stopping at the board's edges so that none falls off. */
  function carry(wanted: Rect, turn?: Turn, gesture?: BoardGesture): void {
    const [edges, selection] = [board.info.board, rect()];
    const within = (start: number, length: number, side: number) =>
      clamp(start, Math.min(0, side - length), Math.max(0, side - length));
    const to = { ...wanted };
    if (edges.kind === 'bounded')
      [to.x, to.y] = [within(to.x, to.width, edges.width), within(to.y, to.height, edges.height)];
    if (!selection || (!turn && sameRect(selection, to))) return;
    playback.pauseIfPlaying();
    act({ kind: 'move', to, turn }, gesture);
    ui.patch({ selection: to });
  }

  const shift = (from: Rect | null, dx: number, dy: number, gesture?: BoardGesture) =>
    from ? carry({ ...from, x: from.x + dx, y: from.y + dy }, undefined, gesture) : undefined;

  board.on('described', () => rect() && set(rect()));

  return {
    rect,
    set,
    announce,
    nudge: (dx: number, dy: number) => shift(rect(), dx, dy),
    erase: () => (act({ kind: 'delete' }), messages.say('Deleted')),
    crop: () => (messages.toast('Cropped to the selection'), act({ kind: 'crop' })),
    fill: (density: number) => (
      act({ kind: 'fill', density, seed: newSeed(random) }),
      messages.say('Filled at random')
    ),

    /** The pattern, or `whenEmpty` if there is none. */
    async selectAll(whenEmpty: Rect): Promise<void> {
      playback.pauseIfPlaying();
      set((await board.ask('bounds')) ?? whenEmpty);
      ui.patch({ tool: 'select' });
      announce();
    },

    turn(how: Turn): void {
      const selection = rect();
      if (!selection) return;
      const size = turnSize(selection, how);
      // Rounding towards zero brings four quarter turns back to the same place.
      const x = selection.x + Math.trunc((selection.width - size.width) / 2);
      const y = selection.y + Math.trunc((selection.height - size.height) / 2);
      carry({ x, y, ...size }, how);
    },

    beginDrag() {
      const [start, gesture] = [rect(), board.beginGesture()];
      return {
        to: (dx: number, dy: number) => shift(start, dx, dy, gesture),
        commit: () => gesture.commit(),
        cancel: () => (gesture.cancel(), set(start)),
      };
    },
  };
}

export type Selection = ReturnType<typeof createSelection>;
