import type { ParsedPattern, Reading, ReadRequest } from '../../tasks/protocol.ts';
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
  { tasks, ruleFiles, settings }: ReadingNeeds,
  wish: Omit<ReadRequest, 'cellPx'>,
): Promise<Reading> {
  const request = { ...wish, cellPx: settings.getState().cellSize };
  return tasks.run('Reading the pattern', async (call) => {
    const first = await call('read', request, []);
    const supplied: [name: string, text: string][] = [];
    for (const [name] of first.missing) {
      const kept = await ruleFiles.find(name);
      if (kept) supplied.push([name, kept.ruleFile]);
    }
    return supplied.length > 0 ? call('read', request, supplied) : first;
  });
}

export const showNotices = (messages: Basics['messages'], { notices }: ParsedPattern): void =>
  notices.length > 0 ? messages.inform(notices.join(' ')) : messages.dropNotice();
