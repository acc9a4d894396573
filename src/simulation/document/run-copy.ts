// Copies the run that led to the present, so that a task can reach its earlier generations too.
import { encodeBoard } from '../../formats/stored/saved-board.ts';
import { PatternError } from '../../life/errors.ts';
import { sameRule } from '../../life/rules/rule.ts';
import type { Scene } from '../../life/scene.ts';
import { sameBoard } from '../../life/topology/board.ts';
import type { RunCopy } from '../protocol.ts';
import type { Document } from './document.ts';
import { editsUpTo } from './history.ts';
import { MemoryCounter } from './memory-counter.ts';

/** Edits before the latest are copied until they take this much memory. */
const MOST_BYTES_OF_EDITS = 32 * 2 ** 20;
/** A kept scene counts as near if it is at most this many times as far back as was asked for. */
const NEAR_FACTOR = 200n;

/** The edited scenes up to the present, oldest first. They reach back to a change of rule or board, or to a gap. */
function editedScenesOf({ history, state: { scene: present } }: Document): Scene[] {
  const scenes: Scene[] = [];
  const memory = new MemoryCounter();
  for (const { scene, gapFrom } of editsUpTo(history.head)) {
    if (scene.generation > present.generation) continue;
    if (!sameRule(scene.rule, present.rule) || !sameBoard(scene.board, present.board)) break;
    if (scenes.length > 0) memory.retain(scene.cells.root);
    if (memory.bytes > MOST_BYTES_OF_EDITS) break;
    scenes.unshift(scene);
    if (gapFrom !== undefined) break;
  }
  return scenes;
}

/** If the history has a scene from which the last `lookBack` generations are quick to reach, that is copied too. */
export function runCopyOf(document: Document, lookBack: bigint): RunCopy {
  const { scene: present, layout } = document.state;
  const scenes = editedScenesOf(document);
  const first = (scenes[0] ?? present).generation;
  const earlier = document.history.nearest(present.generation - lookBack);
  const isNear = present.generation - earlier.generation <= lookBack * NEAR_FACTOR;
  if (isNear && earlier.generation > first && !scenes.includes(earlier)) scenes.push(earlier);
  const edits = scenes
    .toSorted((a, b) => Number(a.generation - b.generation))
    .map((scene) => ({ scene, layout, startsRun: false }));
  const saved = { scene: present, layout, viewpoint: null };
  try {
    const bytes = encodeBoard({ ...saved, timeline: { edits, last: present.generation } });
    return { bytes, first, present: present.generation, isPastNear: isNear };
  } catch (error) {
    // The limit on a pattern's size counts its past as well, and the present matters more.
    if (!(error instanceof PatternError)) throw error;
    return { bytes: encodeBoard(saved), first: present.generation, present: present.generation, isPastNear: false };
  }
}
