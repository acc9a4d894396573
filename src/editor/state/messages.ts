import { messageOf } from '../../life/errors.ts';
import { Interrupted } from '../../rpc/client.ts';
import type { LiveStore } from './live-state.ts';
import type { Action, UiStore } from './ui-state.ts';

/**
 * The three ways to tell a person something: through a screen reader, in a toast that fades, and in a notice that
 * stays.
 */
export function createMessages(ui: UiStore, live: LiveStore) {
  let lastToastId = 0;
  // A live region ignores text that has not changed, so a repeated announcement gets a no-break space.
  const announce = (text: string) =>
    live.setState(({ announcement }) => ({ announcement: announcement === text ? `${text}\xa0` : text }));
  const notify = (text: string) => ui.patch({ notice: { text } });
  /** Shows an error as a notice, unless it only means that work was cancelled. */
  const report = (error: unknown) => {
    if (!(error instanceof Interrupted)) notify(messageOf(error));
  };
  const toast = (text: string, action?: Action) => {
    const id = ++lastToastId;
    ui.patch({ toast: { text, action, id } });
    announce(text);
    return id;
  };
  return {
    announce,
    notify,
    report,
    /** Shows a notice that is not an error. */
    inform: (text: string) => ui.patch({ notice: { text, isNews: true } }),
    toast(text: string, action?: Action) {
      toast(text, action);
    },
    /**
     * Shows a toast about a passing condition. Returns the function that removes it, for when the condition has ended.
     */
    toastWhileTrue(text: string, action?: Action): () => void {
      const id = toast(text, action);
      return () => {
        if (ui.getState().toast?.id === id) ui.patch({ toast: null });
      };
    },
    dropNotice: () => ui.patch({ notice: null }),
    /** Lets work run on unawaited. If it fails, the person is told why. */
    attempt: (work: Promise<unknown> | void) => void work?.catch(report),
  };
}

export type Messages = ReturnType<typeof createMessages>;
