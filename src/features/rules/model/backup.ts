import * as v from 'valibot';
import type { BackupStore } from '../../../editor/host/stores.ts';
import { countOf } from '../../../editor/text/numbers.ts';
import { StoredRuleFile, type RuleFiles } from './rule-files.ts';

export const ruleFilesBackup = (
  ruleFiles: Pick<RuleFiles, 'readAll' | 'keepWithoutReplacing'>,
): BackupStore<StoredRuleFile> => ({
  label: 'rule files',
  count: (items) => countOf(items.length, 'rule file'),
  parse: (item) => (v.is(StoredRuleFile, item) ? item : undefined),

  async read() {
    const { files, error } = await ruleFiles.readAll();
    return { items: files, error };
  },

  async merge(items) {
    const notes: string[] = [];
    for (const [done, file] of items.entries()) {
      try {
        const name = await ruleFiles.keepWithoutReplacing(file);
        if (name !== file.rule) notes.push(`The backup's rule file ${file.rule} is listed here as ${name}.`);
      } catch (error) {
        return { restored: items.slice(0, done), refused: { items: items.slice(done), error }, notes };
      }
    }
    return { restored: items, notes };
  },
});
