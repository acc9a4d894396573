// Reads LifeViewer's commands, as far as docs/annotations.md lists them. Nothing here throws, whatever the text.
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
  type MarkTarget,
} from './words.ts';

type Writable<T> = { -readonly [K in keyof T]: T[K] };

/**
 * The parts of a script whose order matters: its marks, its waypoints, and each run of words that we do not support.
 */
export type ScriptPart =
  | { readonly kind: 'mark' }
  | { readonly kind: 'waypoint' }
  | { readonly kind: 'unsupported'; readonly words: string[]; readonly lineColour?: string };

/** The state of reading a script, which each command updates. */
interface ScriptState {
  readonly anchors: Anchors;
  readonly annotations: Writable<Annotations> & { marks?: Mark[]; waypoints?: Waypoint[] };
  /**
   * The pose that camera commands now set. Null within a point of interest (POI), whose camera commands are not ours.
   */
  pose: Writable<Pose & Pick<Waypoint, 'follow'>> | null;
  /** The colour and the time range that apply to the next marks of each kind. */
  readonly colours: Map<string, string>;
  readonly times: Map<MarkTarget, Mark['during']>;
  readonly parts: ScriptPart[];
  readonly notices: Set<string>;
  readonly textFrom: (word: string | undefined) => ReturnType<typeof textFrom>;
}

/**
 * Runs one command. `word(0)` is its first argument. Returns how many arguments it used, or null if it is unsupported.
 */
type CommandReader = (state: ScriptState, word: (offset: number) => string | undefined) => number | null;

const is = (word: string | undefined, keyword: string) => word?.toUpperCase() === keyword;
const countFrom = (word?: string, value = numberFrom(word)) => (Number.isInteger(value) && value >= 0 ? value : NaN);

const flagCommand =
  (name: 'autoplay' | 'grid' | 'greeting'): CommandReader =>
  ({ annotations }, word) => {
    const isOff = is(word(0), 'OFF');
    annotations[name] = !isOff;
    return Number(isOff);
  };

/** After a waypoint, AUTOFIT applies to that waypoint alone. */
const autofitCommand: CommandReader = ({ pose }, word) => {
  if (!pose) return null;
  const isOff = is(word(0), 'OFF');
  pose.follow = !isOff;
  return Number(isOff);
};

const poseCommand =
  (name: keyof Pose, read: (word: string | undefined, anchors: Anchors) => number): CommandReader =>
  ({ pose, anchors }, word) => {
    const value = read(word(0), anchors);
    if (!pose || Number.isNaN(value)) return null;
    pose[name] = value;
    return 1;
  };

const timingCommand =
  (name: 'loop' | 'stop' | 'start'): CommandReader =>
  ({ annotations, anchors }, word) => {
    const count = is(word(0), 'OFF') ? 0 : countFrom(word(0));
    if (Number.isNaN(count)) return null;
    if (count === 0) delete annotations[name];
    else annotations[name] = count + (name === 'loop' ? 0 : anchors.generation);
    return 1;
  };

const trackCommand: CommandReader = ({ annotations, anchors }, word) => {
  const dx = numberFrom(word(0));
  const dy = numberFrom(word(1));
  if (Number.isNaN(dx + dy)) return null;
  annotations.track = { dx, dy, from: anchors.generation };
  return 2;
};

const canvasCommand: CommandReader = ({ annotations }, word) => {
  const width = numberFrom(word(0));
  const height = numberFrom(word(1));
  if (!(width >= 1 && height >= 1)) return null;
  annotations.canvas = { width, height };
  return 2;
};

function addWaypoint(state: ScriptState, after: number, seconds?: number): number | null {
  const { annotations, anchors, notices } = state;
  if (Number.isNaN(after)) return null;
  annotations.waypoints ??= [];
  const { waypoints } = annotations;
  if (waypoints.length === MAX_WAYPOINTS) {
    notices.add(`Only the first ${MAX_WAYPOINTS} waypoints of the script are followed.`);
    state.pose = null;
    return null;
  }
  const generation = Math.max(anchors.generation + after, waypoints.at(-1)?.generation ?? 0);
  const waypoint: Writable<Waypoint> = { generation, ...(seconds && { seconds }) };
  waypoints.push(waypoint);
  state.pose = waypoint;
  state.parts.push({ kind: 'waypoint' });
  return 1;
}

