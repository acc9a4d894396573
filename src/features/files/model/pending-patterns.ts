// Patterns that wait for a rule file. They wait only while the page still asks for it.
import type { ChooseRequest } from './dialogs.ts';
import type { MissingRuleFile } from '../../../tasks/read-types.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { Message } from '../../../editor/state/ui-state.ts';

interface PendingPatterns {
  /** Of the rules, in lower case. */
  readonly names: readonly string[];
  /** Reads the patterns again. */
  readonly retry: () => Promise<void>;
  /** Whether the person has asked to choose a file for them. */
  readonly isChoosing?: boolean;
  /** The choice that they are part of. Without one, a notice tells of them. */
  readonly dialog?: ChooseRequest;
}

const namesOf = (missing: readonly MissingRuleFile[]) => missing.map(({ name }) => name.toLowerCase());

export function createPendingPatterns({ ui, screenHooks }: SharedState) {
  let pending: PendingPatterns | null = null;

  // A notice goes when it is dismissed or the board changes. Either way the person has moved on.
  ui.subscribe(({ dialog, notice }) => {
    if (pending && (pending.dialog ? dialog !== pending.dialog : notice === null)) pending = null;
  });

  return {
    /** `fileName` is empty for a pasted text. */
    showMissing(fileName: string, missing: readonly MissingRuleFile[], retry: PendingPatterns['retry']): void {
      const [{ message, asksForFile }] = missing;
      const show = (isChoosing: boolean) => {
        ui.patch({ notice, dialog: null });
        pending = { names: namesOf(missing), retry, isChoosing };
      };
      const choose = () => {
        // Pressing a notice's button dismisses it, and the file picker may yet be cancelled.
        show(true);
        screenHooks.chooseFile();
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

    showChoice(choice: ChooseRequest, missing: readonly MissingRuleFile[], retry: PendingPatterns['retry']) {
      const choose = () => {
        pending &&= { ...pending, isChoosing: true };
        screenHooks.chooseFile();
      };
      const action = { label: 'Choose the missing rule files', run: choose };
      const dialog = missing.some(({ asksForFile }) => asksForFile) ? { ...choice, action } : choice;
      ui.patch({ dialog, notice: null });
      pending = missing.length > 0 ? { names: namesOf(missing), retry, dialog } : null;
    },

    /** What to do once these rule files are kept, if they were meant for the patterns that wait. */
    resumeWith(rules: readonly string[]): PendingPatterns['retry'] | null {
      const isMeant = pending?.isChoosing || rules.some((rule) => pending?.names.includes(rule.toLowerCase()));
      return pending && isMeant ? pending.retry : null;
    },
  };
}
