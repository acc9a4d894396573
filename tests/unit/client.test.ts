import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Client, Interrupted } from '../../src/editor/client.ts';

function connected() {
  const died = vi.fn();
  let line;
  const connect = (opened) => ((line = opened), { send() {}, close() {} });
  const client = new Client(connect, { purpose: 'simulation', notice() {}, died });
  return { client, died, answer: (id) => line.receive({ type: 'answer', id, value: null }) };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('a worker that stops answering frames is taken for dead', async () => {
  const { client, died } = connected();
  const frame = client.call('frame', { buffer: null } as never);
  vi.advanceTimersByTime(11_000);
  expect(died).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1000);
  expect(died).toHaveBeenCalledOnce();
  client.close();
  await expect(frame).rejects.toBeInstanceOf(Interrupted);
});

test('a long jump in a hidden tab, where no frames are asked for, is not', async () => {
  const { client, died, answer } = connected();
  const calls = [client.call('arrive'), client.call('frame', { buffer: null } as never)];
  answer(1);
  vi.advanceTimersByTime(600_000);
  answer(0);
  await Promise.all(calls);
  expect(died).not.toHaveBeenCalled();
});
