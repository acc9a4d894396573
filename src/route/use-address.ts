// Turns the props of a route into the editor's `Address`.
import { useEffect, useState } from 'react';
import type { Address } from '../editor/services/services.ts';
import { useClientLayoutEffect } from '../ui/context.ts';
import { boardIn, linkFrom } from './query.ts';
import { createReportedValues } from './reported-values.ts';
import type { LifeLocation, LifeRouteProps } from './types.ts';

/** The id that an entry of the history has been given, if any. */
export function placeIn(state: unknown): string | undefined {
  const { lifecanvasPlace } = { ...(state as { lifecanvasPlace?: unknown }) };
  return typeof lifecanvasPlace === 'string' ? lifecanvasPlace : undefined;
}

const entryOf = ({ search, hash, state }: LifeLocation) => ({ search, hash, place: placeIn(state) });

function createAddress(firstProps: LifeRouteProps, firstLocation: LifeLocation) {
  let props = firstProps;
  let lastGiven = entryOf(firstLocation);
  /** A router may take a while to render a navigation, so this is ahead of the `location` prop meanwhile. */
  let current = lastGiven;
  const requested = createReportedValues<string>();
  let onChange = () => {};
  let isMounted = false;

  function navigate(change: Partial<typeof current>, replace: boolean): void {
    current = { ...current, ...change };
    // Work that ends after the person has left the route must not bring them back to it.
    if (!isMounted) return;
    const { search, hash, place } = current;
    const state = { ...(props.location?.state as object), lifecanvasPlace: place };
    requested.report(search + hash, () => props.onNavigate?.({ search, hash }, { replace, state }));
  }

  const address: Address = {
    board: boardIn(firstLocation),
    fragment: () => current.hash.replace(/^#/, ''),
    clearFragment: () => navigate({ hash: '' }, true),
    go: (fragment) => navigate({ hash: fragment && `#${fragment}` }, false),
    linkTo: (fragment, query = '') => linkFrom(props.linkBase, query, fragment),

    place() {
      const place = current.place ?? Math.random().toString(36).slice(2);
      if (current.place === undefined) navigate({ place }, true);
      return place;
    },

    takeParameter(name) {
      const query = new URLSearchParams(current.search);
      if (!query.has(name)) return false;
      query.delete(name);
      navigate({ search: query.size > 0 ? `?${query}` : '' }, true);
      return true;
    },

    onChange(listener) {
      onChange = listener;
    },
  };

  return {
    address,

    mount(): () => void {
      isMounted = true;
      return () => {
        isMounted = false;
      };
    },

    /** Takes the new props. A location that only confirms a navigation of our own is no change. */
    follow(next: LifeRouteProps): void {
      props = next;
      const given = next.location && entryOf(next.location);
      if (!given || JSON.stringify(given) === JSON.stringify(lastGiven)) return;
      lastGiven = given;
      if (requested.consume(given.search + given.hash)) return;
      requested.forget();
      current = given;
      onChange();
    },
  };
}

/** Undefined for a component that had no `location` when it mounted. */
export function useAddress(props: LifeRouteProps): Address | undefined {
  const [route] = useState(() => props.location && createAddress(props, props.location));
  useEffect(() => route?.mount(), [route]);
  useClientLayoutEffect(() => route?.follow(props));
  return route?.address;
}
