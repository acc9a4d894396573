// The built-in puzzles. board-shorthand.ts explains the signs in their pictures.
import type { Goal } from '../../../analysis/goals/goal.ts';
import { parseRule } from '../../../life/rules/parse-rule.ts';
import { aged, gliders, place, type Cells } from '../../library/index.ts';
import { at, box, gunAt, picture, shape, shapeOf } from './board-shorthand.ts';
import type { Puzzle } from './lesson-types.ts';

const GLIDER = shapeOf('Glider');
const BLOCK = shapeOf('Block');
const EATER = shapeOf('Eater 1');
const PULSAR = shapeOf('Pulsar');
const STILL: Goal = { kind: 'repeats', period: 1 };

/**
 * A drawing puzzle from a picture. All but the outermost squares may be changed, and the budget is the size of the
 * answer.
 */
function drawingPuzzle(rows: string) {
  const board = picture(rows);
  const { width, height } = board.view;
  return { kind: 'draw', ...board, area: box(2, 2, width - 2, height - 2), budget: board.answer.length } as const;
}

/** A puzzle whose goal is to become, after some generations, what the picture's answer becomes. */
function parentPuzzle(rows: string, generations = 1) {
  const board = drawingPuzzle(rows);
  const goal: Goal = { kind: 'becomes', at: generations, cells: aged([...board.cells, ...board.answer], generations) };
  return { ...board, goals: [goal] };
}

/** A puzzle in which the missing cells of a pattern must be put back. */
const repairPuzzle = (whole: Cells, ...missing: [x: number, y: number][]) =>
  ({
    kind: 'draw',
    cells: whole.filter((cell) => !missing.some(([x, y]) => x === cell.x && y === cell.y)),
    answer: missing.map(([x, y]) => ({ x, y })),
    budget: missing.length,
  }) as const;

const CROSS_PUZZLE = parentPuzzle('....... ....... ..+.+.. ...+... ..+.+.. ....... .......');
const PLACE_A_GLIDER = { kind: 'place', name: 'glider', aid: 'forecast' } as const;
const PLACE_AN_EATER = { kind: 'place', name: 'eater', aid: 'forecast' } as const;

