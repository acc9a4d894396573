import type { Resources } from '../life/engines/engine.ts';
import { modulo } from '../life/bits.ts';
import { forEachLeaf } from '../life/pattern/measure.ts';
import { translate } from '../life/pattern/pattern.ts';
import type { Scene } from '../life/scene.ts';
import { Universe, type Job } from '../life/universe.ts';
import { phaseAt, type Behaviour } from './behaviour.ts';
import { CellMap } from './clusters.ts';
import { patchHas, pointsOf } from './patch.ts';

/** Even a still life is watched this long, so that a block in the middle of an explosion is not called one. */
const FEWEST_GENERATIONS = 4;

/** Something that repeats when alone. Its behaviour is relative to (x, y). */
export interface Claim {
  readonly x: number;
  readonly y: number;
  readonly behaviour: Behaviour;
}

function cellReader({ cells, board }: Scene): (x: number, y: number) => boolean {
  const [left, top] = [cells.x, cells.y].map((corner) => Number(BigInt.asUintN(6, corner)));
  const leaves = new CellMap<Int32Array>();
  forEachLeaf(translate(cells, -left, -top), ({ bits }, x, y) => leaves.set({ x: x / 64, y: y / 64 }, bits));
  const torus = board.kind === 'bounded' && board.wrap ? board : null;
  return (cellX, cellY) => {
    const x = (torus ? modulo(cellX, torus.width) : cellX) - left;
    const y = (torus ? modulo(cellY, torus.height) : cellY) - top;
    const word = leaves.get(Math.floor(x / 64), Math.floor(y / 64))?.[(y & 63) * 2 + ((x >> 5) & 1)] ?? 0;
    return ((word >>> (x & 31)) & 1) === 1;
  };
}

/** The claims that the real board contradicts: within a period, a cell in or beside them is not as predicted. */
export function* disproved<C extends Claim>(claims: readonly C[], scene: Scene, resources: Resources): Job<Set<C>> {
  const failed = new Set<C>();
  const universe = new Universe(scene, resources, 'hashlife');
  const reach = scene.rule.neighbours | 16;
  let open = claims.filter(({ behaviour }) => !behaviour.isGun);
  for (let generation = 1; open.length > 0; generation++) {
    yield* universe.advanceTo(universe.generation + 1n);
    const isAlive = cellReader(universe.scene);
    for (const [count, claim] of open.entries()) {
      const phase = phaseAt(claim.behaviour, generation);
      for (const point of pointsOf(phase)) {
        for (let bit = 0; bit < 9; bit++) {
          const near = { x: point.x + (bit % 3) - 1, y: point.y + Math.floor(bit / 3) - 1 };
          if (reach & (1 << bit) && isAlive(claim.x + near.x, claim.y + near.y) !== patchHas(phase, near))
            failed.add(claim);
        }
      }
      if (count % 256 === 0) yield;
    }
    open = open.filter(
      (claim) => !failed.has(claim) && generation < Math.max(FEWEST_GENERATIONS, claim.behaviour.period),
    );
  }
  return failed;
}
