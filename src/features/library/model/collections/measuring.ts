// Works out what each pattern of a collection is, in the background, one batch at a time.
import type { Tasks } from '../../../../editor/state/tasks.ts';
import type { RuleFiles } from '../../../rules/index.ts';
import type { tasks as libraryTasks } from '../../tasks.ts';
import type { Collections } from './collections.ts';
import { unpackTexts, type CollectionCard } from './stored-types.ts';

interface BackgroundMeasuringDependencies {
  tasks: Pick<Tasks, 'of'>;
  collections: Collections;
  ruleFiles: Pick<RuleFiles, 'find' | 'revision'>;
  isOpen: () => boolean;
}

export const isUnmeasured = ({ facts, needsCensus, lacksRuleFile }: CollectionCard): boolean =>
  !lacksRuleFile && (facts === undefined || needsCensus === true);

/** Starts measuring whenever there is something to measure. Results are stored, so no pattern is measured twice. */
export function measureInBackground({ tasks, collections, ruleFiles, isOpen }: BackgroundMeasuringDependencies): void {
  const client = tasks.of<typeof libraryTasks>('library');
  /** The batches whose measuring has failed. They are not tried again until the next visit. */
  const failed = new WeakSet<readonly CollectionCard[]>();
  /** By name, the texts of the rule files that cards lack, or undefined where the browser has none either. */
  const lookedUp = new Map<string, string | undefined>();
  let isRunning = false;

  const hasGotRuleFile = (card: CollectionCard) => card.lacksRuleFile === true && lookedUp.get(card.rule) !== undefined;
  /** The quick measure goes over every collection before the slow one begins. */
  const passes = [(card: CollectionCard) => hasGotRuleFile(card) || (isUnmeasured(card) && !card.facts), isUnmeasured];

  function nextBatch() {
    for (const isWanted of passes) {
      for (const { id, batches, isAdding } of collections.state.getState().all) {
        const batch = isAdding ? -1 : batches.findIndex((cards) => !failed.has(cards) && cards.some(isWanted));
        if (batch >= 0) return { id, batch, cards: batches[batch], isWanted };
      }
    }
    return undefined;
  }

  async function lookUpRuleFiles(): Promise<void> {
    const cards = collections.state.getState().all.flatMap(({ batches }) => batches.flat());
    const names = new Set(cards.flatMap(({ lacksRuleFile, rule }) => (lacksRuleFile ? rule : [])));
    for (const name of names) if (!lookedUp.has(name)) lookedUp.set(name, (await ruleFiles.find(name))?.ruleFile);
  }

  async function measure({ id, batch, cards, isWanted }: NonNullable<ReturnType<typeof nextBatch>>): Promise<void> {
    const texts = await unpackTexts(await collections.packedTextsOf(id, batch));
    const wanted = cards.filter(isWanted);
    const patterns = wanted.map((card) => {
      const { text, ruleFile } = texts[cards.indexOf(card)];
      return { card, text, ruleFile: ruleFile ?? lookedUp.get(card.rule) };
    });
    const neverAborted = new AbortController().signal;
    const measured = await client.runQuietly('Measuring', neverAborted, (call) => call('measureCards', { patterns }));
    const merged = cards.map((card) => measured[wanted.indexOf(card)] ?? card);
    // A rule file of the right name may not suit the pattern, which must then not be tried for ever.
    if (merged.some(hasGotRuleFile)) failed.add(merged);
    await collections.replaceCards(id, batch, merged);
  }

  async function run(): Promise<void> {
    if (isRunning) return;
    isRunning = true;
    while (isOpen()) {
      await collections.whenLoaded();
      await lookUpRuleFiles();
      const next = nextBatch();
      if (!next) break;
      await measure(next).catch(() => failed.add(next.cards));
    }
    isRunning = false;
  }

  collections.state.subscribe(() => void run());
  ruleFiles.revision.subscribe(() => {
    lookedUp.clear();
    void run();
  });
}
