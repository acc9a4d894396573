// LifeViewer's commands, as far as docs/annotations.md lists them. Nothing here throws, whatever the text.
import {
  movedPoint,
  roundCoordinate,
  type Annotations,
  type Mark,
  type Pose,
  type Waypoint,
} from '../../life/annotations.ts';
import type { Point } from '../../life/geometry/geometry.ts';
import { movesCamera, pathOf } from '../../life/geometry/marks.ts';
import { MAX_LABEL_LENGTH, MAX_LINE_POINTS, MAX_MARKS, MAX_WAYPOINTS } from '../limits.ts';
import { anchorsOf, anchorsOfVersion1, type Anchors, type ScriptContext } from './anchors.ts';
import { splitComments } from './notes.ts';
import { pacesFrom } from './pace.ts';
import { textFrom, textFromVersion1 } from './strings.ts';
import {
  COLOUR,
  MARK_OF_VERSION_1,
  NO_COLOUR,
  numberFrom,
  wordsOf,
  wordsOfVersion1,
  zoomFrom,
  type Target,
} from './words.ts';

type Writable<T> = { -readonly [K in keyof T]: T[K] };

/** The parts of a script whose order matters: its marks, its waypoints, and each run of words that we do not follow. */
export type Piece =
  | { readonly kind: 'mark' }
  | { readonly kind: 'waypoint' }
  | { readonly kind: 'unfollowed'; readonly words: string[]; readonly lineColour?: string };

interface Reading {
  readonly anchors: Anchors;
  readonly annotations: Writable<Annotations> & { marks?: Mark[]; waypoints?: Waypoint[] };
  /** What the camera's commands set just now. Null within a point of interest, which keeps them for itself. */
  pose: Writable<Pose & Pick<Waypoint, 'follow'>> | null;
  /** By target, for the marks that follow. */
  readonly colours: Map<string, string>;
  readonly times: Map<Target, Mark['during']>;
  readonly pieces: Piece[];
  readonly notices: Set<string>;
  readonly textFrom: (word: string | undefined) => ReturnType<typeof textFrom>;
}

/** Is given the words after its own. Returns how many of them it used, or null if it is not followed. */
type Command = (reading: Reading, word: (offset: number) => string | undefined) => number | null;

const is = (word: string | undefined, keyword: string) => word?.toUpperCase() === keyword;
const countFrom = (word?: string, value = numberFrom(word)) => (Number.isInteger(value) && value >= 0 ? value : NaN);

const flag =
  (name: 'autoplay' | 'grid'): Command =>
  ({ annotations }, word) => {
    const isOff = is(word(0), 'OFF');
    annotations[name] = !isOff;
    return Number(isOff);
  };

/** After a waypoint it belongs to that waypoint alone. */
const fitting: Command = ({ pose }, word) => {
  if (!pose) return null;
  const isOff = is(word(0), 'OFF');
  pose.follow = !isOff;
  return Number(isOff);
};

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
  const dx = numberFrom(word(0));
  const dy = numberFrom(word(1));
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
  waypoints.push(waypoint);
  reading.pose = waypoint;
  reading.pieces.push({ kind: 'waypoint' });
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
  (target: Target): Command =>
  (reading, word) => {
    const { annotations, anchors, colours, times, notices } = reading;
    const most = { LABEL: 1, ARROW: 2, POLY: MAX_LINE_POINTS }[target];
    const points: Point[] = [];
    const numberAt = (offset: number) => numberFrom(word(2 * points.length + offset));
    while (points.length < most && !Number.isNaN(numberAt(0) + numberAt(1) + numberAt(2)))
      points.push(movedPoint({ x: numberAt(0), y: numberAt(1) }, anchors.marks));
    const at = 2 * points.length;
    const zoom = zoomFrom(word(at));
    const fixed = is(word(at + 1), 'FIXED');
    const used = at + 1 + Number(fixed);
    const label = target === 'LABEL' ? reading.textFrom(word(used)) : { text: '' };
    if (points.length < Math.min(most, 2) || Number.isNaN(zoom) || !label) return null;
    const marks = (annotations.marks ??= []);
    if (marks.length === MAX_MARKS) {
      notices.add(`Only the first ${MAX_MARKS.toLocaleString('en-US')} labels, arrows and outlines are shown.`);
      return null;
    }
    const colour = colours.get(target) ?? NO_COLOUR;
    const during = times.get(target);
    const look = {
      ...(colour !== NO_COLOUR && { colour }),
      ...(!/\.0000?$/.test(word(at) ?? '') && { zoom }),
      ...(during && { during }),
      ...(fixed && { fixed }),
    };
    const [from, to] = points;
    const text = label.text.slice(0, MAX_LABEL_LENGTH);
    reading.pieces.push({ kind: 'mark' });
    if (target === 'LABEL') marks.push({ kind: 'label', ...from, ...label, text, ...look });
    else marks.push({ ...(target === 'ARROW' ? { kind: 'arrow', from, to } : lineThrough(points)), ...look });
    return used + Number(target === 'LABEL');
  };

