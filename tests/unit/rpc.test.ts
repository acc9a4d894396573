import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { PatternError } from '../../src/life/errors.ts';
import { Client, Interrupted } from '../../src/rpc/client.ts';
import { Pool, WorkerDied } from '../../src/rpc/pool.ts';
import { serve } from '../../src/rpc/server.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Each connection starts a worker of its own, which can be made deaf or be killed. */
function workers() {
  const started = [];
  const connect = ({ receive, died }) => {
    const worker = { isOpen: true, isDeaf: false, died, transfers: [] };
    const service = (emit) => ({
      add: (a, b) => a + b,
      refuse: () => Promise.reject(new PatternError('No.')),
      forever: () => (emit(0.5), new Promise(() => {})),
      echo: ({ buffer }) => ({ bytes: new Uint8Array(buffer) }),
    });
    const handle = serve(service, (reply, transfer) => (worker.transfers.push(...transfer), receive(reply)));
    started.push(worker);
    return {
      send: (request, transfer) => (worker.transfers.push(...transfer), worker.isDeaf || handle(request)),
      close: () => void (worker.isOpen = false),
    };
  };
  return { started, connect, open: () => started.map(({ isOpen }) => isOpen) };
}

test('answers and refusals find their calls, and buffers move both ways', async () => {
  const { connect, started } = workers();
  const client = new Client(connect, {});
  const buffer = new ArrayBuffer(4);
  const calls = [client.call('refuse'), client.call('add', 1, 2), client.call('echo', { buffer })];
  const [refused, added] = await Promise.allSettled(calls);
  expect([refused.reason, added.value]).toStrictEqual([new PatternError('No.'), 3]);
  expect(started[0].transfers.map((moved) => moved === buffer)).toEqual([true, true]);
});

test('a long call is no death while pings are answered, and silence is', async () => {
  const [{ connect, started }, died] = [workers(), vi.fn()];
  const waiting = new Client(connect, { hear() {}, died, patienceSeconds: 5 }).call('forever').catch((error) => error);
  await vi.advanceTimersByTimeAsync(60_000);
  started[0].isDeaf = true;
  await vi.advanceTimersByTimeAsync(4000);
  expect(died).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1000);
  expect([died.mock.calls.length, await waiting, vi.getTimerCount()]).toEqual([1, expect.any(Interrupted), 0]);
});

test('a worker that is still downloading is not given up', async () => {
  const [{ connect, started }, died] = [workers(), vi.fn()];
  const client = new Client(connect, { died, patienceSeconds: 5 });
  started[0].isDeaf = true;
  void client.call('add', 1, 2);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(died).not.toHaveBeenCalled();
});

test('the pool keeps two workers warm, for a while', async () => {
  const { connect, open } = workers();
  const pool = new Pool(connect);
  const add = (a) => pool.borrow(new AbortController().signal, ({ client }) => client.call('add', a, 1));
  expect([await Promise.all([1, 2, 3].map(add)), await add(4), open()]).toEqual([[2, 3, 4], 5, [true, true, false]]);
  await vi.advanceTimersByTimeAsync(30_000);
  expect(open()).toEqual([false, false, false]);
});

test('cancelling ends one worker, and a death fails one call', async () => {
  const [{ connect, started, open }, cancelling, progress] = [workers(), new AbortController(), vi.fn()];
  const pool = new Pool(connect);
  const [cancelled, killed] = [cancelling, new AbortController()].map(({ signal }) =>
    pool
      .borrow(signal, (worker) => {
        worker.onEvent = progress;
        return worker.client.call('forever');
      })
      .catch((error) => error),
  );
  await vi.advanceTimersByTimeAsync(0);
  cancelling.abort();
  expect([await cancelled, open(), progress.mock.calls]).toEqual([
    expect.any(Interrupted),
    [false, true],
    [[0.5], [0.5]],
  ]);
  started[1].died();
  expect(await killed).toBeInstanceOf(WorkerDied);
});

test('a call that waits for code holds up later ones, but not pings, and fails alone if the code never comes', async () => {
  const replies: unknown[] = [];
  const loads: { resolve(): void; reject(error: Error): void }[] = [];
  const handle = serve(
    () => ({ plain: () => 'plain', deep: () => 'deep' }),
    (reply) => replies.push(reply.value ?? reply.message ?? reply.type),
    (method) => method === 'deep' && new Promise((resolve, reject) => loads.push({ resolve, reject })),
  );
  for (const [id, method] of ['deep', 'plain', 'deep', 'plain'].entries())
    handle({ type: 'call', id, method, args: [] });
  await vi.runAllTimersAsync();
  handle({ type: 'ping' });
  loads[0].reject(new Error('offline'));
  await vi.runAllTimersAsync();
  expect(replies).toEqual(['pong', 'offline', 'plain']);
  loads[1].resolve();
  await vi.runAllTimersAsync();
  expect(replies.slice(3)).toEqual(['deep', 'plain']);
});
