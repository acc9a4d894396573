import { identify } from '../analysis/census.ts';
import { readPattern } from '../formats/read.ts';
import { decodeBoard, encodeBoard, type Layout } from '../formats/saved-board.ts';
import { writePattern } from '../formats/write.ts';
import type { Resources } from '../life/engines/engine.ts';
import { toRect } from '../life/geometry.ts';
import { boundsOf } from '../life/pattern/measure.ts';
import { translate, type Pattern } from '../life/pattern/pattern.ts';
import { PLANE } from '../life/scene.ts';
import { encodeGif } from './gif.ts';
import type { Notice, Read, TaskCalls } from './protocol.ts';

const LARGEST_STAMP_SIDE = 4096n;

function stampOf(cells: Pattern): Read['stamp'] {
  const box = boundsOf(cells);
  if (!box || box.width > LARGEST_STAMP_SIDE || box.height > LARGEST_STAMP_SIDE) return null;
  const { width, height } = toRect(box);
  return { cells: translate(cells, -box.x, -box.y), size: { width, height } };
}

export function taskService(resources: Resources, notify: (notice: Notice) => void): TaskCalls {
  let reported = 0;
  const progress = (share: number) => {
    if (Math.abs(share - reported) >= 0.01) notify({ type: 'progress', share: (reported = share) });
  };
  return {
    async read(input, cellPx, fallbackName) {
      const { notices, ...opened } = await readPattern(input);
      const scene = { ...opened, name: opened.name || fallbackName };
      const { rule, board, name, comments, cells } = scene;
      const layout: Layout = { kind: board.kind === 'plane' ? 'infinite' : 'custom', cellPx };
      const bytes = encodeBoard({ scene, layout, viewpoint: null });
      return {
        bytes,
        outline: { rule, board, name, comments, layout },
        notices,
        empty: !cells.root,
        stamp: stampOf(cells),
      };
    },
    write(bytes, format, withGrid) {
      const { scene } = decodeBoard(bytes);
      return writePattern(withGrid ? scene : { ...scene, board: PLANE }, format);
    },
    identify: (bytes) => identify(decodeBoard(bytes).scene, resources, progress),
    gif: (bytes, options) => encodeGif(decodeBoard(bytes).scene, options, resources, progress),
  };
}
