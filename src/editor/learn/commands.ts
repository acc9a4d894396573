import { PLAIN_ARROWS, type Commands } from '../commands/command.ts';
import { LOOKING, playerCommands } from '../commands/playing.ts';
import type { PieceMove } from './card.ts';
import type { Classroom } from './classroom.ts';

const MOVE_BY_KEY: Readonly<Record<string, PieceMove>> = {
  ...Object.fromEntries(PLAIN_ARROWS.map((key) => [key, key.slice('Arrow'.length).toLowerCase() as PieceMove])),
  r: 'rotate',
  x: 'flip',
};

/** A figure's keys, and the studio's for what Learn has besides. */
export const commandsOf = ({ shown }: Classroom) =>
  ({
    movePiece: {
      label: 'Move the piece',
      keys: Object.keys(MOVE_BY_KEY),
      repeats: true,
      when: ({ keyboardMode }) => !keyboardMode && shown.getState().card?.movePiece !== undefined,
      run: (_, key) => shown.getState().card?.movePiece?.(MOVE_BY_KEY[key]),
    },
    ...playerCommands(),
    why: { label: 'Why', keys: ['e'], run: (classroom) => classroom.toggleWhy() },
    zoom: { ...LOOKING.lookCloser, when: undefined },
    showAll: {
      label: 'Whole board',
      keys: ['f'],
      run: ({ sight, surface }) => (surface.focusCanvas(), sight.showAll()),
    },
  }) satisfies Commands<Classroom>;
