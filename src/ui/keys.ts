import { commandForKey, COMMANDS, runCommand } from '../editor/commands/commands.ts';
import type { Editor } from '../editor/editor.ts';

const KEY_NAMES: Readonly<Record<string, string>> = { ' ': 'Space', ArrowLeft: '←', ArrowRight: '→', Escape: 'Esc' };
const NAVIGATION = /^(?:Arrow|Home|End|Page)/;

/** A key as people write it. `modifier` stands for Ctrl or Cmd. */
export const keyName = (key: string, modifier = 'Ctrl'): string =>
  (
    KEY_NAMES[key] ??
    key.replace(/(^|\+)([a-z])$/, (_, before: string, letter: string) => before + letter.toUpperCase())
  ).replace('Mod', modifier);

export const isTextEntry = (target: unknown): boolean =>
  target instanceof HTMLElement &&
  (target.isContentEditable ||
    target.matches('textarea, input:not([type=range], [type=checkbox], [type=radio], [type=file])'));

/** Whether the focused control has its own use for a key. */
function controlWants(target: unknown, key: string, armed: boolean): boolean {
  if (!(target instanceof HTMLElement)) return false;
  if (target.matches('select')) return NAVIGATION.test(key) || key === ' ' || (key === 'Enter' && !armed);
  if (target.matches('[type=range], [type=radio]') && NAVIGATION.test(key)) return true;
  if (target.matches('[type=checkbox], [type=radio]')) return key === ' ';
  return (key === ' ' || key === 'Enter') && target.matches('button, summary, a');
}

function onKeyDown(editor: Editor, event: KeyboardEvent): void {
  const { target, key } = event;
  const state = editor.ui.getState();
  const withModifier = event.ctrlKey || event.metaKey;
  if (event.defaultPrevented || event.altKey || !key) return;
  if (state.dialog && !(state.dialog.kind === 'help' && key === '?')) return;
  if (isTextEntry(target)) return key === 'Escape' && !event.isComposing ? editor.surface.focusCanvas?.() : undefined;
  if (!withModifier && controlWants(target, key, state.stamp !== null)) return;
  // Text that the user has selected is theirs to copy.
  if (withModifier && key === 'c' && String(getSelection() ?? '')) return;

  const plain = key.length === 1 ? key.toLowerCase() : key;
  const prefix = withModifier ? 'Mod+' : '';
  const names = [
    ...(event.shiftKey ? [`${prefix}Shift+${plain}`] : []),
    ...(event.shiftKey && withModifier ? [] : [prefix + plain]),
  ];
  for (const name of names) {
    const entersCanvas = name === 'Enter' && target instanceof HTMLCanvasElement;
    const command = commandForKey(state, name) ?? (entersCanvas ? COMMANDS.keyboardMode : undefined);
    if (!command) continue;
    event.preventDefault();
    if (!event.repeat || ('repeats' in command && command.repeats)) runCommand(editor, command, name);
    return;
  }
}

/** Runs shortcuts for keys pressed within `scope`. */
export function listenToKeys(scope: GlobalEventHandlers, editor: Editor, signal: AbortSignal): void {
  scope.addEventListener('keydown', (event) => onKeyDown(editor, event), { signal });
  scope.addEventListener('keyup', (event) => event.key === 'Shift' && editor.keyboard.endStroke(), { signal });
}
