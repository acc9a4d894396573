// The methods of a component's ref.
import { textOf } from '../editor/exchange/writing.ts';
import type { Player } from '../editor/player.ts';
import type { Cell } from '../life/geometry/geometry.ts';
import { showWholeBoard } from '../ui/commands/playing.ts';
import type { LifeCanvasHandle } from './types.ts';

function checkWhole(what: string, ...values: number[]): void {
  const wrong = values.findIndex((value) => !Number.isSafeInteger(value));
  if (wrong >= 0) throw new RangeError(`${what} takes whole numbers, not ${values[wrong]}.`);
}

/** Sets cells as one undo step. Of two entries for one cell, the later counts. If any is invalid, none is set. */
async function setCells({ board }: Player, cells: Iterable<Cell>): Promise<void> {
  const { rule } = board.info;
  const wanted = new Map<string, Required<Cell>>();
  for (const { x, y, state = 1 } of cells) {
    checkWhole('setCells', x, y, state);
    if (state < 0 || state >= rule.states) throw new RangeError(`The rule ${rule.text} has no cell state ${state}.`);
    wanted.set(`${x},${y}`, { x, y, state });
  }
  const all = [...wanted.values()];
  const gesture = board.beginGesture();
  const edits = [
    gesture.edit({ kind: 'paint', alive: false, cells: all.flatMap(({ x, y, state }) => (state ? [] : { x, y })) }),
    gesture.edit({ kind: 'paint', alive: true, cells: all.filter(({ state }) => state) }),
  ];
  gesture.commit();
  await Promise.all(edits);
}

interface HandleDependencies {
  reset: () => Promise<void>;
  /** Resolves once the props that have been rendered have had their effect. */
  whenPropsApplied: () => Promise<void>;
}

export function handleOf(player: Player, { reset, whenPropsApplied }: HandleDependencies): LifeCanvasHandle {
  const { board, playback, tasks, messages } = player;
  let queueTail: Promise<unknown> = Promise.resolve();
  // Calls start in the order in which they are made. A load `holdsUpTheRest` until it has ended. A step does not, so
  // that it can be paused. `after` gives something more to wait for before the work starts.
  const enqueue = <T>(work: () => T | Promise<T>, holdsUpTheRest = false, after?: () => unknown): Promise<T> => {
    const ready = queueTail
      .then(() => player.whenOpen(() => {}))
      .then(whenPropsApplied)
      .then(after);
    const result = ready.then(work);
    queueTail = (holdsUpTheRest ? result : ready).catch(() => {});
    return result;
  };
  // A step that is asked for while another is under way is queued behind it, so that their generations add up.
  let stepsUnderWay = 0;
  function step(generations: bigint): Promise<void> {
    const isQueued = stepsUnderWay > 0;
    stepsUnderWay++;
    return playback.stepBy(generations, isQueued).finally(() => {
      stepsUnderWay--;
    });
  }
  let lastStep: Promise<unknown> = Promise.resolve();
  const stepWaiters = new Set<() => void>();
  /** Runs work once the steps that were asked for before it have ended, or as soon as `pause` is called. */
  const afterSteps = <T>(work: () => Promise<T>): Promise<T> => {
    const stepsEnded = new Promise<void>((resolve) => {
      const end = () => {
        stepWaiters.delete(end);
        resolve();
      };
      stepWaiters.add(end);
      lastStep.then(end, end);
    });
    return enqueue(work, false, () => stepsEnded);
  };
  return {
    play: () => messages.attempt(enqueue(playback.play)),
    pause() {
      for (const end of stepWaiters) end();
      messages.attempt(enqueue(playback.pause));
    },
    step(generations = 1) {
      const result = enqueue(() => {
        if (typeof generations !== 'bigint' && !Number.isInteger(generations)) checkWhole('step', generations);
        return step(BigInt(generations));
      });
      lastStep = result.catch(() => {});
      return result;
    },
    load: (pattern) =>
      enqueue(() => {
        if (typeof pattern !== 'string' && !ArrayBuffer.isView(pattern))
          throw new TypeError('load takes a string or a Uint8Array.');
        return player.load(pattern);
      }, true),
    export: (format = 'rle') => enqueue(() => textOf(player, format)),
    getCells: (within) =>
      afterSteps(() => {
        const part = within && { x: within.x, y: within.y, width: within.width, height: within.height };
        checkWhole('getCells', ...Object.values(part ?? {}));
        return tasks.run('Listing the cells', async (call) =>
          call('cells', { board: await board.ask('read', { part }) }),
        );
      }),
    setCells: (cells) => afterSteps(() => setCells(player, cells)),
    reset: () => enqueue(reset, true),
    fit: () => afterSteps(() => showWholeBoard(player)),
    census: () =>
      afterSteps(() => tasks.run('Identifying', async (call) => call('census', { board: await board.ask('read') }))),
  };
}
