import { encodeBoard } from '../../src/formats/stored/saved-board.ts';
import { Scheduler } from '../../src/life/jobs.ts';
import { Simulation } from '../../src/simulation/simulation.ts';
import { decodeBoard, resourcesFor } from './life.ts';

const STILL_FRAME = {
  camera: { x: 0, y: 0, scale: 10 },
  stage: { width: 100, height: 100 },
  follow: false,
  ticks: 0,
  stepSize: 1n,
  hold: false,
  shown: -1,
  buffer: null,
};
const NO_VIEW_STATE = { viewpoint: null, selection: null };

/** A simulation whose background work runs when `settle` says so. */
export function startSimulation(
  scene,
  { kind = 'infinite', historyBytes = 2 ** 28, resources = resourcesFor(undefined, undefined, 1) } = {},
) {
  const tasks: (() => void)[] = [];
  const notices: unknown[] = [];
  const simulation = new Simulation(
    resources,
    new Scheduler((task) => tasks.push(task)),
    (event) => event.type !== 'described' && notices.push(event),
    historyBytes,
  );
  const layout = { kind: kind as 'fit', cellPx: 12 };
  simulation.open(encodeBoard({ scene, layout, viewpoint: null }), { origin: 'opened' });
  const settle = () => {
    while (tasks.length > 0) tasks.shift()?.();
  };
  const frame = (request = {}) => simulation.frame({ ...STILL_FRAME, ...request });
  return {
    simulation,
    notices,
    settle,
    goTo: (generation) => simulation.seek({ kind: 'to', generation }),
    moveBy: (generations, queued = false) => simulation.seek({ kind: 'by', generations, queued }),
    rewind: () => simulation.seek({ kind: 'start-of-run' }),
    undo: () => simulation.undo(NO_VIEW_STATE),
    redo: () => simulation.redo(NO_VIEW_STATE),
    runSlice: () => tasks.shift()?.(),
    frame,
    play: (ticks, stepSize = 1n) => {
      for (let i = 0; i < ticks; i++) {
        frame({ ticks: 1, stepSize });
        settle();
      }
    },
    status: () => (settle(), frame().picture?.status),
    scene: () => (settle(), decodeBoard(simulation.read()).scene),
  };
}
