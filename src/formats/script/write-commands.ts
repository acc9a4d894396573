// Writes annotations as the commands of a viewer script.
import { roundCoordinate, type Annotations, type Mark, type Pose } from '../../life/annotations.ts';
import { clamp } from '../../life/bits.ts';
import type { Point } from '../../life/geometry/geometry.ts';
import { driftAt, marksAt, pathOf } from '../../life/geometry/marks.ts';
import type { Anchors } from './anchors.ts';
import { writtenPaces, type Pace } from './pace.ts';
import { asString } from './strings.ts';
import { asFraction, asZoom, AT_EVERY_ZOOM, COLOUR, NO_COLOUR, type MarkTarget } from './words.ts';

/** One command. A line break may come between its `words`, but not inside one. */
export interface ScriptCommand {
  readonly words: readonly string[];
  /** Whether LifeViewer would report it as an error. It is then written where only LifeCanvas reads it. */
  readonly isPrivate?: boolean;
}

type ValueRange = readonly [least: number, most: number];

/** The values that LifeViewer accepts. */
const RANGES: Record<'zoom' | 'markZoom' | 'place' | 'gps' | 'step' | 'track' | 'start', ValueRange> = {
  zoom: [1 / 32, 64],
  markZoom: [1 / 32, 1000],
  place: [-4096, 4096],
  gps: [1, Infinity],
  step: [1, 64],
  track: [-2, 2],
  start: [1, 1_000_000],
};

const USUAL_ZOOM = 12;
const TARGET_OF = { label: 'LABEL', arrow: 'ARROW', box: 'POLY', line: 'POLY' } as const;

const isWithin = (value: number, [least, most]: ValueRange) => value >= least && value <= most;

/** A private command is in small letters, so that nobody takes it for LifeViewer's. */
const command = (text: string, isPrivate = false): ScriptCommand => ({
  words: [isPrivate ? text.toLowerCase() : text],
  isPrivate,
});

const flag = (name: string, isOn?: boolean) => (isOn === undefined ? [] : [command(isOn ? name : `${name} OFF`)]);

/** A value that is out of range is written twice: the nearest that LifeViewer takes, and then privately as it is. */
function setting(
  name: string,
  value: number | undefined,
  range: ValueRange,
  asText: (value: number) => string = String,
) {
  if (value === undefined) return [];
  const nearest = command(`${name} ${asText(clamp(value, ...range))}`);
  return isWithin(value, range) ? [nearest] : [nearest, command(`${name} ${asText(value)}`, true)];
}

function poseCommands({ x, y, zoom }: Pose, pace: Pace, origin: Point): ScriptCommand[] {
  return [
    ...setting('ZOOM', zoom, RANGES.zoom, asZoom),
    ...setting('X', x === undefined ? x : roundCoordinate(x - origin.x), RANGES.place),
    ...setting('Y', y === undefined ? y : roundCoordinate(y - origin.y), RANGES.place),
    ...setting('GPS', pace.speed && roundCoordinate(pace.speed), RANGES.gps),
    ...setting('STEP', pace.step, RANGES.step),
  ];
}

/**
 * The commands for the camera and playback. The file begins at the anchors' generation, so whatever the script would
 * have done by then is written as done already.
 */