/** The puzzles, easiest first. Each needs only what the lessons teach. */
export const PUZZLES: readonly Puzzle[] = [
  {
    id: 'make-it-still',
    title: 'Make it still',
    ask: 'Add one cell so that the shape never changes.',
    ...drawingPuzzle('....... ....... ..oo... ..o+... ....... .......'),
    goals: [STILL],
    hint: 'Fill the gap, so that the four cells make a square.',
    aid: 'why',
  },
  {
    id: 'one-too-many',
    title: 'One too many',
    ask: 'Take one cell away so that the shape never changes. Tap a live cell to remove it.',
    ...drawingPuzzle('........ ........ ...oox.. ..o..o.. ...oo... ........ ........'),
    goals: [STILL],
    erases: true,
    hint: 'There is a beehive hiding in here.',
  },
  {
    id: 'save-it',
    title: 'Save it',
    ask: 'These two cells are about to die. Add one cell so that something is still alive after 10 steps.',
    ...drawingPuzzle('........ ........ ........ ...oo+.. ........ ........ ........'),
    goals: [{ kind: 'count', at: 10, least: 1 }],
    hint: 'Think of the blinker, or of the start of a block.',
  },
  {
    id: 'mend-the-ring',
    title: 'Mend the ring',
    ask: 'Add two cells so that the ring stands still.',
    ...drawingPuzzle('........ ........ ...o+... ..o..o.. ..+..o.. ...oo... ........ ........'),
    goals: [STILL],
    hint: 'Every cell of the ring needs 2 neighbours.',
    aid: 'why',
  },
  {
    id: 'make-it-blink',
    title: 'Make it blink',
    ask: 'Draw a shape of three cells that repeats every 2 steps.',
    ...drawingPuzzle('....... ....... ....... ..+++.. ....... ....... .......'),
    goals: [{ kind: 'repeats', period: 2 }],
    hint: 'Put them in a line.',
  },
  {
    id: 'only-child',
    title: 'An only child',
    ask: 'Draw three cells so that, one step later, only the yellow square is alive.',
    ...parentPuzzle('....... ....... ..+.+.. ....... ...+... ....... .......'),
    hint: 'Give the yellow square 3 neighbours that do not touch each other.',
  },
  {
    id: 'wipe-it-out',
    title: 'Wipe it out',
    ask: 'Add one cell so that nothing is alive after 10 steps.',
    ...drawingPuzzle('........ ........ ...+.... ...oo... ...oo... ........ ........ ........'),
    goals: [{ kind: 'count', at: 10, most: 0 }],
    hint: 'Crowd the block from the side.',
  },
  {
    id: 'wake-the-toad',
    title: 'Wake the toad',
    ask: 'Add one cell so that the shape repeats every 2 steps.',
    ...drawingPuzzle('........ ........ ........ ...oo+.. ..ooo... ........ ........ ........'),
    goals: [{ kind: 'repeats', period: 2 }],
    hint: 'A toad is two rows of three, with one slid along.',
  },
  {
    id: 'mend-the-glider',
    title: 'Mend the glider',
    ask: 'Add one cell so that the shape walks away.',
    ...repairPuzzle(at(3, 3, GLIDER), [4, 3]),
    view: box(1, 1, 12),
    area: box(2, 2, 5),
    goals: [{ kind: 'repeats', period: 4, moves: true }],
    hint: 'A glider is three cells high. The missing one is above the others.',
  },
  {
    id: 'stop-the-glider',
    title: 'Stop the glider',
    ask: 'Use up to four cells to stop the glider. Nothing may reach the yellow box.',
    kind: 'draw',
    cells: at(2, 2, GLIDER),
    answer: at(9, 9, BLOCK),
    view: box(1, 1, 17),
    area: box(7, 7, 5),
    budget: 4,
    goals: [{ kind: 'guards', until: 300, shown: 72, box: box(13, 13, 4) }],
    hint: 'Your cells must last until the glider comes. Which four cells stand still?',
  },
  {
    id: 'bowling',
    title: 'Bowling',
    ask: 'Move and turn the glider so that it hits the block, and nothing at all is left.',
    ...PLACE_A_GLIDER,
    cells: at(12, 11, BLOCK),
    piece: at(2, 5, place(GLIDER, 0, 0, 'NE')),
    answer: at(4, 3, GLIDER),
    view: box(1, 1, 16, 15),
    area: box(2, 2, 6),
    goals: [{ kind: 'count', at: 60, most: 0 }],
    hint: 'A glider flies towards its pointed corner.',
  },
  {
    id: 'five-that-stand',
    title: 'Five that stand',
    ask: 'Draw a still life with exactly five cells.',
    ...drawingPuzzle('....... ....... ..++... ..+.+.. ...+... ....... .......'),
    goals: [STILL, { kind: 'count', at: 0, least: 5 }],
    hint: 'Make a diamond of four round an empty square. Then fill in one corner.',
    aid: 'why',
    after: 'It is called a boat, and it is the only still life of five cells.',
  },
  {
    id: 'head-on',
    title: 'Head on',
    ask: 'Move and turn your glider so that both gliders vanish.',
    ...PLACE_A_GLIDER,
    cells: gliders('SE', 3, 3, 1),
    piece: at(13, 10, place(GLIDER, 0, 0, 'SW')),
    answer: at(11, 11, place(GLIDER, 0, 0, 'NW')),
    view: box(1, 1, 17),
    area: box(10, 10, 6),
    goals: [{ kind: 'count', at: 50, most: 0 }],
    hint: 'Send it up to the left, straight at the other.',
  },
  {
    id: 'find-a-parent',
    title: 'Find a parent',
    ask: 'Draw five cells so that, one step later, just the yellow squares are alive.',
    ...CROSS_PUZZLE,
    // The four yellow squares stand still, so tracing them must not be enough.
    goals: [{ kind: 'count', at: 0, least: 5 }, ...CROSS_PUZZLE.goals],
    hint: 'Each yellow square needs 3 neighbours, and the middle must die. Try an X.',
    aid: 'why',
  },
  {
    id: 'triple-it',
    title: 'Triple it',
    ask: 'Draw four cells that have become 12 or more after 12 steps.',
    kind: 'draw',
    cells: [],
    answer: at(6, 6, shape('ooo .o.')),
    view: box(1, 1, 13),
    area: box(5, 5, 5),
    budget: 4,
    goals: [{ kind: 'count', at: 12, least: 12 }],
    hint: 'Try the shape of a letter T.',
  },
  {
    id: 'seeds',
    title: 'A spark',
    ask: 'In this rule every cell dies, and a birth needs 2 neighbours. Draw three cells that become 200 in 40 steps.',
    kind: 'draw',
    rule: parseRule('B2/S'),
    cells: [],
    answer: at(0, 0, shape('oo. ... ..o')),
    view: box(-5, -5, 13),
    outcome: box(-40, -40, 83),
    area: box(-1, -1, 5),
    budget: 3,
    goals: [{ kind: 'count', at: 40, least: 200 }],
    hint: 'Neat shapes stay thin. Try an untidy one.',
  },
  {
    id: 'feed-the-eater',
    title: 'Feed the eater',
    ask: 'Move and turn the eater so that it eats the glider and heals.',
    ...PLACE_AN_EATER,
    cells: at(3, 3, GLIDER),
    piece: at(11, 8, place(EATER, 0, 0, 'SW')),
    answer: at(9, 9, EATER),
    view: box(1, 1, 16),
    area: box(8, 8, 7),
    goals: [{ kind: 'becomes', at: 48, cells: EATER, name: 'eater' }],
    hint: 'Its mouth is the end with the hook. Point that at the glider.',
    after: 'The glider is gone, and the eater is whole again.',
  },
  {
    id: 'mend-the-pulsar',
    title: 'Mend the pulsar',
    ask: 'Two cells are missing. Put them back, so that it repeats every 3 steps.',
    ...repairPuzzle(at(3, 3, PULSAR), [11, 10], [15, 13]),
    view: box(1, 1, 17),
    area: box(9, 9, 8),
    goals: [{ kind: 'repeats', period: 3 }],
    hint: 'Each quarter is a mirror image of the next.',
  },
  {
    id: 'build-a-pond',
    title: 'Build a pond',
    ask: 'A pond is a ring of eight cells. Move and turn your glider, so that the crash builds one.',
    ...PLACE_A_GLIDER,
    cells: gliders('SE', 3, 3, 1),
    piece: at(13, 2, GLIDER),
    answer: at(13, 4, place(GLIDER, 0, 0, 'SW')),
    view: box(1, 1, 17, 16),
    area: box(11, 2, 6),
    goals: [{ kind: 'becomes', at: 48, cells: shape('.oo. o..o o..o .oo.'), name: 'pond' }],
    hint: 'Send it down to the left, and try each place in the box.',
  },
  {
    id: 'mend-the-spaceship',
    title: 'Mend the spaceship',
    ask: 'This is no glider, but it can fly too. Add one cell so that it does.',
    ...repairPuzzle(at(14, 5, shapeOf('Lightweight spaceship')), [18, 7]),
    view: box(1, 1, 21, 12),
    area: box(13, 4, 7, 6),
    goals: [{ kind: 'repeats', period: 4, moves: true }],
    hint: 'It flies to the left. The missing cell is at the back, in line with the lonely one.',
    after: 'It is called the lightweight spaceship.',
  },
  {
    id: 'mend-the-gun',
    title: 'Mend the gun',
    ask: 'Put back the missing cell, so that the gun has a glider in the yellow box after 96 steps.',
    ...repairPuzzle(gunAt(0), [17, 5]),
    view: box(0, 0, 46, 32),
    area: box(10, 2, 9),
    goals: [{ kind: 'count', at: 96, within: box(38, 24, 6), least: 5 }],
    hint: 'The round part is the same above its middle as below.',
  },
  {
    id: 'find-a-grandparent',
    title: 'Find a grandparent',
    ask: 'Draw four cells so that, two steps later, just the yellow squares are alive.',
    ...parentPuzzle('........ ........ ........ ..++++.. ........ ........ ........', 2),
    hint: 'One step earlier it may be a solid 2 by 3. What very simple shape makes that?',
  },
  {
    id: 'protect-the-block',
    title: 'Protect the block',
    ask: 'Place the eater so that the block is safe from the gun for 300 steps. The eater must survive, too.',
    ...PLACE_AN_EATER,
    cells: [...gunAt(0), ...at(40, 26, BLOCK)],
    piece: at(36, 13, place(EATER, 0, 0, 'SW')),
    answer: at(31, 17, EATER),
    view: box(0, 0, 46, 32),
    area: box(28, 13, 12, 9),
    goals: [{ kind: 'guards', until: 300, box: box(39, 25, 4) }],
    survivesUntil: 300,
    hint: 'Look for a place where the eater survives its meal.',
    after: 'The eater stops every glider, and the block is safe.',
  },
  {
    id: 'outlive-100',
    title: 'Outlive 100',
    ask: 'Draw five cells that are still busy after 100 steps.',
    kind: 'draw',
    cells: [],
    answer: at(0, 0, shapeOf('R-pentomino')),
    view: box(-5, -5, 13),
    outcome: box(-36, -24, 66, 48),
    area: box(-1, -1, 5),
    budget: 5,
    goals: [{ kind: 'lasts', least: 101 }],
    hint: 'Start with a line of three. Add one beside its middle, and one beside an end on the other side.',
  },
];
