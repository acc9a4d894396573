// Sets how the view of an annotated board moves: it stays still, follows the pattern or tracks a spaceship.
import type { Tasks } from '../../../editor/state/tasks.ts';
import { movedMark, roundCoordinate, type CameraTrack } from '../../../life/annotations.ts';
import { PatternError } from '../../../life/errors.ts';
import { overlap } from '../../../life/geometry/geometry.ts';
import { driftAt } from '../../../life/geometry/marks.ts';
import type { tasks as objectsTasks } from '../../objects/index.ts';
import type { MarkDependencies } from './edit-marks.ts';
import { updateAnnotations } from './update-annotations.ts';

/**
 * Replaces all camera movement in the annotations. The view, and the marks that travel with it, stay where they are
 * just now.
 */
export function setCamera(
  dependencies: MarkDependencies,
  camera: 'still' | 'follow' | Omit<CameraTrack, 'from'>,
): void {
  const { annotations: { marks, track: before, waypoints } = {} } = dependencies.board.info;
  const { generation, start } = dependencies.live.getState();
  const track = typeof camera === 'object' ? { ...camera, from: Number(start) } : undefined;
  const oldDrift = driftAt(before, Number(generation));
  const newDrift = driftAt(track, Number(generation));
  const { x, y } = dependencies.viewport.middle;
  updateAnnotations(dependencies, {
    x: track && roundCoordinate(x - 0.5 - newDrift.x),
    y: track && roundCoordinate(y - 0.5 - newDrift.y),
    zoom: undefined,
    canvas: undefined,
    track,
    follow: camera === 'follow' || undefined,
    waypoints: waypoints?.map(({ x: _x, y: _y, zoom: _zoom, ...timing }) => timing),
    marks: marks?.map((mark) =>
      mark.fixed ? movedMark(mark, { x: oldDrift.x - newDrift.x, y: oldDrift.y - newDrift.y }) : mark,
    ),
  });
}

/** Has the view track the largest moving object that is in view. */
export async function trackShip(dependencies: MarkDependencies & { tasks: Pick<Tasks, 'of'> }): Promise<void> {
  const { board, tasks, viewport } = dependencies;
  const objects = await tasks
    .of<typeof objectsTasks>('objects')
    .run('Identifying', async (call) => call('identify', { board: await board.ask('read'), selection: null }));
  const [ship] = objects
    .filter(({ dx, dy, rect }) => (dx !== 0 || dy !== 0) && overlap(rect, viewport.visible))
    .toSorted((a, b) => b.population - a.population);
  if (!ship) throw new PatternError('Nothing in view travels. Put a spaceship, a puffer or a rake in view first.');
  setCamera(dependencies, { dx: ship.dx / ship.period + 0, dy: ship.dy / ship.period + 0 });
}
