// Patterns that wait for a rule file. They wait only while the page still asks for it.
import type { ChooseRequest } from './dialogs.ts';
import type { MissingRuleFile } from '../../../tasks/read-types.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { Message } from '../../../editor/state/ui-state.ts';

interface Waiting {
  /** Of the rules, in lower case. */
  readonly names: readonly string[];
  /** Reads the patterns again. */
  readonly again: () => Promise<void>;
  /** Whether the person has asked to choose a file for them. */
  readonly isChoosing?: boolean;
  /** The choice that they are part of. Without one, a notice tells of them. */
  readonly dialog?: ChooseRequest;
}

const namesOf = (missing: readonly MissingRuleFile[]) => missing.map(({ name }) => name.toLowerCase());

export function createWaiting({ ui, surface }: SharedState) {
  let waiting: Waiting | null = null;

  // A notice goes when it is dismissed or the board changes. Either way the person has moved on.
  ui.subscribe(({ dialog, notice }) => {
    if (waiting && (waiting.dialog ? dialog !== waiting.dialog : notice === null)) waiting = null;
  });

  return {
    /** `fileName` is empty for a pasted text. */
    showMissing(fileName: string, missing: readonly MissingRuleFile[], again: Waiting['again']): void {
      const [{ message, asksForFile }] = missing;
      const show = (isChoosing: boolean) => {
        ui.patch({ notice, dialog: null });
        waiting = { names: namesOf(missing), again, isChoosing };
      };
      const choose = () => {
        // Pressing a notice's button dismisses it, and the file picker may yet be cancelled.
        show(true);
        surface.chooseFile();
      };
      const sentences = [
        fileName && `${fileName} was not opened.`,
        message,
        asksForFile && 'Choose, drop or paste that, and the pattern will follow.',
      ];
      const notice: Message = {
        text: sentences.filter(Boolean).join(' '),
        ...(asksForFile && { action: { label: 'Choose the rule file', run: choose } }),
      };
      show(false);
    },

    showChoice(choice: ChooseRequest, missing: readonly MissingRuleFile[], again: Waiting['again']) {
      const choose = () => {
        waiting &&= { ...waiting, isChoosing: true };
        surface.chooseFile();
      };
      const action = { label: 'Choose the missing rule files', run: choose };
      const dialog = missing.some(({ asksForFile }) => asksForFile) ? { ...choice, action } : choice;
      ui.patch({ dialog, notice: null });
      waiting = missing.length > 0 ? { names: namesOf(missing), again, dialog } : null;
    },

    /** What to do once these rule files are kept, if they were meant for the patterns that wait. */
    resumeWith(rules: readonly string[]): Waiting['again'] | null {
      const isMeant = waiting?.isChoosing || rules.some((rule) => waiting?.names.includes(rule.toLowerCase()));
      return waiting && isMeant ? waiting.again : null;
    },
  };
}
