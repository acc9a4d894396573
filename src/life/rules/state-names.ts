import { hasMarkerStates, type Rule } from './rule.ts';

/**
 * The names of History's seven states, and then of those that Super adds. Newborn cells inherit a neighbour's label.
 */
const STATE_NAMES = [
  'dead',
  'alive',
  'once alive',
  'marked alive',
  'marked dead',
  'alive from the start',
  'wall',
  'second mark, alive',
  'second mark, dead',
  'first trail, alive',
  'first trail, dead',
  'second trail, alive',
  'second trail, dead',
  'alive with no trail',
  'fading note',
  'alive with label 1',
  'note that fades when touched',
  'alive with label 2',
  'cycling note 1',
  'alive with label 3',
  'cycling note 2',
  'alive with label 4',
  'cycling note 3',
  'alive with label 5',
  'note that cycles when touched',
  'alive with label 6',
];

/** The name of a state, for labels and screen readers. A rule file's names are used as its author wrote them. */
export function stateName(rule: Rule, state: number): string {
  if (rule.family === 'table') {
    const numbered = state === 0 ? 'empty' : `state ${state}`;
    return rule.names[state] ?? (rule.states === 2 ? STATE_NAMES[state] : numbered);
  }
  if (state < 2 || hasMarkerStates(rule)) return STATE_NAMES[state];
  return rule.states === 3 ? 'dying' : `dying ${state - 1} of ${rule.states - 2}`;
}
