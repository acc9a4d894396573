import { clamp } from '../../life/bits.ts';
import { centreOf, type Size } from '../../life/geometry/geometry.ts';
import { LIFE } from '../../life/rules/rule.ts';
import { MAX_BOARD_SIDE, type Board } from '../../life/topology/board.ts';
import { Interrupted } from '../../rpc/client.ts';
import type { Basics } from '../basics.ts';
import { droppedText } from '../board/changes.ts';
import type { OpenBoard } from '../board/open-board.ts';
import type { Opener } from '../board/opener.ts';
import type { Sizing } from '../board/sizing.ts';
import type { Files } from '../exchange/files.ts';
import type { RuleNeeds } from '../rules/change-rule.ts';
import type { Viewport } from '../view/viewport.ts';

/** How an instance starts. A board in storage takes the place of `pattern` and `rule`. */
export interface Opening {
  readonly pattern?: string;
  readonly rule?: string;
  readonly board?: 'fit' | 'classic' | 'infinite';
  readonly speed?: number;
  readonly autoplay?: boolean;
}

interface Needs extends Basics {
  board: Pick<OpenBoard, 'info' | 'edit' | 'ask'>;
  open: Opener;
  viewport: Pick<Viewport, 'visible'>;
  sizing: Pick<Sizing, 'welcome' | 'boardFor'>;
  files: Pick<Files, 'parse'>;
  ruleFiles: RuleNeeds['ruleFiles'];
}

/** The room may be too small for a pattern, or not measured yet, and neither is a reason to crop it. */
function holding(board: Board, pattern: Size | null): Board {
  if (board.kind === 'plane' || !pattern) return board;
  const side = (axis: keyof Size) => clamp(pattern[axis], board[axis], MAX_BOARD_SIDE);
  return { ...board, width: side('width'), height: side('height') };
}

/** Makes the board that an instance begins with. A bad pattern or rule is reported, and the welcome shown. */
export async function startFresh(
  opening: Opening,
  { board, open, viewport, sizing, files, ruleFiles, messages }: Needs,
): Promise<void> {
  const { pattern, rule, board: kind } = opening;
  const readRule = async (text: string) => (await import('../rules/change-rule.ts')).ruleFromText({ ruleFiles }, text);
  async function openPattern(text: string): Promise<void> {
    await open((await files.parse(text)).bytes, { origin: 'opened' }, false);
    if (rule) await board.edit({ kind: 'rule', rule: await readRule(rule) });
    let dropped = 0n;
    if (kind) {
      const to = kind === 'fit' ? holding(sizing.boardFor(kind), await board.ask('bounds')) : sizing.boardFor(kind);
      const layout = { ...board.info.layout, kind };
      dropped = await board.edit({ kind: 'board', board: to, layout, focus: centreOf(viewport.visible), centre: true });
    }
    // Opening it again makes the result the start of history.
    if (rule || kind) await open(await board.ask('read'), { origin: 'opened' }, false);
    if (dropped > 0n) messages.toast(droppedText(dropped));
  }

  await sizing.welcome(kind ?? 'fit', undefined, LIFE);
  const steps = [
    async () => (rule ? sizing.welcome(undefined, undefined, await readRule(rule)) : undefined),
    async () => (pattern ? openPattern(pattern) : undefined),
  ];
  for (const step of steps)
    await step().catch((error: unknown) =>
      error instanceof Interrupted ? Promise.reject(error) : messages.report(error),
    );
}
