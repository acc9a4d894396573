import type { Annotations, Mark } from '../../../life/annotations.ts';
import { clamp } from '../../../life/bits.ts';
import { marksAt } from '../../../life/geometry/marks.ts';
import type { BoardInfo } from '../../../simulation/protocol.ts';
import { hasFreeCamera, type UiState } from '../../../editor/state/ui-state.ts';

type Sources = Pick<UiState, 'info' | 'hostOverrides'>;

/** A Fit or Classic board has nowhere for a camera to go, and round a torus it goes in laps. */
function adaptedToBoard(info: BoardInfo): Annotations {
  const { annotations: own = {}, board } = info;
  const { track, x = 0, y = 0 } = own;
  if (!track) return own;
  if (!hasFreeCamera({ info })) return { ...own, track: undefined, x: undefined, y: undefined };
  if (board.kind === 'plane' || !board.wrap || board.twist) return own;
  return { ...own, track: { ...track, laps: { x, y, width: board.width, height: board.height } } };
}

/** The board's annotations, with what a host's props add to them or put in their place. */
export function effectiveAnnotations({ info, hostOverrides }: Sources): Annotations {
  const own = adaptedToBoard(info);
  const { marks, loop = own.loop, stop = own.stop, view } = hostOverrides;
  const { x, y, zoom } = typeof view === 'object' ? view : {};
  return {
    ...own,
    loop: loop || undefined,
    stop,
    ...(marks && { marks: [...(own.marks ?? []), ...marks] }),
    ...(view && { x, y, zoom, follow: view === 'follow' }),
  };
}

/** Where the marks are to be seen. Nothing beyond a Fit or Classic board can be, so a label waits at its edge. */
export function marksShown(sources: Sources, generation: number): readonly Mark[] {
  const marks = marksAt(effectiveAnnotations(sources), generation);
  const { board } = sources.info;
  if (board.kind === 'plane' || hasFreeCamera(sources)) return marks;
  return marks.map((mark) =>
    mark.kind === 'label'
      ? { ...mark, x: clamp(mark.x, 0, board.width - 1), y: clamp(mark.y, 0, board.height - 1) }
      : mark,
  );
}
