// The editor without its UI, on a simulation in this thread and a shelf in memory.
import { afterEach, expect, test, vi } from 'vitest';
import { Editor } from '../../src/editor/editor.ts';
import { openRead, read } from '../../src/editor/exchange/files.ts';
import { openLink } from '../../src/editor/sharing.ts';
import { identify } from '../../src/editor/tools/identify.ts';
import { clear, play, stepBy, undo } from '../../src/editor/transport.ts';
import { encodeLink } from '../../src/formats/stored/link.ts';
import { textStore } from '../../src/platform/storage/text-store.ts';
import { localPort } from '../../src/platform/workers/local-port.ts';

function memoryShelf() {
  const records = new Map();
  return {
    list: async () => [...records.values()].map(({ summary }) => summary).reverse(),
    read: async (id) => records.get(id).bytes,
    write: async (summary, bytes, over?) => {
      const id = over?.id ?? summary.id;
      records.set(id, { summary: { ...summary, id }, bytes });
      return id;
    },
    amend: async (id, change) => void Object.assign(records.get(id).summary, change),
    close() {},
  };
}

const started: Editor[] = [];
afterEach(() => started.splice(0).forEach((editor) => editor.stop()));

/** A new tab, whose room holds `columns` × 40 cells. */
async function visit(shelf, opening = {}, columns = 60) {
  const [local, session] = [0, 1].map(() => textStore(() => localStorage, undefined));
  const connect = ({ receive }) => localPort(receive);
  const editor = new Editor({ connect, local, session, shelf, random: Math.random, date: Date.now } as never, opening);
  editor.boards.setRoom({ width: columns * 12, height: 480 }, false);
  editor.start();
  started.push(editor);
  return editor.whenOpen(() => editor);
}

async function drawRow(editor, length) {
  await clear(editor);
  await editor.edit({ kind: 'paint', cells: Array.from({ length }, (_, x) => ({ x, y: 3 })), alive: true });
  await editor.autosave.flush();
}

const populationOf = async (editor) => (await editor.client.call('save', null)).population;
const populationsOn = async (shelf) => (await shelf.list()).map(({ population }) => population);

test('a save that falls in the middle of a resize does not crop the stored board', async () => {
  const shelf = memoryShelf();
  const editor = await visit(shelf);
  await drawRow(editor, 60);
  editor.boards.holdSlider(true);
  editor.boards.setCellSize(24);
  await editor.autosave.flush();
  editor.boards.holdSlider(false);
  await editor.autosave.flush();
  expect(await populationsOn(shelf)).toEqual(['30', '60']);
});

test('Clear during a run saves the drawing first, and then the empty board apart from it', async () => {
  const shelf = memoryShelf();
  const editor = await visit(shelf);
  await drawRow(editor, 7);
  const write = vi.spyOn(shelf, 'write');
  play(editor);
  await clear(editor);
  await editor.autosave.flush();
  expect(write.mock.calls.slice(0, 2).map(([{ population }]) => population)).toEqual(['7', '0']);
  expect(await populationsOn(shelf)).toEqual(['0', '7']);
});

test('a stored board takes the place of the board prop, but not of a board in the address', async () => {
  const shelf = memoryShelf();
  await drawRow(await visit(shelf, { board: 'classic' }), 7);
  expect(await populationOf(await visit(shelf, { board: 'classic' }))).toBe(7n);
  expect(await populationOf(await visit(shelf, { board: 'classic', address: { fragment: () => '' } }))).toBe(3n);
});

test('a shared Fit board keeps its size through Undo and a reload, until it is cleared', async () => {
  const sender = await visit(memoryShelf());
  const link = await encodeLink((await sender.client.call('save', null)).bytes);
  const shelf = memoryShelf();
  const editor = await visit(shelf, {}, 90);
  await openLink(editor, { fragment: () => link ?? '', clearFragment() {}, linkTo: String });
  await stepBy(editor, 1n);
  await undo(editor);
  await editor.autosave.flush();
  expect([editor.outline.board, (await visit(shelf, {}, 90)).outline.board]).toMatchObject([
    { width: 60 },
    { width: 60 },
  ]);
  await clear(editor);
  expect(editor.outline.board).toMatchObject({ width: 90 });
});

test('the warning that nothing is being saved outlasts opening a file', async () => {
  const editor = await visit({
    ...memoryShelf(),
    write: () => Promise.reject(new DOMException('', 'QuotaExceededError')),
  });
  await drawRow(editor, 7);
  await openRead(editor, await read(editor, '3o!'));
  expect(editor.ui.getState().notice?.text).toContain('not being saved');
});

test('a board that could not be fetched is not called damaged, and one that opens loses the mark', async () => {
  const shelf = memoryShelf();
  await drawRow(await visit(shelf), 7);
  await visit({ ...shelf, read: () => Promise.reject(new Error('Not now.')) });
  const [{ id, damaged }] = await shelf.list();
  expect(damaged).toBe(false);
  await shelf.amend(id, { damaged: true });
  await visit(shelf);
  expect(await shelf.list()).toMatchObject([{ damaged: false }]);
});

test('Cancel ends the wait for a jump without an answer from the simulation', async () => {
  const editor = await visit(memoryShelf());
  const call = editor.client.call.bind(editor.client);
  vi.spyOn(editor.client, 'call').mockImplementation((method, ...args) =>
    method === 'arrive' ? new Promise(() => {}) : call(method, ...args),
  );
  const jump = stepBy(editor, 5n);
  await vi.waitUntil(() => editor.ui.getState().task);
  editor.ui.getState().task?.cancel();
  await jump;
  expect(editor.ui.getState().task).toBeNull();
});

test("Identify's results go when another board is opened", async () => {
  const shelf = memoryShelf();
  const editor = await visit(shelf);
  await drawRow(editor, 7);
  await drawRow(editor, 3);
  await identify(editor);
  expect(editor.ui.getState().census?.objects).toHaveLength(1);
  await editor.autosave.openRecord((await shelf.list())[1], true);
  expect([await populationOf(editor), editor.ui.getState().census]).toEqual([7n, null]);
});
