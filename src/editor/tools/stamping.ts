import {
  centredOn,
  centreOf,
  rectAround,
  toRect,
  type Point,
  type Rect,
  type Size,
  type Turn,
} from '../../life/geometry/geometry.ts';
import { boundsOf, populationOf } from '../../life/pattern/measure.ts';
import type { PasteMode, PasteOptions } from '../../life/pattern/paste.ts';
import { translate } from '../../life/pattern/pattern.ts';
import { turnHexagons } from '../../life/pattern/turn-hexagons.ts';
import { turn, turnSize } from '../../life/pattern/turn.ts';
import { areaOf, placeOnBoard, PLANE, portionsOf } from '../../life/topology/board.ts';
import { cellPxToFit } from '../board/layout.ts';
import type { OpenBoard } from '../board/open-board.ts';
import type { Changes } from '../changes/changes.ts';
import type { Sizing } from '../changes/sizing.ts';
import type { FeatureHost } from '../host/feature-host.ts';
import { cellsUnderRule, type Stamp } from '../patterns/catalogue.ts';
import type { ArmedStamp, Ghost, StampSnapper } from '../state/armed-stamp.ts';
import type { SharedState } from '../state/shared-state.ts';
import { uncoverBoard, type Action } from '../state/ui-state.ts';
import { countOf } from '../text/numbers.ts';
import type { Focus } from '../view/focus.ts';
import type { Viewport } from '../view/viewport.ts';

export const PASTE_MODES: Readonly<Record<PasteMode, string>> = { or: 'Or', xor: 'Xor', copy: 'Copy', and: 'And' };

const ZOOM_OUT = { label: 'Zoom out', advice: 'Zoom out to make room.' };
const USE_INFINITE = { label: 'Use Infinite', advice: 'The Infinite board has room for it.' };

function turned({ cells, size }: Stamp, how: Turn, hexagonal: boolean): Pick<Stamp, 'cells' | 'size'> {
  if (!hexagonal) return { cells: turn(cells, size, how), size: turnSize(size, how) };
  // The frame is fitted to the cells each time, or it would grow with every turn.
  const loose = turnHexagons(cells, how);
  const box = boundsOf(loose);
  if (!box) return { cells, size };
  const { width, height } = toRect(box);
  return { cells: translate(loose, -box.x, -box.y), size: { width, height } };
}

interface StampingDependencies extends SharedState {
  board: Pick<OpenBoard, 'info' | 'edit'>;
  viewport: Viewport;
  focus: Pick<Focus, 'cell'>;
  sizing: Pick<Sizing, 'setCellSize'>;
  changes: Pick<Changes, 'moveTo'>;
  features: Pick<FeatureHost, 'openPanel'>;
}

