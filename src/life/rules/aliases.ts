/** Common names of rules, in the form that `keyOf` gives, and their rule strings. */
const NAMES = new Map([
  ['life', 'B3/S23'],
  ['conway', 'B3/S23'],
  ['conwayslife', 'B3/S23'],
  ['highlife', 'B36/S23'],
  ['seeds', 'B2/S'],
  ['day&night', 'B3678/S34678'],
  ['dayandnight', 'B3678/S34678'],
  ['lifewithoutdeath', 'B3/S012345678'],
  ['2x2', 'B36/S125'],
  ['maze', 'B3/S12345'],
  ['morley', 'B368/S245'],
  ['move', 'B368/S245'],
  ['diamoeba', 'B35678/S5678'],
  ['replicator', 'B1357/S1357'],
  ['briansbrain', '/2/3'],
  ['starwars', '345/2/4'],
  ['leaplife', 'B2n3/S23-q'],
  ['tlife', 'B3/S2-i34q'],
  ['justfriends', 'B2-a/S12'],
  ['pedestrianlife', 'B38/S23'],
  ['eightlife', 'B3/S238'],
  ['honeylife', 'B38/S238'],
  ['drylife', 'B37/S23'],
  ['lowdeath', 'B368/S238'],
  ['34life', 'B34/S34'],
  ['anneal', 'B4678/S35678'],
  ['coral', 'B3/S45678'],
  ['amoeba', 'B357/S1358'],
  ['flock', 'B3/S12'],
  ['mazectric', 'B3/S1234'],
  ['gnarl', 'B1/S1'],
  ['bugs', 'R5,C0,M1,S34..58,B34..45,NM'],
  ['boscosrule', 'R5,C0,M1,S34..58,B34..45,NM'],
]);

/**
 * Names that a rule file is likely to have too, so they apply only if there is no such file. Most are MCell's names for
 * Generations rules.
 */
const FALLBACK_NAMES = new Map([
  ['history', 'LifeHistory'],
  ['banners', '2367/3457/5'],
  ['belzhab', '23/23/8'],
  ['bloomerang', '234/34678/24'],
  ['bombers', '345/24/25'],
  ['brain6', '6/246/3'],
  ['burst', '0235678/3468/9'],
  ['caterpillars', '124567/378/4'],
  ['cooties', '23/2/8'],
  ['faders', '2/2/25'],
  ['fireworks', '2/13/21'],
  ['frogs', '12/34/3'],
  ['lava', '12345/45678/8'],
  ['lines', '012345/458/3'],
  ['nova', '45678/2478/25'],
  ['prairieonfire', '345/34/6'],
  ['rainzha', '2/23/8'],
  ['rake', '3467/2678/6'],
  ['sedimental', '45678/25678/4'],
  ['snake', '03467/25/6'],
  ['spirals', '2/234/5'],
  ['sticks', '3456/2/6'],
  ['swirl', '23/34/8'],
  ['transers', '345/26/5'],
  ['wanderers', '345/34678/5'],
  ['worms', '3467/25/6'],
  ['xtasy', '1456/2356/16'],
]);

const keyOf = (name: string) => name.toLowerCase().replace(/[\s'’]/g, '');

/** The rule string that a common name stands for, in any letter case and with or without spaces and apostrophes. */
export const ruleCalled = (name: string): string | undefined => NAMES.get(keyOf(name));

/** The rule string that a name stands for when there is no rule file of that name. */
export function fallbackRuleFor(name: string): string | undefined {
  const wolfram = /^rule(\d+)$/.exec(keyOf(name));
  return wolfram ? `W${wolfram[1]}` : FALLBACK_NAMES.get(keyOf(name));
}

export const aliasesOf = (text: string): string[] =>
  [...NAMES].flatMap(([name, ruleText]) => (ruleText === text ? name : []));
