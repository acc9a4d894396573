import type { LoadUnpacker } from '../formats/read.ts';
import { taskService } from '../tasks/tasks.ts';
import { serveInWorker } from './serve-in-worker.ts';
import unpackerUrl from './unpack-entry.ts?worker&url';

declare global {
  interface Window {
    lifecanvasUnpacker: Awaited<ReturnType<LoadUnpacker>>;
  }
  function importScripts(url: string): void;
}

serveInWorker(
  taskService(async () => {
    // Workers are modules on the dev server, and classic scripts once built.
    if (import.meta.env.DEV) await import(/* @vite-ignore */ unpackerUrl);
    else importScripts(unpackerUrl);
    return self.lifecanvasUnpacker;
  }),
);
