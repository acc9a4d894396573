// The later lessons: what moves, and what can be built from it.
import type { Goal } from '../../../analysis/goals/goal.ts';
import { parseRule } from '../../../life/rules/parse-rule.ts';
import { gliders, place } from '../../library/index.ts';
import { at, box, gunAt, parentPuzzle, shape, shapeOf } from './board-shorthand.ts';
import type { Choice, Lesson } from './lesson-types.ts';
import { frame, label, square, YELLOW } from './marks.ts';

const GLIDER = shapeOf('Glider');
const BLOCK = shapeOf('Block');
const EATER = shapeOf('Eater 1');
const NORTH_WEST_GLIDER = place(GLIDER, 0, 0, 'NW');
const SOUTH_WEST_GLIDER = place(GLIDER, 0, 0, 'SW');
/** A glider in the phase and heading that can crash into another to leave a blinker. */
const BLINKER_BUILDER = shape('o.. o.o oo.');
const REPLICATOR = shape('..ooo .o..o o...o o..o. ooo..');
/** The box marked Out in the lesson on the NOT gate. */
const OUTPUT_BOX = box(39, 25, 7);

const goneBy = (time: number): Goal => ({ kind: 'count', at: time, most: 0 });
const moreThan = (count: number, time: number): Goal => ({ kind: 'count', at: time, least: count + 1 });
const movedIn = (time: number): Goal => ({ kind: 'becomes', at: time, cells: at(4, 4, GLIDER) });
const BECOMES_A_BLOCK: Goal = { kind: 'becomes', at: 40, cells: BLOCK, name: 'block' };

/** The three choices of a question about a lifespan, given the reply to each. */
const lifespans = (short: string, middling: string, long: string): Choice[] => [
  { text: 'Under 20', claim: { kind: 'lasts', most: 19 }, reply: short },
  { text: 'About 100', claim: { kind: 'lasts', least: 50, most: 200 }, reply: middling },
  { text: 'Over 1,000', claim: { kind: 'lasts', least: 1001 }, reply: long },
];

