import { centredOn, centreOf, toRect, type Point, type Size, type Turn } from '../../life/geometry/geometry.ts';
import { boundsOf, populationOf } from '../../life/pattern/measure.ts';
import { translate } from '../../life/pattern/pattern.ts';
import { turnHexagons } from '../../life/pattern/turn-hexagons.ts';
import { turn, turnSize } from '../../life/pattern/turn.ts';
import { areaOf, landOn, PLANE } from '../../life/topology/board.ts';
import type { Basics } from '../basics.ts';
import type { Changes } from '../board/changes.ts';
import { cellPxHolding } from '../board/layout.ts';
import type { OpenBoard } from '../board/open-board.ts';
import type { Sizing } from '../board/sizing.ts';
import { landedUnder, type Stamp } from '../library/catalogue.ts';
import { countOf } from '../numbers.ts';
import { uncoverBoard, type Action } from '../state.ts';
import type { Viewport } from '../view/viewport.ts';

const ZOOM_OUT = { label: 'Zoom out', advice: 'Zoom out to make room.' };
const USE_INFINITE = { label: 'Use Infinite', advice: 'The Infinite board has room for it.' };

function turned({ cells, size }: Stamp, how: Turn, hexagonal: boolean): Pick<Stamp, 'cells' | 'size'> {
  if (!hexagonal) return { cells: turn(cells, size, how), size: turnSize(size, how) };
  // The frame is drawn tight each time, or it would grow with every turn.
  const loose = turnHexagons(cells, how);
  const box = boundsOf(loose);
  if (!box) return { cells, size };
  const { width, height } = toRect(box);
  return { cells: translate(loose, -box.x, -box.y), size: { width, height } };
}

interface Needs extends Basics {
  board: Pick<OpenBoard, 'info' | 'edit'>;
  viewport: Viewport;
  sizing: Pick<Sizing, 'setCellSize'>;
  changes: Pick<Changes, 'moveTo'>;
}

export function createStamping({ board, viewport, sizing, changes, ui, messages }: Needs) {
  /** A way to make room for a stamp that is larger than the view, if it is. */
  function roomFor(size: Size): (Action & { advice: string }) | null {
    const { visible, room } = viewport;
    const { board: edges, layout } = board.info;
    if (size.width <= visible.width && size.height <= visible.height) return null;
    const area = areaOf(edges);
    const fitsBoard = !area || (size.width <= area.width && size.height <= area.height);
    if (fitsBoard) return { ...ZOOM_OUT, run: () => viewport.frame(centredOn(centreOf(visible), size)) };
    const cellPx = cellPxHolding(size, layout, room);
    return cellPx
      ? { ...ZOOM_OUT, run: () => sizing.setCellSize(cellPx) }
      : { ...USE_INFINITE, run: () => messages.attempt(moveToPlane(size)) };
  }

  async function moveToPlane(size: Size): Promise<void> {
    await changes.moveTo('infinite', PLANE);
    viewport.frame(centredOn(centreOf(viewport.visible), size), viewport.camera.scale);
  }

  function place(centre: Point, keepArmed: boolean): void {
    const { stamp } = ui.getState();
    if (!stamp) return;
    const frame = centredOn(centre, stamp.size);
    const whole = landedUnder(stamp, board.info.rule);
    const cells = landOn(translate(whole, frame.x, frame.y), frame, board.info.board);
    const clipped = populationOf(whole) - populationOf(cells);
    messages.toast(`Stamped: ${stamp.name}${clipped ? ` (clipped: ${countOf(clipped, 'cell')} did not fit)` : ''}`);
    messages.attempt(board.edit({ kind: 'stamp', cells }));
    if (!keepArmed) ui.patch({ stamp: null });
  }

  return {
    place,
    /** The middle of the whole cells in view. */
    placeAtCentre: (keepArmed: boolean) => place(viewport.centre, keepArmed),

    arm(stamp: Stamp): void {
      ui.patch({ stamp, selection: null, dialog: null });
      uncoverBoard(ui);
      const [remedy, edges] = [roomFor(stamp.reach ?? stamp.size), board.info.board];
      if (!remedy) return messages.say(`${stamp.name} ready to stamp. Choose a place on the board, or press Enter.`);
      messages.toast(
        `${stamp.name} ${roomFor(stamp.size) ? 'will not fit' : 'will outgrow the view'}. ${remedy.advice}`,
        {
          ...remedy,
          stands: (state) => state.stamp !== null && state.info.board === edges,
        },
      );
    },

    turn(how: Turn): void {
      const { stamp } = ui.getState();
      if (stamp) ui.patch({ stamp: { ...stamp, ...turned(stamp, how, board.info.rule.hexagonal) } });
    },
  };
}

export type Stamping = ReturnType<typeof createStamping>;
