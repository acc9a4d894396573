// Remembers patterns that could not be opened for want of a rule file, and retries them when the file arrives. They are
// forgotten when the notice or the dialog that asks for the file goes.
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { Message } from '../../../editor/state/ui-state.ts';
import type { MissingRuleFile } from '../../../tasks/read-types.ts';
import type { ChooseRequest } from './dialogs.ts';

interface PendingPatterns {
  /** The names of the missing rules, in lower case. */
  readonly ruleNames: readonly string[];
  /** Reads the patterns again. */
  readonly retry: () => Promise<void>;
  /**
   * Whether the person has opened the file picker for these patterns. Any rule file that arrives then counts as meant
   * for them.
   */
  readonly isChoosing?: boolean;
  /** The dialog that lists these patterns. Without one, a notice tells of them. */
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
    /** Shows a notice that a pattern's rule file is missing. `fileName` is empty for pasted text. */
    showMissing(fileName: string, missing: readonly MissingRuleFile[], retry: PendingPatterns['retry']): void {
      const [{ message, asksForFile }] = missing;
      const show = (isChoosing: boolean) => {
        ui.patch({ notice, dialog: null });
        pending = { ruleNames: namesOf(missing), retry, isChoosing };
      };
      const choose = () => {
        // Pressing a notice's button dismisses it. It is shown again, since the file picker may be cancelled.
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

    /** Shows the dialog of several patterns, with a button for the rule files that some of them lack. */
    showChoice(choice: ChooseRequest, missing: readonly MissingRuleFile[], retry: PendingPatterns['retry']) {
      const choose = () => {
        pending &&= { ...pending, isChoosing: true };
        screenHooks.chooseFile();
      };
      const action = { label: 'Choose the missing rule files', run: choose };
      const dialog = missing.some(({ asksForFile }) => asksForFile) ? { ...choice, action } : choice;
      ui.patch({ dialog, notice: null });
      pending = missing.length > 0 ? { ruleNames: namesOf(missing), retry, dialog } : null;
    },

    /** The function that retries the pending patterns, if rule files with these names were meant for them. */
    retryFor(rules: readonly string[]): PendingPatterns['retry'] | null {
      const areForPending =
        pending?.isChoosing || rules.some((rule) => pending?.ruleNames.includes(rule.toLowerCase()));
      return pending && areForPending ? pending.retry : null;
    },
  };
}
