// LifeViewer's commands, as far as docs/annotations.md lists them. Nothing here throws, whatever the text.
import { movedPlace, rounded, type Annotations, type Mark, type Pose, type Waypoint } from '../../life/annotations.ts';
import type { Point } from '../../life/geometry/geometry.ts';
import { movesCamera, pathOf } from '../../life/geometry/marks.ts';
import { MAX_LABEL_LENGTH, MAX_LINE_POINTS, MAX_MARKS, MAX_WAYPOINTS } from '../limits.ts';
import type { Anchors } from './anchors.ts';
import { parted } from './notes.ts';
import { AT_EVERY_ZOOM, NO_COLOUR, numberFrom, textFrom, wordsOf, zoomFrom } from './words.ts';

type Writable<T> = { -readonly [K in keyof T]: T[K] };

interface Reading {
  readonly anchors: Anchors;
  readonly annotations: Writable<Annotations> & { marks?: Mark[]; waypoints?: Waypoint[] };
  /** What the camera's commands set just now. Null within a point of interest, which keeps them for itself. */
  pose: Writable<Pose> | null;
  readonly colours: Map<string, string>;
  readonly notices: Set<string>;
}

/** Is given the words after its own. Returns how many of them it used, or null if it is not followed. */
type Command = (reading: Reading, word: (offset: number) => string | undefined) => number | null;

const is = (word: string | undefined, keyword: string) => word?.toUpperCase() === keyword;
const countFrom = (word?: string, value = numberFrom(word)) => (Number.isInteger(value) && value >= 0 ? value : NaN);

const flag =
  (name: 'autoplay' | 'follow' | 'grid'): Command =>
  ({ annotations }, word) =>
    Number(!(annotations[name] = !is(word(0), 'OFF')));

const posing =
  (name: keyof Pose, read: (word: string | undefined, anchors: Anchors) => number): Command =>
  ({ pose, anchors }, word) => {
    const value = read(word(0), anchors);
    if (!pose || Number.isNaN(value)) return null;
    pose[name] = value;
    return 1;
  };

const timing =
  (name: 'loop' | 'stop' | 'start'): Command =>
  ({ annotations, anchors }, word) => {
    const count = is(word(0), 'OFF') ? 0 : countFrom(word(0));
    if (Number.isNaN(count)) return null;
    if (count === 0) delete annotations[name];
    else annotations[name] = count + (name === 'loop' ? 0 : anchors.generation);
    return 1;
  };

const track: Command = ({ annotations, anchors }, word) => {
  const [dx, dy] = [numberFrom(word(0)), numberFrom(word(1))];
  if (Number.isNaN(dx + dy)) return null;
  annotations.track = { dx, dy, from: anchors.generation };
  return 2;
};

function addWaypoint(reading: Reading, after: number, seconds?: number): number | null {
  const { annotations, anchors, notices } = reading;
  if (Number.isNaN(after)) return null;
  const waypoints = (annotations.waypoints ??= []);
  if (waypoints.length === MAX_WAYPOINTS) {
    notices.add(`Only the first ${MAX_WAYPOINTS} waypoints of the script are followed.`);
    return (reading.pose = null);
  }
  const generation = Math.max(anchors.generation + after, waypoints.at(-1)?.generation ?? 0);
  const waypoint: Writable<Waypoint> = { generation, ...(seconds && { seconds }) };
  waypoints.push((reading.pose = waypoint));
  return 1;
}

/** A line that goes round whole cells is a box. */
function lineThrough(points: Point[]): Mark {
  const [first, , across = first] = points;
  const size = { width: across.x - first.x, height: across.y - first.y };
  const box = { kind: 'box', x: first.x + 0.5, y: first.y + 0.5, ...size } as const;
  const isWhole = [box.x, box.y, box.width, box.height].every(Number.isInteger) && box.width > 0 && box.height > 0;
  return isWhole && JSON.stringify(pathOf(box)) === JSON.stringify(points) ? box : { kind: 'line', points };
}

/** Every mark is some places and a zoom, and then perhaps FIXED. */
const marking =
  (target: 'LABEL' | 'ARROW' | 'POLY'): Command =>
  ({ annotations, anchors, colours, notices }, word) => {
    const most = { LABEL: 1, ARROW: 2, POLY: MAX_LINE_POINTS }[target];
    const points: Point[] = [];
    const numberAt = (offset: number) => numberFrom(word(2 * points.length + offset));
    while (points.length < most && !Number.isNaN(numberAt(0) + numberAt(1) + numberAt(2)))
      points.push(movedPlace({ x: numberAt(0), y: numberAt(1) }, anchors.marks));
    const at = 2 * points.length;
    const [zoom, fixed] = [zoomFrom(word(at)), is(word(at + 1), 'FIXED')];
    const used = at + 1 + Number(fixed);
    const text = target === 'LABEL' ? textFrom(word(used))?.slice(0, MAX_LABEL_LENGTH) : '';
    if (points.length < Math.min(most, 2) || Number.isNaN(zoom) || text === undefined) return null;
    const marks = (annotations.marks ??= []);
    if (marks.length === MAX_MARKS) {
      notices.add(`Only the first ${MAX_MARKS.toLocaleString('en-US')} labels, arrows and outlines are shown.`);
      return null;
    }
    const colour = colours.get(target) ?? NO_COLOUR;
    const look = {
      ...(colour !== NO_COLOUR && { colour }),
      ...(!word(at)?.endsWith(AT_EVERY_ZOOM) && { zoom }),
      ...(fixed && { fixed }),
    };
    const [from, to] = points;
    if (target === 'LABEL') marks.push({ kind: 'label', ...from, text, ...look });
    else marks.push({ ...(target === 'ARROW' ? { kind: 'arrow', from, to } : lineThrough(points)), ...look });
    return used + Number(target === 'LABEL');
  };

