export const NAMED_RULES = [
  { name: "Conway's Life", text: 'B3/S23' },
  { name: 'HighLife', text: 'B36/S23' },
  { name: 'Day & Night', text: 'B3678/S34678' },
  { name: 'Seeds', text: 'B2/S' },
  { name: 'Life without Death', text: 'B3/S012345678' },
  { name: 'Maze', text: 'B3/S12345' },
  { name: '2x2', text: 'B36/S125' },
  { name: 'Morley', text: 'B368/S245' },
  { name: 'Diamoeba', text: 'B35678/S5678' },
  { name: 'Replicator', text: 'B1357/S1357' },
] as const;

export const ruleName = (wanted: string): string => NAMED_RULES.find(({ text }) => text === wanted)?.name ?? wanted;
