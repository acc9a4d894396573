import type { Format, PositionPolicy } from '../../formats/write.ts';
import type { Excerpt } from '../../simulation/protocol.ts';
import type { OpenBoard } from '../board/open-board.ts';
import type { Tasks } from '../state/tasks.ts';

export interface WritingDependencies {
  board: Pick<OpenBoard, 'ask'>;
  tasks: Pick<Tasks, 'run'>;
}

export const FORMAT_NAMES: Record<Format, string> = {
  rle: 'RLE',
  mc: 'Macrocell',
  cells: 'Plaintext',
  life106: 'Life 1.06',
};

/** Writes the board as text, in a task. The whole board is written with its grid, and a part of it without. */
export const textOf = (
  { board, tasks }: WritingDependencies,
  format: Format,
  what: Excerpt = {},
  position: PositionPolicy = 'always',
): Promise<string> =>
  tasks.run('Writing the pattern', async (call) =>
    call('write', { board: await board.ask('read', what), format, withGrid: !what.part, position }),
  );
