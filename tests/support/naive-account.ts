// What each sentence of the forecast means, checked by running every generation. It is given only the words.
import assert from 'node:assert/strict';
import {
  drawn,
  folded,
  formOf,
  historyOf,
  meet,
  minus,
  motionOf,
  moved,
  objectsOn,
  PICTURES,
  PLANE,
  plus,
  pointsIn,
  runOn,
  same,
  setOf,
  standClear,
  widened,
  within,
} from './naive-objects.ts';
import { compassOf, directionsIn } from './naive-streams.ts';

const RECOVERY = 60;
/** The generations past the look at which what is left may have been read. */
const READINGS = [0, 12, 24];
/** A gun that is hit as the look ends need not be called wrecked yet. */
const TIME_TO_WRECK = 120;

export const numberIn = (text) => Number(text.replaceAll(',', ''));
export const agesFrom = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => from + i);
const subsetsOf = (all) => all.reduce((subsets, each) => [...subsets, ...subsets.map((some) => [...some, each])], [[]]);
const isShip = ({ dx, dy }) => dx !== 0 || dy !== 0;

const nounFor = (words) =>
  Object.keys(PICTURES).find((noun) => [noun, `${noun}s`].includes(words.replace('loaves', 'loaf'))) ?? 'other';

/** Whether "2 blocks, a glider and 3 other objects" is true of some objects. If it need not be `whole`, there may be more. */
export function isListOf(text, objects, whole = true) {
  const nouns = objects.map(({ noun }) => noun);
  let uncounted = 0;
  for (const item of text.split(/(?:, | and )(?=an? |\d)/)) {
    const [, amount, words] = /^(an?|[\d,]+) (.*)$/.exec(item);
    const count = amount.startsWith('a') ? 1 : numberIn(amount);
    if (words.startsWith('other object')) {
      uncounted = count;
      continue;
    }
    const noun = nounFor(words);
    for (let i = 0; i < count; i++) {
      if (!nouns.includes(noun)) return false;
      nouns.splice(nouns.indexOf(noun), 1);
    }
    if (whole && noun !== 'other' && nouns.includes(noun)) return false;
  }
  return whole ? nouns.length === uncounted : nouns.length >= uncounted;
}

/** Each is what this seed leaves. */
const CONSTELLATIONS = {
  'bi-block': 'OO.OO/OO.OO',
  'traffic light': 'OOO/.O',
  'honey farm': 'OOOOOOO',
  blockade: '..OO/.OO/OO',
  'pi-heptomino': 'OOO/O.O/O.O',
  'B-heptomino': 'O.OO/OOO/.O',
};

function layoutOf(board, objects) {
  const standing = objects.filter((object) => !isShip(object));
  if (standing.length === 0) return '';
  // On a wrapped board, the layout is read from each object in turn.
  const origins = board.wrap ? standing.map((object) => object.at(0)[0]) : [{ x: 0, y: 0 }];
  return origins.flatMap((left) =>
    origins.map((top) => {
      const phases = [0, 1].map((age) => standing.flatMap((object) => object.at(age)));
      const shifted = phases.map((points) => pointsIn(folded(board, moved(points, 4 - left.x, 4 - top.y))));
      return `${objects.length - standing.length} ships and ${formOf(shifted)}`;
    }),
  );
}

/** Null if the words are no such name. */
export function isConstellation(name, board, objects) {
  const seed = Object.entries(CONSTELLATIONS).find(([known]) => known.toLowerCase() === name.toLowerCase());
  if (!seed) return null;
  const ash = objectsOn(PLANE, runOn(PLANE, setOf(drawn(seed[1])), 300)).objects;
  return layoutOf(board, objects).includes(layoutOf(PLANE, ash)[0]);
}

