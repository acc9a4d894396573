import type { Mark, Pose } from '../../life/annotations.ts';

/** What a host's props ask for, or a lesson. */
export interface HostOverrides {
  readonly marks?: readonly Mark[];
  readonly loop?: number;
  readonly stop?: number;
  readonly view?: 'fit' | 'follow' | Pick<Pose, 'x' | 'y' | 'zoom'>;
  readonly playing?: boolean;
  readonly theme?: 'dark' | 'light';
  /** What a press may do, if not paint. */
  readonly restriction?: 'view' | 'none';
  /** Whether the host listens for cells that are clicked or pointed at. */
  readonly listens?: boolean;
}