const colouring: Command = ({ colours }, word) => {
  const [target = '', name = ''] = [word(0)?.toUpperCase(), word(1)];
  const channels = [1, 2, 3].map((offset) => countFrom(word(offset)));
  const isRgb = channels.every((channel) => channel <= 255);
  if (!/^(?:LABEL|ARROW|POLY)$/.test(target) || !(isRgb || /^(?:#[\da-f]{6}|[a-z]{3,20})$/i.test(name))) return null;
  const hex = () => `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
  colours.set(target, isRgb ? hex() : name.startsWith('#') ? name.toLowerCase() : name);
  return isRgb ? 4 : 2;
};

const pasting: Command = ({ notices }) => {
  notices.add(
    'Its script adds cells during the run, which LifeCanvas does not, so it will not behave as its author meant.',
  );
  return null;
};

const zooming = posing('zoom', zoomFrom);

const COMMANDS = new Map<string, Command>(
  Object.entries({
    ZOOM: zooming,
    Z: zooming,
    X: posing('x', (word, { view }) => rounded(view.x + numberFrom(word))),
    Y: posing('y', (word, { view }) => rounded(view.y + numberFrom(word))),
    GPS: posing('speed', (word) => (numberFrom(word) >= 0.001 ? numberFrom(word) : NaN)),
    STEP: posing('step', (word) => countFrom(word) || NaN),
    AUTOSTART: flag('autoplay'),
    AUTOFIT: flag('follow'),
    GRID: flag('grid'),
    LOOP: timing('loop'),
    STOP: timing('stop'),
    STARTFROM: timing('start'),
    TRACK: track,
    TRACKLOOP(reading, word) {
      const period = countFrom(word(0));
      if (!period || track(reading, (offset) => word(offset + 1)) === null) return null;
      reading.annotations.loop = period;
      return 3;
    },
    T: (reading, word) => addWaypoint(reading, countFrom(word(0))),
    PAUSE: (reading, word) => (numberFrom(word(0)) >= 0 ? addWaypoint(reading, 0, rounded(numberFrom(word(0)))) : null),
    POI: (reading) => (reading.pose = null),
    LABEL: marking('LABEL'),
    ARROW: marking('ARROW'),
    POLYLINE: marking('POLY'),
    COLOR: colouring,
    COLOUR: colouring,
    PASTE: pasting,
    PASTET: pasting,
  } satisfies Record<string, Command>),
);

/** The word after one of these is a name, even if it looks like a command. */
const NAMING = /^(?:COLOU?R|THEME|PASTE|RLE)$/;

export interface Script {
  /** Undefined if there is no script. */
  readonly annotations?: Annotations;
  readonly notices: readonly string[];
  /** Each run of words that is not followed. */
  readonly passedOver: readonly string[][];
}

const NOWHERE: Anchors = { view: { x: 0, y: 0 }, marks: { x: 0, y: 0 }, generation: 0 };

export function readScript(comments: readonly string[], anchors = NOWHERE): Script {
  const { scripts } = parted(comments);
  const annotations: Reading['annotations'] = {};
  const reading: Reading = { anchors, annotations, pose: annotations, colours: new Map(), notices: new Set() };
  const passedOver: string[][] = [];
  for (const words of scripts.map(wordsOf)) {
    for (let at = 0, run: string[] | null = null; at < words.length;) {
      const name = words[at].toUpperCase();
      const used = COMMANDS.get(name)?.(reading, (offset) => words[at + 1 + offset]) ?? null;
      const taken = words.slice(at, (at += 1 + (used ?? Number(NAMING.test(name)))));
      if (used !== null) run = null;
      else if (run) run.push(...taken);
      else passedOver.push((run = taken));
    }
  }
  // Once a script sets or moves any of the view, the rest of it is the pattern's middle.
  if ((annotations.x ?? annotations.y ?? annotations.zoom) !== undefined || movesCamera(annotations))
    for (const axis of ['x', 'y'] as const) annotations[axis] ??= anchors.view[axis];
  return { ...(scripts.length > 0 && { annotations }), notices: [...reading.notices], passedOver };
}
