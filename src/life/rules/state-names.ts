import { hasMarkerStates, type Rule } from './rule.ts';

/** History's states, and then those that Super adds. A label passes to the cells that are born of it. */
const MARKS = [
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

/** What a state is called, in labels and speech. A rule file's names are as its author wrote them. */
export function stateName(rule: Rule, state: number): string {
  if (rule.family === 'table')
    return rule.names[state] ?? (rule.states === 2 ? MARKS[state] : state === 0 ? 'empty' : `state ${state}`);
  if (state < 2 || hasMarkerStates(rule)) return MARKS[state];
  return rule.states === 3 ? 'dying' : `dying ${state - 1} of ${rule.states - 2}`;
}
