// The basic controls: buttons, switches, pickers and text fields.
import type { LucideIcon } from 'lucide-react';
import { forwardRef, useId, type ComponentPropsWithoutRef as Props, type ReactNode } from 'react';
import type { LiveState } from '../../editor/state/live-state.ts';
import { setText, useLive } from '../context.ts';

// React 18 passes `ref` to a function component only through `forwardRef`. The controls without it have no `ref` prop.
export const Button = /* @__PURE__ */ forwardRef<HTMLButtonElement, Props<'button'>>(function Button(
  { className = '', ...rest },
  ref,
) {
  return <button ref={ref} type="button" className={`lc-button ${className}`} {...rest} />;
});

export function IconButton({ icon: Icon, label, ...rest }: Props<'button'> & { icon: LucideIcon; label: string }) {
  return (
    <Button className="lc-icon-button lc-quiet" aria-label={label} title={label} {...rest}>
      <Icon aria-hidden size={17} />
    </Button>
  );
}

export function Switch({ label, title, ...input }: Props<'input'> & { label: string; checked: boolean }) {
  return (
    <label className="lc-switch" title={title}>
      <input type="checkbox" role="switch" aria-checked={input.checked} {...input} />
      <span className="lc-switch-pill" aria-hidden />
      {label}
    </label>
  );
}

export function Picker({
  label,
  extra,
  className = '',
  ...select
}: Props<'select'> & { label: string; extra?: ReactNode }) {
  const id = useId();
  return (
    <div className="lc-field">
      <label htmlFor={id}>{label}</label>
      <div className="lc-row">
        <span className={`lc-select ${className}`}>
          <select id={id} {...select} />
        </span>
        {extra}
      </div>
    </div>
  );
}

interface TextFieldProps extends Props<'input'> {
  label: string;
  error?: string;
  extra?: ReactNode;
}

export const TextField = /* @__PURE__ */ forwardRef<HTMLInputElement, TextFieldProps>(function TextField(
  { label, error, extra, ...input },
  ref,
) {
  const id = useId();
  return (
    <div className="lc-field">
      <label htmlFor={id}>{label}</label>
      <div className="lc-row">
        <input
          ref={ref}
          id={id}
          className="lc-input"
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          aria-invalid={Boolean(error)}
          aria-describedby={error ? `${id}-error` : undefined}
          {...input}
        />
        {extra}
      </div>
      <InlineError id={`${id}-error`} text={error} />
    </div>
  );
});

export function InlineError({ id, text }: { id?: string; text?: string }) {
  return text ? (
    <p id={id} className="lc-error" role="alert">
      {text}
    </p>
  ) : null;
}

/** Text that changes with the simulation. It is written straight to the DOM, with no React render. */
export function LiveText({ text, ...span }: Props<'span'> & { text: (live: LiveState) => string }) {
  return <span ref={useLive<HTMLSpanElement>((element, live) => setText(element, text(live)))} {...span} />;
}
