// The lists of spaceships that hobbyists keep. Each line is a pattern with a rule of its own.
import { readRle } from '../rle/read-rle.ts';
import { isComment, type Spotter } from './sighting.ts';

interface Ship {
  readonly name: string;
  readonly finder: string;
  readonly rule: string;
  readonly cells: string;
}

/** The fields before the cells lie within this much of a line. The cells may go on for much longer. */
const HEAD_LENGTH = 1000;

const SEPARATOR = String.raw`"?(?: *[,;\t] *| +)"?`;
const WHOLE_NUMBER = String.raw`([+-]?\d+)`;
const START_OF_CELLS = String.raw`(?=[\d$.]*[boA-Xp-y])`;
const CELLS = /^[\dbo$.A-Xp-y]+!?(?![^\s",;:])/;

/** The 5S project's lists: population, rule, dx, dy, period, cells. The rule may have commas. */
const FIVE_S = new RegExp(
  [String.raw`(?:^|\s)"?\d+`, String.raw`(\S+?)`, WHOLE_NUMBER, WHOLE_NUMBER, WHOLE_NUMBER, START_OF_CELLS].join(
    SEPARATOR,
  ),
);
/** Tells a rule from a number in a row of a spreadsheet, and from a word of a sentence. */
const RULE = /\/|[a-z]\d|[A-Z]\w\w/i;

/** glider.db, after the name and the finder: least rule, greatest rule, period, dx, dy, width, height, cells. */
const GLIDER_DB = new RegExp(String.raw`:([^:]+):[^:]*: *[\d/]+(?: *: *[+-]?\d+){4} *: *${START_OF_CELLS}`);

/** Both forms have two numbers just before their cells. Most lines do not, and are spared the slower tests. */
const NUMBERS_BEFORE_CELLS = /\d[\s",;:]+[+-]?\d+[\s",;:]+[\d$.]*[boA-Xp-y]/;

const cellsAfter = (fields: RegExpExecArray, line: string) =>
  CELLS.exec(line.slice(fields.index + fields[0].length))?.[0];

function gliderDbShipIn(head: string, line: string): Ship | null {
  const fields = GLIDER_DB.exec(head);
  const cells = fields && cellsAfter(fields, line);
  if (!cells) return null;
  const [name, ...finder] = line.slice(0, fields.index).split(':');
  return { name, finder: finder.join(':'), rule: fields[1], cells };
}

function fiveSShipIn(head: string, line: string): Ship | null {
  const fields = FIVE_S.exec(head);
  const cells = fields && cellsAfter(fields, line);
  if (!cells || !/[$!]/.test(cells)) return null;
  const [whole, rule, dx, dy, period] = fields;
  const isWord = /^[a-z]+$/i.test(rule) && !/[,;\t]/.test(whole);
  return RULE.test(rule) && !isWord ? { name: `(${dx}, ${dy})c/${period}`, finder: '', rule, cells } : null;
}

function shipIn(line: string): Ship | null {
  const head = line.slice(0, HEAD_LENGTH);
  if (isComment(line) || !/[boA-X]/.test(head) || !NUMBERS_BEFORE_CELLS.test(head)) return null;
  return gliderDbShipIn(head, line) ?? fiveSShipIn(head, line);
}

export const spotShipLine: Spotter = ({ source, line }) => {
  const ship = shipIn(line.text);
  if (!ship) return null;
  const comments = [ship.name && `#N ${ship.name}\n`, ship.finder && `#O ${ship.finder}\n`].join('');
  const rle = `${comments}rule = ${ship.rule}\n${ship.cells}`;
  const read = () => {
    const scene = readRle(source.inPlaceOfLine(line.start, rle), 0);
    const isCutOff = !ship.cells.endsWith('!');
    return isCutOff ? { ...scene, notices: [...scene.notices, 'The pattern may be cut off: it has no "!".'] } : scene;
  };
  return { end: line.end, patterns: [{ standing: 'labelled', read }] };
};
