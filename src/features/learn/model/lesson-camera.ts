// The camera of a lesson. It shows either the whole board, or a close-up in which a finger can hit a single cell.
import { createStore } from 'zustand/vanilla';
import type { Viewport } from '../../../editor/view/viewport.ts';
import { cameraFraming } from '../../../life/geometry/camera.ts';
import { contains, grow, sameSize, type Point, type Rect } from '../../../life/geometry/geometry.ts';
import { projectRect } from '../../../life/geometry/hexagons.ts';

/** Cells may be larger than the studio allows, since a whole class may be looking at a few of them. */
const LARGEST_CELL_PX = 88;
/** A press on cells smaller than this zooms in, and does not draw. */
const LEAST_CELL_PX = { finger: 18, mouse: 9 };
/** A close-up is at most this many cells across, so a larger drawing area is shown only in part. */
const CLOSE_UP_CELLS = 12;

export function createLessonCamera(viewport: Viewport) {
  /** Whether the camera shows anything other than the whole board. The "Whole board" button then appears. */
  const isAway = createStore(() => false);
  let wholeBoard: Rect | null = null;
  /** The cells that are kept in view as the canvas changes size. Null once the user has moved the camera. */
  let framed: Rect | null = null;
  /** The close-up that the user last drew in. */
  let closeUp: Rect | null = null;
  let lastSize = viewport.size;
  /** The camera that `frame` last set. Any other camera is the user's doing. */
  let framingCamera = viewport.camera;
  viewport.closest = LARGEST_CELL_PX;

  function frame(rect: Rect | null): void {
    framed = rect;
    if (!rect) return;
    // A lesson's view already includes a margin, so it is shrunk by most of the margin that `cameraFraming` adds.
    const shrunk = {
      x: rect.x + rect.width * 0.05,
      y: rect.y + rect.height * 0.05,
      width: rect.width * 0.9,
      height: rect.height * 0.9,
    };
    lastSize = viewport.size;
    framingCamera = cameraFraming(projectRect(shrunk, viewport.camera.hexagonal), lastSize, LARGEST_CELL_PX);
    viewport.moveByScript(framingCamera);
    isAway.setState(rect !== wholeBoard);
  }

  /** Sets which cells count as the whole board, and shows them. */
  function setWhole(view: Rect): void {
    wholeBoard = view;
    frame(view);
  }

  viewport.on('moved', () => {
    const wasResized = !sameSize(lastSize, viewport.size);
    lastSize = viewport.size;
    if (wasResized) return frame(framed);
    const { x, y, scale } = viewport.camera;
    if (Math.hypot(x - framingCamera.x, y - framingCamera.y, scale - framingCamera.scale) < 0.01) return;
    framed = null;
    closeUp = null;
    isAway.setState(true);
  });

  return {
    isAway,
    setWhole,
    showAll: () => frame(wholeBoard),

    /** Shows the board of a new step, and forgets the last step's close-up. */
    begin(view: Rect): void {
      closeUp = null;
      setWhole(view);
    },

    /** Goes back to where the user was drawing, if they had zoomed in. */
    showCloseUp(): void {
      if (closeUp) frame(closeUp);
    },

    /** Zooms in on a press near the drawing area, if cells are too small to hit. Returns whether it zoomed in. */
    zoomInForPress(area: Rect, cell: Point, isFinger: boolean): boolean {
      const scaleBefore = viewport.camera.scale;
      if (scaleBefore >= LEAST_CELL_PX[isFinger ? 'finger' : 'mouse']) return false;
      if (!contains(grow(area, 3), cell)) return false;
      const isSmall = Math.max(area.width, area.height) <= CLOSE_UP_CELLS;
      closeUp = isSmall ? grow(area, 1) : grow({ ...cell, width: 0, height: 0 }, CLOSE_UP_CELLS / 2);
      frame(closeUp);
      return viewport.camera.scale > scaleBefore;
    },
  };
}

export type LessonCamera = ReturnType<typeof createLessonCamera>;
