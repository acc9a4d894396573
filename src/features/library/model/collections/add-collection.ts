// Turns a zip, a folder or a list into a collection.
import type { FileAtPath } from '../../../../editor/host/contributions.ts';
import type { Services } from '../../../../editor/services/services.ts';
import type { OfferedCollection } from '../../../../editor/state/initial-options.ts';
import type { SharedState } from '../../../../editor/state/shared-state.ts';
import type { Tasks } from '../../../../editor/state/tasks.ts';
import { countOf } from '../../../../editor/text/numbers.ts';
import { messageOf, PatternError } from '../../../../life/errors.ts';
import { Interrupted } from '../../../../rpc/client.ts';
import type { RuleFiles } from '../../../rules/index.ts';
import type { tasks as libraryTasks } from '../../tasks.ts';
import { beginCollection, type CollectionWriter } from './collection-writer.ts';
import { cardCountOf, type PatternCollection, type Collections } from './collections.ts';

interface AddCollectionDependencies extends SharedState {
  services: Pick<Services, 'date' | 'fetchFile'>;
  tasks: Pick<Tasks, 'of' | 'watch'>;
  collections: Collections;
  ruleFiles: Pick<RuleFiles, 'list' | 'keep'>;
  showCollection: (id: string) => void;
}

export interface AddOptions {
  readonly onlyIfSeveral?: boolean;
  readonly offered?: OfferedCollection;
}

/** The name of the one file, or of the folder that all the files are in. */
function fileNameOf(files: readonly FileAtPath[]): string {
  const names = new Set(files.map(({ path }) => path.split('/')[0]));
  const [first] = names;
  if (names.size !== 1) return 'Patterns';
  return first || 'Pasted patterns';
}

function summaryOf(collection: PatternCollection): string {
  const { name, problemCount } = collection;
  const added = `Kept in the Library: ${name}, with ${countOf(cardCountOf(collection), 'pattern')}`;
  return problemCount > 0 ? `${added}. ${problemCount.toLocaleString('en-US')} more could not be read.` : added;
}

export function createAddCollection(dependencies: AddCollectionDependencies) {
  const { services, tasks, collections, ruleFiles, showCollection, messages } = dependencies;

  /** Resolves with false if nothing was kept. A failure or Cancel leaves nothing of the collection behind. */
  async function add(files: readonly FileAtPath[], { onlyIfSeveral = false, offered }: AddOptions = {}) {
    const fileName = fileNameOf(files);
    const name = offered?.name ?? fileName;
    const addedAt = services.date();
    const id = collections.newId();
    // The collection begins with its first batch, since files that hold no pattern must leave no trace.
    const progress: { writer?: CollectionWriter } = {};
    const storedRules = await ruleFiles.list();
    try {
      const read = await tasks.of<typeof libraryTasks>('library').run(`Reading ${name}`, (call) =>
        call('readCollection', { files, storedRules, onlyIfSeveral }, async (batch) => {
          const isFirst = !progress.writer;
          progress.writer ??= await beginCollection(collections, { id, name, fileName, addedAt, url: offered?.url });
          if (isFirst) showCollection(id);
          await progress.writer.append(batch);
        }),
      );
      if (!progress.writer && onlyIfSeveral) return false;
      await ruleFiles.keep(read.ruleFiles);
      if (progress.writer) {
        await collections.whenLoaded();
        const collection = await progress.writer.finish(read.end);
        if (collection.whyUnstored && collections.store)
          messages.notify(`${collection.whyUnstored} ${collection.name} is kept only until you leave.`);
        else messages.toast(summaryOf(collection));
      } else if (read.ruleFiles.length > 0) messages.toast(`Kept: ${countOf(read.ruleFiles.length, 'rule file')}`);
      else throw new PatternError(read.end.problems.at(0) ?? 'There is no pattern in it.');
      return progress.writer !== undefined;
    } catch (error) {
      await collections.remove(id).catch(() => {});
      throw error instanceof Interrupted ? error : new PatternError(`${fileName} was not opened. ${messageOf(error)}`);
    }
  }

  /** Fetches a collection that the host offers, and keeps it like any other. */
  async function fetchAndAdd(offered: OfferedCollection): Promise<void> {
    const cancelling = new AbortController();
    const task = { label: `Fetching ${offered.name}`, cancel: () => cancelling.abort() };
    const file = await tasks.watch(task, services.fetchFile(offered.url, cancelling.signal)).catch((error: unknown) => {
      if (cancelling.signal.aborted) throw new Interrupted();
      throw new PatternError(`${offered.name} could not be fetched. ${messageOf(error)}`);
    });
    const path = offered.url.replace(/[?#].*/, '').replace(/.*\//, '') || offered.name;
    await add([{ path, file }], { offered });
  }

  const urlsOnTheirWay = new Set<string>();
  async function fetchOffered(offered: OfferedCollection): Promise<void> {
    if (urlsOnTheirWay.has(offered.url)) return;
    urlsOnTheirWay.add(offered.url);
    await fetchAndAdd(offered).finally(() => urlsOnTheirWay.delete(offered.url));
  }

  return { add, fetchOffered };
}
