import { showWholeBoard } from '../ui/commands/playing.ts';
import { textOf } from '../editor/exchange/writing.ts';
import type { Player } from '../editor/player.ts';
import type { Cell } from '../life/geometry/geometry.ts';
import type { LifeCanvasHandle } from './types.ts';

function checkWhole(what: string, ...values: number[]): void {
  const wrong = values.findIndex((value) => !Number.isSafeInteger(value));
  if (wrong >= 0) throw new RangeError(`${what} takes whole numbers, not ${values[wrong]}.`);
}

/** Of two for one cell, the later counts. If any is wrong, none is set. */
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

interface Owner {
  reset: () => Promise<void>;
  /** Resolves once the props that have been rendered have had their effect. */
  whenObeyed: () => Promise<void>;
}

export function handleOf(player: Player, { reset, whenObeyed }: Owner): LifeCanvasHandle {
  const { board, playback, tasks, messages } = player;
  let earlier: Promise<unknown> = Promise.resolve();
  // Calls start in the order made, and a load ends before the next starts. A step does not, so that it can be paused.
  const inTurn = <T>(work: () => T | Promise<T>, holdsUpTheRest = false, after?: () => unknown): Promise<T> => {
    const turn = earlier
      .then(() => player.whenOpen(() => {}))
      .then(whenObeyed)
      .then(after);
    const result = turn.then(work);
    earlier = (holdsUpTheRest ? result : turn).catch(() => {});
    return result;
  };
  // A program's own steps add up, however long each is.
  let stepsUnderWay = 0;
  const step = (generations: bigint) =>
    playback.stepBy(generations, stepsUnderWay++ > 0).finally(() => stepsUnderWay--);
  let stepped: Promise<unknown> = Promise.resolve();
  const waiting = new Set<() => void>();
  /** It waits for the steps that were asked for before it, unless a pause is to cut them short. */
  const afterSteps = <T>(work: () => Promise<T>): Promise<T> => {
    const over = new Promise<void>((resolve) => {
      const end = () => (waiting.delete(end), resolve());
      waiting.add(end);
      stepped.then(end, end);
    });
    return inTurn(work, false, () => over);
  };
  return {
    play: () => messages.attempt(inTurn(playback.play)),
    pause() {
      for (const end of waiting) end();
      messages.attempt(inTurn(playback.pause));
    },
    step(generations = 1) {
      const result = inTurn(() => {
        if (typeof generations !== 'bigint' && !Number.isInteger(generations)) checkWhole('step', generations);
        return step(BigInt(generations));
      });
      stepped = result.catch(() => {});
      return result;
    },
    load: (pattern) =>
      inTurn(() => {
        if (typeof pattern !== 'string' && !ArrayBuffer.isView(pattern))
          throw new TypeError('load takes a string or a Uint8Array.');
        return player.load(pattern);
      }, true),
    export: (format = 'rle') => inTurn(() => textOf(player, format)),
    getCells: (within) =>
      afterSteps(() => {
        const part = within && { x: within.x, y: within.y, width: within.width, height: within.height };
        checkWhole('getCells', ...Object.values(part ?? {}));
        return tasks.run('Listing the cells', async (call) =>
          call('cells', { board: await board.ask('read', { part }) }),
        );
      }),
    setCells: (cells) => afterSteps(() => setCells(player, cells)),
    reset: () => inTurn(reset, true),
    fit: () => afterSteps(() => showWholeBoard(player)),
    census: () =>
      afterSteps(() => tasks.run('Identifying', async (call) => call('census', { board: await board.ask('read') }))),
  };
}
