/**
 * Makes a function that runs the lanes of one search. Whenever `mustShare` is true, one of them waits at its
 * `waitForTurn` until another has come to its own, which frees a core.
 */
export function createTurnTaking(mustShare: () => boolean) {
  let lanes = 0;
  let wakeWaitingLane = () => {};

  async function waitForTurn(): Promise<void> {
    wakeWaitingLane();
    if (lanes < 2 || !mustShare()) return;
    await new Promise<void>((resolve) => {
      wakeWaitingLane = resolve;
    });
  }

  return async function run(lane: (waitForTurn: () => Promise<void>) => Promise<void>): Promise<void> {
    lanes++;
    try {
      await lane(waitForTurn);
    } finally {
      lanes--;
      wakeWaitingLane();
    }
  };
}
