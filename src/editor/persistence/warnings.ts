import type { FeatureHost } from '../host/feature-host.ts';
import type { SharedState } from '../state/shared-state.ts';
import type { Action, Message } from '../state/ui-state.ts';
import { storageTrouble } from './storage-failures.ts';

/** The warnings that saving has failed, and that a new release is ready. */
export function createWarnings({ ui, messages, features }: SharedState & { features: FeatureHost }) {
  const saveAFile: Action = {
    label: 'Save a file',
    run: () => messages.attempt(features.loadProvided('askToSave').then((askToSave) => askToSave?.())),
  };
  const ADVICE = 'Your work is not being saved automatically, so save a file to keep it.';
  let warningAboutSaving: Message | undefined;

  function warn(text: string): void {
    warningAboutSaving = { text, action: features.isProvided('askToSave') ? saveAFile : undefined };
    ui.patch({ warning: warningAboutSaving });
  }

  return {
    /** Warns that saving fails. Null withdraws the warning. */
    aboutSaving(this: void, failure: { error: unknown } | null): void {
      if (failure) {
        warn(`${storageTrouble(failure.error)} ${ADVICE}`);
        return;
      }
      if (ui.getState().warning === warningAboutSaving) ui.patch({ warning: null });
      messages.toast('Saving works again');
    },

    /** Offers to reload into a newer release. The page never reloads by itself, nor while work cannot be saved. */
    offerUpdate(flush: () => Promise<boolean>, reload: () => void): void {
      async function saveAndReload(): Promise<void> {
        if (await flush()) reload();
        else warn(ADVICE);
      }
      // A warning about saving matters more, and the next visit brings the release anyway.
      if (ui.getState().warning) return;
      const text = 'A new version of LifeCanvas is ready. Reloading keeps your board, but not its undo history.';
      ui.patch({
        warning: { text, action: { label: 'Reload', run: () => messages.attempt(saveAndReload()) }, isNews: true },
      });
    },
  };
}
