import { useReducer, useSyncExternalStore } from 'react';
import type { LifeRouteProps } from './types.ts';
import { placeIn } from './use-address.ts';

function subscribe(onChange: () => void): () => void {
  const lifetime = new AbortController();
  const { signal } = lifetime;
  window.addEventListener('popstate', onChange, { signal });
  // Only this event tells of another script's `pushState`. Next calls that where React allows no update, hence the delay.
  const { navigation } = window as { navigation?: EventTarget };
  navigation?.addEventListener('currententrychange', () => queueMicrotask(onChange), { signal });
  return () => lifetime.abort();
}

const entryInWords = () => `${location.href} ${placeIn(history.state)}`;

/** The `location` and `onNavigate` props, from the browser's own address and history. On a server the address is empty. */
export function useBrowserLocation(): Required<Pick<LifeRouteProps, 'location' | 'onNavigate'>> {
  const [, render] = useReducer((count: number) => count + 1, 0);
  const isInBrowser = useSyncExternalStore(subscribe, entryInWords, () => '') !== '';
  return {
    // The rest of the state is left out: Next takes an entry that has its fields for a navigation of its own.
    location: isInBrowser
      ? { search: location.search, hash: location.hash, state: { lifecanvasPlace: placeIn(history.state) } }
      : { search: '', hash: '' },
    onNavigate({ search, hash }, { replace, state }) {
      history[replace ? 'replaceState' : 'pushState'](state, '', location.pathname + search + hash);
      render();
    },
  };
}
