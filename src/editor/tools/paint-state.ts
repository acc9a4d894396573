// The state that strokes paint with.
import { modulo } from '../../life/bits.ts';
import { stateName } from '../../life/rules/state-names.ts';
import type { SharedState } from '../state/shared-state.ts';
import { hasStates, type UiState, type UiStore } from '../state/ui-state.ts';

/**
 * The state that a stroke paints. It is derived and not stored, so that it is valid whatever the rule has changed to.
 */
export function paintStateOf(state: UiState): number {
  const { text, states } = state.info.rule;
  // WireWorld starts with wire and Langton's Ant with an ant, since their state 1 does nothing alone.
  let first = 1;
  if (text === 'WireWorld') first = 3;
  else if (text === 'Langtons-Ant') first = 2;
  return hasStates(state) ? Math.min(state.paintStates.get(text) ?? first, states - 1) : 1;
}

export function choosePaintState(ui: UiStore, paintState: number): void {
  const { paintStates, info } = ui.getState();
  ui.patch({
    paintStates: new Map(paintStates).set(info.rule.text, paintState),
    tool: 'draw',
    stamp: null,
    selection: null,
  });
}

/** A digit chooses that state. Any other key chooses the next, or with Shift the one before. */
export function choosePaintStateByKey({ ui, messages }: SharedState, key: string): void {
  const { rule } = ui.getState().info;
  const digit = /\d/.exec(key);
  const paintState = digit
    ? Number(digit[0])
    : modulo(paintStateOf(ui.getState()) + (key.startsWith('Shift+') ? -1 : 1), rule.states);
  if (paintState >= rule.states) {
    messages.toast(`The last state is ${rule.states - 1}`);
    return;
  }
  choosePaintState(ui, paintState);
  messages.announce(`Painting: ${stateName(rule, paintState)}`);
}
