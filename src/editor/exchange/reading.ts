import type { FeatureHost } from '../host/feature-host.ts';
import { sourceOf } from '../../life/rules/rule.ts';
import type { ParsedPattern, ReadResult, ReadRequest, SuppliedRule } from '../../tasks/read-types.ts';
import type { SharedState } from '../state/shared-state.ts';
import type { Tasks } from '../state/tasks.ts';

export interface ReadingDependencies extends SharedState {
  tasks: Pick<Tasks, 'run'>;
  features: Pick<FeatureHost, 'loadProvided'>;
}

/** Reads an input in another worker, and again with the rule files that it turns out to need, if they are kept here. */
export function read(
  { tasks, features, settings, ui }: ReadingDependencies,
  wish: Pick<ReadRequest, 'inputs' | 'wanted'>,
): Promise<ReadResult> {
  const request = { ...wish, cellPx: settings.getState().cellSize, boardRule: sourceOf(ui.getState().info.rule) };
  return tasks.run('Reading the pattern', async (call) => {
    const first = await call('read', request);
    const supplied: SuppliedRule[] = [];
    for (const { name, hasSecondChoice } of first.missing) {
      const ruleLookup = await features.loadProvided('ruleLookup');
      const kept = await ruleLookup?.findFile(name);
      if (kept || hasSecondChoice) supplied.push([name, kept]);
    }
    return supplied.length > 0 ? call('read', { ...request, supplied }) : first;
  });
}

export const showNotices = (messages: SharedState['messages'], { notices }: Pick<ParsedPattern, 'notices'>): void =>
  notices.length > 0 ? messages.inform(notices.join(' ')) : messages.dropNotice();
