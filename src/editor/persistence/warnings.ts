import { storageTrouble } from './storage-failures.ts';
import type { FeatureHost } from '../host/feature-host.ts';
import type { SharedState } from '../state/shared-state.ts';
import type { Action, Message } from '../state/ui-state.ts';

/** What a person is told about saving, and about reloading into a new release. */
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
    aboutSaving(this: void, trouble: { error: unknown } | null): void {
      if (trouble) return warn(`${storageTrouble(trouble.error)} ${ADVICE}`);
      if (ui.getState().warning === warningAboutSaving) ui.patch({ warning: null });
      messages.toast('Saving works again');
    },

    /** A newer release is stored. Nothing reloads by itself, and the offer is not taken up while work is unsaved. */
    offerUpdate(flush: () => Promise<boolean>, reload: () => void): void {
      const saveAndReload = async () => ((await flush()) ? reload() : warn(ADVICE));
      // A warning about saving matters more, and the next visit brings the release anyway.
      if (ui.getState().warning) return;
      const text = 'A new version of LifeCanvas is ready. Reloading keeps your board, but not its undo history.';
      ui.patch({
        warning: { text, action: { label: 'Reload', run: () => messages.attempt(saveAndReload()) }, isNews: true },
      });
    },
  };
}
