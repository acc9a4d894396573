import { createStore } from 'zustand/vanilla';
import type { Batch } from '../../../analysis/hunt/batches.ts';
import { addResults, LONG_LIVED_KEPT, NO_RESULTS, type HuntResults } from '../../../analysis/hunt/results.ts';
import type { SoupSearch } from '../../../analysis/hunt/search.ts';
import { SoupQueue } from '../../../analysis/hunt/soup-queue.ts';
import type { Symmetry } from '../../../analysis/hunt/symmetries.ts';
import type { OpenBoard } from '../../../editor/board/open-board.ts';
import { storageTrouble } from '../../../editor/persistence/storage-failures.ts';
import type { Services } from '../../../editor/services/services.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { CallTask, Tasks } from '../../../editor/state/tasks.ts';
import { messageOf } from '../../../life/errors.ts';
import { withoutMarkerStates } from '../../../life/rules/parse-rule.ts';
import { sameRule, sourceOf, type Rule } from '../../../life/rules/rule.ts';
import { Interrupted } from '../../../rpc/client.ts';
import type { tasks as huntTasks } from '../tasks.ts';
import { type Collection } from './collection.ts';
import { isUnder, ruleIdOf } from './stored-batch.ts';

/** A worker reports after this long at the latest. */
const REPORT_MS = 400;
/**
 * The time between saves, for each kind of object found. A reload leaves no time to save, so small results are saved at
 * every report, and only large ones less often.
 */
const SAVE_MS_PER_KIND = 0.5;
/** A hunt gives up if it has tried at least this many soups, and more than this share of them have not settled. */
const LEAST_SOUPS_TO_GIVE_UP = 6;
const MOST_UNSETTLED_SHARE = 0.8;

export interface HuntParameters {
  readonly rule: Rule;
  readonly symmetry: Symmetry;
  /** The start of every seed. A soup's seed is the root followed by the soup's number. */
  readonly root: string;
}

export interface HuntState {
  /** The parameters of the latest hunt, or null before the first. */
  readonly parameters: HuntParameters | null;
  /** The results of all soups that have been searched with those parameters, in this hunt or an earlier one. */
  readonly results: HuntResults;
  /** How many of those soups were searched by earlier hunts. */
  readonly earlierSoups: number;
  /** A hunt is `paused` while its panel is closed or its tab is hidden, and goes on by itself afterwards. */
  readonly status: 'stopped' | 'running' | 'paused';
  /** The speed of the search, in soups a second. */
  readonly rate: number;
  /** Why the hunt stopped by itself, or else an empty string. */
  readonly problem: string;
}

const NO_HUNT: HuntState = {
  parameters: null,
  results: NO_RESULTS,
  earlierSoups: 0,
  status: 'stopped',
  rate: 0,
  problem: '',
};

interface HunterDependencies extends SharedState {
  board: Pick<OpenBoard, 'info'>;
  tasks: Pick<Tasks, 'of'>;
  services: Pick<Services, 'date' | 'random'>;
}

const sameParameters = (a: HuntParameters, b: HuntParameters) =>
  sameRule(a.rule, b.rule) && a.symmetry === b.symmetry && a.root === b.root;

/** Returns an empty string if the hunt should go on. */
function reasonToGiveUp({ soups, finds }: HuntResults): string {
  const unsettled = finds.filter(({ kind }) => kind === 'unsettled').reduce((sum, { count }) => sum + count, 0);
  if (soups < LEAST_SOUPS_TO_GIVE_UP || unsettled <= soups * MOST_UNSETTLED_SHARE) return '';
  return `Under this rule soups explode or never settle: ${unsettled} of ${soups} did. Try another rule.`;
}

/** Searches soups in other workers, and adds what they find to the collection. */
export class Hunter {
  readonly state = createStore(() => NO_HUNT);
  /** Aborting this stops the workers. */
  private runLifetime: AbortController | null = null;
  private workers = 1;
  private savedAt = 0;
  private hasWarned = false;

  constructor(
    private readonly dependencies: HunterDependencies,
    readonly collection: Collection,
    private readonly reportMs = REPORT_MS,
  ) {}

  /**
   * Starts a hunt under the board's rule, after any soups that the collection already has. If `typedRoot` is empty, the
   * last hunt's root is used, or else a random one.
   */
  start(symmetry: Symmetry, typedRoot: string, workers: number): void {
    const { board, services } = this.dependencies;
    const before = this.state.getState().parameters;
    const randomRoot = `${Math.floor(services.random() * 36 ** 8).toString(36)}_`;
    const parameters = {
      rule: withoutMarkerStates(board.info.rule),
      symmetry,
      root: typedRoot || (before?.root ?? randomRoot),
    };
    this.halt('stopped');
    this.state.setState(before && sameParameters(before, parameters) ? { problem: '' } : { ...NO_HUNT, parameters });
    this.workers = workers;
    this.run();
  }

