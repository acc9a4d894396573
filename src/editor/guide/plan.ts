import type { Annotations } from '../../life/annotations.ts';
import type { UiState } from '../state.ts';

/** The board's annotations, with what a host's props add to them or put in their place. */
export function planOf({
  info: { annotations: own = {} },
  given: { marks, loop = own.loop, view },
}: Pick<UiState, 'info' | 'given'>): Annotations {
  const { x, y, zoom } = typeof view === 'object' ? view : {};
  return {
    ...own,
    loop: loop || undefined,
    ...(marks && { marks: [...(own.marks ?? []), ...marks] }),
    ...(view && { x, y, zoom, follow: view === 'follow' }),
  };
}
