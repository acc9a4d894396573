import { rounded, type Annotations, type Mark, type Pose } from '../../life/annotations.ts';
import type { Point } from '../../life/geometry/geometry.ts';
import { driftAt, marksAt, pathOf } from '../../life/geometry/marks.ts';
import type { Anchors } from './anchors.ts';
import { parted } from './notes.ts';
import { readScript } from './read-script.ts';
import { asFraction, asText, asZoom, AT_EVERY_ZOOM, NO_COLOUR } from './words.ts';

const LINE_LENGTH = 67;
const USUAL_ZOOM = 12;
const COMMAND_OF = { label: 'LABEL', arrow: 'ARROW', box: 'POLYLINE', line: 'POLYLINE' };

type Words = (string | false | undefined)[];

/** One script, as lines of comments. */
function wrapped(words: Words): string[] {
  const lines = ['[['];
  for (const word of [...words, ']]']) {
    if (!word) continue;
    const last = lines.length - 1;
    if (lines[last].length + word.length < LINE_LENGTH || word === ']]') lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

const poseWords = ({ x, y, zoom, speed, step }: Pose, origin: Point): Words => [
  zoom !== undefined && `ZOOM ${asZoom(zoom)}`,
  x !== undefined && `X ${rounded(x - origin.x)}`,
  y !== undefined && `Y ${rounded(y - origin.y)}`,
  speed !== undefined && `GPS ${speed}`,
  step !== undefined && `STEP ${step}`,
];

function markWords(mark: Mark, origin: Point, usualZoom: number, colours: Map<string, string>): Words {
  const command = COMMAND_OF[mark.kind];
  const [target, colour = NO_COLOUR] = [command.replace('LINE', ''), mark.colour];
  const isNew = colour !== (colours.get(target) ?? NO_COLOUR);
  colours.set(target, colour);
  return [
    isNew && `COLOR ${target} ${colour}`,
    command,
    ...pathOf(mark).map(({ x, y }) => `${rounded(x - origin.x)} ${rounded(y - origin.y)}`),
    mark.zoom === undefined ? usualZoom + AT_EVERY_ZOOM : asZoom(mark.zoom),
    mark.fixed && 'FIXED',
    mark.kind === 'label' && asText(mark.text),
  ];
}

/** The file begins at the anchors' generation, so what the script would have done by then is done already. */
function scriptOf(annotations: Annotations, anchors: Anchors): string[] {
  const { autoplay, follow, grid, loop, start = 0, stop = 0, track, waypoints = [], zoom = USUAL_ZOOM } = annotations;
  const now = anchors.generation;
  const drift = driftAt(track, now);
  const origin = { x: anchors.view.x - drift.x, y: anchors.view.y - drift.y };
  const flag = (name: string, isOn?: boolean) => isOn !== undefined && (isOn ? name : `${name} OFF`);
  const opening = [
    flag('AUTOSTART', autoplay),
    flag('AUTOFIT', follow),
    flag('GRID', grid),
    ...poseWords(annotations, origin),
    start > now && `STARTFROM ${start - now}`,
    stop > now && `STOP ${stop - now}`,
    loop !== undefined && `LOOP ${loop}`,
    track && `TRACK ${asFraction(track.dx)} ${asFraction(track.dy)}`,
  ];
  const tour = waypoints.map(({ generation, seconds, ...pose }) => [
    seconds && generation >= now ? `PAUSE ${seconds}` : `T ${Math.max(0, generation - now)}`,
    ...poseWords(pose, origin),
  ]);
  const colours = new Map<string, string>();
  const usualZoom = Math.max(1, Math.round(zoom));
  const marks = marksAt(annotations, now).map((mark) => markWords(mark, anchors.marks, usualZoom, colours));
  return [opening, ...tour, ...marks].filter((words) => words.some(Boolean)).flatMap(wrapped);
}

/** What the scripts in some comments say that is not followed, as scripts of their own. */
export const unfollowedIn = (comments: readonly string[]): string[] => readScript(comments).passedOver.flatMap(wrapped);

/** Comments that carry the annotations. A script that still says just that is left as its author wrote it. */
export function commentsFor(
  comments: readonly string[],
  annotations: Annotations,
  anchors: Anchors,
): readonly string[] {
  const script = scriptOf(annotations, anchors);
  const said = readScript(comments, anchors).annotations;
  if (said && scriptOf(said, anchors).join('\n') === script.join('\n')) return comments;
  const scripts = [...script, ...unfollowedIn(comments)];
  // Even an empty script says that the title and the note belong in pictures.
  return [...parted(comments).prose, ...(scripts.length > 0 ? scripts : wrapped([]))];
}
