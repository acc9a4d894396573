import { X } from 'lucide-react';
import { useEffect, useRef } from 'react';
import type { Action } from '../../editor/state.ts';
import { usePlayer, useUi } from '../context.ts';
import { Button, IconButton } from '../controls/controls.tsx';

const TOAST_MS = 1600;
/** Long enough to read a toast, decide and reach its button. */
const ACTION_TOAST_MS = 9000;
const MS_TO_READ_A_LETTER = 60;
const FADE_MS = 180;

function ActionButton({ action, dismiss }: { action: Action; dismiss: () => void }) {
  const run = () => {
    dismiss();
    action.run();
  };
  return <Button onClick={run}>{action.label}</Button>;
}

export function Toast() {
  const editor = usePlayer();
  const toast = useUi((state) => ((state.toast?.action?.stands?.(state) ?? true) ? state.toast : null));
  if (!toast) return null;
  return (
    <ToastBody
      key={toast.id}
      text={toast.text}
      action={toast.action}
      dismiss={() => editor.ui.patch({ toast: null })}
    />
  );
}

/** It fades by CSS and hides itself, so that its going is no render in the middle of a run. */
function ToastBody({ text, action, dismiss }: { text: string; action?: Action; dismiss: () => void }) {
  const ref = useRef<HTMLDivElement>(null);
  const lifeMs = action ? ACTION_TOAST_MS : Math.max(TOAST_MS, text.length * MS_TO_READ_A_LETTER);
  useEffect(() => {
    const timers = [
      setTimeout(() => ref.current?.setAttribute('data-leaving', ''), lifeMs),
      setTimeout(() => ref.current?.setAttribute('hidden', ''), lifeMs + FADE_MS),
    ];
    return () => timers.forEach(clearTimeout);
  }, [lifeMs]);
  return (
    <div ref={ref} className="lc-toast" data-plain={!action}>
      <span>{text}</span>
      {action && <ActionButton action={action} dismiss={dismiss} />}
    </div>
  );
}

function Notice({ kind }: { kind: 'warning' | 'loss' | 'notice' }) {
  const editor = usePlayer();
  const message = useUi((state) => state[kind]);
  const dismiss = () => editor.ui.patch({ [kind]: null });
  if (!message) return null;
  return (
    <div className="lc-notice" data-news={message.isNews}>
      <p role="alert">{message.text}</p>
      {message.action && <ActionButton action={message.action} dismiss={dismiss} />}
      <IconButton icon={X} label="Dismiss" onClick={dismiss} />
    </div>
  );
}

export const Notices = () => (
  <div className="lc-notices">
    <Notice kind="warning" />
    <Notice kind="loss" />
    <Notice kind="notice" />
  </div>
);