/** `gunAt` gives the body of the board's gun at an age, if it has one. */
export function accountOf({ board, cells, held, gunAt = null }) {
  const without = historyOf(board, cells);
  const together = historyOf(board, plus(cells, held.cells));
  const alone = historyOf(board, held.cells);
  const onPlane = historyOf(PLANE, setOf(held.points));
  const apartAt = (age) => plus(without(age), alone(age));
  const areApart = (age) => same(together(age), apartAt(age));
  const worksOn = (history, age) => gunAt !== null && within(gunAt(age), history(age));
  const hasGun = worksOn(without, 0);
  const gunBody = hasGun ? gunAt(0) : new Set();
  const isWhole = (age) => standClear(board, alone(age), together(age));
  return { board, without, together, alone, onPlane, apartAt, areApart, worksOn, isWhole, hasGun, gunBody };
}

const isUntouched = ({ areApart }, looked) => agesFrom(0, looked).every(areApart);
const touchesAt = ({ areApart }, age) => areApart(age - 1) && !areApart(age);
const isAsOnPlane = ({ board, alone, onPlane }, age) =>
  alone(age).size === onPlane(age).size && same(alone(age), folded(board, pointsIn(onPlane(age))));

/** The objects that are beside the touch at an age, a generation before it. */
function targetsAt({ board, without, together, apartAt }, age) {
  const changed = plus(minus(together(age), apartAt(age)), minus(apartAt(age), together(age)));
  // A glider between a gun and an eater is a glider, and also part of an oscillator.
  const objects = [[2], [2, 4, 8]].flatMap((reaches) => objectsOn(board, without(age - 1), reaches).objects);
  return objects.filter(({ cells }) => meet(cells, widened(board, changed)));
}

function meets(account, words, age) {
  if (!touchesAt(account, age)) return false;
  if (words === 'something') return true;
  if (words.endsWith('gun')) return account.worksOn(account.without, age - 1);
  return targetsAt(account, age).some((target) => isListOf(words, [target]));
}

function eats(account, words, age) {
  const { board, without, together, apartAt, areApart, isWhole } = account;
  if (!touchesAt(account, age)) return false;
  const lifted = targetsAt(account, age)
    .filter((target) => isListOf(words, [target]))
    .map(({ cells }) => historyOf(board, minus(together(age - 1), cells)));
  return agesFrom(age, age + RECOVERY).some((later) => {
    if (areApart(later) || !isWhole(later)) return false;
    if (lifted.some((history) => same(history(later - age + 1), together(later)))) return true;
    const { objects, unknown } = objectsOn(board, minus(without(later), together(later)));
    return within(together(later), apartAt(later)) && unknown.size === 0 && isListOf(words, objects);
  });
}

/** The board with the stamp, but without one or all of the ships of a kind whose way back leads past the stamp. */
function withoutPassed({ board, without, together, alone }, words) {
  const beside = widened(board, alone(0), 3);
  const cameBy = (ship) => agesFrom(0, 2000).some((ago) => meet(folded(board, ship.at(-ago)), beside));
  const ships = objectsOn(board, without(0), [1, 2]).objects.filter((object) => isListOf(words, [object]));
  const passed = ships.filter(cameBy).map(({ cells }) => cells);
  return [plus(...passed), ...passed].map((cells) => historyOf(board, plus(minus(together(0), cells), alone(0))));
}

const isWrecked = ({ hasGun, worksOn, together }, by, looked) =>
  hasGun && by <= looked && !agesFrom(by, looked).some((age) => worksOn(together, age));

/**
 * The objects that only one of the two boards has at an age. Null unless the one with the stamp has settled where they
 * differ. A gun, its stream and whatever stops that are one oscillator, so `inParts` reads such a one as its parts.
 * Then every cell in which the boards differ must belong to a known part.
 */
