import type { HostOverrides } from './host-overrides.ts';

/** How an instance starts. A board in storage takes the place of `pattern` and `rule`. */
export interface InitialOptions {
  readonly pattern?: string;
  /** A link's board, in place of a pattern. */
  readonly saved?: () => Promise<Uint8Array>;
  readonly rule?: string;
  readonly board?: 'fit' | 'classic' | 'infinite';
  /** If these two are given, they overrule the board's annotations. */
  readonly speed?: number;
  readonly autoplay?: boolean;
  /** What the props ask for at first. */
  readonly hostOverrides?: HostOverrides;
}
