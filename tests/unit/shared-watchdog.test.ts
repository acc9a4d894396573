import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createSharedWatchdog } from '../../src/platform/workers/shared-watchdog.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Two figures on one worker, which answers pings only while it is free. */
function twoFigures() {
  const worker = { isFree: true, isGivenUp: false };
  const watch = createSharedWatchdog(() => (worker.isGivenUp = true));
  const figures = [0, 1].map(() => {
    const watched = watch({ postMessage: () => worker.isFree && watched.received({ type: 'pong' }) });
    return {
      call: (id, method) => watched.sending({ type: 'call', id, method, args: [] }),
      answer: (id) => watched.received({ type: 'answer', id, value: null }),
    };
  });
  return { worker, figures };
}

test.each(['frame', 'seek'])('a worker that died before a call of %s is given up within three seconds', (method) => {
  const { worker, figures } = twoFigures();
  worker.isFree = false;
  figures[1].call(1, method);
  vi.advanceTimersByTime(3000);
  expect(worker.isGivenUp).toBe(true);
});

test("a worker is not given up while it may be busy with another figure's call, or while it answers pings", () => {
  const { worker, figures } = twoFigures();
  figures[0].call(1, 'open');
  worker.isFree = false;
  figures[1].call(1, 'frame');
  vi.advanceTimersByTime(11_000);
  worker.isFree = true;
  figures[0].answer(1);
  vi.advanceTimersByTime(60_000);
  figures[1].answer(1);
  vi.advanceTimersByTime(1000);
  expect([worker.isGivenUp, vi.getTimerCount()]).toEqual([false, 0]);
});