export const MOTION_LESSONS: Lesson[] = [
  {
    id: 'glider',
    title: 'What will this odd shape do?',
    steps: [
      {
        kind: 'choose',
        ask: 'No cell ever moves. Cells only die, or are born. So what will these five do?',
        cells: at(3, 3, GLIDER),
        view: box(1, 1, 14),
        choices: [
          {
            text: 'Die',
            claim: goneBy(28),
            reply: 'Cells die at the back, but new ones are born at the front. So the shape walks!',
          },
          {
            text: 'Stay here',
            claim: { kind: 'count', at: 28, within: box(2, 2, 5), least: 1 },
            reply: 'Each cell does stay where it is. But new ones are born at the front, so the shape walks!',
          },
          {
            text: 'Walk away',
            claim: { kind: 'repeats', period: 4, moves: true },
            reply: 'Cells die at the back and are born at the front, so the shape walks.',
          },
        ],
        watch: 28,
      },
      {
        kind: 'choose',
        ask: 'How many steps will it take to reach the yellow squares?',
        cells: at(3, 3, GLIDER),
        view: box(1, 1, 8),
        marks: at(4, 4, GLIDER).map(square),
        choices: [
          { text: '1', claim: movedIn(1), reply: 'It has to change its shape on the way. That takes 4 steps.' },
          { text: '2', claim: movedIn(2), reply: 'After 2 steps it is only a mirror image. It takes 4.' },
          { text: '4', claim: movedIn(4), reply: 'Every 4 steps it is itself again, one square further on.' },
        ],
        watch: 4,
      },
      {
        kind: 'place',
        ask: 'It always walks at a slant. Can you turn it, so that it walks into the yellow box?',
        name: 'shape',
        cells: [],
        piece: at(9, 9, GLIDER),
        answer: at(9, 9, NORTH_WEST_GLIDER),
        view: box(1, 1, 14),
        area: box(8, 8, 5),
        goals: [{ kind: 'count', at: 24, within: box(2, 2, 5), least: 5 }],
        hint: 'It walks towards its pointed corner. Press Turn twice.',
        after: 'It walks towards its pointed corner.',
      },
    ],
    idea: {
      name: 'The glider',
      text: 'This is a glider, the most famous shape in Life. Any shape that travels is called a spaceship.',
    },
  },
  {
    id: 'long-lives',
    title: 'How long can five cells last?',
    steps: [
      {
        kind: 'choose',
        ask: 'Here are five cells in a row. How many steps until they settle down to still lifes and blinkers?',
        cells: at(5, 7, shape('ooooo')),
        view: box(1, 1, 13),
        choices: lifespans(
          'They become four blinkers in just 6 steps.',
          'They are much quicker. They become four blinkers in 6 steps.',
          'Not these five! They become four blinkers in 6 steps.',
        ),
        watch: 10,
      },
      {
        kind: 'choose',
        ask: 'Here are five cells again, in another shape. How many steps until these settle down?',
        cells: at(0, 0, shapeOf('R-pentomino')),
        view: box(-6, -6, 15),
        outcome: box(-50, -28, 125, 70),
        choices: lifespans(
          'Nearly everyone guesses that. But they keep going for 1,103 steps!',
          'They are only just starting then. They keep going for 1,103 steps!',
          'They keep going for 1,103 steps, and send out 6 gliders.',
        ),
        watch: 1103,
      },
    ],
    idea: {
      name: 'Methuselahs',
      text: 'A tiny shape with a very long life is a methuselah. This one is the R-pentomino. The only way to know what a shape will do is to run it.',
    },
  },
  {
    id: 'collisions',
    title: 'What if two gliders crash?',
    steps: [
      {
        kind: 'choose',
        ask: 'These two gliders are about to crash. What will be left?',
        cells: [...at(3, 3, GLIDER), ...at(12, 11, NORTH_WEST_GLIDER)],
        view: box(1, 1, 16),
        choices: [
          { text: 'Nothing', claim: goneBy(40), reply: 'They wipe each other out.' },
          {
            text: 'Two gliders',
            claim: { kind: 'count', at: 40, least: 10, most: 10 },
            reply: 'Gliders cannot pass through each other. These two vanish.',
          },
          { text: 'A big mess', claim: moreThan(10, 40), reply: 'Some crashes do make a mess. But these two vanish.' },
        ],
        watch: 32,
      },
      {
        kind: 'choose',
        ask: 'Now one glider starts in a slightly different place. What will be left this time?',
        cells: [...at(3, 3, GLIDER), ...at(12, 12, NORTH_WEST_GLIDER)],
        view: box(1, 1, 16),
        choices: [
          {
            text: 'Nothing',
            claim: goneBy(40),
            reply: 'One square makes all the difference. This crash builds a block.',
          },
          { text: 'A block', claim: BECOMES_A_BLOCK, reply: 'This crash builds a block.' },
          { text: 'A big mess', claim: moreThan(10, 40), reply: 'This crash is a tidy one. It builds a block.' },
        ],
        watch: 32,
      },
      {
        kind: 'place',
        ask: 'Can you build a blinker? Move the glider in the blue box. The forecast shows what each crash will leave.',
        name: 'glider',
        cells: at(3, 3, GLIDER),
        piece: at(14, 2, BLINKER_BUILDER),
        answer: at(13, 4, BLINKER_BUILDER),
        view: box(1, 1, 17, 16),
        area: box(11, 2, 6),
        goals: [{ kind: 'becomes', at: 48, cells: shapeOf('Blinker'), name: 'blinker' }],
        hint: 'Move it down a little, and then from side to side. Wait for the forecast to say “a blinker”.',
        aid: 'forecast',
        isHelped: true,
      },
    ],
    idea: {
      name: 'Synthesis',
      text: 'Building a shape by crashing gliders is called a synthesis. With enough gliders, people build whole machines.',
    },
  },
  {
    id: 'gun',
    title: 'What does this machine do?',
    steps: [
      {
        kind: 'choose',
        ask: 'Everything so far has settled down in the end. What will this do?',
        cells: gunAt(0),
        view: box(-1, -2, 44, 32),
        choices: [
          {
            text: 'Falls apart',
            claim: { kind: 'count', at: 120, most: 35 },
            reply: 'It mends itself as it goes. And every 30 steps it makes a new glider!',
          },
          {
            text: 'Only wobbles',
            claim: { kind: 'repeats', period: 30 },
            reply: 'It does wobble. But every 30 steps it also makes a new glider!',
          },
          { text: 'Makes gliders', claim: moreThan(55, 120), reply: 'It makes a new glider every 30 steps, for ever.' },
        ],
        watch: 120,
      },
      {
        kind: 'choose',
        ask: 'Now a little hook is in the way of the gliders. What will happen to it?',
        cells: [...gunAt(30), ...at(34, 20, EATER)],
        view: box(-1, -2, 44, 32),
        marks: [frame(box(33, 19, 6), YELLOW)],
        choices: [
          {
            text: 'It is smashed',
            claim: { kind: 'count', at: 120, within: box(34, 20, 4), most: 6 },
            reply: 'It is hurt for a moment, and then it heals. It is called an eater.',
          },
          {
            text: 'It eats them',
            claim: { kind: 'becomes', at: 120, cells: at(34, 20, EATER), among: true },
            reply: 'It swallows each glider and heals. It is called an eater.',
          },
        ],
        watch: 120,
      },
    ],
    idea: {
      name: 'The glider gun',
      text: 'A machine that makes gliders is a gun. It shows that a pattern can grow for ever. Bill Gosper found this one in 1970.',
    },
  },
  {
    id: 'gate',
    title: 'Can gliders carry a message?',
    steps: [
      {
        kind: 'choose',
        ask: 'A stream of gliders runs through the box marked Out. What will the glider marked In do to the stream?',
        cells: [...gunAt(90), ...gliders('SW', 35, 21, -50), ...at(49, 35, EATER)],
        view: box(0, 0, 55, 40),
        marks: [label(47, 5, 'In'), frame(OUTPUT_BOX, YELLOW), label(34, 30, 'Out', YELLOW)],
        choices: [
          {
            text: 'Nothing',
            claim: { kind: 'count', at: 72, within: OUTPUT_BOX, least: 5 },
            reply: 'It knocks one glider out of the stream. Look: the Out box is empty.',
          },
          {
            text: 'Make a gap',
            claim: { kind: 'count', at: 72, within: OUTPUT_BOX, most: 0 },
            reply: 'A glider goes in, so one does not come out.',
          },
          {
            text: 'Wreck it all',
            claim: moreThan(100, 150),
            reply: 'It knocks out just one glider, and the rest go on. Look: the Out box is empty.',
          },
        ],
        watch: 72,
      },
      {
        kind: 'place',
        ask: 'A glider is on its way to the yellow box. Can you turn and move your own glider, so that nothing arrives?',
        name: 'glider',
        cells: at(3, 3, GLIDER),
        piece: at(14, 3, GLIDER),
        answer: at(13, 2, SOUTH_WEST_GLIDER),
        view: box(1, 1, 21),
        area: box(13, 2, 6),
        goals: [{ kind: 'guards', until: 300, shown: 72, box: box(16, 16, 5) }],
        hint: 'Your glider must fly down to the left. Press Flip.',
        aid: 'forecast',
        after: 'Your glider crashed into the other one, so nothing arrived.',
      },
    ],
    idea: {
      name: 'The NOT gate',
      text: 'A glider can mean yes, and a gap can mean no. A crash turns yes into no, so it is a NOT gate. From gates, people have built whole computers in Life.',
    },
  },
  {
    id: 'backwards',
    title: 'Can Life run backwards?',
    steps: [
      {
        kind: 'choose',
        ask: 'Here are two different shapes. Will they still be different after one step?',
        cells: [...at(2, 3, shape('o. oo')), ...at(7, 3, shape('o..o .oo.'))],
        view: box(0, 0, 13, 8),
        choices: [
          {
            text: 'Different',
            claim: { kind: 'count', at: 1, most: 7 },
            reply: 'Both turn into a block! So a block cannot tell you what it was before.',
          },
          {
            text: 'The same',
            claim: { kind: 'becomes', at: 1, cells: [...at(2, 3, BLOCK), ...at(8, 3, BLOCK)] },
            reply: 'Both turn into a block. So a block cannot tell you what it was before.',
          },
        ],
        watch: 4,
      },
      {
        ask: 'Going back takes guessing. Can you draw five cells that turn into the yellow ring in one step?',
        ...parentPuzzle('....... ....... ...+... ..+++.. ...+... ....... .......'),
        hint: 'Try a plus sign. Its middle is crowded, so it dies.',
        aid: 'why',
      },
    ],
    idea: {
      name: 'Parents',
      text: 'A shape that turns into another is its parent. Many shapes have lots of parents, but a Garden of Eden has none. On your own board, Solve looks for them.',
    },
  },
  {
    id: 'other-rules',
    title: 'What if the rule were different?',
    steps: [
      {
        kind: 'choose',
        ask: 'Here is a new rule: every cell dies, but a birth needs only 2 neighbours. What will these three cells do?',
        rule: parseRule('B2/S'),
        cells: at(0, 0, shape('oo. ... ..o')),
        view: box(-6, -6, 15),
        outcome: box(-40, -40, 83),
        choices: [
          { text: 'Die out', claim: goneBy(40), reply: 'Each cell dies at once, but even more are born. It explodes!' },
          {
            text: 'Explode',
            claim: moreThan(100, 40),
            reply: 'More cells are born than die. This rule is called Seeds.',
          },
        ],
        watch: 40,
      },
      {
        kind: 'choose',
        ask: 'This rule is Life with one change: 6 neighbours also make a birth. What will this shape do?',
        rule: parseRule('B36/S23'),
        cells: at(0, 0, REPLICATOR),
        view: box(-8, -8, 21),
        choices: [
          {
            text: 'Die out',
            claim: goneBy(36),
            reply: 'It does something much stranger. It copies itself in 12 steps, and then the copies do too!',
          },
          {
            text: 'Walk away',
            claim: { kind: 'repeats', period: 12, moves: true },
            reply: 'It goes both ways at once! It copies itself in 12 steps, and then the copies do too.',
          },
          {
            text: 'Copy itself',
            claim: { kind: 'becomes', at: 12, cells: [...at(-2, -2, REPLICATOR), ...at(2, 2, REPLICATOR)] },
            reply: 'It copies itself in 12 steps, and then the copies do too. This rule is called HighLife.',
          },
        ],
        watch: 36,
      },
    ],
    idea: {
      name: 'Other rules',
      text: 'Life is just one rule, and each rule is a new world. Your own board has a gallery of them, and you can invent more. Go and explore!',
    },
  },
];
