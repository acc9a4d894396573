import { stripsOf } from '../../../../editor/patterns/catalogue.ts';
import { stripsInCensus } from './census-strips.ts';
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
  {
    name: 'Long ship',
    strips: stripsInCensus('Long ship'),
    about: 'A ship with more room for cargo. It still goes nowhere.',
  },
  { name: 'Canoe', strips: stripsInCensus('Canoe'), about: 'A thin slanting hull that curls up at both ends.' },
  {
    name: 'Shillelagh',
    strips: stripsInCensus('Shillelagh'),
    about: 'It is named after a knobbly Irish walking stick. Say "shil-AY-lee".',
  },
  {
    name: 'Tub with tail',
    strips: stripsInCensus('Tub with tail'),
    about: 'Give it a block for a partner, and it can eat gliders.',
  },
  {
    name: 'Boat-tie',
    strips: stripsInCensus('Boat-tie'),
    about: 'Two boats moored nose to nose look just like a bow tie.',
  },
  {
    name: 'Ship-tie',
    strips: stripsInCensus('Ship-tie'),
    about: 'Two ships that touch at one corner, and neither minds.',
  },
  { name: 'Honeycomb', strips: stripsInCensus('Honeycomb'), about: 'A big beehive with two cells tucked inside it.' },
  {
    name: 'Half-bakery',
    strips: stripsInCensus('Half-bakery'),
    about: 'Two loaves, fresh from the oven and still stuck together.',
    keywords: 'bi-loaf',
  },
  { name: 'Big S', strips: stripsInCensus('Big S'), about: 'Fourteen cells that write a letter.' },
  {
    name: 'Moose antlers',
    strips: stripsInCensus('Moose antlers'),
    about: 'Two eaters joined at the tail, spread like the horns of a moose.',
  },
  {
    name: 'Spiral',
    strips: stripsInCensus('Spiral'),
    about: 'Four arms that look as if they should spin, but never do.',
    found: 'Robert Wainwright, 1971',
  },
  { name: 'Mickey Mouse', strips: '699mkkm996zx1221', about: 'A round face with two big ears.' },
];
