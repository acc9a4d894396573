// Props as the editor takes them. A number that makes no sense counts as not given.
import type { Opening } from '../../editor/persistence/opening.ts';
import { MAX_SPEED } from '../../editor/settings.ts';
import type { Given } from '../../editor/state.ts';
import { clamp } from '../../life/bits.ts';
import type { LifeCanvasProps } from './types.ts';

const finite = (value?: number) => (Number.isFinite(value) ? value : undefined);
const countFrom = (value?: number) => finite(value) && Math.max(0, Math.floor(Number(value)));

export function generationIn({ generation }: LifeCanvasProps): bigint | undefined {
  const count = typeof generation === 'bigint' ? generation : countFrom(generation);
  return count === undefined ? count : BigInt(count);
}

export function givenBy(props: LifeCanvasProps): Given {
  const { annotations, loop, view, playing, theme, interactive, onCellClick, onCellHover } = props;
  return {
    marks: annotations,
    loop: countFrom(loop),
    view:
      view && typeof view === 'object'
        ? { x: finite(view.x), y: finite(view.y), zoom: Number(view.zoom) > 0 ? finite(view.zoom) : undefined }
        : view,
    playing,
    theme,
    only: interactive === 'paint' ? undefined : interactive,
    listens: Boolean(onCellClick ?? onCellHover),
  };
}

export function openingOf(props: LifeCanvasProps): Opening {
  const { cells, pattern, rule, board, speed, autoplay, playing } = props;
  const ticksASecond =
    speed === 'max' ? MAX_SPEED : speed === undefined ? speed : clamp(Math.round(speed), 1, MAX_SPEED - 1);
  return {
    pattern: cells === undefined ? pattern : patternFor(cells),
    rule,
    board,
    speed: ticksASecond,
    autoplay: playing === undefined ? autoplay : false,
    given: givenBy(props),
  };
}

/** No text is no cells. */
export const patternFor = (cells: string): string => (cells.trim() ? cells : 'x = 0, y = 0\n!');
