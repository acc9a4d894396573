import { stripsOf } from '../../../../editor/patterns/catalogue.ts';
import type { PatternFacts } from './facts.ts';

export const STILL_LIFES: readonly PatternFacts[] = [
  {
    name: 'Block',
    strips: stripsOf('Block'),
    about: 'Four cells that each have three neighbours, so nothing ever changes.',
  },
  {
    name: 'Beehive',
    strips: stripsOf('Beehive'),
    about: 'A ring of six that random boards leave behind almost as often as blocks.',
  },
  { name: 'Loaf', strips: stripsOf('Loaf'), about: 'Seven cells, like a beehive with one side pushed out.' },
  { name: 'Boat', strips: '352', about: 'No other five cells can stand still together.' },
  { name: 'Ship', strips: '356', about: 'A boat with a second corner filled in. Despite its name it goes nowhere.' },
  { name: 'Tub', strips: '252', about: 'Four cells that hold on to each other by their corners alone.' },
  { name: 'Pond', strips: '6996', about: 'A ring of eight around a pool of four.' },
  { name: 'Barge', strips: '25a4', about: 'A tub stretched along its diagonal. It can be made any length.' },
  { name: 'Long boat', strips: '25ac', about: 'A boat with one more pair of cells amidships.' },
  { name: 'Mango', strips: '259a4', about: 'A slanted ring of eight that soups make only now and then.' },
  { name: 'Snake', strips: '3123', about: 'Six cells in a zigzag that fits in two rows.' },
  {
    name: 'Aircraft carrier',
    strips: '3146',
    about: 'Its two halves never touch, yet each keeps the other from growing.',
  },
  { name: 'Hat', strips: '8e1e8', about: 'A crown and a brim in nine cells.' },
  { name: 'Integral sign', strips: 'oge13', about: 'Nine cells curled like the symbol from calculus.' },
  { name: 'Paperclip', strips: 'oe1t6z011', about: 'Fourteen cells folded back on themselves.' },
];
