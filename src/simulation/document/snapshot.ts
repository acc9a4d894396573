import type { Viewpoint } from '../../formats/stored/board-header.ts';
import { encodeBoardInSlices, fingerprintOf, type EditedState } from '../../formats/stored/saved-board.ts';
import { PatternError } from '../../life/errors.ts';
import type { Job } from '../../life/jobs.ts';
import { livePopulation } from '../../life/pattern/states.ts';
import type { Universe } from '../../life/universe.ts';
import type { Bytes, Snapshot } from '../protocol.ts';
import { thumbnailOf } from '../run/pictures.ts';
import type { Document } from './document.ts';
import { editsUpTo } from './history.ts';
import { MemoryCounter } from './memory-counter.ts';

/** Painting on a running soup makes an edit of every generation, so only so many are stored. */
const MOST_EDITS = 64;
const MOST_BYTES_OF_EDITS = 8 * 2 ** 20;
/** These edits are the first, the last, the latest that Home stops at, and the one that led to the present. */
const EDITS_ALWAYS_STORED = 4;

/**
 * Chooses the edits to store, and lists them oldest first. Those that Home stops at are preferred, and then the newest.
 */
function editsToStore(newestFirst: readonly EditedState[], current: EditedState): EditedState[] {
  const starts = newestFirst.filter(({ startsRun }) => startsRun);
  const first = newestFirst[newestFirst.length - 1];
  const last = newestFirst[0];
  const byPriority = [first, last, starts[0] ?? current, current, ...starts, ...newestFirst];
  const kept = new Set<EditedState>();
  const memory = new MemoryCounter();
  for (const [rank, edit] of byPriority.entries()) {
    if (rank >= EDITS_ALWAYS_STORED && !kept.has(edit)) {
      memory.retain(edit.scene.cells.root);
      if (kept.size === MOST_EDITS || memory.bytes > MOST_BYTES_OF_EDITS) break;
    }
    kept.add(edit);
  }
  // Running across an edit that was left out would show a past that never happened.
  const stored: EditedState[] = [];
  for (const edit of newestFirst) {
    const gapFrom = edit.gapFrom ?? edit.scene.generation;
    if (kept.has(edit)) stored.unshift(edit);
    else stored[0] = { ...stored[0], gapFrom };
  }
  return stored;
}

/**
 * Encodes a document with as much of its timeline as fits, as it is when the job starts. The job must be run to its end,
 * and yields only if the board is large.
 */
export function* snapshotOf(
  { storable, isEdited }: Document,
  universe: Universe,
  viewpoint: Viewpoint | null,
): Job<Snapshot> {
  const { id, origin, name, comments, annotations, ownSize } = storable.metadata;
  const edits = editsUpTo(storable.head);
  const present = storable.scene ?? (yield* universe.copyScene());
  const { cells, generation } = present;
  const current = edits.find(({ scene }) => scene.generation <= generation) ?? storable.head;
  const saved = {
    scene: { ...present, name, comments, annotations },
    layout: current.layout,
    viewpoint,
    ownSize,
  };
  let bytes: Bytes;
  try {
    bytes = yield* encodeBoardInSlices({
      ...saved,
      timeline: { edits: editsToStore(edits, current), last: storable.last },
    });
  } catch (error) {
    // The limit on a pattern's size counts its past as well, and the present matters more.
    if (!(error instanceof PatternError)) throw error;
    bytes = yield* encodeBoardInSlices(saved);
  }
  return {
    bytes,
    fingerprint: fingerprintOf(bytes),
    document: id,
    origin,
    isEdited,
    name,
    generation,
    population: livePopulation(cells, present.rule),
    // A board that has died out is shown as it was after its last edit.
    thumbnail: thumbnailOf(cells.root ? cells : current.scene.cells, current.scene.rule),
  };
}
