import * as v from 'valibot';
import { decodeBoard } from '../../formats/stored/saved-board.ts';
import { encodeStrips } from '../../formats/text/apgcode.ts';
import { PatternError } from '../../life/errors.ts';
import { boundsOf, cellsOf } from '../../life/pattern/measure.ts';
import type { Editor } from '../editor.ts';
import { readJson } from '../services.ts';

const KEY = 'stamps.v1';
const LARGEST_SIDE = 512;

const OwnStamp = v.object({
  name: v.string(),
  strips: v.pipe(v.string(), v.maxLength(1e5), v.regex(/^(?:y[0-9a-z]|[0-9a-xz])+$/)),
});
export type OwnStamp = v.InferOutput<typeof OwnStamp>;

const Stored = v.fallback(v.object({ version: v.literal(1), stamps: v.array(v.unknown()) }), {
  version: 1,
  stamps: [],
});

const storedItems = (editor: Editor): unknown[] => v.parse(Stored, readJson(editor.services.local, KEY)).stamps;

export const ownStamps = (editor: Editor): OwnStamp[] => storedItems(editor).filter((item) => v.is(OwnStamp, item));

/** Reads afresh and keeps items that it cannot read, so it loses neither another tab's stamps nor damaged ones. */
function rewrite(editor: Editor, name: string, added: OwnStamp[]): void {
  const kept = storedItems(editor).filter((item) => !v.is(OwnStamp, item) || item.name !== name);
  const stored = editor.services.local.set(KEY, JSON.stringify({ version: 1, stamps: [...added, ...kept] }));
  if (!stored) editor.notify('Storage is full or blocked, so this change to your stamps lasts only until you leave.');
}

export const removeOwnStamp = (editor: Editor, name: string): void => rewrite(editor, name, []);

export async function keepSelectionAsStamp(editor: Editor, wantedName: string): Promise<void> {
  const { selection } = editor.ui.getState();
  if (!selection) return;
  const { cells } = decodeBoard((await editor.client.call('save', null, selection)).bytes).scene;
  const box = boundsOf(cells);
  if (!box) throw new PatternError('There are no live cells in the selection.');
  if (box.width > LARGEST_SIDE || box.height > LARGEST_SIDE) {
    throw new PatternError(`A stamp can be at most ${LARGEST_SIDE} cells a side. Keep it as a named board instead.`);
  }
  const taken = new Set(ownStamps(editor).map(({ name }) => name));
  let name = wantedName;
  for (let copy = 2; taken.has(name); copy++) name = `${wantedName} ${copy}`;
  rewrite(editor, name, [{ name, strips: encodeStrips(cellsOf(cells)) }]);
  editor.toast(`Kept in the library: ${name}`);
}
