import type { Mark, Pose } from '../../life/annotations.ts';

/** What a host's props, or a lesson, ask for. These take precedence over the board's annotations and the settings. */
export interface HostOverrides {
  readonly marks?: readonly Mark[];
  readonly loop?: number;
  readonly stop?: number;
  readonly view?: 'fit' | 'follow' | Pick<Pose, 'x' | 'y' | 'zoom'>;
  readonly playing?: boolean;
  readonly theme?: 'dark' | 'light';
  /** Forbids painting. With `view` a person may still pan and zoom, and with `none` not even that. */
  readonly restriction?: 'view' | 'none';
  /** Whether the host listens for cells that are clicked or pointed at. */
  readonly listens?: boolean;
}
