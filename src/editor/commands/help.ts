// What Help lists. It leaves out whatever would do nothing on the board in use.
import { hasFreeCamera, hasStates, type UiState } from '../state.ts';
import type { Command } from './command.ts';
import { COMMANDS, type CommandName } from './commands.ts';

export interface HelpRow {
  readonly keys: readonly string[];
  readonly effect: string;
}

/** The few to learn first. */
const ESSENTIALS: readonly CommandName[] = [
  'playPause',
  'step',
  'randomize',
  'clear',
  'undo',
  'nextInk',
  'numberedInk',
  'pick',
  'library',
  'zoomIn',
  'zoomOut',
  'grid',
  'wrap',
  'why',
  'find',
];

/** In words that suit the board, or null if a command has no use on it. */
function effectOf(name: CommandName, state: UiState): string | null {
  const { label, help }: Command = COMMANDS[name];
  const { kind } = state.info.layout;
  const isFree = hasFreeCamera(state);
  const usual = help?.[2] ?? label;
  switch (name) {
    case 'wrap':
      return kind === 'fit' || kind === 'custom' ? usual : null;
    case 'nextInk':
    case 'numberedInk':
      return hasStates(state) ? usual : null;
    case 'follow':
    case 'fitWithoutEscapes':
      return isFree ? usual : null;
    case 'fit':
      return isFree ? usual : 'Show the whole board again';
    case 'panByKey':
    case 'panTool':
      return isFree ? usual : `${usual}, once zoomed in`;
    case 'zoomIn':
    case 'zoomOut':
      return kind === 'fit' && !state.zoomedIn ? `${name === 'zoomIn' ? 'Larger' : 'Smaller'} cells` : usual;
    default:
      return usual;
  }
}

const rowsOf = (names: readonly CommandName[], state: UiState): HelpRow[] =>
  names.flatMap((name) => {
    const { keys = [], help }: Command = COMMANDS[name];
    const effect = effectOf(name, state);
    return effect ? { keys: help?.[1] ? [help[1]] : keys, effect } : [];
  });

export const essentialKeys = (state: UiState): HelpRow[] => rowsOf(ESSENTIALS, state);

export const otherKeys = (group: string, state: UiState): HelpRow[] =>
  rowsOf(
    (Object.keys(COMMANDS) as CommandName[]).filter(
      (name) => (COMMANDS[name] as Command).help?.[0] === group && !ESSENTIALS.includes(name),
    ),
    state,
  );

export function gestures(device: 'touch' | 'mouse', state: UiState): HelpRow[] {
  const isFree = hasFreeCamera(state);
  const [zoom, pan] = isFree ? ['Zoom in and out', 'Move around'] : ['Look closer', 'Move around, once zoomed in'];
  const [toggle, paint] = hasStates(state)
    ? ['Give a cell the chosen state, or erase it', 'Paint. Start on that state to erase']
    : ['Turn a cell on or off', 'Paint. Start on a live cell to erase'];
  const rows =
    device === 'touch'
      ? [
          ['Tap', state.why ? 'Ask why a cell lives or dies' : toggle],
          ...(state.why ? [] : [['Drag', paint]]),
          ['Pinch', zoom],
          ['Two fingers', pan],
          ['Drag and lift', 'Place a stamp exactly'],
          ['Second finger', 'Take back the stroke that you are drawing'],
        ]
      : [
          ['Click', toggle],
          ['Drag', paint],
          ['Right drag', 'Erase'],
          ['Shift+drag', 'A straight line'],
          ['Wheel', zoom],
          ['Middle drag', pan],
        ];
  return rows.map(([keys, effect]) => ({ keys: [keys], effect }));
}
