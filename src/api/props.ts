// Converts a component's props to what the editor takes. A number that makes no sense counts as absent.
import * as v from 'valibot';
import type { HostOverrides } from '../editor/state/host-overrides.ts';
import type { InitialOptions } from '../editor/state/initial-options.ts';
import { MAX_SPEED } from '../editor/state/settings.ts';
import { MarkSchema } from '../formats/stored/annotations.ts';
import { clamp } from '../life/bits.ts';
import type { LifeCanvasProps } from './types.ts';

const finite = (value?: number) => (Number.isFinite(value) ? value : undefined);
/**
 * Converts a value to a whole number of at least 0. It accepts text too, since hosts pass a slider's value straight in.
 */
const countFrom = (value?: number) => finite(Math.max(0, Math.floor(Number(value))));

/** Drops the props that are null, since hosts use null for state that they do not have yet. */
export const withoutNulls = <AnyProps extends object>(props: AnyProps): AnyProps =>
  Object.fromEntries(Object.entries(props).filter(([, value]) => value !== null)) as AnyProps;

/** Describes the first invalid annotation. Skips falsy entries, so that hosts can write `[show && label]`. */
export function errorInMarks({ annotations = [] }: LifeCanvasProps): string | undefined {
  for (const [index, mark] of annotations.entries()) {
    const issue = mark && v.safeParse(MarkSchema, mark).issues?.[0];
    if (issue) return `annotations[${index}] is left out, for its ${v.getDotPath(issue) ?? 'form'}. ${issue.message}`;
  }
  return undefined;
}

export function generationIn({ generation }: LifeCanvasProps): bigint | undefined {
  const count = typeof generation === 'bigint' ? generation : countFrom(generation);
  return count === undefined ? count : BigInt(count);
}

export function hostOverridesFrom(props: LifeCanvasProps): HostOverrides {
  const { annotations, loop, view, playing, theme, interactive, onCellClick, onCellHover } = props;
  return {
    marks: annotations?.filter((mark) => v.is(MarkSchema, mark)),
    loop: countFrom(loop),
    view:
      view && typeof view === 'object'
        ? { x: finite(view.x), y: finite(view.y), zoom: Number(view.zoom) > 0 ? finite(view.zoom) : undefined }
        : view,
    playing,
    theme,
    restriction: interactive === 'paint' ? undefined : interactive,
    listens: Boolean(onCellClick ?? onCellHover),
  };
}

export function initialOptionsFrom(props: LifeCanvasProps): InitialOptions {
  const { cells, pattern, rule, board, speed, autoplay, playing } = props;
  const ticksASecond =
    speed === 'max' ? MAX_SPEED : speed === undefined ? speed : clamp(Math.round(speed), 1, MAX_SPEED - 1);
  return {
    pattern: cells === undefined ? pattern : patternFor(cells),
    rule,
    board,
    speed: ticksASecond,
    autoplay: playing === undefined ? autoplay : false,
    collections: props.collections,
    hostOverrides: hostOverridesFrom(props),
  };
}

/** The pattern to open for a `cells` prop. Blank text stands for an empty pattern. */
export const patternFor = (cells: string): string => (cells.trim() ? cells : 'x = 0, y = 0\n!');