function remainsAt({ board, without, together, alone, gunBody }, age, inParts = false) {
  const census = (cells) => {
    const parts = objectsOn(board, cells, [2]);
    return { cells, ...(inParts ? parts : objectsOn(board, cells)), parts: parts.objects };
  };
  const has = ({ cells, objects, parts, unknown }, wanted) =>
    [...objects, ...parts].some((object) => same(object.cells, wanted)) ||
    (within(wanted, unknown) && standClear(board, wanted, cells));
  const ours = census(together(age));
  const theirs = census(without(age));
  if (meet(ours.unknown, minus(ours.cells, theirs.cells))) return null;
  if (inParts && meet(theirs.unknown, minus(theirs.cells, ours.cells))) return null;
  const atStart = (cells) => {
    const then = census(cells);
    return (object) => has(then, folded(board, object.at(-age)));
  };
  const wasHeldWhole = atStart(alone(0));
  // A still life within a larger stamp, such as a buckaroo's eater, is one of the stamp's own.
  const wasHeld = (object) =>
    wasHeldWhole(object) || (object.period === 1 && standClear(board, object.cells, alone(0)));
  const wasThere = atStart(without(0));
  const comesBack = (object) =>
    READINGS.slice(1).some((wait) => has(census(without(age + wait)), folded(board, object.at(wait))));
  const gained = ours.objects.filter(({ cells }) => !has(theirs, cells));
  return {
    made: gained.filter((object) => !wasHeld(object) && !wasThere(object) && !meet(object.cells, gunBody)),
    // A block that is left where the gun had one may be counted as made, like a beacon's, or not.
    ofGun: gained.filter((object) => meet(object.cells, gunBody)),
    kept: gained.filter(wasHeld),
    saved: gained.filter((object) => !wasHeld(object) && wasThere(object) && !comesBack(object)),
    lost: theirs.objects.filter((object) => !has(ours, object.cells) && wasThere(object)),
    isAllKnown: inParts || ours.unknown.size + theirs.unknown.size === 0,
    isCalm: !meet(ours.unknown, widened(board, minus(theirs.cells, ours.cells), 8)),
  };
}

const someReading = (account, looked, isSo) =>
  [false, true].some((inParts) =>
    READINGS.some((wait) => {
      const remains = remainsAt(account, looked + wait, inParts);
      return remains !== null && isSo(remains);
    }),
  );

/** A list that is not said must be empty. */
const lists = (words, objects, whole = true) =>
  words ? isListOf(words, objects, whole) : !whole || objects.length === 0;

function staysWithPeriod(account, looked, period) {
  const { alone } = account;
  const first = agesFrom(1, looked).find((age) => same(alone(age), alone(0)));
  return isUntouched(account, looked) && (first ?? period) === period && isAsOnPlane(account, looked);
}

/** A stamp has this long from the first touch to send on the first few ships, and two streams to fall into a cycle. */
const TIME_TO_TURN = 400;
const SHIP_PERIOD = 4;

const firstTouchOf = ({ areApart }, looked) => agesFrom(0, looked).find((age) => !areApart(age));

/** The ships that are on the board with the stamp and would not be otherwise, over some ages. Each is listed once. */
function newShips({ board, together, apartAt }, from, until) {
  const ships = new Map();
  for (let age = from; age <= until; age += SHIP_PERIOD) {
    const { objects } = objectsOn(board, minus(together(age), apartAt(age)), [2]);
    for (const ship of objects.filter((object) => isShip(object) && standClear(board, object.cells, together(age))))
      ships.set([...folded(board, ship.at(-age))].sort((a, b) => a - b).join(), ship);
  }
  return [...ships.values()];
}

/** Whether the stamp survives, and sends a ship in each of some directions: more than once, if it is said of a stream. */
function sends(account, looked, subject, directions) {
  const touch = firstTouchOf(account, looked);
  if (!touch) return false;
  const sent = newShips(account, touch, touch + TIME_TO_TURN).map(compassOf);
  const least = subject.includes('stream') ? 2 : 1;
  const isSent = (direction) => sent.filter((each) => each === direction).length >= least;
  return directions.every(isSent) && agesFrom(touch + 8, touch + TIME_TO_TURN).some(account.isWhole);
}

/** Whether a held gun's own cells are never all in place again, at any whole period of a Gosper gun from an age on. */
function isHeldGunWrecked({ alone, together }, by, looked) {
  // These are its first cells and not the lone gun's later ones, since on a torus its own gliders wreck that too.
  return by <= looked && agesFrom(by, looked).every((age) => age % 30 !== 0 || !within(alone(0), together(age)));
}

