// Describes marks and playback in words, for screen readers.
import { countOf, formatCount } from '../../../editor/text/numbers.ts';
import type { Annotations, Mark } from '../../../life/annotations.ts';
import type { Point } from '../../../life/geometry/geometry.ts';
import { filledText } from './mark-layout.ts';

const coordinatesOf = ({ x, y }: Point) => `x ${formatCount(Math.round(x) + 0)}, y ${formatCount(Math.round(y) + 0)}`;

function describeShape(mark: Mark): string {
  if (mark.kind === 'label') return `Label at ${coordinatesOf(mark)}: ${filledText(mark, '(the generation)')}`;
  if (mark.kind === 'arrow') return `Arrow from ${coordinatesOf(mark.from)} to ${coordinatesOf(mark.to)}`;
  if (mark.kind === 'line') return `Line through ${countOf(mark.points.length, 'point')}`;
  return `Box around ${formatCount(Math.ceil(mark.width))} by ${formatCount(Math.ceil(mark.height))} cells from ${coordinatesOf(mark)}`;
}

export function describeMark(mark: Mark): string {
  const { during } = mark;
  const when = during ? `From generation ${formatCount(during.from)} to ${formatCount(during.to)}: ` : '';
  return when + describeShape(mark);
}

export const describeRun = ({ loop, stop, track, follow }: Annotations): string =>
  [
    loop && `It starts again after ${countOf(loop, 'generation')}.`,
    stop && `It stops at generation ${formatCount(stop)}.`,
    (track ?? follow) && 'The view moves with the pattern.',
  ]
    .filter(Boolean)
    .join(' ');
