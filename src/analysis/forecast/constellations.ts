import { rectAround, type Cell } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { LIFE, type Rule } from '../../life/rules/rule.ts';
import { leastCode } from '../census/codes.ts';
import { patchOf, stepPatch } from '../patch.ts';
import { ORIENTATIONS } from '../symmetries.ts';

/** No named constellation is wider or taller than this. */
const WIDEST = 64;

/**
 * Life's familiar groups of objects, and the ash of two famous methuselahs. `code` is the least code of the cells that
 * stay, and `ships` counts those that leave.
 */
const CONSTELLATIONS = [
  { name: 'bi-block', code: 'rr', ships: 0 },
  { name: 'traffic light', code: 's01110szw222', ships: 0 },
  { name: 'honey farm', code: 'y1696z2552wgw2552zy1343', ships: 0 },
  { name: 'blockade', code: '0ggydgj3zop1yd11', ships: 0 },
  { name: 'pi-heptomino', code: 'y8s0111z6996yggg33zyk11z0cczypez066zykggzciicyg11oozy870ggg', ships: 0 },
  { name: 'B-heptomino', code: '33ypckozy9oozyhcc', ships: 2 },
];

/** The name of some objects together, if they have one. `stationary` are the cells of all that do not move. */
export function* constellationName(stationary: readonly Cell[], ships: number, rule: Rule): Job<string | undefined> {
  if (rule.text !== LIFE.text || stationary.length === 0) return undefined;
  const { width, height } = rectAround(stationary);
  if (Math.max(width, height) > WIDEST) return undefined;
  const patch = patchOf(stationary);
  const code = yield* leastCode([patch, stepPatch(patch, LIFE)], ORIENTATIONS);
  return CONSTELLATIONS.find((known) => known.code === code && known.ships === ships)?.name;
}
