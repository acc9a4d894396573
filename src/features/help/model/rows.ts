// What Help lists. It leaves out whatever would do nothing on the board in use.
import type { CommandInfo } from '../../../editor/host/command.ts';
import { hasFreeCamera, hasStates, type UiState } from '../../../editor/state/ui-state.ts';

export interface HelpRow {
  readonly keys: readonly string[];
  readonly effect: string;
}

/** A command has no row if it would do nothing on the board in use. */
function rowOf({ label, keys = [], help }: CommandInfo, state: UiState): HelpRow[] {
  const usualEffect = help?.effect ?? label;
  const effect = help?.effectOn ? help.effectOn(state, usualEffect) : usualEffect;
  return effect ? [{ keys: help?.keys ? [help.keys] : keys, effect }] : [];
}

/** The few shortcuts to learn first. */
export const essentialKeys = (commands: readonly CommandInfo[], state: UiState): HelpRow[] =>
  commands
    .filter(({ help }) => help?.essential)
    .sort((a, b) => (a.help?.essential ?? 0) - (b.help?.essential ?? 0))
    .flatMap((command) => rowOf(command, state));

export const otherKeys = (commands: readonly CommandInfo[], group: string, state: UiState): HelpRow[] =>
  commands.filter(({ help }) => help?.group === group && !help.essential).flatMap((command) => rowOf(command, state));

export function gestures(device: 'touch' | 'mouse', state: UiState): HelpRow[] {
  const isFree = hasFreeCamera(state);
  const zoom = isFree ? 'Zoom in and out' : 'Look closer';
  const pan = isFree ? 'Move around' : 'Move around, once zoomed in';
  const toggle = hasStates(state) ? 'Give a cell the chosen state, or erase it' : 'Turn a cell on or off';
  const paint = hasStates(state) ? 'Paint. Start on that state to erase' : 'Paint. Start on a live cell to erase';
  const forTouch = [
    ['Tap', state.why ? 'Ask why a cell lives or dies' : toggle],
    ...(state.why ? [] : [['Drag', paint]]),
    ['Brush', 'Shapes, fill, spray and the eraser, in Controls'],
    ['Pinch', zoom],
    ['Two fingers', pan],
    ['Drag and lift', 'Place a stamp exactly'],
    ['Second finger', 'Take back the stroke that you are drawing'],
  ];
  const forMouse = [
    ['Click', toggle],
    ['Drag', paint],
    ['Right drag', 'Erase'],
    ['Shift+drag', 'A straight line, a square or a circle'],
    ['Brush', 'Shapes, fill, spray and the eraser'],
    ['Wheel', zoom],
    ['Middle drag', pan],
  ];
  return (device === 'touch' ? forTouch : forMouse).map(([keys, effect]) => ({ keys: [keys], effect }));
}
