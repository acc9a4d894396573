import { stripsInCensus } from './census-strips.ts';
import type { PatternFacts } from './facts.ts';

export const GROWERS: readonly PatternFacts[] = [
  {
    name: 'Puffer 1',
    strips: stripsInCensus('Puffer 1'),
    about: 'It travels like a spaceship but litters as it goes.',
    found: 'Bill Gosper, 1971',
  },
  {
    name: 'Puffer 2',
    strips: stripsInCensus('Puffer 2'),
    about: 'Two escorts keep one engine alive in front of a huge trail of smoke.',
    found: 'Bill Gosper',
  },
  {
    name: 'Blinker puffer 1',
    strips: stripsInCensus('Blinker puffer 1'),
    about: 'It lays a tidy line of blinkers.',
    found: 'Robert Wainwright, 1984',
  },
  { name: 'Space rake', strips: stripsInCensus('Space rake'), about: 'A flying gun: it sprays gliders as it moves.' },
  {
    name: "Noah's ark",
    strips: stripsInCensus("Noah's ark"),
    about: 'Two engines side by side leave their debris two by two.',
    found: 'Charles Corderman, 1971',
  },
  {
    name: 'Ten-cell growth',
    strips: stripsInCensus('Ten-cell growth'),
    about: 'No fewer cells than these ten can grow for ever.',
    found: 'Paul Callahan, 1997',
  },
  {
    name: 'Five-by-five growth',
    strips: stripsInCensus('Five-by-five growth'),
    about: 'Endless growth, folded into a tiny square.',
    found: 'Paul Callahan, 1997',
  },
  {
    name: 'Max',
    strips: stripsInCensus('Max'),
    about: 'A spacefiller: it spreads in all four directions and covers the plane with stripes.',
    found: 'Tim Coe, 1995',
  },
];
