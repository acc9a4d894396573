// Finds the cards of objects on the board: for "What is this?", and for the names in Identify.
import { isNamed, UNSETTLED, type FoundObject } from '../../../analysis/census/describe.ts';
import type { Editor } from '../../../editor/editor.ts';
import { LIFE } from '../../../life/rules/rule.ts';
import { withoutMarkerStates } from '../../../life/rules/parse-rule.ts';
import { labelOf } from '../../objects/index.ts';
import type { tasks as libraryTasks } from '../tasks.ts';
import type { Browsing } from './browsing.ts';
import type { Collections } from './collections/collections.ts';
import type { LibraryContents } from './contents.ts';
import type { CollectedItem, LibraryItem } from './items.ts';
import { builtInShapes } from './named-shapes.ts';

const MOST_OBJECTS_NAMED = 6;

const isCollected = (item: LibraryItem) => item.from === 'collection';

interface RecognisingParts {
  readonly contents: LibraryContents;
  readonly collections: Collections;
  readonly browsing: Browsing;
}

export function createRecognising(editor: Editor, { contents, collections, browsing }: RecognisingParts) {
  const { board, selection, playback, tasks, messages } = editor;
  const client = tasks.of<typeof libraryTasks>('library');

  /** The cards of the collections by their codes. Of several for one code, the one with the shortest name is first. */
  async function cardsByCode(): Promise<Map<string | null, CollectedItem[]>> {
    await collections.whenLoaded();
    const byCode = new Map<string | null, CollectedItem[]>();
    const collected = contents.items.getState().filter(isCollected);
    for (const item of collected.sort((a, b) => a.name.length - b.name.length)) {
      const { facts = {} } = item.card;
      for (const code of [facts.code, facts.flightCode])
        if (code) byCode.set(code, [...(byCode.get(code) ?? []), item]);
    }
    return byCode;
  }

  function withName(object: FoundObject, cards: readonly CollectedItem[] = []): FoundObject {
    const name = cards.find(({ card }) => card.name !== '')?.name;
    if (isNamed(object) || !name) return object;
    // Identify lists objects by their apgcodes, which different guns may share.
    return {
      ...object,
      name,
      apgcode: object.apgcode.startsWith('zz_') ? `${object.apgcode} ${name}` : object.apgcode,
    };
  }

  /** The census gives the built-in patterns their names, and only where they run as they do in Life. */
  const builtInCardsOf = ({ name }: FoundObject) =>
    contents.items
      .getState()
      .filter((item) => item.from === 'built-in' && item.name.toLowerCase() === name?.toLowerCase());

  function answer(subject: string, labels: readonly string[], cards: readonly LibraryItem[]): void {
    const itemIds = [...new Set(cards.map(({ id }) => id))];
    const others = labels.length > MOST_OBJECTS_NAMED ? ', and more' : '';
    const named = `${subject}: ${labels.slice(0, MOST_OBJECTS_NAMED).join(', ')}${others}.`;
    const sentence = itemIds.length > 0 ? named : `${named} The Library has no card for that.`;
    browsing.showTab({ kind: 'answer', sentence, itemIds });
  }

  /** Life's patterns are compared only under Life, where the same cells are the same object. */
  function shapesToCompare() {
    const runsLife = withoutMarkerStates(board.info.rule).text === LIFE.text;
    return contents.items.getState().flatMap((item) => {
      if (item.from === 'stamps' && !item.stamp.states) return { id: item.id, strips: item.stamp.strips };
      return item.from === 'built-in' && runsLife ? { id: item.id, strips: item.entry.strips } : [];
    });
  }

  return {
    builtInShapes,

    async nameObjects(this: void, bytes: Uint8Array, objects: FoundObject[]): Promise<FoundObject[]> {
      const byCode = await cardsByCode();
      const unnamed = objects.filter((object) => !isNamed(object));
      if (byCode.size === 0 || unnamed.length === 0) return objects;
      const codes = await client.run('Identifying', (call) =>
        call('codesOfObjects', { board: bytes, objects: unnamed }),
      );
      const cardsOf = new Map(unnamed.map((object, i) => [object, byCode.get(codes[i])]));
      return objects.map((object) => withName(object, cardsOf.get(object)));
    },

    async showCardsOf(this: void, object: FoundObject): Promise<void> {
      const input = { board: await board.ask('read'), objects: [object] };
      const [code] = await client.run('Looking it up', (call) => call('codesOfObjects', input));
      answer('This is', [labelOf(object)], [...builtInCardsOf(object), ...((await cardsByCode()).get(code) ?? [])]);
    },

    /** Shows the cards of the selected cells as a whole, or if there are none, of each object among them. */
    async whatIsSelected(this: void): Promise<void> {
      playback.pauseIfPlaying();
      contents.readStamps();
      const input = { board: await selection.read(), shapes: shapesToCompare(), namedShapes: builtInShapes() };
      const found = await client.run('Looking it up', (call) => call('recogniseSelection', input));
      if (found.objects.length === 0) return messages.toast('Nothing is alive in the selection');
      const byCode = await cardsByCode();
      const objects = found.objects.map((object, i) => withName(object, byCode.get(found.objectCodes[i])));
      const ofObjects = objects.flatMap((object, i) => [
        ...builtInCardsOf(object),
        ...(byCode.get(found.objectCodes[i]) ?? []),
      ]);
      const sameShapes = contents.items.getState().filter(({ id }) => found.shapeIds.includes(id));
      const ofWhole = [...(objects.length === 1 ? ofObjects : []), ...sameShapes, ...(byCode.get(found.code) ?? [])];
      const labels = objects.map((object) =>
        object.name === UNSETTLED.name ? 'cells that are still changing' : labelOf(object),
      );
      if (ofWhole.length > 0) answer('This is', [ofWhole[0].name], ofWhole);
      else answer(objects.length === 1 ? 'This is' : 'The selection holds', [...new Set(labels)], ofObjects);
    },
  };
}
