import { createStore } from 'zustand/vanilla';
import { addHauls, LONG_LIVED_KEPT, NO_HAUL, type Haul } from '../../analysis/hunt/haul.ts';
import type { Symmetry } from '../../analysis/hunt/symmetries.ts';
import { messageOf } from '../../life/errors.ts';
import { withoutMarks } from '../../life/rules/parse-rule.ts';
import { sourceOf, type Rule } from '../../life/rules/rule.ts';
import { Interrupted } from '../../rpc/client.ts';
import type { Basics } from '../basics.ts';
import type { OpenBoard } from '../board/open-board.ts';
import type { Services } from '../services.ts';
import type { Tasks } from '../tasks.ts';
import { Collection } from './collection.ts';

/** A worker reports after this long, or after so many soups. */
const [REPORT_MS, MOST_SOUPS] = [400, 2000];
/** A reload gives no time to save, so a small collection is saved at every report, and a large one less often. */
const SAVE_MS_A_KIND = 0.5;
/** A hunt ends itself if, after so many soups, more than this share of them have not settled. */
const [FAIR_TRIAL, MOST_UNSETTLED] = [6, 0.8];

export interface Setting {
  readonly rule: Rule;
  readonly symmetry: Symmetry;
  readonly root: string;
}

export interface HuntState {
  /** Of the latest hunt. Starting one with the same carries it on. */
  readonly setting: Setting | null;
  readonly haul: Haul;
  readonly status: 'stopped' | 'running' | 'resting';
  /** Soups a second. */
  readonly rate: number;
  /** Why it ended itself. */
  readonly problem: string;
}

interface Needs extends Basics {
  board: Pick<OpenBoard, 'info'>;
  tasks: Pick<Tasks, 'runQuietly'>;
  services: Pick<Services, 'findShelf' | 'date' | 'random'>;
}

const isSame = (a: Setting, b: Setting) =>
  a.rule.text === b.rule.text && a.symmetry === b.symmetry && a.root === b.root;

function troubleWith({ soups, finds }: Haul): string {
  const unsettled = finds.filter(({ kind }) => kind === 'unsettled').reduce((sum, { count }) => sum + count, 0);
  if (soups < FAIR_TRIAL || unsettled <= soups * MOST_UNSETTLED) return '';
  return `Under this rule soups explode or never settle: ${unsettled} of ${soups} did. Try another rule.`;
}

/** Searches soups in other workers, and adds what they find to the collection. */
export class Hunter {
  readonly state = createStore<HuntState>(() => ({
    setting: null,
    haul: NO_HAUL,
    status: 'stopped',
    rate: 0,
    problem: '',
  }));
  readonly collection: Collection;
  private session: AbortController | null = null;
  private workers = 1;
  /** The first soup that no worker has been given, and stretches that were given and not finished. */
  private next = 0;
  private unfinished: { first: number; count: number }[] = [];
  private savedAt = 0;
  private hasWarned = false;

  constructor(private readonly needs: Needs) {
    this.collection = new Collection(needs.services.findShelf);
  }

  /** Without a root it carries on, or makes one up. */
  start(symmetry: Symmetry, typedRoot: string, workers: number): void {
    const { board, services } = this.needs;
    const before = this.state.getState().setting;
    const madeUp = `${Math.floor(services.random() * 36 ** 8).toString(36)}_`;
    const setting = { rule: withoutMarks(board.info.rule), symmetry, root: typedRoot || (before?.root ?? madeUp) };
    this.halt('stopped');
    if (!before || !isSame(before, setting) || this.state.getState().problem) {
      [this.next, this.unfinished] = [0, []];
      this.state.setState({ setting, haul: NO_HAUL, problem: '' });
    }
    this.workers = workers;
    this.run();
  }

  stop(): void {
    this.halt('stopped');
  }

  /** For while nobody is looking. */
  setResting(resting: boolean): void {
    const { status } = this.state.getState();
    if (resting && status === 'running') this.halt('resting');
    if (!resting && status === 'resting') this.run();
  }

  private halt(status: HuntState['status']): void {
    this.session?.abort();
    this.session = null;
    this.state.setState({ status, rate: 0 });
    this.save();
  }

  private run(): void {
    const { setting, haul } = this.state.getState();
    if (!setting) return;
    const { signal } = (this.session = new AbortController());
    const since = { at: this.needs.services.date(), soups: haul.soups };
    this.state.setState({ status: 'running' });
    for (let worker = 0; worker < this.workers; worker++) {
      this.work(setting, since, signal).catch((error: unknown) => {
        if (!(error instanceof Interrupted)) this.giveUp(messageOf(error));
      });
    }
  }

  private async work(
    { rule, symmetry, root }: Setting,
    since: { at: number; soups: number },
    signal: AbortSignal,
  ): Promise<void> {
    const { tasks, services } = this.needs;
    while (!signal.aborted) {
      const part = this.unfinished.shift() ?? { first: (this.next += MOST_SOUPS) - MOST_SOUPS, count: MOST_SOUPS };
      const lifespanToBeat = this.state.getState().haul.longLived.at(LONG_LIVED_KEPT - 1)?.lifespan ?? 0;
      const stretch = { ...part, root, symmetry, lifespanToBeat };
      // At once, since a new hunt may begin before the call has failed.
      const giveBack = () => this.unfinished.push(part);
      signal.addEventListener('abort', giveBack);
      const more = await tasks.runQuietly('The hunt', signal, (call) =>
        call('hunt', sourceOf(rule), stretch, REPORT_MS),
      );
      signal.removeEventListener('abort', giveBack);
      if (signal.aborted) return;
      if (more.soups < part.count)
        this.unfinished.unshift({ first: part.first + more.soups, count: part.count - more.soups });
      const haul = addHauls(this.state.getState().haul, more);
      this.state.setState({
        haul,
        rate: (1000 * (haul.soups - since.soups)) / Math.max(1, services.date() - since.at),
      });
      this.collection.add({ ...more, rule: rule.text, symmetry });
      if (services.date() >= this.savedAt + SAVE_MS_A_KIND * haul.finds.length) this.save();
      if (troubleWith(haul)) this.giveUp(troubleWith(haul));
    }
  }

  private giveUp(problem: string): void {
    this.halt('stopped');
    this.state.setState({ problem });
  }

  private save(): void {
    const { services, messages } = this.needs;
    this.savedAt = services.date();
    this.collection.save().catch(() => {
      if (!this.hasWarned)
        messages.notify('Storage is full or blocked, so these finds last only until you leave. Export them as CSV.');
      this.hasWarned = true;
    });
  }
}

const hunters = new WeakMap<object, Hunter>();

/** Each editor has one, made when it is first wanted, so that it loads with its panel and outlasts it. */
export function hunterOf(needs: Needs): Hunter {
  const hunter = hunters.get(needs.board) ?? new Hunter(needs);
  hunters.set(needs.board, hunter);
  return hunter;
}