/** Whether, once two streams have met and settled, the plane gains just these gliders in every period. */
function gains(account, looked, directions, period) {
  const age = firstTouchOf(account, looked) + TIME_TO_TURN;
  const [before, after] = [age, age + SHIP_PERIOD * period].map(account.together);
  const countOf = (cells, direction) =>
    objectsOn(account.board, cells, [2]).objects.filter((object) => compassOf(object) === direction).length;
  const isGained = (direction) =>
    countOf(after, direction) - countOf(before, direction) ===
    SHIP_PERIOD * directions.filter((each) => each === direction).length;
  return after.size - before.size === 5 * SHIP_PERIOD * directions.length && directions.every(isGained);
}

/** Each kind of sentence, and whether it is true. A check is given the account, how far it looked, and the words in brackets. */
export const MEANINGS: Record<string, [RegExp, (account, looked: number, ...words: string[]) => boolean]> = {
  'changes nothing': [/^Changes nothing$/, ({ together, without }) => same(together(0), without(0))],
  misses: [/^Misses everything$/, (account, looked) => isUntouched(account, looked) && isAsOnPlane(account, looked)],
  stays: [/^Stays as it is$/, (account, looked) => staysWithPeriod(account, looked, 1)],
  oscillates: [
    /^Oscillates with period (\d+), untouched$/,
    (account, looked, period) => staysWithPeriod(account, looked, Number(period)),
  ],
  touches: [
    /^Touches, with no lasting effect$/,
    (account, looked) =>
      !isUntouched(account, looked) &&
      agesFrom(looked, looked + 12).some(account.areApart) &&
      isAsOnPlane(account, looked),
  ],
  dies: [/^Dies out$/, (account, looked) => isUntouched(account, looked) && account.alone(looked).size === 0],
  merges: [/^Makes no lasting difference$/, ({ together, without }, looked) => same(together(looked), without(looked))],
  eaten: [
    /^Eaten at generation (\S+); (?:the (.*) survives|nothing else changes)$/,
    (account, _, when, noun) => {
      const { board, together, without, areApart } = account;
      const age = numberIn(when);
      const gone = agesFrom(age, age + RECOVERY).find((later) => same(together(later), without(later)));
      if (!touchesAt(account, age) || gone === undefined || areApart(gone)) return false;
      if (noun?.endsWith('gun')) return account.worksOn(together, gone);
      const survives = (target) =>
        isListOf(`a ${noun}`, [target]) && within(folded(board, target.at(gone - age + 1)), together(gone));
      return !noun || targetsAt(account, age).some(survives);
    },
  ],
  'eats and survives': [
    /^Eats (.*) at generation (\S+); the (.*) survives$/,
    (account, looked, prey, when, noun) => {
      const { board, alone, isWhole, hasGun, worksOn, together } = account;
      const recovers = (age) => agesFrom(age, age + RECOVERY).some(isWhole);
      const gunLasts = !hasGun || worksOn(together, Math.max(0, looked - TIME_TO_WRECK));
      // In some phases a large oscillator is in pieces that are too far apart to be seen as one.
      const { objects, unknown } = objectsOn(board, alone(0));
      const isInPieces = unknown.size > 0 && motionOf(PLANE, pointsIn(account.onPlane(0))) !== null;
      const isNamed = isListOf(`a ${noun}`, isInPieces ? [{ noun: 'other' }] : objects);
      return (
        eats(account, prey, numberIn(when)) && agesFrom(numberIn(when), looked).every(recovers) && isNamed && gunLasts
      );
    },
  ],
  eats: [/^Eats (.*) at generation (\S+)$/, (account, _, prey, when) => eats(account, prey, numberIn(when))],
  'has passed': [
    /^A (.*) has already passed$/,
    (account, looked, noun) =>
      withoutPassed(account, `a ${noun}`).some((cleared) => !same(cleared(looked), account.together(looked))),
  ],
  'passed and wrecks': [
    /^A (.*) that has already passed wrecks the gun by generation (\S+)$/,
    (account, looked, noun, by) => {
      const isSaved = (cleared) => account.worksOn(cleared, numberIn(by));
      return isWrecked(account, numberIn(by), looked) && withoutPassed(account, `a ${noun}`).some(isSaved);
    },
  ],
  wrecked: [
    /^An? .*gun is wrecked by generation (\S+)$/,
    (account, looked, by) => isWrecked(account, numberIn(by), looked),
  ],
  turns: [
    /^Turns (the stream|an? .*) to the (\S+)$/,
    (account, looked, subject, direction) => sends(account, looked, subject, [direction]),
  ],
  doubles: [
    /^Doubles it: (.*) goes to the (\S+) and the (\S+)$/,
    (account, looked, subject, ...directions) => sends(account, looked, subject, directions),
  ],
  'sends on': [
    /^Sends (.*) for each glider that comes$/,
    (account, looked, list) => sends(account, looked, 'a glider', directionsIn(list)),
  ],
  wrecks: [
    /^(?:Wrecks the gun|Left like this, a gun is wrecked) by generation (\S+)$/,
    (account, looked, by) => isWrecked(account, numberIn(by), looked) && account.worksOn(account.without, numberIn(by)),
  ],
  'is wrecked itself': [
    /^This gun is wrecked by generation (\S+)$/,
    (account, looked, by) => isHeldGunWrecked(account, numberIn(by), looked),
  ],
  'is wrecked later': [
    /^Left like this, the reflector is wrecked later$/,
    ({ isWhole }, looked) => !agesFrom(looked + TIME_TO_TURN, looked + TIME_TO_TURN + RECOVERY).some(isWhole),
  ],
  'streams stop': [/^The two streams stop each other$/, (account, looked) => gains(account, looked, [], 60)],
  'streams meet': [
    /^The streams meet, and send (.*) every (\d+) generations$/,
    (account, looked, list, period) => gains(account, looked, directionsIn(list), Number(period)),
  ],
  active: [
    /^Still active after (\S+)$/,
    (account, looked, age) => numberIn(age) === looked && !remainsAt(account, looked)?.isCalm,
  ],
  makes: [
    /^Makes ((?:an?|[\d,]+) (.*))$/,
    (account, looked, list, name) =>
      someReading(account, looked, ({ made, ofGun }) =>
        subsetsOf(ofGun).some(
          (some) => isConstellation(name, account.board, [...made, ...some]) ?? isListOf(list, [...made, ...some]),
        ),
      ),
  ],
  leaves: [
    /^(?:Destroys (.*?), )?(?:[Ss]aves (.*?), )?(?:and l|L)eaves (?:nothing(?: else)?|(.*))$/,
    (account, looked, destroys, saves, leaves) =>
      someReading(
        account,
        looked,
        ({ made, kept, saved, lost, isAllKnown }) =>
          made.length === 0 && lists(destroys, lost, isAllKnown) && lists(saves, saved) && lists(leaves, kept),
      ),
  ],
  meets: [/^Meets (.*) at generation (\S+)$/, (account, _, target, when) => meets(account, target, numberIn(when))],
  'meets the edge': [
    /^(?:Runs into the edge, or itself|Its ships run into the edge, or come round)$/,
    (account, looked) => isUntouched(account, looked) && agesFrom(0, looked).some((age) => !isAsOnPlane(account, age)),
  ],
};

/** Throws unless every sentence is of a known kind, and true. Gives their kinds. */
export function checkWords(account, { line, detail }) {
  const [, more, distance = '0'] = /^(?:(.*) · )?(?:Looked (\S+) .*)?$/.exec(detail);
  return [line, more].filter(Boolean).map((sentence) => {
    const meaning = Object.entries(MEANINGS).find(([, [pattern]]) => pattern.test(sentence));
    assert.ok(meaning, `No meaning is known for "${sentence}"`);
    const [kind, [pattern, isTrue]] = meaning;
    assert.ok(
      isTrue(account, numberIn(distance), ...pattern.exec(sentence).slice(1)),
      `False: "${sentence}" in: ${line} / ${detail}`,
    );
    return kind;
  });
}
