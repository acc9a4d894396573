// Makes the armed stamp snap: chooses the snap for where it is held, and fits it to the board again before it is placed.
import { distanceToSegment } from '../../../analysis/forecast/distances.ts';
import type { Playback } from '../../../editor/playback/playback.ts';
import { boardUnder, type ArmedStamp, type Ghost } from '../../../editor/state/armed-stamp.ts';
import { countOf, formatCount } from '../../../editor/text/numbers.ts';
import type { Stamping } from '../../../editor/tools/stamping.ts';
import type { Viewport } from '../../../editor/view/viewport.ts';
import { centreOf, type Point } from '../../../life/geometry/geometry.ts';
import type { tasks as constructionTasks } from '../tasks.ts';
import { createSnapFinder, isSameStamp, MOST_BOARD_CELLS, type SnapFinderDependencies } from './snap-finder.ts';
import { ghostOfFit, GUN_REACH } from './snap-search.ts';
import { isSnap, nearestSnap, nextWayAfter, type Snap } from './snaps.ts';
import { mismatchInWords } from './stream-descriptions.ts';

/** A part snaps to a place that is within the greater of these two distances. */
const SNAP_CELLS = 3;
const SNAP_PX = 48;

interface SnappingDependencies extends SnapFinderDependencies {
  viewport: Pick<Viewport, 'visible' | 'on' | 'camera'>;
  stamping: Pick<Stamping, 'heldAt' | 'ghostOf' | 'park' | 'snapWith'>;
  playback: Pick<Playback, 'pauseIfPlaying' | 'play'>;
}

const rounded = ({ x, y }: Point): Point => ({ x: Math.round(x), y: Math.round(y) });