  stop(): void {
    this.halt('stopped');
  }

  /** Deletes the collection's finds under one rule, or under all, and ends a hunt that they belong to. */
  async reset(rule: Rule | 'all'): Promise<void> {
    const { parameters } = this.state.getState();
    if (parameters && (rule === 'all' || sameRule(rule, parameters.rule))) {
      this.runLifetime?.abort();
      this.state.setState(NO_HUNT);
    }
    try {
      await this.collection.reset(rule === 'all' ? rule : ruleIdOf(rule));
    } catch (error) {
      throw new Error(`${storageTrouble(error)} Not all of the finds were deleted.`, { cause: error });
    }
  }

  /** Pauses a running hunt while nobody can see it, or resumes one that was paused so. */
  setPaused(paused: boolean): void {
    const { status } = this.state.getState();
    if (paused && status === 'running') this.halt('paused');
    if (!paused && status === 'paused') this.run();
  }

  private halt(status: HuntState['status']): void {
    this.runLifetime?.abort();
    this.runLifetime = null;
    this.state.setState({ status, rate: 0 });
    this.save();
  }

  private run(): void {
    const { parameters } = this.state.getState();
    if (!parameters) return;
    this.runLifetime = new AbortController();
    this.state.setState({ status: 'running' });
    this.search(parameters, this.runLifetime.signal).catch((error: unknown) => {
      if (!(error instanceof Interrupted)) this.giveUp(messageOf(error));
    });
  }

  private async search({ rule, symmetry, root }: HuntParameters, signal: AbortSignal): Promise<void> {
    const { tasks, services } = this.dependencies;
    const ruleId = ruleIdOf(rule);
    // The collection is read at every start, since another tab, a backup or a reset may have changed it.
    const { batches } = await this.collection.read();
    if (signal.aborted) return;
    const searched = batches
      .filter((batch) => batch.root === root && batch.symmetry === symmetry && isUnder(batch, ruleId))
      .sort((a, b) => a.first - b.first);
    const queue = new SoupQueue(root, searched);
    const atStart = addResults(...searched);
    const startedAt = services.date();
    this.state.setState(({ results, earlierSoups }) => {
      const ownSoups = results.soups - earlierSoups;
      return { results: atStart, earlierSoups: Math.max(0, atStart.soups - ownSoups) };
    });

    const recordBatch = (batch: Batch, added: HuntResults) => {
      const results = addResults(this.state.getState().results, added);
      const rate = (1000 * (results.soups - atStart.soups)) / Math.max(1, services.date() - startedAt);
      this.collection.add({ ...batch, ...ruleId, symmetry });
      this.state.setState({ results, rate });
      if (services.date() >= this.savedAt + SAVE_MS_PER_KIND * results.finds.length) this.save();
      const problem = reasonToGiveUp(results);
      if (problem) this.giveUp(problem);
    };
    const nextSearch = (): SoupSearch => {
      // A soup must outlive the last on the list of long-lived soups to be worth reporting.
      const lifespanToBeat = this.state.getState().results.longLived.at(LONG_LIVED_KEPT - 1)?.lifespan ?? 0;
      return { ...queue.take(), root, symmetry, lifespanToBeat };
    };
    const huntInWorker = (call: CallTask<typeof huntTasks>) => {
      let soups = nextSearch();
      return call('hunt', { rule: sourceOf(rule), firstSearch: soups, reportMs: this.reportMs }, (found) => {
        const grown = queue.report(soups, found);
        if (grown) recordBatch(grown.batch, grown.added);
        soups = nextSearch();
        return soups;
      });
    };
    const startWorker = () => tasks.of<typeof huntTasks>('hunt').runQuietly('The hunt', signal, huntInWorker);
    await Promise.all(Array.from({ length: this.workers }, startWorker));
  }

  private giveUp(problem: string): void {
    this.halt('stopped');
    this.state.setState({ problem });
  }

  private save(): void {
    const { services, messages } = this.dependencies;
    this.savedAt = services.date();
    this.collection.save().catch(() => {
      if (!this.hasWarned)
        messages.notify('Storage is full or blocked, so these finds last only until you leave. Export them as CSV.');
      this.hasWarned = true;
    });
  }
}
