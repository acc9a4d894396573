// What the making of a file is given, so that it can be watched and cancelled.
import { Interrupted } from '../../../../rpc/client.ts';
import { createDeferrer } from '../../../../rpc/defer.ts';

export interface SaveProgress {
  readonly signal: AbortSignal;
  /** Reports how much of the file is made, from 0 to 1. */
  readonly report: (share: number) => void;
}

/** Lets the page handle its events, and throws once `signal` has aborted. Unlike a timer, this is not slowed in a hidden tab. */
export async function pause(signal: AbortSignal): Promise<void> {
  const { defer, close } = createDeferrer();
  await new Promise<void>((resolve) => defer(resolve));
  close();
  if (signal.aborted) throw new Interrupted();
}