export function createSnapping(dependencies: SnappingDependencies) {
  const { board, viewport, stamping, tasks, playback, ui, live, messages } = dependencies;
  const { found, searchNow } = createSnapFinder(dependencies);
  let isPlacing = false;

  const partReach = () => Math.max(SNAP_CELLS, SNAP_PX / viewport.camera.scale);

  /** What has been found for a stamp. It is null for a moment after the stamp has changed. */
  function foundFor(stamp: ArmedStamp) {
    const state = found.getState();
    return !stamp.isFree && isSameStamp(stamp, state.stamp) ? state : null;
  }

  function ghostNear(stamp: ArmedStamp, held: Point): Snap | null {
    const state = foundFor(stamp);
    // Picked objects that have been pressed and not moved stay as they are.
    const home = stamp.lifted && centreOf(stamp.lifted.from);
    if (!state || (held.x === home?.x && held.y === home.y)) return null;
    return nearestSnap(state.snaps, held, state.plan?.kind === 'gun' ? GUN_REACH : partReach(), stamp.snapWay);
  }

  function chooseNext(): boolean {
    const { stamp } = ui.getState();
    const ghost = stamp && stamping.ghostOf(stamp);
    const next = ghost && isSnap(ghost) ? nextWayAfter(ghost, found.getState().snaps) : null;
    if (next) stamping.park(rounded(next.middle), { snapWay: next.way });
    return next !== null;
  }

  /** The board stands still while the snap is fitted, since its phase holds for only one generation. */
  async function refitAndPlace(stamp: ArmedStamp, { action }: Snap, place: (fitted: Ghost) => void): Promise<void> {
    const wasPlaying = ui.getState().playing;
    playback.pauseIfPlaying();
    const { changes } = board;
    isPlacing = true;
    try {
      const fit = await tasks
        .of<typeof constructionTasks>('construction')
        .run('Fitting the stamp', async (call) =>
          call('refit', { board: await board.ask('read', boardUnder(stamp)), action }),
        );
      if (board.changes !== changes) return messages.toast('The board changed, so nothing was placed');
      if (fit) place(ghostOfFit(fit));
      else messages.toast('It does not fit there just now, so nothing was placed');
      if (wasPlaying) playback.play();
    } finally {
      isPlacing = false;
    }
  }

  function placeLater(ghost: Ghost, place: (fitted: Ghost) => void): boolean {
    const { stamp, playing } = ui.getState();
    if (isPlacing) return true;
    if (!stamp || !isSnap(ghost)) return false;
    if (!playing && ghost.changes === board.changes && ghost.generation === live.getState().generation) return false;
    messages.attempt(refitAndPlace(stamp, ghost, place));
    return true;
  }

  /** Why a part cannot turn the nearest stream that is within `reach` of it. Empty if there is no such stream. */
  function mismatchNear(stamp: ArmedStamp, reach: number): string {
    const plan = foundFor(stamp)?.plan;
    const held = stamping.heldAt(stamp);
    const [nearest] = (plan?.kind === 'part' ? plan.mismatches : [])
      .map((stream) => ({ stream, distance: distanceToSegment(held, stream.from, stream.to) }))
      .sort((a, b) => a.distance - b.distance);
    return nearest && nearest.distance <= reach ? mismatchInWords(nearest.stream) : '';
  }

  function snapInWords(snap: Snap, stamp: ArmedStamp): string {
    const state = foundFor(stamp);
    if ('aim' in snap.action) return 'Timed to meet the stream. Try every way has the other results.';
    const dropped = state?.plan?.kind === 'part' ? state.plan.droppedShips : 0;
    const removed = snap.fit.shipsInTheWay.length;
    return [
      dropped > 0 ? `Snapped, without its own ${dropped === 1 ? 'ship' : 'ships'}.` : 'Snapped.',
      removed > 0 ? `Removes ${countOf(removed, 'ship')}.` : '',
      nextWayAfter(snap, state?.snaps ?? []) ? 'Rotate for another way.' : '',
    ]
      .filter(Boolean)
      .join(' ');
  }

  stamping.snapWith({ ghostNear, placeLater, chooseNext });

  return {
    found,
    searchNow,

    /** A sentence about the snap that the stamp is at, or about why it cannot turn the stream that it is near. */
    note(): string {
      const { stamp } = ui.getState();
      const state = stamp && foundFor(stamp);
      if (!stamp || !state) return '';
      if (state.isSlow) return 'Looking for places to snap to…';
      const size = Math.max(stamp.size.width, stamp.size.height);
      const ghost = stamping.ghostOf(stamp);
      const mismatch = mismatchNear(stamp, state.snaps.length > 0 ? partReach() + size / 2 : Infinity);
      const isTurning = isSnap(ghost) && 'reaction' in ghost.action && ghost.action.reaction.outputs.length > 0;
      if (mismatch && !isTurning) return mismatch;
      return isSnap(ghost) ? snapInWords(ghost, stamp) : '';
    },

    /** Moves the stamp to its nearest snap, however far that is. Returns false if it has none. */
    goToNearest(): boolean {
      const { stamp } = ui.getState();
      const snap = stamp && nearestSnap(foundFor(stamp)?.snaps ?? [], stamping.heldAt(stamp), Infinity);
      if (snap) stamping.park(snap.centre, { snapWay: snap.way });
      return snap !== null;
    },

    /** Why a part has no snap. */
    whyNone(stamp: ArmedStamp): string {
      const plan = foundFor(stamp)?.plan;
      if (live.getState().population > MOST_BOARD_CELLS)
        return `Parts snap on boards of up to ${formatCount(MOST_BOARD_CELLS)} cells`;
      if (plan?.kind === 'none' && plan.reason) return plan.reason;
      return (
        mismatchNear(stamp, Infinity) ||
        `No place was found in view where the ${stamp.name} stops or turns a ship and survives`
      );
    },

    toggle(this: void): void {
      const { stamp } = ui.getState();
      if (!stamp) return;
      ui.patch({ stamp: { ...stamp, isFree: !stamp.isFree } });
      messages.announce(stamp.isFree ? 'Snapping on' : 'Snapping off for this stamp');
    },
  };
}

export type Snapping = ReturnType<typeof createSnapping>;