/** The generations between which the marks that follow show. */
const markTiming =
  (target: Target): Command =>
  ({ times, anchors }, word) => {
    if (is(word(0), 'ALL')) {
      times.delete(target);
      return 1;
    }
    const [from, to, fade] = [0, 1, 2].map((offset) => countFrom(word(offset)));
    if (Number.isNaN(from + to + fade)) return null;
    times.set(target, { from: anchors.generation + from, to: anchors.generation + to, fade });
    return 3;
  };

const colouring: Command = ({ colours }, word) => {
  const [target = '', name = ''] = [word(0)?.toUpperCase(), word(1)];
  const channels = [1, 2, 3].map((offset) => countFrom(word(offset)));
  const isRgb = channels.every((channel) => channel <= 255);
  if (!/^(?:LABEL|ARROW|POLY)$/.test(target) || !(isRgb || COLOUR.test(name))) return null;
  const hex = () => `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
  colours.set(target, isRgb ? hex() : name.startsWith('#') ? name.toLowerCase() : name);
  return isRgb ? 4 : 2;
};

const changingCells =
  (what: string): Command =>
  ({ notices }) => {
    notices.add(`Its script ${what}, which LifeCanvas does not, so it will not behave as its author meant.`);
    return null;
  };

const pasting = changingCells('adds cells during the run');
const randomizing = changingCells('replaces the cells with random ones');
const zooming = posing('zoom', zoomFrom);

const COMMANDS = new Map<string, Command>(
  Object.entries({
    ZOOM: zooming,
    Z: zooming,
    X: posing('x', (word, { view }) => roundCoordinate(view.x + numberFrom(word))),
    Y: posing('y', (word, { view }) => roundCoordinate(view.y + numberFrom(word))),
    GPS: posing('speed', (word) => (numberFrom(word) >= 0.001 ? numberFrom(word) : NaN)),
    STEP: posing('step', (word) => countFrom(word) || NaN),
    AUTOSTART: flag('autoplay'),
    AUTOFIT: fitting,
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
    PAUSE: (reading, word) =>
      numberFrom(word(0)) >= 0 ? addWaypoint(reading, 0, roundCoordinate(numberFrom(word(0)))) : null,
    POI: (reading) => (reading.pose = null),
    LABEL: marking('LABEL'),
    ARROW: marking('ARROW'),
    POLYLINE: marking('POLY'),
    LABELT: markTiming('LABEL'),
    ARROWT: markTiming('ARROW'),
    POLYT: markTiming('POLY'),
    COLOR: colouring,
    COLOUR: colouring,
    PASTE: pasting,
    PASTET: pasting,
    KILLGLIDERS: changingCells('removes the gliders that escape'),
    RANDOMIZE: randomizing,
    RANDOMIZE2: randomizing,
  } satisfies Record<string, Command>),
);

/** The word after one of these is a name, even if it looks like a command. */
const NAMING = /^(?:COLOU?R|THEME|PASTE|RLE|LINEAR|BEZIER)$/;

export interface Script {
  /** Undefined if there is no script. */
  readonly annotations?: Annotations;
  readonly notices: readonly string[];
  readonly pieces: readonly Piece[];
  /** Whether LifeCanvas wrote it before its scripts agreed with LifeViewer. It is then read as it was meant. */
  readonly isVersion1: boolean;
}

function readWords(words: readonly string[], reading: Reading): void {
  let unfollowed: string[] | null = null;
  for (let at = 0; at < words.length;) {
    const name = words[at].toUpperCase();
    const used = COMMANDS.get(name)?.(reading, (offset) => words[at + 1 + offset]) ?? null;
    const next = at + 1 + (used ?? Number(NAMING.test(name)));
    if (used !== null) unfollowed = null;
    else if (unfollowed) unfollowed.push(...words.slice(at, next));
    else {
      unfollowed = words.slice(at, next);
      reading.pieces.push({ kind: 'unfollowed', words: unfollowed, lineColour: reading.colours.get('POLY') });
    }
    at = next;
  }
}

export function readScript(comments: readonly string[], setting: ScriptContext): Script {
  const { scripts } = splitComments(comments);
  const isVersion1 = scripts.some((script) => script.includes('.0000') && MARK_OF_VERSION_1.test(script));
  const anchors = isVersion1 ? anchorsOfVersion1(setting) : anchorsOf(setting);
  const annotations: Reading['annotations'] = {};
  const reading: Reading = {
    anchors,
    annotations,
    pose: annotations,
    colours: new Map(),
    times: new Map(),
    pieces: [],
    notices: new Set(),
    textFrom: isVersion1 ? textFromVersion1 : (word) => textFrom(word, setting.name),
  };
  for (const script of scripts) readWords(isVersion1 ? wordsOfVersion1(script) : wordsOf(script), reading);

  const poses = [annotations, ...(annotations.waypoints ?? [])];
  if (!isVersion1) pacesFrom(poses).forEach((pace, i) => Object.assign(poses[i], pace));
  // Once a script sets or moves any of the view, the rest of it is the pattern's middle.
  if ((annotations.x ?? annotations.y ?? annotations.zoom) !== undefined || movesCamera(annotations))
    for (const axis of ['x', 'y'] as const) annotations[axis] ??= anchors.middle[axis];
  const { notices, pieces } = reading;
  return { ...(scripts.length > 0 && { annotations }), notices: [...notices], pieces, isVersion1 };
}
