// The first lessons: neighbours, death and birth, and then still lifes and oscillators.
import type { Goal } from '../../../analysis/goals/goal.ts';
import type { Point } from '../../../life/geometry/geometry.ts';
import { at, box, picture, shapeOf } from './board-shorthand.ts';
import type { Lesson } from './lesson-types.ts';

const MIDDLE = { x: 4, y: 4 };

const touching = (count: number): Goal => ({ kind: 'neighbours', cell: MIDDLE, count });
const aliveAfterAStep = ({ x, y }: Point): Goal => ({ kind: 'count', at: 1, within: box(x, y, 1), least: 1 });
const deadAfterAStep = ({ x, y }: Point): Goal => ({ kind: 'count', at: 1, within: box(x, y, 1), most: 0 });
const DIES_OUT: Goal = { kind: 'count', at: 8, most: 0 };

export const RULE_LESSONS: Lesson[] = [
  {
    id: 'neighbours',
    title: 'Who lives next door?',
    steps: [
      {
        kind: 'choose',
        ask: 'The bright squares are live cells. How many of them touch the one in the yellow box?',
        ...picture(`
          .......
          .......
          ..o..o.
          ..oo...
          ....o..
          .......
          .......`),
        about: MIDDLE,
        choices: [
          { text: '1', claim: touching(1), reply: 'One is at its side, but corners count too. So 3 touch it.' },
          { text: '3', claim: touching(3), reply: 'One is at its side, and two are at its corners.' },
          { text: '4', claim: touching(4), reply: 'The cell on the right is too far away. Only 3 touch it.' },
        ],
      },
      {
        kind: 'point',
        ask: 'One of these cells is all alone. Tap the one that no other live cell touches.',
        ...picture(`
          ........
          .o....o.
          ..o.....
          ........
          .....o..
          .o...o..
          o.o.....
          ........`),
        wanted: { was: true, neighbours: 0 },
      },
      {
        kind: 'draw',
        ask: 'Your turn. Tap squares to bring them to life, so that exactly 4 live cells touch the yellow box.',
        ...picture(`
          .......
          .......
          ..+.+..
          .......
          ..+.+..
          .......
          .......`),
        area: box(2, 2, 5),
        budget: 4,
        goals: [touching(4)],
        hint: 'Use squares right beside the yellow box, or at its corners.',
      },
    ],
    idea: {
      name: 'Neighbours',
      text: 'Every square has 8 squares around it. The live cells in them are its neighbours. All of this game is counting neighbours.',
    },
  },
  {
    id: 'death',
    title: 'Who will stay alive?',
    steps: [
      {
        kind: 'choose',
        ask: 'Time goes by in steps. The cell in the yellow box has only one neighbour. Will it be alive after a step?',
        ...picture(`
          .......
          .......
          .......
          ...oo..
          .......
          .......
          .......`),
        about: MIDDLE,
        choices: [
          {
            text: 'It lives',
            claim: aliveAfterAStep(MIDDLE),
            reply: 'One neighbour is too few. The cell is lonely, and will die.',
          },
          { text: 'It dies', claim: deadAfterAStep(MIDDLE), reply: 'One neighbour is too few, so the cell will die.' },
        ],
        watch: 1,
        after: 'Both cells died, because each had only 1 neighbour.',
      },
      {
        kind: 'point',
        ask: 'Only one of these cells has enough neighbours to live. Tap the one that you think it is.',
        ...picture(`
          ........
          ........
          .o....o.
          ..o.....
          ...o....
          ......o.
          ......o.
          ........`),
        wanted: { was: true, is: true },
        watch: 1,
        after: 'Only the cell with 2 neighbours is left.',
      },
      {
        kind: 'choose',
        ask: 'This cell has plenty of company. What will happen to it?',
        ...picture(`
          .......
          .......
          ...o...
          ..ooo..
          ...o...
          .......
          .......`),
        about: MIDDLE,
        choices: [
          {
            text: 'It lives',
            claim: aliveAfterAStep(MIDDLE),
            reply: 'It has 4 neighbours, and that is too crowded. It will die.',
          },
          { text: 'It dies', claim: deadAfterAStep(MIDDLE), reply: 'With 4 neighbours it is too crowded.' },
        ],
        watch: 1,
        after: 'The middle died, and the cells with 3 neighbours lived. Did you see some new cells, too?',
      },
    ],
    idea: {
      name: 'Survival',
      text: 'A live cell survives with 2 or 3 neighbours. With fewer or more, it dies. Each step is called a generation.',
    },
  },
  {
    id: 'birth',
    title: 'Where do new cells come from?',
    steps: [
      {
        kind: 'point',
        ask: 'One empty square here is about to come alive. Which one do you think? Tap it.',
        ...picture(`
          .......
          .......
          .......
          ..oo...
          ..o....
          .......
          .......`),
        wanted: { was: false, is: true },
        watch: 1,
        after: 'A new cell was born in the one square that had 3 neighbours.',
      },
      {
        kind: 'choose',
        ask: 'The yellow square has even more neighbours. Will a cell be born there?',
        ...picture(`
          .......
          .......
          ..o.o..
          .......
          ..o.o..
          .......
          .......`),
        about: MIDDLE,
        choices: [
          {
            text: 'Yes',
            claim: aliveAfterAStep(MIDDLE),
            reply: 'It has 4 neighbours, which is one too many for a birth.',
          },
          { text: 'No', claim: deadAfterAStep(MIDDLE), reply: 'It has 4 neighbours, and a birth needs exactly 3.' },
        ],
        watch: 1,
        after: 'No cell was born, and the lonely ones died.',
      },
      {
        kind: 'draw',
        ask: 'Can you make a cell be born in the yellow box? Leave the box empty, and add two cells near it.',
        ...picture(`
          .......
          .......
          ..o.+..
          .......
          ...+...
          .......
          .......`),
        area: box(2, 2, 5),
        budget: 2,
        goals: [{ kind: 'count', at: 0, within: box(4, 4, 1), most: 0 }, aliveAfterAStep(MIDDLE)],
        hint: 'The yellow box has 1 neighbour now. It needs 3.',
      },
    ],
    idea: {
      name: 'Birth',
      text: 'A cell is born in an empty square with exactly 3 neighbours. Now you know the whole rule of Life!',
    },
  },
  {
    id: 'still-lifes',
    title: 'What do four in a square do?',
    steps: [
      {
        kind: 'choose',
        ask: 'Here are four cells in a square. What will they do?',
        ...picture(`
          ........
          ........
          ........
          ...oo...
          ...oo...
          ........
          ........
          ........`),
        about: MIDDLE,
        choices: [
          { text: 'Die', claim: DIES_OUT, reply: 'Each cell has 3 neighbours, so all of them will live.' },
          {
            text: 'Stay',
            claim: { kind: 'repeats', period: 1 },
            reply: 'Each cell has 3 neighbours, and no empty square has enough for a birth.',
          },
          {
            text: 'Grow',
            claim: { kind: 'count', at: 8, least: 5 },
            reply: 'No empty square has more than 2 neighbours, so nothing will be born.',
          },
        ],
        watch: 8,
        after: 'The generations went by, and nothing changed. This shape is called a block.',
      },
      {
        kind: 'draw',
        ask: 'This ring has a gap. Can you add one cell so that it never changes?',
        ...picture(`
          ........
          ........
          ...oo...
          ..o..+..
          ...oo...
          ........
          ........`),
        area: box(2, 2, 6, 5),
        budget: 1,
        goals: [{ kind: 'repeats', period: 1 }],
        hint: 'Make the right side look like the left.',
        aid: 'why',
        after: 'Every cell has 2 neighbours. This shape is called a beehive.',
      },
    ],
    idea: {
      name: 'Still lifes',
      text: 'A shape in which nothing dies and nothing is born is a still life. It stays until something bumps into it.',
    },
  },
  {
    id: 'oscillators',
    title: 'What do three in a row do?',
    steps: [
      {
        kind: 'choose',
        ask: 'Three cells stand in a row. What will they do?',
        cells: at(3, 4, shapeOf('Blinker')),
        view: box(1, 1, 7),
        choices: [
          {
            text: 'Die',
            claim: DIES_OUT,
            reply: 'The ends do die. But new cells are born each time, so it flips for ever.',
          },
          {
            text: 'Stay',
            claim: { kind: 'repeats', period: 1 },
            reply: 'The ends have only 1 neighbour, so they die. New cells are born, and it flips.',
          },
          {
            text: 'Flip',
            claim: { kind: 'repeats', period: 2 },
            reply: 'It lies down and stands up, for ever. It is called a blinker.',
          },
        ],
        watch: 6,
      },
      {
        kind: 'point',
        ask: 'How does it flip? Tap a square where a new cell will be born.',
        cells: at(3, 4, shapeOf('Blinker')),
        view: box(1, 0, 7, 8),
        wanted: { was: false, is: true },
        watch: 2,
        after: 'After 2 steps it is back as it began.',
      },
      {
        kind: 'choose',
        ask: 'This big shape is a pulsar. How many steps until it looks like this again?',
        cells: at(3, 3, shapeOf('Pulsar')),
        view: box(1, 1, 17),
        choices: [
          {
            text: '2',
            claim: { kind: 'repeats', period: 2 },
            reply: 'It is slower than a blinker. It comes back every 3 steps.',
          },
          { text: '3', claim: { kind: 'repeats', period: 3 }, reply: 'It comes back every 3 steps.' },
          {
            text: '10',
            claim: { kind: 'repeats', period: 10 },
            reply: 'It is big, but quick. It comes back every 3 steps.',
          },
        ],
        watch: 9,
      },
    ],
    idea: {
      name: 'Oscillators',
      text: 'A shape that keeps coming back is an oscillator. The number of steps that it takes is its period.',
    },
  },
];
