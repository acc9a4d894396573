// The soups of apgsearch, so that a seed means the same here as there.
import { sha256 } from '@noble/hashes/sha2.js';
import { PatternError } from '../../life/errors.ts';
import type { Point } from '../../life/geometry/geometry.ts';
import { PatternBuilder } from '../../life/pattern/builder.ts';
import type { Pattern } from '../../life/pattern/pattern.ts';
import { withoutMarkerStates } from '../../life/rules/parse-rule.ts';
import type { Rule } from '../../life/rules/rule.ts';
import { BLANK_SCENE, type Scene } from '../../life/scene.ts';
import { readSeed } from './seeds.ts';
import { SYMMETRIES, type Symmetry } from './symmetries.ts';

const SIDE = 16;
const UTF8 = new TextEncoder();

/**
 * Gives the rule to hunt under: History and Super lose their marker states. Throws a `PatternError` for any other rule
 * with more states.
 */
export function huntedRule(rule: Rule): Rule {
  const plain = withoutMarkerStates(rule);
  if (plain.states > 2)
    throw new PatternError(`Soups are for rules with two states, and ${plain.text} has ${plain.states}.`);
  return plain;
}

/** The SHA-256 of a seed is a 16 × 16 square, two bytes to a row, to which a symmetry adds its images. */
export function soupCells(seed: string, symmetry: Symmetry): Pattern {
  const { isHalf } = SYMMETRIES[symmetry];
  const { hashed, maps } = readSeed(seed, symmetry);
  const hash = sha256(UTF8.encode(hashed));
  const builder = new PatternBuilder(false);
  // No symmetry is larger than the square's own, so three maps in a row reach every image.
  const add = (cell: Point, depth: number): void => {
    builder.addWord(cell.x, cell.y, 1);
    if (depth > 0) for (const map of maps) add(map(cell), depth - 1);
  };
  for (let y = 0; y < SIDE; y++)
    for (let x = isHalf ? y : 0; x < SIDE; x++) if ((hash[2 * y + (x >> 3)] << (x & 7)) & 128) add({ x, y }, 3);
  return builder.finish();
}

export const soupScene = (seed: string, symmetry: Symmetry, rule: Rule): Scene => ({
  ...BLANK_SCENE,
  cells: soupCells(seed, symmetry),
  rule,
  name: `Soup ${seed}${symmetry === 'C1' ? '' : ` (${symmetry})`}`,
});
