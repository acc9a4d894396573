import * as v from 'valibot';
import type { Address } from '../editor/services/services.ts';
import type { InitialOptions } from '../editor/state/initial-options.ts';

/** The `history.state` of an entry that has been given an id. */
const StateWithPlace = v.object({ place: v.string() });

const CREATE_PARAMETER = 'create';

const siteUrl = () => location.href.split(/[?#]/)[0];

export const pageAddress: Address = {
  fragment: () => location.hash.slice(1),
  clearFragment: () => history.replaceState(history.state, '', location.pathname + location.search),
  go: (fragment) =>
    history.pushState(history.state, '', fragment ? `#${fragment}` : location.pathname + location.search),
  linkTo: (fragment, view) => `${siteUrl()}${view ? `?view=${view}` : ''}#${fragment}`,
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

/** The link that opens the studio with its panel for making a greeting. */
export const linkToCreate = (): string => `${siteUrl()}?${CREATE_PARAMETER}`;

/** Whether the page was opened by `linkToCreate`. The request leaves the address, so a reload does not repeat it. */
export function takeRequestToCreate(): boolean {
  const url = new URL(location.href);
  if (!url.searchParams.has(CREATE_PARAMETER)) return false;
  url.searchParams.delete(CREATE_PARAMETER);
  history.replaceState(history.state, '', url);
  return true;
}
