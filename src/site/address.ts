import * as v from 'valibot';
import type { Address } from '../editor/services/services.ts';
import type { InitialOptions } from '../editor/state/initial-options.ts';

/** The `history.state` of an entry that has been given an id. */
const StateWithPlace = v.object({ place: v.string() });

export const pageAddress: Address = {
  fragment: () => location.hash.slice(1),
  clearFragment: () => history.replaceState(history.state, '', location.pathname + location.search),
  go: (fragment) =>
    history.pushState(history.state, '', fragment ? `#${fragment}` : location.pathname + location.search),
  linkTo: (fragment, view) => `${location.href.split(/[?#]/)[0]}${view ? `?view=${view}` : ''}#${fragment}`,
  place() {
    const state: unknown = history.state;
    if (v.is(StateWithPlace, state)) return state.place;
    const place = Math.random().toString(36).slice(2);
    history.replaceState({ place }, '');
    return place;
  },
};

export function boardInAddress(): InitialOptions['board'] {
  const board = new URLSearchParams(location.search).get('board');
  return board === 'classic' || board === 'infinite' ? board : undefined;
}

export const asksForFigure = (): boolean => new URLSearchParams(location.search).get('view') === 'figure';
