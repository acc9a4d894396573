// The script that the workers of embedded figures run. A figure has no feature with tasks, so it leaves those out.
import { serveWorker } from './serve-worker.ts';

serveWorker({});
