/** The parts of an address that LifeCanvas reads. React Router's location is one. */
export interface LifeLocation {
  /** The query, with its "?", or empty. */
  readonly search: string;
  /** The fragment, with its "#", or empty. */
  readonly hash: string;
  /** The state of the history entry. It lets Back return to the board that an entry showed. */
  readonly state?: unknown;
}

export interface LifeRouteProps {
  /** Where the host's router is. Whether there is a location at all is read once, at mount. */
  location?: LifeLocation;
  /** Asks the host to go to another query and fragment on the same path. React Router's `navigate` fits. */
  onNavigate?: (to: { search: string; hash: string }, options: { replace: boolean; state: object }) => unknown;
  /** The address of the route, with which shared links begin. By default it is the page's, up to its query. */
  linkBase?: string;
}
