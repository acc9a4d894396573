// When the view is zoomed far out, a lone glider is smaller than a pixel. This finds such things and draws a dot on
// each.
import type { Picture } from '../../editor/view/frames.ts';
import { toStage } from '../../life/geometry/camera.ts';
import type { View } from '../../life/geometry/raster.ts';
import type { Painter } from '../painter.ts';
import { css } from '../theme.ts';

/** Samples are counted in squares of 2^BLOCK_LEVEL a side. */
const BLOCK_LEVEL = 3;
const BLOCK_SIDE = 1 << BLOCK_LEVEL;
/** A block is isolated if it and the eight around it have at most this many samples that are not empty. */
const MOST_ISOLATED_SAMPLES = 10;
const DOT_PX = 4;

/** Calls `visit` with one sample that is not empty from each isolated block. */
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
      // Adds 1 if the sample is not 0. In a soup, a branch here would often be mispredicted.
      counts[first + (column >> BLOCK_LEVEL)] += (samples[at] + 255) >> 8;
    }
  }
  const countOfThreeBlocks = (block: number) => counts[block - 1] + counts[block] + counts[block + 1];
  for (let block = 0; block < counts.length; block++) {
    if (
      counts[block] === 0 ||
      countOfThreeBlocks(block - stride) + countOfThreeBlocks(block) + countOfThreeBlocks(block + stride) >
        MOST_ISOLATED_SAMPLES
    )
      continue;
    const left = ((block % stride) - 1) << BLOCK_LEVEL;
    const top = (Math.floor(block / stride) - 1) << BLOCK_LEVEL;
    const right = Math.min(columns, left + BLOCK_SIDE) - 1;
    let column = right;
    let row = Math.min(rows, top + BLOCK_SIDE) - 1;
    // Searches backwards from the block's last sample. The count shows that there is one to find.
    while (samples[row * columns + column] === 0) {
      if (column > left) {
        column--;
      } else {
        column = right;
        row--;
      }
    }
    visit(column, row);
  }
}

export function drawIsolatedSamples(painter: Painter, { view, samples }: Picture): void {
  const { context, camera } = painter;
  const middle = (sample: number) => (sample + 0.5) * 2 ** view.shrink;
  context.fillStyle = css(painter.theme.cell);
  findIsolatedSamples(view, samples, (column, row) => {
    const { x, y } = toStage(camera, { x: view.x + middle(column), y: view.y + middle(row), width: 0, height: 0 });
    context.fillRect(painter.snap(x - DOT_PX / 2), painter.snap(y - DOT_PX / 2), DOT_PX, DOT_PX);
  });
}
