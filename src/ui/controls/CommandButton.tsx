import type { ComponentPropsWithoutRef } from 'react';
import type { NamedCommand } from '../../editor/host/commands.ts';
import { usePlayer, useUi } from '../context.ts';
import type { ButtonLook, ButtonPlace, CommandButtons, PlacedButton } from '../feature.ts';
import { keyName } from '../keys.ts';

interface CommandButtonProps extends ButtonLook, Omit<ComponentPropsWithoutRef<'button'>, 'command' | 'className'> {
  /** The command's name. */
  command: string;
}

/** A command's button, with its icon, tooltip and state. There is none if the instance lacks the command. */
export function CommandButton({
  command: name,
  shortcut,
  icon,
  label,
  iconOnly,
  caption,
  className = '',
  disabled,
  ...rest
}: CommandButtonProps) {
  const { commands } = usePlayer();
  const command: (NamedCommand & CommandButtons) | undefined = commands.get(name);
  const isAvailable = useUi((state) => command !== undefined && commands.isAvailable(command, state));
  const isOn = useUi((state) => command?.isOn?.(state));
  const isExpanded = useUi(({ panel }) => (command?.panel ? panel?.kind === command.panel : undefined));
  if (!command) return null;

  const Icon = icon === undefined ? command.icon : icon;
  const text = label ?? command.label;
  const shownText = typeof caption === 'string' ? caption : text;
  const effect = command.help?.effect ?? text;
  const captionClass = caption ? 'lc-captioned' : '';
  const shapeClass = iconOnly ? 'lc-icon-button' : captionClass;
  return (
    <button
      type="button"
      className={`lc-button ${shapeClass} ${className}`}
      aria-label={iconOnly || shownText !== text ? text : undefined}
      aria-pressed={isOn}
      aria-expanded={isExpanded}
      title={command.keys ? `${effect} (${keyName(shortcut ?? command.keys[0])})` : effect}
      disabled={disabled || !isAvailable}
      onClick={() => commands.run(name, shortcut)}
      {...rest}
    >
      {Icon && <Icon aria-hidden size={17} />}
      {!iconOnly && <span>{shownText}</span>}
    </button>
  );
}

/** The props of the buttons that commands have in a place, in their order. */
export function useButtonsAt(place: ButtonPlace): (ButtonLook & { command: string })[] {
  const all: readonly (NamedCommand & CommandButtons)[] = usePlayer().commands.all;
  const docked = useUi((state) => state.docked);
  const placed = all.flatMap(({ name, buttons }) => {
    const button: PlacedButton | undefined = buttons?.[place];
    if (!button) return [];
    const { order = 0, dockedCaption, ...look } = button;
    const props = { command: name, ...look, ...(docked && dockedCaption && { caption: dockedCaption }) };
    return { order, props };
  });
  return placed.sort((a, b) => a.order - b.order).map(({ props }) => props);
}

/**
 * All the buttons that commands have in a place. Further props go to each button, unless it has its own value for them.
 */
export function PlacedButtons({ place, ...shared }: Omit<CommandButtonProps, 'command'> & { place: ButtonPlace }) {
  return useButtonsAt(place).map((own) => <CommandButton key={own.command} {...shared} {...own} />);
}
