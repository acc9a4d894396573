/** Hosts serve their own copy of the worker, so it may be of another release. Raise this when any message changes. */
export const PROTOCOL_VERSION = 10;

export const MISMATCH =
  'This copy of lifecanvas/worker is from another release of LifeCanvas. Serve the one that came with the package.';

/** A worker's first message. It is `unready` if its code did not load. Version 1 gave no number. */
export interface Ready {
  readonly type: 'ready' | 'unready';
  readonly version?: number;
}

/** The page's first message. A worker that figures share is sent one for each, with a port. */
export interface WorkerSetup {
  readonly role: 'simulation' | 'tasks';
  readonly budgetBytes: number;
}
