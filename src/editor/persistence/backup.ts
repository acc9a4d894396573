import { encodeBackup, type Backup } from '../../formats/stored/backup.ts';
import { PatternError } from '../../life/errors.ts';
import type { Basics } from '../basics.ts';
import type { OwnStamps } from '../library/own-stamps.ts';
import { countOf } from '../numbers.ts';
import type { Later } from '../on-demand.ts';
import type { Services } from '../services.ts';
import type { Autosave } from './autosave.ts';
import type { RuleFiles } from './rule-files.ts';
import { storageTrouble } from './shelving.ts';

interface Needs extends Basics, Pick<Services, 'shelf' | 'download' | 'date'> {
  autosave: Pick<Autosave, 'flush' | 'unstored'>;
  ownStamps: Later<Pick<OwnStamps, 'list' | 'merge'>>;
  ruleFiles: Later<Pick<RuleFiles, 'list' | 'merge'>>;
}

const contentsOf = ({ boards, stamps, rules }: Backup) =>
  `${countOf(boards.length, 'board')}${rules.length > 0 ? `, ${countOf(rules.length, 'rule file')}` : ''} and ${countOf(stamps.length, 'stamp')}`;

/** Every board, stamp and rule file in one file. */
export function createBackups({ shelf, download, date, autosave, ownStamps, ruleFiles, ui, messages }: Needs) {
  return {
    /** It includes what the shelf has refused to store, which is when a backup matters most. */
    async save(): Promise<void> {
      await autosave.flush();
      const boards = autosave.unstored.map(({ summary, bytes }) => ({ summary, board: new Blob([bytes]) }));
      for (const summary of (await shelf?.list()) ?? []) {
        const bytes = await shelf?.read(summary.id);
        if (bytes instanceof Uint8Array) boards.push({ summary, board: new Blob([bytes.slice()]) });
      }
      const backup = { boards, stamps: await ownStamps.list(), rules: await ruleFiles.list() };
      download(`lifecanvas-${new Date(date()).toISOString().slice(0, 10)}.lifecanvas`, encodeBackup(backup));
      const text = `Backed up ${contentsOf(backup)}`;
      if (ui.getState().dialog?.kind === 'boards') ui.patch({ dialog: { kind: 'boards', news: { text: `${text}.` } } });
      else messages.toast(text);
    },

    /** Adds what is missing here, and changes nothing that is not. */
    async restore(backup: Backup): Promise<void> {
      if (!shelf) throw new PatternError('It is a backup, and this LifeCanvas stores no boards.');
      try {
        for (const { summary, board } of backup.boards) {
          const here = await shelf.find(summary.id);
          if (here && !here.damaged) await shelf.amend(here.id, { kept: here.kept || summary.kept });
          else await shelf.write(summary, new Uint8Array(await board.arrayBuffer()), []);
        }
      } catch (error) {
        throw new PatternError(`${storageTrouble(error)} Not all of the backup's boards are here.`);
      }
      await ownStamps.merge(backup.stamps);
      await ruleFiles.merge(backup.rules);
      ui.patch({ dialog: { kind: 'boards', news: { text: `The backup's ${contentsOf(backup)} are here.` } } });
    },
  };
}

export type Backups = ReturnType<typeof createBackups>;
