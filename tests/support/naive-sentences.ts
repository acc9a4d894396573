// What each of Learn's sentences about a try claims, on the naive reference. A check is given the try: `at` is its
// history, `own` the cells that were drawn or placed, and `marked` the cell that is framed on the board.
import { named } from './life.ts';
import {
  groupsOf,
  historyOf,
  hitOf,
  holdsAll,
  inside,
  isGlider,
  isSettled,
  neighboursOf,
  periodOf,
  shapeOf,
  textOf,
  turnsOf,
} from './naive-goals.ts';

/** Every crash in the course has long been over by then. */
const FOR_EVER = 600;

const rowsOf = (text) =>
  text.split(' ').flatMap((row, y) => [...row.matchAll(/o/g)].map(({ index }) => ({ x: index, y })));

const STILL_OR_BLINKING = {
  block: 'oo oo',
  blinker: 'ooo',
  tub: '.o. o.o .o.',
  boat: 'oo. o.o .o.',
  ship: 'oo. o.o .oo',
  beehive: '.oo. o..o .oo.',
  loaf: '.oo. o..o .o.o ..o.',
  pond: '.oo. o..o o..o .oo.',
  eater: 'oo.. o.o. ..o. ..oo',
};
const NAME_BY_SHAPE = new Map(
  Object.entries(STILL_OR_BLINKING).flatMap(([name, rows]) =>
    turnsOf(rowsOf(rows)).map((turn) => [shapeOf(turn), name]),
  ),
);
const nameOf = (group) => (isGlider(group) ? 'glider' : NAME_BY_SHAPE.get(shapeOf(group)));

/** Whether a list such as "2 blocks, a boat and 3 other objects" is all that there is. */
function isListOf(list, points) {
  let names = groupsOf(points).map(nameOf);
  for (const item of list.split(/, | and /)) {
    const [, amount, noun] = /^(\S+) (.+)$/.exec(item);
    const count = Number(amount) || 1;
    if (noun.startsWith('other object')) return names.length === count;
    const name = count === 1 ? noun : noun.replace(/loaves/, 'loaf').replace(/s$/, '');
    const others = names.filter((each) => each !== name);
    if (names.length - others.length !== count) return false;
    names = others;
  }
  return names.length === 0;
}

const numberIn = (text = 'no') => (/^no$/i.test(text) ? 0 : Number(text));
const goalBox = ({ goals }) => goals.map((goal) => goal.box ?? goal.within).find(Boolean);
const settlesAt = (at, time) => isSettled(at, time) && (time === 0 || !isSettled(at, time - 1));
const hasGlider = (points) => groupsOf(points).some(isGlider);

function hadFate({ at, time, marked }, what, count, outcome) {
  const was = holdsAll(at(time - 1), [marked]);
  const is = holdsAll(at(time), [marked]);
  const ifAlive = is ? 'it lived' : 'it died';
  const ifEmpty = is ? 'a cell was born' : 'nothing was born';
  const isCounted = neighboursOf(at(time - 1), marked) === numberIn(count);
  return isCounted && `${what} ${outcome}` === (was ? `cell ${ifAlive}` : `square ${ifEmpty}`);
}

function repeats(at, period, moves) {
  const found = periodOf(at, period);
  return found?.period === period && found.moves === moves;
}

/**
 * The gun, the block and the eater are whole, and the board repeats, so no glider gets away. An eater's tail turns one
 * glider into a boat, which the next one takes away, so the period may be twice the gun's.
 */
const stopsEveryGlider = ({ at, own, step }) =>
  holdsAll(at(300), [...step.cells, ...own]) && textOf(at(300)) === textOf(at(360));

/** The corner of a glider's box that is ahead of it is alive, with a live cell on each side. */
function walksPointFirst({ at }) {
  const sumOf = (points, axis) => points.reduce((sum, point) => sum + point[axis], 0);
  const dx = Math.sign(sumOf(at(4), 'x') - sumOf(at(0), 'x'));
  const dy = Math.sign(sumOf(at(4), 'y') - sumOf(at(0), 'y'));
  const x = dx * Math.max(...at(0).map((cell) => dx * cell.x));
  const y = dy * Math.max(...at(0).map((cell) => dy * cell.y));
  const corner = [
    { x, y },
    { x: x - dx, y },
    { x, y: y - dy },
  ];
  return holdsAll(at(0), corner);
}

const crashes = ({ at, own, step }) =>
  textOf(at(100)) !== textOf([own, step.cells].flatMap((each) => historyOf(each)(100)));

