import { simulationService } from '../simulation/simulation.ts';
import { serveInWorker } from './serve-in-worker.ts';

serveInWorker(simulationService);
