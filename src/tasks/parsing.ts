import { findPatterns, readFirst, type Candidate } from '../formats/read.ts';
import { encodeBoard } from '../formats/stored/saved-board.ts';
import { PatternError } from '../life/errors.ts';
import { toRect } from '../life/geometry/geometry.ts';
import { boundsOf, populationOf } from '../life/pattern/measure.ts';
import { translate, type Pattern } from '../life/pattern/pattern.ts';
import { thumbnailOf } from '../simulation/run/pictures.ts';
import type { Choice, ParsedPattern, TaskCalls } from './protocol.ts';

const LARGEST_STAMP_SIDE = 4096n;

function stampOf(cells: Pattern): ParsedPattern['stamp'] {
  const box = boundsOf(cells);
  if (!box || box.width > LARGEST_STAMP_SIDE || box.height > LARGEST_STAMP_SIDE) return null;
  const { width, height } = toRect(box);
  return { cells: translate(cells, -box.x, -box.y), size: { width, height } };
}

const baseName = (path: string) => path.slice(path.lastIndexOf('/') + 1);

/** It keeps none of the cells, since a zip may hold more of them than memory could. */
function choiceOf({ read, file, quoted }: Candidate, index: number): Choice {
  const place = { index, name: baseName(file), file, quoted };
  try {
    const { name, rule, cells } = read();
    const preview = { rule: rule.text, population: populationOf(cells), thumbnail: thumbnailOf(cells, rule.hexagonal) };
    return { ...place, name: name || place.name, preview, problem: '' };
  } catch (error) {
    if (!(error instanceof PatternError)) throw error;
    return { ...place, preview: null, problem: error.message };
  }
}

function prepare(candidates: Candidate[], cellPx: number, fallbackName: string): ParsedPattern {
  const { scene, file } = readFirst(candidates);
  const { rule, board, cells, notices } = scene;
  const name = scene.name || baseName(file) || fallbackName;
  const layout = { kind: board.kind === 'plane' ? 'infinite' : 'custom', cellPx } as const;
  const bytes = encodeBoard({ scene: { ...scene, name }, layout, viewpoint: null });
  return { bytes, name, rule, board, notices, empty: !cells.root, stamp: stampOf(cells) };
}

export const parsingCalls = (progress: (share: number) => void): Pick<TaskCalls, 'parse' | 'parseOrList'> => ({
  async parse(input, cellPx, fallbackName, chosen) {
    const candidates = await findPatterns(input, undefined, chosen?.file);
    return prepare(chosen ? [candidates[chosen.index]] : candidates, cellPx, fallbackName);
  },
  async parseOrList(input, cellPx, fallbackName) {
    const candidates = await findPatterns(input);
    if (candidates.length === 1) return prepare(candidates, cellPx, fallbackName);
    const seenIn = new Map<string, number>();
    const choices = candidates.map((candidate, done) => {
      progress(done / candidates.length);
      const index = seenIn.get(candidate.file) ?? 0;
      seenIn.set(candidate.file, index + 1);
      return choiceOf(candidate, index);
    });
    if (!choices.some(({ preview }) => preview)) return prepare(candidates, cellPx, fallbackName);
    const byPath = new Intl.Collator('en', { numeric: true });
    return choices.sort((a, b) => byPath.compare(a.file, b.file));
  },
});
