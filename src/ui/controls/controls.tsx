import type { LucideIcon } from 'lucide-react';
import { forwardRef, useId, type ComponentPropsWithoutRef as Props, type ReactNode } from 'react';
import { runCommand, type Command } from '../../editor/commands/command.ts';
import type { Player } from '../../editor/player.ts';
import type { Live } from '../../editor/state.ts';
import { setText, useLive, useUi } from '../context.ts';
import { keyName } from '../keys.ts';

export interface CommandLook extends Omit<Props<'button'>, 'command'> {
  /** For a command that does different things for different keys. */
  shortcut?: string;
  icon?: LucideIcon;
  label?: string;
  /** Shows only the icon. The label remains as its name and tooltip. */
  iconOnly?: boolean;
  /** Shows the label, or the part of it that is given, in small type under the icon. */
  caption?: string | boolean;
}

export function ButtonFor<Subject extends Player>({
  subject,
  command,
  shortcut,
  icon: Icon,
  label,
  iconOnly,
  caption,
  className = '',
  disabled,
  ...rest
}: CommandLook & { subject: Subject; command: Command<Subject> }) {
  const available = useUi((state) => command.when?.(state) ?? true);
  const text = label ?? command.label;
  const shown = typeof caption === 'string' ? caption : text;
  const effect = command.help?.[2] ?? text;
  return (
    <button
      type="button"
      className={`lc-button ${iconOnly ? 'lc-icon-button' : caption ? 'lc-captioned' : ''} ${className}`}
      aria-label={iconOnly || shown !== text ? text : undefined}
      title={command.keys ? `${effect} (${keyName(shortcut ?? command.keys[0])})` : effect}
      disabled={disabled || !available}
      onClick={() => runCommand(subject, command, shortcut)}
      {...rest}
    >
      {Icon && <Icon aria-hidden size={17} />}
      {!iconOnly && <span>{shown}</span>}
    </button>
  );
}

// React 18 passes `ref` to a function only through `forwardRef`. The other controls' types refuse one.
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

/** Text that follows the simulation without rendering. */
export function LiveText({ text, ...span }: Props<'span'> & { text: (live: Live) => string }) {
  return <span ref={useLive<HTMLSpanElement>((element, live) => setText(element, text(live)))} {...span} />;
}
