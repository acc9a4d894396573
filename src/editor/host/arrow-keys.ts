// For commands that the four arrow keys share.

const DIRECTIONS: Readonly<Record<string, readonly [dx: number, dy: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const PLAIN_ARROWS = Object.keys(DIRECTIONS);
export const SHIFT_ARROWS = PLAIN_ARROWS.map((key) => `Shift+${key}`);
export const ALL_ARROWS = [...PLAIN_ARROWS, ...SHIFT_ARROWS];

export const hasShift = (key: string): boolean => key.startsWith('Shift+');

/** The move that an arrow key stands for, with or without Shift. */
export function moveOfArrow(key: string, distance = 1): [dx: number, dy: number] {
  const [dx, dy] = DIRECTIONS[key.replace('Shift+', '')];
  return [dx * distance, dy * distance];
}

/** The move of a nudge, which is 8 cells with Shift and otherwise 1. */
export const nudgeOfArrow = (key: string): [dx: number, dy: number] => moveOfArrow(key, hasShift(key) ? 8 : 1);

/** A command's `labelsByKey`: "Pan left" for the left arrow, and so on. */
export function labelsForArrows(verb: string, keys = PLAIN_ARROWS): Record<string, string> {
  const directionOf = (key: string) => key.replace(/.*Arrow/, '').toLowerCase();
  return Object.fromEntries(keys.map((key) => [key, `${verb} ${directionOf(key)}`]));
}
