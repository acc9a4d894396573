// The state that strokes paint with.
import { stateName } from '../../life/rules/state-names.ts';
import { modulo } from '../../life/bits.ts';
import type { Basics } from '../state/basics.ts';
import { hasStates, type UiState, type UiStore } from '../state/ui-state.ts';

/** It is worked out and not stored, so it suits the rule however that has changed. */
export function inkOf(state: UiState): number {
  const { text, states } = state.info.rule;
  // These two begin with wire and with an ant, since their state 1 does nothing alone.
  const first = text === 'WireWorld' ? 3 : text === 'Langtons-Ant' ? 2 : 1;
  return hasStates(state) ? Math.min(state.inks.get(text) ?? first, states - 1) : 1;
}

export function chooseInk(ui: UiStore, ink: number): void {
  const { inks, info } = ui.getState();
  ui.patch({ inks: new Map(inks).set(info.rule.text, ink), tool: 'draw', stamp: null, selection: null });
}

/** A digit chooses that state. Any other key chooses the next, or with Shift the one before. */
export function chooseInkByKey({ ui, messages }: Basics, key: string): void {
  const { rule } = ui.getState().info;
  const digit = /\d/.exec(key);
  const ink = digit
    ? Number(digit[0])
    : modulo(inkOf(ui.getState()) + (key.startsWith('Shift+') ? -1 : 1), rule.states);
  if (ink >= rule.states) return messages.toast(`The last state is ${rule.states - 1}`);
  chooseInk(ui, ink);
  messages.say(`Painting: ${stateName(rule, ink)}`);
}