/** Choosing ("arming") a stamp, moving and turning its preview, and placing it on the board. */
export function createStamping({
  board,
  viewport,
  focus,
  sizing,
  changes,
  features,
  ui,
  messages,
}: StampingDependencies) {
  let snapper: StampSnapper | undefined;

  /**
   * An action that makes the view or the board large enough for a stamp. Null if the stamp fits in the view already.
   */
  function remedyIfTooLarge(size: Size): (Action & { advice: string }) | null {
    const { visible, stageSize } = viewport;
    const { board: edges, layout } = board.info;
    if (size.width <= visible.width && size.height <= visible.height) return null;
    const area = areaOf(edges);
    const fitsBoard = !area || (size.width <= area.width && size.height <= area.height);
    if (fitsBoard) return { ...ZOOM_OUT, run: () => viewport.frame(centredOn(centreOf(visible), size)) };
    const cellPx = cellPxToFit(size, layout, stageSize);
    return cellPx
      ? { ...ZOOM_OUT, run: () => sizing.setCellSize(cellPx) }
      : { ...USE_INFINITE, run: () => messages.attempt(moveToPlane(size)) };
  }

  async function moveToPlane(size: Size): Promise<void> {
    await changes.moveTo('infinite', PLANE);
    viewport.frame(centredOn(centreOf(viewport.visible), size), viewport.camera.scale);
  }

  /**
   * Where keys or buttons have put the stamp. Null if they have not, or if the pointer has since moved to another cell.
   */
  function parkedCentre({ parked, aiming, lifted }: ArmedStamp, cell: Point | null): Point | null {
    const ignoresPointer = aiming || lifted || !cell || features.openPanel()?.holdsStamp;
    return parked && (ignoresPointer || (cell.x === parked.from?.x && cell.y === parked.from.y)) ? parked.centre : null;
  }

  /** Where the person holds the stamp's middle, before any snap. With no pointer, that is the middle of the view. */
  const heldAt = (stamp: ArmedStamp, cell = focus.cell): Point => parkedCentre(stamp, cell) ?? cell ?? viewport.centre;

  /** The stamp's preview while the person points at a cell. */
  function ghostOf(stamp: ArmedStamp, cell = focus.cell): Ghost {
    const centre = heldAt(stamp, cell);
    return snapper?.ghostNear(stamp, centre) ?? { ...stamp, centre };
  }

  /** The edit that would place a stamp where its preview is, and how many of its cells would fall off the board. */
  function placementOf(stamp: ArmedStamp, { centre, size, cells: upright, shipsInTheWay = [] }: Ghost) {
    const frame = centredOn(centre, size);
    const mode = stamp.lifted ? 'or' : ui.getState().pasteMode;
    const whole = cellsUnderRule({ ...stamp, cells: upright }, board.info.rule);
    const cells = placeOnBoard(translate(whole, frame.x, frame.y), frame, board.info.board);
    const onBoard = (area: Rect) => portionsOf(area, board.info.board).map(({ rect }) => rect);
    let pasting: PasteOptions | undefined;
    if (shipsInTheWay.length > 0) pasting = { mode: 'copy', frame: shipsInTheWay.map(rectAround).flatMap(onBoard) };
    else if (mode !== 'or') pasting = { mode, frame: onBoard(frame) };
    return { edit: { kind: 'stamp', cells, pasting } as const, clipped: populationOf(whole) - populationOf(cells) };
  }

  function placeGhost(stamp: ArmedStamp, ghost: Ghost, keepArmed: boolean): void {
    if (stamp.lifted) return stamp.lifted.putDown(ghost);
    const { edit, clipped } = placementOf(stamp, ghost);
    const removed = ghost.shipsInTheWay?.length;
    const clipping = clipped ? ` (clipped: ${countOf(clipped, 'cell')} did not fit)` : '';
    messages.toast(`Stamped: ${stamp.name}${clipping}${removed ? ` (removed ${countOf(removed, 'ship')})` : ''}`);
    messages.attempt(board.edit(edit));
    // Another stamp may have been chosen while this one was being fitted.
    if (!keepArmed && ui.getState().stamp?.cells === stamp.cells) ui.patch({ stamp: null });
  }

  function place(cell: Point | null, keepArmed: boolean): void {
    const { stamp } = ui.getState();
    if (!stamp) return;
    const ghost = ghostOf(stamp, cell);
    const placeNow = (fitted: Ghost) => placeGhost(stamp, fitted, keepArmed);
    if (!snapper?.placeLater(ghost, placeNow)) placeNow(ghost);
  }

  return {
    heldAt,
    ghostOf,
    placementOf,
    place,

    snapWith(given: StampSnapper): void {
      snapper = given;
    },

    /** Places the stamp where it is parked or has snapped to, and otherwise in the middle of the view. */
    placeAtCentre(keepArmed: boolean): void {
      const { stamp } = ui.getState();
      if (!stamp) return;
      const isAimed = parkedCentre(stamp, focus.cell) || snapper?.ghostNear(stamp, heldAt(stamp));
      if (isAimed) place(focus.cell, keepArmed);
      else placeGhost(stamp, { ...stamp, centre: viewport.centre }, keepArmed);
    },

    /** Puts the stamp's preview on a cell without placing it, and applies any `change` to the stamp. */
    park(centre: Point, change?: Partial<ArmedStamp>): void {
      const { stamp } = ui.getState();
      if (stamp) ui.patch({ stamp: { ...stamp, ...change, parked: { centre, from: focus.cell } } });
    },

    arm(stamp: Stamp): void {
      const { selection, stamp: before } = ui.getState();
      ui.patch({ stamp: { ...stamp, target: selection ?? before?.target }, selection: null, dialog: null });
      uncoverBoard(ui);
      const remedy = remedyIfTooLarge(stamp.reach ?? stamp.size);
      const edges = board.info.board;
      if (!remedy) {
        messages.announce(`${stamp.name} ready to stamp. Choose a place on the board, or press Enter.`);
        return;
      }
      messages.toast(
        `${stamp.name} ${remedyIfTooLarge(stamp.size) ? 'will not fit' : 'will outgrow the view'}. ${remedy.advice}`,
        {
          ...remedy,
          isStillValid: (state) => state.stamp !== null && state.info.board === edges,
        },
      );
    },

    turn(how: Turn): void {
      const { stamp } = ui.getState();
      if (!stamp || snapper?.chooseNext()) return;
      ui.patch({ stamp: { ...stamp, earlier: [], ...turned(stamp, how, board.info.rule.hexagonal) } });
    },
  };
}

export type Stamping = ReturnType<typeof createStamping>;
