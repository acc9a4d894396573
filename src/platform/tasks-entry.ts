import { taskService } from '../simulation/tasks.ts';
import { serveInWorker } from './serve-in-worker.ts';

serveInWorker(taskService);
