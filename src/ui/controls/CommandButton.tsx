import type { Command } from '../../editor/commands/command.ts';
import { COMMANDS, type CommandName } from '../../editor/commands/commands.ts';
import { useEditor } from '../context.ts';
import { ButtonFor, type CommandLook } from './controls.tsx';

/** For any of the studio's commands. One that loads on demand is given whole. */
export function CommandButton({ command, ...look }: CommandLook & { command: CommandName | Command }) {
  return (
    <ButtonFor subject={useEditor()} command={typeof command === 'string' ? COMMANDS[command] : command} {...look} />
  );
}
