import { sourceOf } from '../../life/rules/rule.ts';
import type { ParsedPattern, ReadResult, ReadRequest, SuppliedRule } from '../../tasks/read-types.ts';
import type { Basics } from '../basics.ts';
import type { Later } from '../on-demand.ts';
import type { RuleFiles } from '../persistence/rule-files.ts';
import type { Tasks } from '../tasks.ts';

export interface ReadingNeeds extends Basics {
  tasks: Pick<Tasks, 'run'>;
  ruleFiles: Later<Pick<RuleFiles, 'find' | 'keep' | 'compile'>>;
}

/** Reads an input in another worker, and again with the rule files that it turns out to need, if they are kept here. */
export function read(
  { tasks, ruleFiles, settings, ui }: ReadingNeeds,
  wish: Pick<ReadRequest, 'inputs' | 'wanted'>,
): Promise<ReadResult> {
  const request = { ...wish, cellPx: settings.getState().cellSize, boardRule: sourceOf(ui.getState().info.rule) };
  return tasks.run('Reading the pattern', async (call) => {
    const first = await call('read', request);
    const supplied: SuppliedRule[] = [];
    for (const { name, hasSecondChoice } of first.missing) {
      const kept = await ruleFiles.find(name);
      if (kept || hasSecondChoice) supplied.push([name, kept?.ruleFile]);
    }
    return supplied.length > 0 ? call('read', { ...request, supplied }) : first;
  });
}

export const showNotices = (messages: Basics['messages'], { notices }: Pick<ParsedPattern, 'notices'>): void =>
  notices.length > 0 ? messages.inform(notices.join(' ')) : messages.dropNotice();
