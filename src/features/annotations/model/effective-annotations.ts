import { hasFreeCamera, type UiState } from '../../../editor/state/ui-state.ts';
import type { Annotations, Mark } from '../../../life/annotations.ts';
import { clamp } from '../../../life/bits.ts';
import { marksAt } from '../../../life/geometry/marks.ts';
import type { BoardInfo } from '../../../simulation/protocol.ts';

type AnnotationSources = Pick<UiState, 'info' | 'hostOverrides'>;

/**
 * Adapts tracking to the board. On a Fit or Classic board the camera cannot move, so tracking is dropped. On a torus
 * the camera goes round in laps.
 */
function adaptedToBoard(info: BoardInfo): Annotations {
  const { annotations: stored = {}, board } = info;
  const { track, x = 0, y = 0 } = stored;
  if (!track) return stored;
  if (!hasFreeCamera({ info })) return { ...stored, track: undefined, x: undefined, y: undefined };
  if (board.kind === 'plane' || !board.wrap || board.twist) return stored;
  return { ...stored, track: { ...track, laps: { x, y, width: board.width, height: board.height } } };
}

/** The board's annotations, with what a host's props add to them or put in their place. */
export function effectiveAnnotations({ info, hostOverrides }: AnnotationSources): Annotations {
  const stored = adaptedToBoard(info);
  const { marks, loop = stored.loop, stop = stored.stop, view } = hostOverrides;
  const { x, y, zoom } = typeof view === 'object' ? view : {};
  return {
    ...stored,
    loop: loop || undefined,
    stop,
    ...(marks && { marks: [...(stored.marks ?? []), ...marks] }),
    ...(view && { x, y, zoom, canvas: undefined, follow: view === 'follow' }),
  };
}

/**
 * The marks at their positions for a generation. Nothing beyond a Fit or Classic board can be seen, so labels are kept
 * within its edges.
 */
export function marksShown(sources: AnnotationSources, generation: number): readonly Mark[] {
  const marks = marksAt(effectiveAnnotations(sources), generation);
  const { board } = sources.info;
  if (board.kind === 'plane' || hasFreeCamera(sources)) return marks;
  return marks.map((mark) =>
    mark.kind === 'label'
      ? { ...mark, x: clamp(mark.x, 0, board.width - 1), y: clamp(mark.y, 0, board.height - 1) }
      : mark,
  );
}