/** The mark for a POLYLINE: a box if it goes round whole cells, and otherwise a line. */
function lineThrough(points: Point[]): Mark {
  const [first, , across = first] = points;
  const size = { width: across.x - first.x, height: across.y - first.y };
  const box = { kind: 'box', x: first.x + 0.5, y: first.y + 0.5, ...size } as const;
  const isWhole = [box.x, box.y, box.width, box.height].every(Number.isInteger) && box.width > 0 && box.height > 0;
  return isWhole && JSON.stringify(pathOf(box)) === JSON.stringify(points) ? box : { kind: 'line', points };
}

/** The arguments of every mark are some points, a zoom, and then perhaps FIXED. A label's text comes last. */
const markCommand =
  (target: MarkTarget): CommandReader =>
  (state, word) => {
    const { annotations, anchors, colours, times, notices } = state;
    const most = { LABEL: 1, ARROW: 2, POLY: MAX_LINE_POINTS }[target];
    const points: Point[] = [];
    const numberAt = (offset: number) => numberFrom(word(2 * points.length + offset));
    while (points.length < most && !Number.isNaN(numberAt(0) + numberAt(1) + numberAt(2)))
      points.push(movedPoint({ x: numberAt(0), y: numberAt(1) }, anchors.marks));
    const at = 2 * points.length;
    const zoom = zoomFrom(word(at));
    const fixed = is(word(at + 1), 'FIXED');
    const used = at + 1 + Number(fixed);
    const label = target === 'LABEL' ? state.textFrom(word(used)) : { text: '' };
    if (points.length < Math.min(most, 2) || Number.isNaN(zoom) || !label) return null;
    annotations.marks ??= [];
    const { marks } = annotations;
    if (marks.length === MAX_MARKS) {
      notices.add(`Only the first ${MAX_MARKS.toLocaleString('en-US')} labels, arrows and outlines are shown.`);
      return null;
    }
    const colour = colours.get(target) ?? NO_COLOUR;
    const during = times.get(target);
    const style = {
      ...(colour !== NO_COLOUR && { colour }),
      ...(!/\.0000?$/.test(word(at) ?? '') && { zoom }),
      ...(during && { during }),
      ...(fixed && { fixed }),
    };
    const [from, to] = points;
    const text = label.text.slice(0, MAX_LABEL_LENGTH);
    state.parts.push({ kind: 'mark' });
    if (target === 'LABEL') marks.push({ kind: 'label', ...from, ...label, text, ...style });
    else marks.push({ ...(target === 'ARROW' ? { kind: 'arrow', from, to } : lineThrough(points)), ...style });
    return used + Number(target === 'LABEL');
  };

/** Sets the generations between which the next marks show. */
const markTimeCommand =
  (target: MarkTarget): CommandReader =>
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

const colourCommand: CommandReader = ({ colours }, word) => {
  const target = word(0)?.toUpperCase() ?? '';
  const name = word(1) ?? '';
  const channels = [1, 2, 3].map((offset) => countFrom(word(offset)));
  const isRgb = channels.every((channel) => channel <= 255);
  if (!/^(?:LABEL|ARROW|POLY)$/.test(target) || !(isRgb || COLOUR.test(name))) return null;
  if (isRgb) colours.set(target, `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`);
  else colours.set(target, name.startsWith('#') ? name.toLowerCase() : name);
  return isRgb ? 4 : 2;
};

const cellChangingCommand =
  (what: string): CommandReader =>
  ({ notices }) => {
    notices.add(`Its script ${what}, which LifeCanvas does not, so it will not behave as its author meant.`);
    return null;
  };

const pasteCommand = cellChangingCommand('adds cells during the run');
const randomizeCommand = cellChangingCommand('replaces the cells with random ones');
const zoomCommand = poseCommand('zoom', zoomFrom);

