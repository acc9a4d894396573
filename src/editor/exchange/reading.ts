import { sourceOf } from '../../life/rules/rule.ts';
import type { ParsedPattern, ReadResult, ReadRequest, SuppliedRule } from '../../tasks/read-types.ts';
import type { FeatureHost } from '../host/feature-host.ts';
import type { SharedState } from '../state/shared-state.ts';
import type { Tasks } from '../state/tasks.ts';

export interface ReadingDependencies extends SharedState {
  tasks: Pick<Tasks, 'run'>;
  features: Pick<FeatureHost, 'loadProvided'>;
}

/**
 * Parses inputs in a task. If they name rule files that this browser has stored, parses them again with those files.
 */
export function read(
  { tasks, features, settings, ui }: ReadingDependencies,
  selection: Pick<ReadRequest, 'inputs' | 'wanted'>,
): Promise<ReadResult> {
  const request = { ...selection, cellPx: settings.getState().cellSize, boardRule: sourceOf(ui.getState().info.rule) };
  return tasks.run('Reading the pattern', async (call) => {
    const first = await call('read', request);
    const supplied: SuppliedRule[] = [];
    for (const { name, hasSecondChoice } of first.missing) {
      const ruleLookup = await features.loadProvided('ruleLookup');
      const storedFile = await ruleLookup?.findFile(name);
      if (storedFile || hasSecondChoice) supplied.push([name, storedFile]);
    }
    return supplied.length > 0 ? call('read', { ...request, supplied }) : first;
  });
}

/** Shows what the parser had to say about a pattern, or else clears the last notice. */
export const showNotices = (messages: SharedState['messages'], { notices }: Pick<ParsedPattern, 'notices'>): void =>
  notices.length > 0 ? messages.inform(notices.join(' ')) : messages.dropNotice();