export function runCommands(
  annotations: Annotations,
  anchors: Anchors,
): { opening: ScriptCommand[]; waypoints: ScriptCommand[][] } {
  const { autoplay, canvas, follow, greeting, grid, loop, start = 0, stop = 0, track, waypoints = [] } = annotations;
  const now = anchors.generation;
  const drift = driftAt(track, now);
  const origin = { x: anchors.view.x - drift.x, y: anchors.view.y - drift.y };
  const [openingPace, ...paces] = writtenPaces([annotations, ...waypoints]);
  const opening = [
    ...flag('AUTOSTART', autoplay),
    ...flag('AUTOFIT', follow),
    ...flag('GRID', grid),
    ...poseCommands(annotations, openingPace, origin),
  ];
  if (canvas) opening.push(command(`CANVAS ${canvas.width} ${canvas.height}`, true));
  if (greeting) opening.push(command('GREETING', true));
  if (start > now) opening.push(command(`STARTFROM ${start - now}`, !isWithin(start - now, RANGES.start)));
  if (stop > now) opening.push(command(`STOP ${stop - now}`));
  if (loop !== undefined) opening.push(command(`LOOP ${loop}`));
  const isTracked = track !== undefined && isWithin(track.dx, RANGES.track) && isWithin(track.dy, RANGES.track);
  if (track) opening.push(command(`TRACK ${asFraction(track.dx)} ${asFraction(track.dy)}`, !isTracked));

  const tour = waypoints.map((waypoint, i) => {
    const { generation, seconds = 0 } = waypoint;
    // Each T must be later than the one before, so a waypoint that takes no time is a pause of no length.
    const isLater = generation > Math.max(now, waypoints[i - 1]?.generation ?? now);
    const commands = [
      ...(isLater ? [command(`T ${generation - now}`)] : []),
      ...(!isLater || seconds > 0 ? [command(`PAUSE ${generation >= now ? seconds : 0}`)] : []),
      ...flag('AUTOFIT', waypoint.follow),
      ...poseCommands(waypoint, paces[i], origin),
    ];
    // LifeViewer takes tracking or waypoints, and not both.
    return isTracked ? commands.map(({ words }) => command(words[0], true)) : commands;
  });
  return { opening, waypoints: tour };
}

/** Writes marks. A colour or a time applies to all the marks after it, so this remembers those that it has written. */
export class MarkWriter {
  private readonly inForce = new Map<string, string>();
  /** The zoom written for a mark that has none of its own: a whole number near the view's. */
  private readonly usualZoom: string;

  constructor(
    private readonly annotations: Annotations,
    private readonly anchors: Anchors,
  ) {
    const zoom = clamp(annotations.zoom ?? USUAL_ZOOM, ...RANGES.zoom);
    this.usualZoom = asZoom(zoom < 1 ? 1 / Math.round(1 / zoom) : Math.round(zoom));
  }

  colour(target: MarkTarget, colour = NO_COLOUR): ScriptCommand[] {
    return this.option(`COLOR ${target}`, COLOUR.test(colour) ? colour : NO_COLOUR, NO_COLOUR);
  }

  /** The commands for a mark, or none if its time was over before the file begins. */
  write(own: Mark): ScriptCommand[] {
    const { marks: origin, generation: now } = this.anchors;
    const [mark] = marksAt({ ...this.annotations, marks: [own] }, now);
    const { during, zoom } = mark;
    if (during && during.to < now) return [];
    const target = TARGET_OF[mark.kind];
    const time = during ? `${Math.max(0, during.from - now)} ${during.to - now} ${during.fade}` : 'ALL';
    const places = pathOf(mark).map(({ x, y }) => [roundCoordinate(x - origin.x), roundCoordinate(y - origin.y)]);
    const isInRange = places.flat().every((place) => isWithin(place, RANGES.place));
    const isPrivate = !isInRange || !isWithin(zoom ?? 1, RANGES.markZoom);
    const words = [
      ...command(target === 'POLY' ? 'POLYLINE' : target, isPrivate).words,
      ...places.map((place) => place.join(' ')),
      zoom === undefined ? this.usualZoom + AT_EVERY_ZOOM : asZoom(zoom),
      ...(mark.fixed ? ['FIXED'] : []),
      ...(mark.kind === 'label' ? [asString(mark)] : []),
    ];
    return [...this.colour(target, mark.colour), ...this.option(`${target}T`, time, 'ALL'), { words, isPrivate }];
  }

  private option(name: string, value: string, usual: string): ScriptCommand[] {
    if (value === (this.inForce.get(name) ?? usual)) return [];
    this.inForce.set(name, value);
    return [command(`${name} ${value}`)];
  }
}
