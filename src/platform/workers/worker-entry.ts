import { simulationService } from '../../simulation/simulation.ts';
import { taskService } from '../../tasks/tasks.ts';
import { serveInWorker } from '../serve-in-worker.ts';

serveInWorker(
  simulationService,
  taskService(() => import('../../formats/input/unpack.ts')),
);
