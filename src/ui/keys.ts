import { type Controls } from '../editor/host/keys.ts';
import type { Player } from '../editor/player.ts';

const KEY_NAMES: Readonly<Record<string, string>> = {
  ' ': 'Space',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
};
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

/** Whether the focused control has its own use for a key. One that was only `clicked` leaves Space and the arrows to the board. */
function controlWants(target: HTMLElement, key: string, armed: boolean, clicked: boolean): boolean {
  if (key === ' ') return !clicked && target.matches('button, a, select, [type=checkbox], [type=radio]');
  if (target.matches('select')) return NAVIGATION.test(key) || key.length === 1 || (key === 'Enter' && !armed);
  if (target.matches('[type=range], [type=radio]') && NAVIGATION.test(key)) return !clicked;
  return key === 'Enter' && target.matches('button, a');
}

/** Some browsers leave the focus outside a menu that a click has opened. */
function hasOpenMenu(target: HTMLElement): boolean {
  const menus = (target.closest('.lifecanvas') ?? target).querySelectorAll<HTMLElement>('.lc-menu');
  return [...menus].some((menu) => menu.offsetHeight > 0);
}

/** Runs shortcuts for keys pressed within `scope`. */
export function listenToKeys(
  scope: GlobalEventHandlers,
  editor: Player,
  controls: Controls,
  signal: AbortSignal,
): void {
  // A click leaves the focus on its control, though the person never asked for that. Tab says that they have.
  const clicked = new Set<Element>();
  let tookSpace = false;

  function onPointerDown({ target }: PointerEvent): void {
    const control = target instanceof Element && target.closest('button, a, select, input, label');
    for (const old of clicked) if (!old.isConnected) clicked.delete(old);
    if (control) clicked.add((control instanceof HTMLLabelElement && control.control) || control);
  }

  /** Letters in a picker only pick, so one that a pointer has finished with hands the keys back. */
  function onChange({ target }: Event): void {
    if (target instanceof HTMLSelectElement && clicked.delete(target) && !target.closest('dialog'))
      editor.screenHooks.focusCanvas();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { target, key, code, shiftKey: shift, altKey: alt } = event;
    const state = editor.ui.getState();
    const mod = (event.ctrlKey && !alt) || event.metaKey;
    if (event.defaultPrevented || state.page || !key || !(target instanceof HTMLElement)) return;
    const press = { key, code, shift, mod, alt };
    const match = editor.commands.forKey(press, controls);
    if (state.dialog && match?.command.closesDialog !== state.dialog.kind) return;
    if (hasOpenMenu(target)) return;
    const isTyped = isTextEntry(target) && !(mod && key === 'k');
    if (isTyped) return key === 'Escape' && !event.isComposing ? editor.screenHooks.focusCanvas() : undefined;
    if (!mod && controlWants(target, key, state.stamp !== null, clicked.has(target)))
      return void clicked.delete(target);

    // Presses with Ctrl or Cmd are left out, since the browser may have a use for one that is no shortcut just now.
    if (!mod && !event.repeat && editor.commands.queueKey(press, controls)) {
      event.preventDefault();
      tookSpace ||= key === ' ';
      return;
    }

    const entersCanvas = key === 'Enter' && !shift && !mod && !alt && target instanceof HTMLCanvasElement;
    if (!match && entersCanvas) {
      event.preventDefault();
      editor.perform(() => editor.cursor.toggle());
      return;
    }
    // Text that the user has selected is theirs to copy.
    if (!match || (match.shortcut === 'Mod+c' && String(getSelection() ?? ''))) return;
    event.preventDefault();
    tookSpace ||= key === ' ';
    if (!event.repeat || match.command.repeats) editor.commands.run(match.command.name, match.shortcut);
  }

  function onKeyUp(event: KeyboardEvent): void {
    if (event.key === 'Shift') editor.cursor.endStroke();
    // Some browsers press a button when Space is let go, whatever became of its going down.
    if (event.key === ' ' && tookSpace) event.preventDefault();
    tookSpace &&= event.key !== ' ';
  }

  document.addEventListener('keydown', ({ key }) => key === 'Tab' && clicked.clear(), { signal, capture: true });
  scope.addEventListener('pointerdown', onPointerDown, { signal });
  scope.addEventListener('change', onChange, { signal });
  scope.addEventListener('keydown', onKeyDown, { signal });
  scope.addEventListener('keyup', onKeyUp, { signal });
}
