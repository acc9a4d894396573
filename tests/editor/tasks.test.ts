import { expect, test } from 'vitest';
import { Interrupted } from '../../src/rpc/client.ts';
import { setUpEditors, TestEditor } from '../support/test-editor.ts';

setUpEditors();

/** Streams a running total, adds each answer to it, and ends at the answer null. */
function* count({ from }, { progress }) {
  let total = from;
  for (;;) {
    yield;
    progress(0.5);
    const answer = yield total;
    if (answer === null) return total;
    total += answer;
  }
}

async function openCounter() {
  const tab = await TestEditor.blank({ moreTasks: { counter: async () => ({ count }) } });
  const start = (onUpdate, signal = new AbortController().signal) =>
    tab.editor.tasks.of('counter').runQuietly('Counting', signal, (call) => call('count', { from: 0 }, onUpdate));
  const taskWorkers = () => [...tab.workers].filter(({ role }) => role === 'tasks').length;
  return { tab, start, taskWorkers };
}

test('a task streams its updates in order, hears the answers, and reports progress', async () => {
  const { tab, start } = await openCounter();
  const updates = [];
  const result = await tab.do(() => start(async (total) => (updates.push(total) < 3 ? 10 : null)));
  expect([updates, result, tab.editor.live.getState().progress]).toEqual([[0, 10, 20], 20, 0.5]);
});

test('an endless stream sends one update for each answer, and an abort ends its worker', async () => {
  const { tab, start, taskWorkers } = await openCounter();
  const updates = [];
  const cancelling = new AbortController();
  const ended = start((total) => updates.push(total) && 1, cancelling.signal).catch((error) => error);
  for (let i = 0; i < 3; i++) await tab.settle();
  expect([updates, taskWorkers()]).toEqual([[0, 1, 2], 1]);
  cancelling.abort();
  await tab.settle();
  expect([await ended, updates.length, taskWorkers()]).toEqual([expect.any(Interrupted), 3, 0]);
});

test('a failure in onUpdate fails the call and ends its worker', async () => {
  const { tab, start, taskWorkers } = await openCounter();
  await expect(tab.do(() => start(() => Promise.reject(new Error('No room.'))))).rejects.toThrow('No room.');
  expect(taskWorkers()).toBe(0);
});

test('a task that the worker lacks is refused by name', async () => {
  const { tab } = await openCounter();
  const running = tab.do(({ tasks }) => tasks.of('absent').run('Counting', (call) => call('count', {})));
  await expect(running).rejects.toThrow('no task "count" for absent');
});
