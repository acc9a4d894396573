import type { Job } from '../../jobs.ts';
import type { Kernel } from '../../kernel/kernel.ts';
import { TILE_REACH, TILE_WIDTH, WINDOW } from '../../kernel/layout.ts';
import { PatternBuilder } from '../../pattern/builder.ts';
import { LEAF_SIDE, LEAF_WORDS, NODES_BETWEEN_YIELDS, translate, type Pattern } from '../../pattern/pattern.ts';

/** A row of tiles. `addresses` has the address of each one's cells, by its column. */
export interface TileRow {
  readonly row: number;
  readonly addresses: ReadonlyMap<number, number>;
}

/** Cuts tiles, which are narrower than leaves, into a pattern. Tile (0, 0) starts at the world's (x, y). */
export function* patternOfTiles(kernel: Kernel, planes: number, rows: TileRow[], x: bigint, y: bigint): Job<Pattern> {
  const { words, code } = kernel;
  const builder = new PatternBuilder(false);
  const bits = words.subarray(WINDOW >> 2, (WINDOW >> 2) + planes * LEAF_WORDS);
  let count = 0;
  for (const { row, addresses } of rows) {
    const leaves = new Set<number>();
    for (const column of addresses.keys()) {
      leaves.add(Math.floor((column * TILE_WIDTH) / LEAF_SIDE));
      leaves.add(Math.floor(((column + 1) * TILE_WIDTH - 1) / LEAF_SIDE));
    }
    for (const leaf of leaves) {
      const left = leaf * LEAF_SIDE;
      bits.fill(0);
      let added = 0;
      for (let column = Math.floor(left / TILE_WIDTH); column * TILE_WIDTH < left + LEAF_SIDE; column++) {
        const cells = addresses.get(column);
        const shift = column * TILE_WIDTH - TILE_REACH - left;
        if (cells !== undefined) added |= code.addRows(cells, WINDOW, planes * LEAF_SIDE, shift, 0, LEAF_SIDE);
      }
      if (added !== 0) builder.setLeaf(leaf, row, bits);
      count++;
      if (count % NODES_BETWEEN_YIELDS === 0) yield;
    }
  }
  return translate(yield* builder.finishInSlices(), x, y);
}
