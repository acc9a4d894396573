import type { Board } from '../../life/topology/board.ts';
import type { Status } from '../../simulation/protocol.ts';
import type { HostOverrides } from './host-overrides.ts';

/** A zip or a list of patterns on the page's own origin, which the Library fetches when a person asks for it. */
export interface OfferedCollection {
  readonly name: string;
  readonly url: string;
  readonly about?: string;
}

/** What a server shows of a board that is not running yet. */
export interface FirstPicture extends Pick<Status, 'generation' | 'population' | 'box'> {
  readonly html: string;
  /** Undefined for a Fit board, whose size depends on the stage. */
  readonly board?: Board;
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
  /** The name of the cells' colour, in place of the setting. */
  readonly accent?: string;
  readonly collections?: readonly OfferedCollection[];
  /** Given only on a server and when hydrating. It is null if there is no picture, or only the server knows it. */
  readonly firstPicture?: FirstPicture | null;
  /** What the props ask for at first. */
  readonly hostOverrides?: HostOverrides;
}
