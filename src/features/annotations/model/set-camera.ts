import type { tasks as objectsTasks } from '../../objects/index.ts';
import { movedMark, roundCoordinate, type CameraTrack } from '../../../life/annotations.ts';
import { PatternError } from '../../../life/errors.ts';
import { overlap } from '../../../life/geometry/geometry.ts';
import { driftAt } from '../../../life/geometry/marks.ts';
import type { Tasks } from '../../../editor/state/tasks.ts';
import type { MarkDependencies } from './edit-marks.ts';
import { updateAnnotations } from './update-annotations.ts';

/** Takes the place of all that moved the camera. The view, and the marks that travel, stay where they are just now. */
export function setCamera(
  dependencies: MarkDependencies,
  camera: 'still' | 'follow' | Omit<CameraTrack, 'from'>,
): void {
  const { annotations: { marks, track: before, waypoints } = {} } = dependencies.board.info;
  const { generation, start } = dependencies.live.getState();
  const track = typeof camera === 'object' ? { ...camera, from: Number(start) } : undefined;
  const [was, is] = [before, track].map((each) => driftAt(each, Number(generation)));
  const { x, y } = dependencies.viewport.middle;
  updateAnnotations(dependencies, {
    x: track && roundCoordinate(x - 0.5 - is.x),
    y: track && roundCoordinate(y - 0.5 - is.y),
    zoom: undefined,
    track,
    follow: camera === 'follow' || undefined,
    waypoints: waypoints?.map(({ x: _x, y: _y, zoom: _zoom, ...timing }) => timing),
    marks: marks?.map((mark) => (mark.fixed ? movedMark(mark, { x: was.x - is.x, y: was.y - is.y }) : mark)),
  });
}

/** Moves the view with the largest thing in it that travels. */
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
