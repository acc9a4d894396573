import { stripsOf } from '../../../../editor/patterns/catalogue.ts';
import { stripsInCensus } from './census-strips.ts';
import type { PatternFacts } from './facts.ts';

export const METHUSELAHS: readonly PatternFacts[] = [
  {
    name: 'R-pentomino',
    strips: stripsOf('R-pentomino'),
    about: 'Five cells that boil for over a thousand generations and throw off six gliders.',
    lifespan: 1103,
    found: 'John Conway',
  },
  {
    name: 'Acorn',
    strips: stripsOf('Acorn'),
    about: 'Seven cells that grow into a whole forest.',
    lifespan: 5206,
    found: 'Charles Corderman, 1971',
  },
  {
    name: 'Diehard',
    strips: stripsInCensus('Diehard'),
    about: 'It puts up a long fight, then vanishes without a trace.',
    lifespan: 130,
    keywords: 'die hard',
  },
  {
    name: 'B-heptomino',
    strips: stripsInCensus('B-heptomino'),
    about: 'A surging front that turns up inside many guns and puffers.',
    lifespan: 148,
  },
  {
    name: 'Pi-heptomino',
    strips: stripsInCensus('Pi-heptomino'),
    about: 'A small arch that blooms into a symmetrical garden.',
    lifespan: 173,
  },
  {
    name: 'Herschel',
    strips: stripsInCensus('Herschel'),
    about: 'Engineers steer this burst along tracks to carry signals.',
    lifespan: 128,
  },
  {
    name: 'Thunderbird',
    strips: stripsInCensus('Thunderbird'),
    about: 'Six cells that spread a pair of matching wings.',
    lifespan: 243,
  },
  {
    name: 'Century',
    strips: stripsInCensus('Century'),
    about: 'Named for how long it lasts, near enough.',
    lifespan: 103,
  },
  {
    name: 'Multum in parvo',
    strips: stripsInCensus('Multum in parvo'),
    about: '"Much in little": seven cells and thousands of generations.',
    lifespan: 3933,
    found: 'Charles Corderman',
  },
  {
    name: 'Rabbits',
    strips: stripsInCensus('Rabbits'),
    about: 'Nine cells that multiply just as the name warns.',
    lifespan: 17331,
    found: 'Andrew Trevorrow, 1986',
  },
  {
    name: 'Bunnies',
    strips: stripsInCensus('Bunnies'),
    about: 'A close relation of the rabbits that lasts one generation more.',
    lifespan: 17332,
    found: 'Robert Wainwright',
  },
];
