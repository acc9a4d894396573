// Shows toasts, which fade, and notices, which stay: over the board, or at the foot of a dialog or a sheet.
import { X } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { Action, UiState } from '../../editor/state/ui-state.ts';
import { useClientLayoutEffect, usePlayer, useUi } from '../context.ts';
import { Button, IconButton } from '../controls/controls.tsx';
import { keepClearOfControls } from './message-placement.ts';

const TOAST_MS = 1600;
/** A toast with a button lasts long enough to read it, decide and reach the button. */
const ACTION_TOAST_MS = 9000;
const MS_TO_READ_A_LETTER = 60;
const FADE_MS = 180;
/** A notice and its button fit side by side on a phone, if together they are no longer than this. */
const SHORT_LETTERS = 50;
const NOTICES = ['warning', 'loss', 'notice'] as const;

type Toast = NonNullable<UiState['toast']>;

/**
 * Where messages are shown, which is in whatever is on top. On a phone, a tall panel may leave none of the board in
 * view.
 */
function usePlaceOfMessages(): 'dialog' | 'sheet' | 'stage' {
  const { features } = usePlayer();
  return useUi((state) => {
    if (state.dialog) return 'dialog';
    return state.docked && features.openPanel(state)?.mayHideBoard ? 'sheet' : 'stage';
  });
}

/** The toast, unless it has a button that no longer applies. */
const currentToast = (state: UiState) => ((state.toast?.action?.isStillValid?.(state) ?? true) ? state.toast : null);

function ActionButton({ action, dismiss }: { action: Action; dismiss: () => void }) {
  const run = () => {
    dismiss();
    action.run();
  };
  return <Button onClick={run}>{action.label}</Button>;
}

/** A toast fades by CSS and hides itself through the DOM, so that it causes no React render in the middle of a run. */
function ToastBody({ toast, fades }: { toast: Toast; fades: boolean }) {
  const { ui, live } = usePlayer();
  const { id, text, action } = toast;
  const ref = useRef<HTMLDivElement>(null);
  const [hadFaded] = useState(() => live.getState().fadedToast === id);
  const lifeMs = action ? ACTION_TOAST_MS : Math.max(TOAST_MS, text.length * MS_TO_READ_A_LETTER);
  useEffect(() => {
    const fade = () => {
      live.setState({ fadedToast: id });
      if (fades) ref.current?.setAttribute('data-leaving', '');
    };
    const hide = () => {
      if (fades) ref.current?.setAttribute('hidden', '');
    };
    const timers = [setTimeout(fade, lifeMs), setTimeout(hide, lifeMs + FADE_MS)];
    return () => timers.forEach(clearTimeout);
  }, [live, id, lifeMs, fades]);
  return (
    <div ref={ref} className="lc-toast" data-plain={!action} hidden={hadFaded}>
      <span>{text}</span>
      {action && <ActionButton action={action} dismiss={() => ui.patch({ toast: null })} />}
    </div>
  );
}

function Notice({ kind }: { kind: (typeof NOTICES)[number] }) {
  const { ui } = usePlayer();
  const message = useUi((state) => state[kind]);
  const dismiss = () => ui.patch({ [kind]: null });
  if (!message) return null;
  const letters = message.text.length + (message.action?.label.length ?? 0);
  return (
    <div className="lc-notice" data-news={message.isNews} data-long={letters > SHORT_LETTERS}>
      <p role="alert">{message.text}</p>
      {message.action && <ActionButton action={message.action} dismiss={dismiss} />}
      <IconButton icon={X} label="Dismiss" onClick={dismiss} />
    </div>
  );
}

const Notices = () => (
  <div className="lc-notices">
    {NOTICES.map((kind) => (
      <Notice key={kind} kind={kind} />
    ))}
  </div>
);

/** Messages over the board. They move out of the way of whatever else is there. */
export function StageMessages() {
  const ref = useRef<HTMLDivElement>(null);
  const toast = useUi(currentToast);
  const hasNotice = useUi((state) => NOTICES.some((kind) => state[kind]));
  const isShown = usePlaceOfMessages() === 'stage' && (toast !== null || hasNotice);
  useClientLayoutEffect(() => (ref.current ? keepClearOfControls(ref.current) : undefined), [isShown]);
  if (!isShown) return null;
  return (
    <div ref={ref} className="lc-messages">
      <Notices />
      {toast && <ToastBody key={toast.id} toast={toast} fades />}
    </div>
  );
}

/**
 * Messages in a row of their own at the foot of a dialog or a sheet. A toast from before the opening is left out. In a
 * dialog a toast does not fade, since that would move the buttons.
 */
export function MessageRow({ place }: { place: 'dialog' | 'sheet' }) {
  const { ui, live } = usePlayer();
  const isShown = usePlaceOfMessages() === place;
  const toast = useUi(currentToast);
  const [toastAtOpening] = useState(() => ui.getState().toast);
  useEffect(() => {
    // An earlier toast with a button shows again once the board is in view. One without has been seen, and is dropped.
    if (isShown && toastAtOpening && !toastAtOpening.action) live.setState({ fadedToast: toastAtOpening.id });
  }, [live, isShown, toastAtOpening]);
  if (!isShown) return null;
  return (
    <div className="lc-message-row">
      <Notices />
      <div aria-live={place === 'dialog' ? 'polite' : undefined}>
        {toast && toast !== toastAtOpening && <ToastBody key={toast.id} toast={toast} fades={place === 'sheet'} />}
      </div>
    </div>
  );
}
