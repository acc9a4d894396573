import type { HostOverrides } from './host-overrides.ts';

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
  /** What the props ask for at first. */
  readonly hostOverrides?: HostOverrides;
}
