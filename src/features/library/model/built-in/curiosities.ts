import type { PatternFacts } from './facts.ts';

export const CURIOSITIES: readonly PatternFacts[] = [
  {
    name: 'Garden of Eden',
    strips: 'k96tf9qtkqzb5nbiunci5',
    about: 'No pattern ever turns into this one. The only way to see it is to draw it.',
    fact: 'Has no past',
    shownFor: 1,
    found: 'Marijn Heule, Christiaan Hartman, Kees Kwekkeboom and Alain Noels, 2013',
    keywords: 'orphan goe',
  },
  {
    name: 'Cheshire cat',
    strips: 's3aa3sz01111',
    about: 'The cat fades away to a grin, and the grin to a paw print.',
    fact: 'A block after 7 generations',
    shownFor: 9,
    found: 'C. R. Tompkins',
  },
  {
    name: '4-8-12 diamond',
    strips: 'ggkkllllkkggzw22aaaa22',
    about: 'Five stripes turn into four gliders, with nothing left over.',
    fact: 'Makes 4 gliders',
    shownFor: 40,
    keywords: 'pure glider generator',
  },
];
