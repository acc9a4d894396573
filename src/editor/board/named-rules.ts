export const NAMED_RULES: readonly { name: string; text: string; about: string }[] = [
  {
    name: "Conway's Life",
    text: 'B3/S23',
    about: 'The original: born with three neighbours, survives with two or three.',
  },
  { name: 'HighLife', text: 'B36/S23', about: 'Much like Life, but it has a small pattern that copies itself.' },
  { name: 'Day & Night', text: 'B3678/S34678', about: 'Live and dead regions behave alike, and form drifting coasts.' },
  { name: 'Seeds', text: 'B2/S', about: 'Every cell dies at once, yet nearly everything explodes.' },
  { name: 'Life without Death', text: 'B3/S012345678', about: 'Nothing ever dies, so ink blots and ladders spread.' },
  { name: 'Maze', text: 'B3/S12345', about: 'Any scribble grows outwards into corridors.' },
  { name: '2x2', text: 'B36/S125', about: 'Patterns made of square blocks stay made of blocks.' },
  { name: 'Morley', text: 'B368/S245', about: 'Calms down quickly, leaving slow ships and puffers.' },
  { name: 'Diamoeba', text: 'B35678/S5678', about: 'Dense fills become diamonds with restless edges.' },
  { name: 'Replicator', text: 'B1357/S1357', about: 'Whatever you draw turns into many copies of itself.' },
];

export const ruleName = (wanted: string): string => NAMED_RULES.find(({ text }) => text === wanted)?.name ?? wanted;
