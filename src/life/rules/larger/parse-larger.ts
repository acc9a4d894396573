// Parses the spellings of Larger than Life and HROT rules.
import { PatternError } from '../../errors.ts';
import type { Refuse } from '../parse-life-like.ts';
import { MAX_STATES, MOORE, type LargerRule } from '../rule.ts';
import { MAX_RANGE, type Interval, type LargerParts } from './definition.ts';
import { includesCount, mergeIntervals } from './intervals.ts';
import { countLimits, isNamedNeighbourhood, uniformCount } from './neighbourhoods.ts';
import { writeLarger } from './write-larger.ts';

type Neighbours = Pick<LargerParts, 'neighbourhood' | 'digits' | 'stateWeights' | 'hexagonal'>;

/** Kellie Evans's spelling: the range, the lowest and highest count for birth, and the same for survival. */
const EVANS = /^(\d+),(\d+),(\d+),(\d+),(\d+)$/;
/** Catagolue's spelling, which counts the middle cell. */
const CATAGOLUE = /^(?:g(\d+))?r(\d+)b(\d+)t(\d+)s(\d+)t(\d+)$/;

// `RANGES` and `LISTS` capture the same six things: the range, the states, M (which `LISTS` leaves empty), the
// survival counts, the birth counts and the neighbourhood.
const RANGE_AND_STATES = String.raw`r(\d+),c(\d+)`;
const INTERVAL = String.raw`(\d+\.\.\d+)`;
const COUNT_LIST = String.raw`([\d,-]*)`;
const NEIGHBOURHOOD = '(?:,n(.*))?';
const RANGES = new RegExp(`^${RANGE_AND_STATES},m(\\d+),s${INTERVAL},b${INTERVAL}${NEIGHBOURHOOD}$`);
const LISTS = new RegExp(`^${RANGE_AND_STATES},()s${COUNT_LIST},b${COUNT_LIST}${NEIGHBOURHOOD}$`);

/** CAViewer's rule families that are spelt like `LISTS`, and that LifeCanvas refuses by name. */
const UNSUPPORTED: readonly [shape: RegExp, family: string][] = [
  [/^r\d+,i\d/, 'an Integer'],
  [/^r\d+,d\d/, 'a Deficient'],
  [/^r\d+,(?:[^n]*,)?g\d/, 'an Extended Generations'],
];

function readCounts(list: string, refuse: Refuse): Interval[] {
  const items = list.replace(/,$/, '');
  return mergeIntervals(
    (items ? items.split(',') : []).map((item) => {
      const [, first, last = first] =
        /^(\d+)(?:(?:-|\.\.)(\d+))?$/.exec(item) ??
        refuse(`is not valid: "${item.slice(0, 20)}" is not a count, or two with a dash between them`);
      if (Number(first) > Number(last)) refuse(`is not valid: the counts ${item.slice(0, 30)} run backwards`);
      return [Number(first), Number(last)];
    }),
  );
}

function readNeighbours(text: string, range: number, states: number, refuse: Refuse): Neighbours {
  const letter = text.toUpperCase();
  if (isNamedNeighbourhood(letter))
    return { neighbourhood: letter, digits: '', stateWeights: [], hexagonal: 'HA3'.includes(letter) };
  if (/^(?:[@w].*)?l$/.test(text)) refuse('is for a triangular grid, which LifeCanvas does not run');
  if (!/^[@w]/.test(text)) refuse(`is not valid: there is no neighbourhood "N${letter.slice(0, 20)}"`);
  const neighbourhood = text[0] === '@' ? '@' : 'W';
  const [, digits, stateDigits, suffix] =
    /^.([\da-f]*)(?:,([\da-f]*))?(h?)$/.exec(text) ?? refuse(`is not valid: N${neighbourhood} takes only hex digits`);
  const cells = (2 * range + 1) ** 2;
  const lengths = neighbourhood === '@' ? [(cells - 1) / 4] : [cells, 2 * cells];
  if (!lengths.includes(digits.length))
    refuse(
      `is not valid: at range ${range}, N${neighbourhood} takes ${lengths.join(' or ')} hex digits, not ${digits.length}`,
    );
  if (stateDigits !== undefined && neighbourhood === '@') refuse('is not valid: only NW takes weights for states');
  if (stateDigits !== undefined && stateDigits.length !== states)
    refuse(`is not valid: it needs a weight for each of its ${states} states, and has ${stateDigits.length}`);
  const stateWeights = Array.from(stateDigits ?? '', (digit) => parseInt(digit, 16));
  return { neighbourhood, digits, stateWeights, hexagonal: suffix === 'h' };
}

function readParts(text: string, refuse: Refuse): LargerParts {
  const [, r, c, middle, survival, birth, neighbours = 'm'] =
    RANGES.exec(text) ??
    LISTS.exec(text) ??
    refuse('is not valid: write Larger than Life like R5,C0,M1,S34..58,B34..45,NM or R2,C2,S6-9,12,B7-8,NN');
  const range = Number(r);
  const states = Math.max(2, Number(c));
  if (range < 1 || range > MAX_RANGE) refuse(`is not valid: the range must be from 1 to ${MAX_RANGE}`);
  if (states > MAX_STATES) refuse(`is not valid: a rule has at most ${MAX_STATES} states`);
  if (Number(middle) > 1) refuse('is not valid: M must be 0 or 1');
  return {
    range,
    states,
    spelling: middle ? 'ranges' : 'lists',
    countsSelf: Number(middle) === 1,
    survival: readCounts(survival, refuse),
    birth: readCounts(birth, refuse),
    ...readNeighbours(neighbours, range, states, refuse),
  };
}

function backgroundOf(parts: LargerParts, refuse: Refuse): LargerRule['background'] {
  if (!includesCount(parts.birth, uniformCount(parts, 0))) return 'dead';
  if (parts.states > 2) refuse('has B0 (birth in empty space), which LifeCanvas runs only with two states');
  return includesCount(parts.survival, uniformCount(parts, 1)) ? 'alive' : 'alternating';
}

/** Reads the ranges, lists, Evans or Catagolue spelling, without a grid. Null if the text looks like none of them. */
export function parseLarger(text: string): LargerRule | null {
  const refuse: Refuse = (reason) => {
    throw new PatternError(`The rule "${text.trim().slice(0, 60)}" ${reason}.`);
  };
  const squeezed = text
    .toLowerCase()
    .replace(/\s/g, '')
    .replace(EVANS, 'r$1,c0,m1,s$4..$5,b$2..$3')
    .replace(CATAGOLUE, 'r$2,c0$1,m1,s$5..$6,b$3..$4');
  if (!/^r\d+,/.test(squeezed)) return null;
  const unsupported = UNSUPPORTED.find(([shape]) => shape.test(squeezed));
  if (unsupported) refuse(`is ${unsupported[1]} rule, which LifeCanvas does not run`);
  const parts = readParts(squeezed, refuse);
  const { least, most } = countLimits(parts);
  if ([...parts.survival, ...parts.birth].some(([, last]) => last > most - least))
    refuse(`is not valid: its neighbourhood counts no higher than ${most}`);
  return {
    ...parts,
    family: 'larger',
    text: writeLarger(parts),
    table: new Uint8Array(0),
    neighbours: MOORE,
    totalistic: true,
    background: backgroundOf(parts, refuse),
  };
}
