import type { Player } from '../player.ts';
import type { UiState } from '../state.ts';
import type { Command, Commands } from './command.ts';
import { LOOKING } from './playing.ts';

export type Controls = 'full' | 'compact' | 'none';

export interface KeyPress {
  readonly key: string;
  readonly code: string;
  readonly shift: boolean;
  /** Ctrl or Cmd. */
  readonly mod: boolean;
  /** Alt, Option or AltGr. Windows reports AltGr as Ctrl and Alt together. */
  readonly alt: boolean;
}

const PUNCTUATION: Readonly<Record<string, string>> = { Period: '.', BracketLeft: '[', BracketRight: ']' };

/** The names that a press may go by in the table, best first. */
function namesOf({ key, code, shift, mod, alt }: KeyPress): string[] {
  const isCharacter = key.length === 1;
  // With Alt a key is the browser's, or a letter of some alphabet, unless that is how the layout types a symbol.
  if (alt) return isCharacter && !mod && !/[\p{L}\p{N}\s]/u.test(key) ? [key] : [];
  const typed = isCharacter ? key.toLowerCase() : key;
  // In another alphabet a letter goes by its place on the keyboard. So does a digit where it needs Shift, as in France.
  const isForeign = isCharacter && /[\p{L}\p{M}]/u.test(key) && !/\p{Script=Latin}/u.test(key);
  const letter = isForeign ? (/^Key(.)$/.exec(code)?.[1].toLowerCase() ?? PUNCTUATION[code]) : undefined;
  const digit = /^Digit(.)$/.exec(code)?.[1];
  const prefix = mod ? 'Mod+' : '';
  // Shift may be only how a character is typed. With a named key it makes another shortcut.
  const plainToo = !shift || (isCharacter && !mod);
  const held = shift ? `${prefix}Shift+` : prefix;
  const name = letter ?? typed;
  return [held + name, ...(plainToo ? [prefix + name] : []), ...(digit ? [held + digit] : [])];
}

/** The keys of controls that are hidden are left to the host. */
const isOffered = ({ offered }: Pick<Command, 'offered'>, controls: Controls): boolean =>
  controls === 'full' || offered === 'none' || offered === controls;

/** When commands share a key, the first whose `when` holds is the one that runs. */
export function commandForKey<Subject extends Player>(
  table: Commands<Subject>,
  press: KeyPress,
  state: UiState,
  controls: Controls,
): [Command<Subject>, key: string] | null {
  // Words that miss a label's field must not clear the board.
  if (state.marking && !press.mod && /^[\p{L}\p{N}]$/u.test(press.key)) return null;
  const available = Object.values<Command<Subject>>({ ...LOOKING, ...table }).filter(
    (command) => isOffered(command, controls) && (command.when?.(state) ?? true),
  );
  for (const name of namesOf(press)) {
    const command = available.find(({ keys }) => keys?.includes(name));
    if (command) return [command, name];
  }
  return null;
}
