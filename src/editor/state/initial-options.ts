import type { HostOverrides } from './host-overrides.ts';

/** A zip or a list of patterns on the page's own origin, which the Library fetches when a person asks for it. */
export interface OfferedCollection {
  readonly name: string;
  readonly url: string;
  readonly about?: string;
}

/** How an instance starts. A board in storage takes the place of `pattern` and `rule`. */
export interface InitialOptions {
  readonly pattern?: string;
  /** Fetches a link's board, to open in place of a pattern. */
  readonly saved?: () => Promise<Uint8Array>;
  readonly rule?: string;
  readonly board?: 'fit' | 'classic' | 'infinite';
  /** `speed` and `autoplay`, if present, overrule the board's annotations. */
  readonly speed?: number;
  readonly autoplay?: boolean;
  readonly collections?: readonly OfferedCollection[];
  /** What the props ask for at first. */
  readonly hostOverrides?: HostOverrides;
}
