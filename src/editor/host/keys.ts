// Turns a key press into the shortcuts that it may stand for, on any keyboard layout.

/** How much of the interface a host has asked for. */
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

const PUNCTUATION_BY_CODE: Readonly<Record<string, string>> = { Period: '.', BracketLeft: '[', BracketRight: ']' };

/** Whether a press types a letter or a digit. */
export const isTypedWord = ({ key, mod }: KeyPress): boolean => !mod && /^[\p{L}\p{N}]$/u.test(key);

/** The shortcuts that a press may stand for, the best first, spelled as in a command's `keys`. */
export function shortcutsFor({ key, code, shift, mod, alt }: KeyPress): string[] {
  const isCharacter = key.length === 1;
  if (alt) {
    // Some layouts type symbols with Alt. Any other press with Alt is the browser's, or types a letter.
    const isSymbol = isCharacter && !mod && !/[\p{L}\p{N}\s]/u.test(key);
    return isSymbol ? [key] : [];
  }

  // A letter of another alphabet stands for the Latin one at its place on the keyboard.
  const isForeign = isCharacter && /[\p{L}\p{M}]/u.test(key) && !/\p{Script=Latin}/u.test(key);
  const latin = isForeign ? (/^Key(.)$/.exec(code)?.[1].toLowerCase() ?? PUNCTUATION_BY_CODE[code]) : undefined;
  const name = latin ?? (isCharacter ? key.toLowerCase() : key);

  const withoutShift = mod ? 'Mod+' : '';
  const modifiers = shift ? `${withoutShift}Shift+` : withoutShift;
  const shortcuts = [modifiers + name];
  // Shift may be only how a character such as "?" is typed. With a named key, it makes another shortcut.
  if (shift && isCharacter && !mod) shortcuts.push(name);
  // A digit goes by its place on the keyboard too, since French layouts type digits with Shift.
  const digit = /^Digit(.)$/.exec(code)?.[1];
  if (digit) shortcuts.push(modifiers + digit);
  return shortcuts;
}
