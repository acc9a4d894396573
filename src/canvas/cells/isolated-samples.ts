import type { Picture } from '../../editor/view/frames.ts';
import { toStage } from '../../life/geometry/camera.ts';
import type { View } from '../../life/geometry/raster.ts';
import type { Painter } from '../painter.ts';
import { css } from '../theme.ts';

/** Samples are counted in squares of 2^BLOCK_LEVEL a side. */
const BLOCK_LEVEL = 3;
const BLOCK_SIDE = 1 << BLOCK_LEVEL;
/** With no more lit samples than this in a block and those around it, they are easily overlooked. */
const MOST_IN_A_SPECK = 10;
const SPECK_PX = 4;

/** Visits one sample of each small thing that stands alone. */
export function findIsolatedSamples(
  { columns, rows }: View,
  samples: Uint8Array,
  visit: (column: number, row: number) => void,
): void {
  // A ring of empty blocks spares the edges a check.
  const stride = (columns >> BLOCK_LEVEL) + 3;
  const counts = new Uint8Array(stride * ((rows >> BLOCK_LEVEL) + 3));
  for (let row = 0, at = 0; row < rows; row++) {
    const first = ((row >> BLOCK_LEVEL) + 1) * stride + 1;
    for (let column = 0; column < columns; column++, at++) {
      // In a soup a branch here would often be mispredicted.
      counts[first + (column >> BLOCK_LEVEL)] += (samples[at] + 255) >> 8;
    }
  }
  const threeAt = (block: number) => counts[block - 1] + counts[block] + counts[block + 1];
  for (let block = 0; block < counts.length; block++) {
    if (counts[block] === 0 || threeAt(block - stride) + threeAt(block) + threeAt(block + stride) > MOST_IN_A_SPECK)
      continue;
    const [left, top] = [(block % stride) - 1, Math.floor(block / stride) - 1].map((at) => at << BLOCK_LEVEL);
    const right = Math.min(columns, left + BLOCK_SIDE) - 1;
    let column = right;
    let row = Math.min(rows, top + BLOCK_SIDE) - 1;
    while (samples[row * columns + column] === 0) [column, row] = column > left ? [column - 1, row] : [right, row - 1];
    visit(column, row);
  }
}

export function drawIsolatedSamples(painter: Painter, { view, samples }: Picture): void {
  const { context, camera } = painter;
  const middle = (sample: number) => (sample + 0.5) * 2 ** view.shrink;
  context.fillStyle = css(painter.theme.cell);
  findIsolatedSamples(view, samples, (column, row) => {
    const { x, y } = toStage(camera, { x: view.x + middle(column), y: view.y + middle(row), width: 0, height: 0 });
    context.fillRect(painter.snap(x - SPECK_PX / 2), painter.snap(y - SPECK_PX / 2), SPECK_PX, SPECK_PX);
  });
}
