// Watch and Stamp for any item of the Library, and stepping through a list while watching.
import { createStore } from 'zustand/vanilla';
import type { Editor } from '../../../editor/editor.ts';
import { LIFE } from '../../../life/rules/rule.ts';
import type { ParsedPattern } from '../../../tasks/read-types.ts';
import type { Browsing } from './browsing.ts';
import type { Collections } from './collections/collections.ts';
import type { CollectedItem, LibraryItem } from './items.ts';
import { unpackStamp } from './stamp-codes.ts';
import { watch, watchParsed } from './watch.ts';

/** The list that is being watched, as it was when Watch was pressed. */
export interface Watching {
  readonly shown: readonly LibraryItem[];
  /** Those of the `shown` items that can be watched. */
  readonly list: readonly LibraryItem[];
  readonly index: number;
}

export function createItemActions(editor: Editor, collections: Collections, browsing: Browsing) {
  const { board, features, loader, stamping, ui, screenHooks } = editor;
  const watching = createStore<Watching | null>(() => null);
  /** Patterns are opened one at a time, and of those that are asked for meanwhile only the last. */
  let lastOpening: Promise<unknown> = Promise.resolve();
  let isOpening = false;

  board.on('opened', () => {
    if (!isOpening) watching.setState(null, true);
  });
  ui.subscribe(({ previewing }, before) => {
    if (!isOpening && before.previewing && !previewing) watching.setState(null, true);
  });

  async function parse({ address, name, card }: CollectedItem): Promise<ParsedPattern> {
    const { text, ruleFile } = await collections.textOf(address);
    const ruleInputs = ruleFile === undefined ? [] : [{ name: `${card.rule}.rule`, input: ruleFile }];
    return loader.parseOne([{ name, input: text }, ...ruleInputs], { source: 0, file: '', index: 0 });
  }

  /** Opens a pattern as any file, which offers to choose the rule file that it lacks. */
  async function askForRuleFile({ address }: CollectedItem): Promise<void> {
    const { text } = await collections.textOf(address);
    await (await features.loadProvided('input'))?.openText(text);
  }

  const lacksRuleFile = (item: LibraryItem) => item.from === 'collection' && item.card.lacksRuleFile === true;

  async function open(item: LibraryItem): Promise<void> {
    if (item.from === 'built-in') await watch(editor, unpackStamp(item.entry), LIFE, item.entry);
    else if (item.from === 'stamps') await watch(editor, unpackStamp(item.stamp), board.info.rule, {});
    else await watchParsed(editor, await parse(item), item.name, item.card.facts);
  }

  function watchAt(wanted: Watching, topPx: number): Promise<void> {
    const item = wanted.list[wanted.index];
    const before = watching.getState();
    watching.setState(wanted, true);
    browsing.keepPlaceAt({ itemId: item.id, topPx });
    const opening = lastOpening.then(async () => {
      if (watching.getState() !== wanted) return;
      isOpening = true;
      try {
        await open(item);
      } catch (error) {
        // In the middle of a list, the place moves on even so, or Next could never pass this pattern.
        if (before?.list !== wanted.list) watching.setState(before, true);
        throw error;
      } finally {
        isOpening = false;
      }
    });
    lastOpening = opening.catch(() => {});
    return opening;
  }

  return {
    watching,

    /** `topPx` is where the item's card is in the list's window. Previous and Next then go through `shown`. */
    async watch(this: void, item: LibraryItem, shown: readonly LibraryItem[], topPx = 0): Promise<void> {
      if (item.from === 'collection' && lacksRuleFile(item)) return askForRuleFile(item);
      const list = shown.filter((each) => !lacksRuleFile(each));
      await watchAt({ shown, list, index: list.indexOf(item) }, topPx);
      // The canvas takes the focus, so that Space pauses the run and does not press the Library button again.
      screenHooks.focusCanvas();
    },

    async step(this: void, by: 1 | -1): Promise<void> {
      const now = watching.getState();
      if (!now?.list[now.index + by]) return;
      const topPx = Math.max(0, browsing.state.getState().watched?.topPx ?? 0);
      await watchAt({ ...now, index: now.index + by }, topPx);
    },

    async stamp(this: void, item: LibraryItem): Promise<void> {
      if (item.from === 'collection' && lacksRuleFile(item)) return askForRuleFile(item);
      if (item.from !== 'collection')
        return stamping.arm(unpackStamp(item.from === 'stamps' ? item.stamp : item.entry));
      const [pattern, input] = await Promise.all([parse(item), features.loadProvided('input')]);
      await input?.stampPattern({ ...pattern, name: item.name });
    },
  };
}

export type ItemActions = ReturnType<typeof createItemActions>;
