// The script that a worker runs.
import { FEATURE_TASKS } from './feature-tasks.ts';
import { serveWorker } from './serve-worker.ts';

serveWorker(FEATURE_TASKS);
