// Work on a whole HashLife store, which may hold a gigabyte, goes in chunks so that a run can stop in the middle of it.
import type { Job } from '../../jobs.ts';

/** How many entries are handled between yields. Each entry may miss the cache, or touch a new page. */
export const CHUNK_ENTRIES = 1024;

export function* inChunks(start: number, end: number, work: (from: number, to: number) => void): Job {
  for (let from = start; from < end; from += CHUNK_ENTRIES) {
    work(from, Math.min(from + CHUNK_ENTRIES, end));
    yield;
  }
}
