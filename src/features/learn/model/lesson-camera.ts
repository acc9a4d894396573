// The camera of a lesson: all of its board, or close enough to the part that is drawn on for a finger to hit a cell.
import { createStore } from 'zustand/vanilla';
import { cameraFraming } from '../../../life/geometry/camera.ts';
import { contains, grow, sameSize, type Point, type Rect } from '../../../life/geometry/geometry.ts';
import { projectRect } from '../../../life/geometry/hexagons.ts';
import type { Viewport } from '../../../editor/view/viewport.ts';

/** Larger than the studio allows, since a class may be looking at a few cells. */
const LARGEST_CELL_PX = 88;
/** A press on smaller cells than these zooms in first. */
const LEAST_PX = { finger: 18, mouse: 9 };
/** A larger area is shown only in part. */
const CLOSE_CELLS = 12;

export function createLessonCamera(viewport: Viewport) {
  /** Whether the view is any other than that of the whole board. */
  const isAway = createStore(() => false);
  let whole: Rect | null = null;
  /** What is kept in view as the canvas changes size. Null once the person has moved the camera. */
  let kept: Rect | null = null;
  let close: Rect | null = null;
  let { size, camera } = viewport;
  viewport.closest = LARGEST_CELL_PX;

  function show(rect: Rect | null): void {
    kept = rect;
    if (!rect) return;
    // A view has its own margin, so it is given back most of the one that framing leaves.
    const roomy = { ...rect, x: rect.x + rect.width * 0.05, y: rect.y + rect.height * 0.05 };
    const tight = { ...roomy, width: rect.width * 0.9, height: rect.height * 0.9 };
    camera = cameraFraming(projectRect(tight, viewport.camera.hexagonal), (size = viewport.size), LARGEST_CELL_PX);
    viewport.moveByScript(camera);
    isAway.setState(rect !== whole);
  }

  viewport.on('moved', () => {
    const now = viewport.camera;
    if (!sameSize(size, (size = viewport.size))) return show(kept);
    if (Math.hypot(now.x - camera.x, now.y - camera.y, now.scale - camera.scale) < 0.01) return;
    kept = close = null;
    isAway.setState(true);
  });

  return {
    isAway,
    begin: (view: Rect) => ((close = null), show((whole = view))),
    setWhole: (view: Rect) => show((whole = view)),
    showAll: () => show(whole),
    /** Back to where the person was drawing, if they had zoomed in. */
    showClose: () => close && show(close),

    /** True if it zoomed in, and so took the press. */
    approach(area: Rect, cell: Point, isFinger: boolean): boolean {
      if (viewport.camera.scale >= LEAST_PX[isFinger ? 'finger' : 'mouse'] || !contains(grow(area, 3), cell))
        return false;
      const isSmall = Math.max(area.width, area.height) <= CLOSE_CELLS;
      const next = isSmall ? grow(area, 1) : grow({ ...cell, width: 0, height: 0 }, CLOSE_CELLS / 2);
      const before = viewport.camera.scale;
      show((close = next));
      return viewport.camera.scale > before;
    },
  };
}

export type LessonCamera = ReturnType<typeof createLessonCamera>;
