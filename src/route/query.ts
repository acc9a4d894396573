// What the query of an address can ask for.
import type { LifeLocation } from './types.ts';

export const parameterIn = (location: LifeLocation | undefined, name: string): string | null =>
  new URLSearchParams(location?.search).get(name);

export function boardIn(location?: LifeLocation): 'classic' | 'infinite' | undefined {
  const board = parameterIn(location, 'board');
  return board === 'classic' || board === 'infinite' ? board : undefined;
}

export const asksForFigure = (location?: LifeLocation): boolean => parameterIn(location, 'view') === 'figure';

/** A whole link to the route. `query` and `fragment` come without their "?" and "#", and either may be empty. */
export function linkFrom(linkBase: string | undefined, query: string, fragment: string): string {
  const base = linkBase === undefined ? location.href.split(/[?#]/)[0] : new URL(linkBase, location.href).href;
  const separator = base.includes('?') ? '&' : '?';
  return base + (query && separator + query) + (fragment && `#${fragment}`);
}
