/**
 * Hosts serve their own copy of the worker, so that copy may be of another release. Raise this when any message
 * changes.
 */
export const PROTOCOL_VERSION = 17;

export const MISMATCH_WARNING =
  'This copy of lifecanvas/worker is from another release of LifeCanvas. Serve the one that came with the package.';

/** A worker's first message. The type is `unready` if the worker's code did not load. */
export interface ReadyMessage {
  readonly type: 'ready' | 'unready';
  readonly version?: number;
}

/** The page's first message. A worker that figures share is sent one for each figure, with a port. */
export interface WorkerSetup {
  readonly role: 'simulation' | 'tasks';
  readonly budgetBytes: number;
}
