import { simulationService } from '../simulation/simulation.ts';
import { taskService } from '../simulation/tasks.ts';
import { serveInWorker } from './serve-in-worker.ts';

serveInWorker(
  simulationService,
  taskService(() => import('../formats/input/unpack.ts')),
);
