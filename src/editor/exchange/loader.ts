import type { Input } from '../../formats/read.ts';
import { clamp } from '../../life/bits.ts';
import { PatternError } from '../../life/errors.ts';
import { centreOf, sameSize, type Size } from '../../life/geometry/geometry.ts';
import { MAX_BOARD_SIDE, type Board } from '../../life/topology/board.ts';
import { Interrupted } from '../../rpc/client.ts';
import type { NamedInput, ParsedPattern, PatternLocation } from '../../tasks/read-types.ts';
import type { OpenBoard } from '../board/open-board.ts';
import type { Opener } from '../changes/opener.ts';
import type { Sizing } from '../changes/sizing.ts';
import type { InitialOptions } from '../state/initial-options.ts';
import { droppedText } from '../text/sentences.ts';
import type { Viewport } from '../view/viewport.ts';
import { read, showNotices, type ReadingDependencies } from './reading.ts';

interface LoaderDependencies extends ReadingDependencies {
  board: Pick<OpenBoard, 'info' | 'edit' | 'ask' | 'open'>;
  open: Opener;
  viewport: Pick<Viewport, 'visible' | 'fit'>;
  sizing: Pick<Sizing, 'welcome' | 'boardFor'>;
  initialOptions: InitialOptions;
}

/**
 * Enlarges a board to hold a pattern. The stage may be too small or not measured yet, and neither is a reason to crop.
 */
function enlargedToHold(board: Board, pattern: Size | null): Board {
  if (board.kind === 'plane' || !pattern) return board;
  const side = (axis: keyof Size) => clamp(pattern[axis], board[axis], MAX_BOARD_SIDE);
  return { ...board, width: side('width'), height: side('height') };
}

/** Parses and opens the patterns that a host passes in, through props or the ref. */
export function createLoader(dependencies: LoaderDependencies) {
  const { board, open, viewport, sizing, tasks, initialOptions, messages } = dependencies;
  const { rule, board: kind } = initialOptions;
  // A task parses the rule. The feature that looks up rule files is loaded only if the task fails to.
  const readRule = (text: string) =>
    tasks
      .run('Reading the rule', (call) => call('readRule', { rule: text }))
      .catch(async (error: unknown) => {
        const ruleLookup = error instanceof PatternError && (await dependencies.features.loadProvided('ruleLookup'));
        if (!ruleLookup) throw error;
        return ruleLookup.ruleFromText(text);
      });

  async function parseOne(inputs: readonly NamedInput[], wanted: PatternLocation | 'first'): Promise<ParsedPattern> {
    const { found, missing } = await read(dependencies, { inputs, wanted });
    if (!found || found === 'collection' || Array.isArray(found))
      throw new PatternError(missing[missing.length - 1].message);
    return found;
  }

  const parse = (input: Input) => parseOne([{ name: '', input }], 'first');

  /** Opens a pattern under the instance's own rule and on its kind of board, as the start of history. */
  async function begin({ bytes, scriptNotices }: ParsedPattern): Promise<void> {
    const source = { origin: 'opened' } as const;
    let dropped = 0n;
    if (rule || kind) viewport.fit((await board.open(bytes, source)).bounds);
    if (rule) await board.edit({ kind: 'rule', rule: await readRule(rule) });
    if (kind) {
      const to =
        kind === 'fit' ? enlargedToHold(sizing.boardFor(kind), await board.ask('bounds')) : sizing.boardFor(kind);
      const layout = { ...board.info.layout, kind };
      // A pattern that comes with a board of this very size keeps its position. Any other is centred.
      const patternBoard = board.info.board;
      const centre = !(patternBoard.kind === 'bounded' && to.kind === 'bounded' && sameSize(patternBoard, to));
      dropped = await board.edit({ kind: 'board', board: to, layout, focus: centreOf(viewport.visible), centre });
    }
    await open(rule || kind ? await board.ask('read') : bytes, source, false);
    if (dropped > 0n) messages.toast(droppedText(dropped));
    if (scriptNotices.length > 0) messages.inform(scriptNotices.join(' '));
  }

  return {
    parse,
    parseOne,
    begin,

    async load(this: void, input: Input): Promise<void> {
      const pattern = await parse(input);
      await open(pattern.bytes, { origin: 'opened' }, true);
      showNotices(messages, pattern);
    },

    /**
     * Applies the initial rule, pattern and link in turn. One that fails is reported, and the rest are still applied.
     */
    async openFirst(): Promise<void> {
      const { pattern, saved } = initialOptions;
      const steps = [
        async () => rule && sizing.welcome(undefined, undefined, await readRule(rule)),
        async () => pattern && begin(await parse(pattern)),
        async () => saved && open(await saved(), { origin: 'opened', ownSize: true }, false),
      ];
      for (const step of steps)
        await step().catch((error: unknown) =>
          error instanceof Interrupted ? Promise.reject(error) : messages.report(error),
        );
    },
  };
}
