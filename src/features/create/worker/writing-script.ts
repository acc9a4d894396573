// The camera and the pace for a board on which gliders write a drawing. The camera starts among the gliders, watches
// the first dots form, and draws back as the run speeds up. The run slows for the last dots, and stops.
import {
  COLLISION_GENERATIONS,
  GENERATIONS_A_CELL,
  GLIDER_PITCH,
  writtenAt,
  type ScheduledDot,
} from '../../../analysis/construct/glider-schedule.ts';
import type { Annotations } from '../../../life/annotations.ts';
import { rectAround, type Point } from '../../../life/geometry/geometry.ts';
import { LARGEST_FREE_STEP, poseAt } from '../../annotations/index.ts';
import { framingOf, TICKS_A_SECOND, zoomToShow } from './framing.ts';

/** The widths of the view at the start, and while the first dots form. */
const SWARM_VIEW_CELLS = 72;
const FIRST_DOTS_VIEW_CELLS = 88;
/** The camera starts on one of the gliders of this dot, which has others before and behind it. */
const OPENING_DOT = 5;
/** The camera arrives at the first dots when this many are written. */
const FIRST_DOTS = 3;
/** The camera takes this many generations to draw back from the first dots to the whole drawing. */
const DRAWING_BACK_GENERATIONS = 360;
/** In a run of `USUAL_SECONDS`, these are the generations a second at each stage, unless the cruising pace is lower. */
const RATES = { swarm: 60, firstDots: 120, wholeView: 240, end: 60 };
const USUAL_SECONDS = 15;
/** Speeding up to the cruising pace, and at the least slowing down from it, take this many of its ticks' generations. */
const RAMP_TICKS = 16;
/** The camera is at the first dots at least this many generations before the end, so that every stage has some. */
const SHORTEST_ENDING = 12;
/** A run that takes this share of its time is left at a tick for every frame, which is smoothest. */
const CLOSE_ENOUGH_SHARE = 0.9;
const SAMPLES_OF_A_STRETCH = 200;

/** The step that plays nearest to some generations a second, but is no larger than `largest`. */
const stepNear = (rate: number, largest: number) => Math.min(largest, Math.round(rate / TICKS_A_SECOND));

/** The next of the step sizes that the engines play smoothly. */
const nextStep = (step: number) => (step < LARGEST_FREE_STEP ? step + 1 : step * 2);

/** How long a script takes to play to its last waypoint. */
function secondsToPlay(script: Annotations): number {
  const { speed = 1, step = 1, waypoints = [] } = script;
  const opening = { x: 0, y: 0, zoom: 1, speed, step };
  let seconds = 0;
  let from = 0;
  for (const { generation: to } of waypoints) {
    for (let sample = 0; sample < SAMPLES_OF_A_STRETCH; sample++) {
      // Samples are closest at the ends of a stretch, since a few slow generations there can take much of its time.
      const at = (index: number) => from + ((to - from) * (1 - Math.cos((Math.PI * index) / SAMPLES_OF_A_STRETCH))) / 2;
      const pose = poseAt(script, opening, 0, { generation: at(sample + 0.5), pausedSeconds: 0 });
      seconds += (at(sample + 1) - at(sample)) / (speed * Math.round(pose.step));
    }
    from = to;
  }
  return seconds;
}

const cellOf = ({ x, y }: Point): Point => ({ x: x * GLIDER_PITCH, y: y * GLIDER_PITCH });

/** Where the camera is at each of the script's stages, and the generations of the stages that the pace leaves alone. */
function stagesOf(scheduled: readonly ScheduledDot[], rightToLeft: boolean) {
  const inTime = scheduled.toSorted((a, b) => a.distance - b.distance);
  const end = writtenAt(inTime[inTime.length - 1]);
  const { canvas, whole } = framingOf(rectAround(inTime.map(cellOf)));
  const closeZoom = (cells: number) => Math.max(whole.zoom, zoomToShow(cells, canvas));

  const openingDot = inTime[Math.min(OPENING_DOT, inTime.length - 1)];
  const flight = openingDot.distance + COLLISION_GENERATIONS / GENERATIONS_A_CELL;
  const target = cellOf(openingDot);
  const swarm = {
    x: target.x + (rightToLeft ? flight : -flight),
    y: target.y + flight,
    zoom: closeZoom(SWARM_VIEW_CELLS),
  };

  const firstDots = inTime.slice(0, FIRST_DOTS);
  const first = cellOf(firstDots[0]);
  const inset = FIRST_DOTS_VIEW_CELLS / 8;
  const close = {
    x: first.x + (rightToLeft ? -inset : inset),
    y: first.y + inset,
    zoom: closeZoom(FIRST_DOTS_VIEW_CELLS),
  };
  const closeAt = Math.min(writtenAt(firstDots[firstDots.length - 1]), end - SHORTEST_ENDING);

  const wholeAt = closeAt + Math.min(DRAWING_BACK_GENERATIONS, Math.ceil((end - closeAt) / 2));
  return { canvas, swarm, close, closeAt, whole, wholeAt, end };
}

/** The annotations under which scheduled dots are written in about `seconds`. */
export function writingScript(scheduled: readonly ScheduledDot[], seconds: number, rightToLeft: boolean): Annotations {
  const { canvas, swarm, close, closeAt, whole, wholeAt, end } = stagesOf(scheduled, rightToLeft);
  // A longer run keeps the usual opening, which is slow enough already.
  const haste = Math.max(1, USUAL_SECONDS / seconds);
  const rampOf = (cruisingStep: number) => Math.min(cruisingStep * RAMP_TICKS, Math.floor((end - wholeAt) / 3));
  const scriptFor = (step: number, slowingAt = end - rampOf(step)): Annotations => ({
    ...swarm,
    speed: TICKS_A_SECOND,
    step: stepNear(RATES.swarm * haste, step),
    canvas,
    stop: end,
    waypoints: [
      { generation: closeAt, ...close, step: stepNear(RATES.firstDots * haste, step) },
      { generation: wholeAt, ...whole, step: stepNear(RATES.wholeView * haste, step) },
      // A large swarm needs HashLife, for which each new step size is costly, so it goes to its cruising step at once.
      { generation: wholeAt + (step > LARGEST_FREE_STEP ? 1 : rampOf(step)), step },
      { generation: slowingAt },
      { generation: end, step: stepNear(RATES.end * haste, step) },
    ],
  });

  let step = 1;
  while (step < end && secondsToPlay(scriptFor(step)) > seconds) step = nextStep(step);
  // The smallest step that is quick enough leaves some time over, which goes into slowing down earlier.
  let earliest = wholeAt + rampOf(step) + 1;
  let latest = end - rampOf(step);
  while (earliest < latest) {
    const middle = Math.floor((earliest + latest) / 2);
    if (secondsToPlay(scriptFor(step, middle)) <= seconds) latest = middle;
    else earliest = middle + 1;
  }
  const script = scriptFor(step, latest);
  // A small drawing is still too quick, and gets fewer ticks a second.
  const share = secondsToPlay(script) / seconds;
  return share < CLOSE_ENOUGH_SHARE ? { ...script, speed: Math.round(TICKS_A_SECOND * share) } : script;
}
