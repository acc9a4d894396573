import { identify } from '../analysis/census/census.ts';
import type { OpenedScene } from '../formats/draft.ts';
import { findPatterns, readFirst, type Candidate, type LoadUnpacker } from '../formats/read.ts';
import { decodeBoard, encodeBoard, type Layout } from '../formats/stored/saved-board.ts';
import { writePattern } from '../formats/write.ts';
import type { Resources } from '../life/engines/engine.ts';
import { PatternError } from '../life/errors.ts';
import { toRect } from '../life/geometry/geometry.ts';
import { boundsOf, populationOf } from '../life/pattern/measure.ts';
import { translate, type Pattern } from '../life/pattern/pattern.ts';
import { PLANE } from '../life/topology/board.ts';
import type { Choice, Notice, Read, TaskCalls } from '../simulation/protocol.ts';
import { thumbnailOf } from '../simulation/run/pictures.ts';
import type { Service } from '../simulation/server.ts';
import { encodeGif } from './gif.ts';

const LARGEST_STAMP_SIDE = 4096n;

function stampOf(cells: Pattern): Read['stamp'] {
  const box = boundsOf(cells);
  if (!box || box.width > LARGEST_STAMP_SIDE || box.height > LARGEST_STAMP_SIDE) return null;
  const { width, height } = toRect(box);
  return { cells: translate(cells, -box.x, -box.y), size: { width, height } };
}

function prepare({ notices, ...opened }: OpenedScene, cellPx: number, fallbackName: string): Read {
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
}

const baseName = (path: string) => path.slice(path.lastIndexOf('/') + 1);

/** It keeps none of the cells, since a zip may hold more of them than memory could. */
function choiceOf({ read, file, quoted }: Candidate, index: number): Choice {
  const place = { index, name: baseName(file), file, quoted };
  try {
    const { name, rule, cells } = read();
    const preview = { rule: rule.text, population: populationOf(cells), thumbnail: thumbnailOf(cells) };
    return { ...place, name: name || place.name, preview, problem: '' };
  } catch (error) {
    if (!(error instanceof PatternError)) throw error;
    return { ...place, preview: null, problem: error.message };
  }
}

export const taskService =
  (loadUnpacker: LoadUnpacker): Service =>
  (resources, notify) =>
    taskCalls(loadUnpacker, resources, notify);

function taskCalls(loadUnpacker: LoadUnpacker, resources: Resources, notify: (notice: Notice) => void): TaskCalls {
  let reported = 0;
  const progress = (share: number) => {
    if (Math.abs(share - reported) >= 0.01) notify({ type: 'progress', share: (reported = share) });
  };
  const readOne = (candidates: Candidate[], cellPx: number, fallbackName: string) => {
    const { scene, file } = readFirst(candidates);
    return prepare(scene, cellPx, baseName(file) || fallbackName);
  };
  return {
    async read(input, cellPx, fallbackName, chosen) {
      const candidates = await findPatterns(input, loadUnpacker, chosen?.file);
      return readOne(chosen ? [candidates[chosen.index]] : candidates, cellPx, fallbackName);
    },
    async readOrList(input, cellPx, fallbackName) {
      const candidates = await findPatterns(input, loadUnpacker);
      if (candidates.length === 1) return readOne(candidates, cellPx, fallbackName);
      const seenIn = new Map<string, number>();
      const choices = candidates.map((candidate, done) => {
        progress(done / candidates.length);
        const index = seenIn.get(candidate.file) ?? 0;
        seenIn.set(candidate.file, index + 1);
        return choiceOf(candidate, index);
      });
      if (!choices.some(({ preview }) => preview)) return readOne(candidates, cellPx, fallbackName);
      const byPath = new Intl.Collator('en', { numeric: true });
      return choices.sort((a, b) => byPath.compare(a.file, b.file));
    },
    write(bytes, format, withGrid) {
      const { scene } = decodeBoard(bytes);
      return writePattern(withGrid ? scene : { ...scene, board: PLANE }, format);
    },
    identify: (bytes) => identify(decodeBoard(bytes).scene, resources, progress),
    gif: (bytes, options) => encodeGif(decodeBoard(bytes).scene, options, resources, progress),
  };
}
