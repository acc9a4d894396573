// Turns key presses into commands, and names keys for display.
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

/** A single letter that is the whole key, or that follows its modifiers. */
const FINAL_LETTER = /(^|\+)([a-z])$/;

/** A key as people write it. `modifier` stands for Ctrl or Cmd. */
export function keyName(key: string, modifier = 'Ctrl'): string {
  const name =
    KEY_NAMES[key] ?? key.replace(FINAL_LETTER, (_, before: string, letter: string) => before + letter.toUpperCase());
  return name.replace('Mod', modifier);
}

export const isTextEntry = (target: unknown): boolean =>
  target instanceof HTMLElement &&
  (target.isContentEditable ||
    target.matches('textarea, input:not([type=range], [type=checkbox], [type=radio], [type=file])'));

/**
 * Whether the focused control has its own use for a key. One that got the focus only by being `clicked` leaves Space
 * and the arrows to the board.
 */
function controlUsesKey(target: HTMLElement, key: string, hasStamp: boolean, clicked: boolean): boolean {
  if (key === ' ') return !clicked && target.matches('button, a, select, [type=checkbox], [type=radio]');
  // R turns the stamp that a picker has just armed, and does not choose the R-pentomino in its place.
  if (hasStamp && key === 'r') return false;
  if (target.matches('select')) return NAVIGATION.test(key) || key.length === 1 || (key === 'Enter' && !hasStamp);
  if (target.matches('[type=range], [type=radio]') && NAVIGATION.test(key)) return !clicked;
  return key === 'Enter' && target.matches('button, a');
}

/**
 * Looks for an open menu anywhere in the instance, since some browsers leave the focus outside a menu that a click has
 * opened.
 */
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
  // The controls that have the focus only because they were clicked. Tab empties the set, since focus is then
  // deliberate.
  const clicked = new Set<Element>();
  let handledSpace = false;

  function onPointerDown({ target }: PointerEvent): void {
    const control = target instanceof Element && target.closest('button, a, select, input, label');
    for (const old of clicked) if (!old.isConnected) clicked.delete(old);
    if (control) clicked.add((control instanceof HTMLLabelElement && control.control) || control);
  }

  /**
   * A focused picker takes letters for itself, so it gives the focus to the canvas once a pointer has chosen with it.
   */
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
    if (isTyped) {
      if (key === 'Escape' && !event.isComposing) editor.screenHooks.focusCanvas();
      return;
    }
    if (!mod && controlUsesKey(target, key, state.stamp !== null, clicked.has(target))) {
      clicked.delete(target);
      return;
    }

    // Presses with Ctrl or Cmd are left out, since the browser may have a use for one that is no shortcut just now.
    if (!mod && !event.repeat && editor.commands.queueKey(press, controls)) {
      event.preventDefault();
      if (key === ' ') handledSpace = true;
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
    if (key === ' ') handledSpace = true;
    if (!event.repeat || match.command.repeats) editor.commands.run(match.command.name, match.shortcut);
  }

  function onKeyUp(event: KeyboardEvent): void {
    if (event.key === 'Shift') editor.cursor.endStroke();
    // Some browsers press the focused button when Space is released, even if its keydown was prevented.
    if (event.key === ' ' && handledSpace) event.preventDefault();
    if (event.key === ' ') handledSpace = false;
  }

  function forgetClicksOnTab({ key }: KeyboardEvent): void {
    if (key === 'Tab') clicked.clear();
  }

  document.addEventListener('keydown', forgetClicksOnTab, { signal, capture: true });
  scope.addEventListener('pointerdown', onPointerDown, { signal });
  scope.addEventListener('change', onChange, { signal });
  scope.addEventListener('keydown', onKeyDown, { signal });
  scope.addEventListener('keyup', onKeyUp, { signal });
}