const COMMANDS = new Map<string, CommandReader>(
  Object.entries({
    ZOOM: zoomCommand,
    Z: zoomCommand,
    X: poseCommand('x', (word, { view }) => roundCoordinate(view.x + numberFrom(word))),
    Y: poseCommand('y', (word, { view }) => roundCoordinate(view.y + numberFrom(word))),
    GPS: poseCommand('speed', (word) => (numberFrom(word) >= 0.001 ? numberFrom(word) : NaN)),
    STEP: poseCommand('step', (word) => countFrom(word) || NaN),
    AUTOSTART: flagCommand('autoplay'),
    AUTOFIT: autofitCommand,
    GRID: flagCommand('grid'),
    // LifeViewer has no commands of these two names, so they are written privately.
    CANVAS: canvasCommand,
    GREETING: flagCommand('greeting'),
    LOOP: timingCommand('loop'),
    STOP: timingCommand('stop'),
    STARTFROM: timingCommand('start'),
    TRACK: trackCommand,
    TRACKLOOP(state, word) {
      const period = countFrom(word(0));
      if (!period || trackCommand(state, (offset) => word(offset + 1)) === null) return null;
      state.annotations.loop = period;
      return 3;
    },
    T: (state, word) => addWaypoint(state, countFrom(word(0))),
    PAUSE: (state, word) =>
      numberFrom(word(0)) >= 0 ? addWaypoint(state, 0, roundCoordinate(numberFrom(word(0)))) : null,
    POI(state) {
      state.pose = null;
      return null;
    },
    LABEL: markCommand('LABEL'),
    ARROW: markCommand('ARROW'),
    POLYLINE: markCommand('POLY'),
    LABELT: markTimeCommand('LABEL'),
    ARROWT: markTimeCommand('ARROW'),
    POLYT: markTimeCommand('POLY'),
    COLOR: colourCommand,
    COLOUR: colourCommand,
    PASTE: pasteCommand,
    PASTET: pasteCommand,
    KILLGLIDERS: cellChangingCommand('removes the gliders that escape'),
    RANDOMIZE: randomizeCommand,
    RANDOMIZE2: randomizeCommand,
  } satisfies Record<string, CommandReader>),
);

/** The word after one of these is a name, even if it looks like a command. */
const TAKES_A_NAME = /^(?:COLOU?R|THEME|PASTE|RLE|LINEAR|BEZIER)$/;

export interface Script {
  /** Undefined if there is no script. */
  readonly annotations?: Annotations;
  readonly notices: readonly string[];
  readonly parts: readonly ScriptPart[];
  /**
   * Whether this is version 1 of LifeCanvas's own scripts, which differed from LifeViewer's and is read by its own
   * rules.
   */
  readonly isVersion1: boolean;
}

function readWords(words: readonly string[], state: ScriptState): void {
  let unsupported: string[] | null = null;
  for (let at = 0; at < words.length;) {
    const name = words[at].toUpperCase();
    const used = COMMANDS.get(name)?.(state, (offset) => words[at + 1 + offset]) ?? null;
    const next = at + 1 + (used ?? Number(TAKES_A_NAME.test(name)));
    if (used !== null) unsupported = null;
    else if (unsupported) unsupported.push(...words.slice(at, next));
    else {
      unsupported = words.slice(at, next);
      state.parts.push({ kind: 'unsupported', words: unsupported, lineColour: state.colours.get('POLY') });
    }
    at = next;
  }
}

export function readScript(comments: readonly string[], context: ScriptContext): Script {
  const { scripts } = splitComments(comments);
  const isVersion1 = scripts.some((script) => script.includes('.0000') && MARK_OF_VERSION_1.test(script));
  const anchors = isVersion1 ? anchorsOfVersion1(context) : anchorsOf(context);
  const annotations: ScriptState['annotations'] = {};
  const state: ScriptState = {
    anchors,
    annotations,
    pose: annotations,
    colours: new Map(),
    times: new Map(),
    parts: [],
    notices: new Set(),
    textFrom: isVersion1 ? textFromVersion1 : (word) => textFrom(word, context.name),
  };
  for (const script of scripts) readWords(isVersion1 ? wordsOfVersion1(script) : wordsOf(script), state);

  const poses = [annotations, ...(annotations.waypoints ?? [])];
  if (!isVersion1) pacesFrom(poses).forEach((pace, i) => Object.assign(poses[i], pace));
  // If a script sets or moves any part of the view, the parts that it leaves unset are the pattern's middle.
  if ((annotations.x ?? annotations.y ?? annotations.zoom) !== undefined || movesCamera(annotations))
    for (const axis of ['x', 'y'] as const) annotations[axis] ??= anchors.middle[axis];
  const { notices, parts } = state;
  return { ...(scripts.length > 0 && { annotations }), notices: [...notices], parts, isVersion1 };
}