/** Each check also gets the groups of its pattern. */
const CLAIMS = [
  [/^There are no live cells\.$/, ({ at }) => at(0).length === 0],
  [/^Every cell had died by step (\d+)\.$/, ({ at }, time) => at(Number(time)).length === 0],
  [/^It was settled from the start\.$/, ({ at }) => isSettled(at, 0) && !hasGlider(at(0))],
  [
    /^It settled down after (\d+) steps?\.$/,
    ({ at }, time) => settlesAt(at, Number(time)) && !hasGlider(at(Number(time))),
  ],
  [
    /^(?:From the start|After (\d+) steps?), it is just (.+)\. Flying along does not count as busy\.$/,
    ({ at }, time, list) => settlesAt(at, numberIn(time)) && isListOf(list, at(numberIn(time))),
  ],
  [/^It is still busy after (\d+) steps\.$/, ({ at }, time) => !isSettled(at, Number(time))],
  [/^It turned into something else\.$/, ({ at, time }) => at(time).length > 0 && periodOf(at, time) === null],
  [/^It stands still\.$/, ({ at }) => repeats(at, 1, false)],
  [/^It repeats every (\d+) steps\.$/, ({ at }, period) => repeats(at, Number(period), false)],
  [
    /^It moves, and has its own shape again every (\d+) steps\.$/,
    ({ at }, period) => repeats(at, Number(period), true),
  ],
  [/^Every yellow square is alive\.$/, ({ at, time, step }) => holdsAll(at(time), step.goals.at(-1).cells)],
  [
    /^(?:At the start|After (\d+) steps?), the (board|yellow box) has (no|\d+) live cells?\.$/,
    ({ at, step }, time, place, count) =>
      at(numberIn(time)).filter(inside(place === 'board' ? undefined : goalBox(step))).length === numberIn(count),
  ],
  [/^After (\d+) steps, the board has (.+)\.$/, ({ at }, time, list) => isListOf(list, at(Number(time)))],
  [/^That made (.+)\.$/, ({ at, time }, list) => isListOf(list, at(time)) && isSettled(at, time)],
  [
    /^(No|\d+) live cells? touch(?:es)? it\.$/,
    ({ at, step }, count) => neighboursOf(at(0), step.goals[0].cell) === numberIn(count),
  ],
  [/^It changed\. The (cell|square) in the red box had (no|\d) neighbours?, so (it died|a cell was born)\.$/, hadFate],
  [/^The (cell|square) in the red box had (no|\d) neighbours?, so (.+)\.$/, hadFate],
  [
    /^The (cell|square) in the yellow box had (no|\d) neighbours?, so (.+)\.$/,
    (tried, ...groups) => hadFate({ ...tried, marked: goalBox(tried.step) }, ...groups),
  ],
  [
    /^The yellow box was hit at step (\d+)\.$/,
    ({ at, step }, time) => hitOf(at, goalBox(step), Number(time)) === Number(time),
  ],
  [/^The yellow box was safe for \d+ steps\.$/, ({ at, step }) => hitOf(at, goalBox(step), FOR_EVER) === null],
  [
    /^The eater was destroyed\.$/,
    ({ at, own }) => Array.from({ length: 30 }).every((_, i) => !holdsAll(at(300 - i), own)),
  ],

  // The closing sentences that lessons and puzzles have of their own.
  [
    /^Every cell has 2 neighbours\. This shape is called a beehive\.$/,
    ({ at }) => isListOf('a beehive', at(0)) && at(0).every((cell) => neighboursOf(at(0), cell) === 2),
  ],
  [/^It walks towards its pointed corner\.$/, walksPointFirst],
  [
    /^Your glider crashed into the other one, so nothing arrived\.$/,
    (tried) => crashes(tried) && hitOf(tried.at, goalBox(tried.step), FOR_EVER) === null,
  ],
  [/^It is called a boat, and it is the only still life of five cells\.$/, ({ at }) => isListOf('a boat', at(0))],
  [/^The glider is gone, and the eater is whole again\.$/, ({ at, time, own }) => textOf(at(time)) === textOf(own)],
  [
    /^It is called the lightweight spaceship\.$/,
    ({ at }) => turnsOf(named('Lightweight spaceship')).some((turn) => shapeOf(turn) === shapeOf(at(0))),
  ],
  [/^The eater stops every glider, and the block is safe\.$/, stopsEveryGlider],
];

/** It throws on a sentence that it does not know, so a new one must be given its meaning here. */
export function isTrueOf(sentence, tried) {
  const claim = CLAIMS.find(([pattern]) => pattern.test(sentence));
  if (!claim) throw new Error(`No check for: ${sentence}`);
  const [pattern, check] = claim;
  return check(tried, ...pattern.exec(sentence).slice(1));
}
