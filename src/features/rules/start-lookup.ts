import type { Contributions } from '../../editor/host/contributions.ts';
import type { Player } from '../../editor/player.ts';
import { ruleFilesBackup } from './model/backup.ts';
import { createRuleFiles } from './model/rule-files.ts';
import { ruleFromText } from './model/rule-from-text.ts';

export function start(player: Player) {
  const ruleFiles = createRuleFiles(player.features.records('rules'), player);
  const contributions: Contributions = {
    ruleLookup: {
      findFile: async (name) => (await ruleFiles.find(name))?.ruleFile,
      ruleFromText: (text) => ruleFromText({ ruleFiles }, text),
    },
    backups: { rules: ruleFilesBackup(ruleFiles) },
  };
  return { ...contributions, ruleFiles };
}
