import { stripsOf } from '../../../../editor/patterns/catalogue.ts';
import type { PatternFacts } from './facts.ts';

export const EATERS: readonly PatternFacts[] = [
  {
    name: 'Eater 1',
    strips: stripsOf('Eater 1'),
    about: 'Aim a glider at its hook: it swallows the glider and heals.',
    found: 'Bill Gosper, 1971',
    keywords: 'fishhook',
    glider: { x: -7, y: -7, age: 3 },
  },
  {
    name: 'Eater 2',
    strips: 'br0raa4z0121',
    about: 'Its block takes the bite, so your aim can be off: it eats from four lanes side by side.',
    found: 'David Buckingham',
    glider: { x: -7, y: -7, age: 3 },
  },
  {
    name: 'Eater 3',
    strips: '6952gg2u08k8z064k5421zw121',
    about: 'The loaf turns over as it swallows a glider, and is turned back for the next.',
    found: 'David Buckingham',
    glider: { x: -7, y: -7, age: 3 },
  },
  {
    name: 'Eater 4',
    strips: 'ckgf9wgzx355p1u2gwgzy31169d11',
    about: 'A fussy eater: gliders are no good to it, so it is used to nibble at explosions.',
    found: 'David Buckingham, 1971',
  },
  {
    name: 'Eater 5',
    strips: '0o4a4w33z11',
    about: 'A tub with a tail and a block share the meal, which may come from the left or the right.',
    keywords: 'twit tub with tail',
    glider: { x: -2, y: -7, age: 0 },
  },
  {
    name: '7×9 eater',
    strips: 'mligo5jz122685d',
    about: 'It is named for the box that it fits in, and snaps up gliders with its top edge.',
    keywords: '7x9',
    glider: { x: -3, y: -7, age: 0 },
  },
  {
    name: 'Sidesnagger',
    strips: '0gw4a96xccz321xcc',
    about: 'A loaf trips up a passing glider, and its neighbours put the loaf together again.',
    found: 'Chris Cain, 2015',
    glider: { x: 2, y: -7, age: 0 },
  },
];
