// Spots the lists of spaceships that hobbyists keep. Each line is a pattern with a rule of its own.
import { readRle } from '../rle/read-rle.ts';
import { endOfBody } from './spot-rle.ts';
import { isComment, type Spotter } from './spotter.ts';

interface ListedShip {
  readonly name: string;
  readonly discoverer: string;
  readonly rule: string;
  /** The number of characters before the ship's cells. */
  readonly length: number;
}

/** The fields before the cells lie within this much of a line. The cells may go on for much longer. */
const HEAD_LENGTH = 1000;

const SEPARATOR = String.raw`"?(?: *[,;\t] *| +)(?:" *)?`;
/** A spreadsheet may write 5 as 5.0 or 5E+00. */
const NUMBER = String.raw`[+-]?\d+(?:\.\d+)?(?:E[+-]?\d+)?`;
/** The population is not needed, so at the start of a line any field will do for it. */
const POPULATION = String.raw`(?:(?:^|\s)"?${NUMBER}|^[^\s,;]*(?=[,;\t] *(?![\s\d]+[,;])))`;
const START_OF_CELLS = String.raw`(?=[\d$.]*[boA-Xp-y][\dbo$.A-Xp-y]*(?:[!$]|$))`;

/** The 5S project's lists: population, rule, dx, dy, period, cells. The rule may have commas. */
const FIVE_S = new RegExp(
  [POPULATION, String.raw`(\S+?)`, `(${NUMBER})`, `(${NUMBER})`, `(${NUMBER})`, START_OF_CELLS].join(SEPARATOR),
);
/** Tells a rule from a number in a row of a spreadsheet, and from a word of a sentence. */
const RULE = /\/|[a-z]\d|[A-Z]\w\w/i;

/** glider.db, after the name and the discoverer: least rule, greatest rule, period, dx, dy, width, height, cells. */
const GLIDER_DB = new RegExp(String.raw`:([^:]+):[^:]*: *[\d/]+(?: *: *[+-]?\d+){4} *: *${START_OF_CELLS}`);

/** Both forms have two numbers just before their cells. Most lines do not, and are spared the slower tests. */
const NUMBERS_BEFORE_CELLS = /\d[\s",;:]+[+-]?\d[\d.E+]*[\s",;:]+[\d$.]*[boA-Xp-y]/;

function gliderDbShipIn(head: string): ListedShip | null {
  const fields = GLIDER_DB.exec(head);
  if (!fields) return null;
  const [name, ...discoverer] = head.slice(0, fields.index).split(':');
  return { name, discoverer: discoverer.join(':'), rule: fields[1], length: fields.index + fields[0].length };
}

function fiveSShipIn(head: string): ListedShip | null {
  const fields = FIVE_S.exec(head);
  if (!fields) return null;
  const [whole, rule] = fields;
  const [dx, dy, period] = fields.slice(2).map(Number);
  const isWord = /^[a-z]+$/i.test(rule) && !/[,;\t]/.test(whole);
  if (isWord || !RULE.test(rule)) return null;
  return { name: `(${dx}, ${dy})c/${period}`, discoverer: '', rule, length: fields.index + whole.length };
}

export const spotShipLine: Spotter = ({ source, line }) => {
  if (isComment(line.text)) return null;
  // A mail program may have broken the line just before its cells, or among them.
  const isBroken = /\d[,;:]$/.test(line.text.slice(-2));
  const headEnd = isBroken ? (source.lineFrom(line.end + 1)?.end ?? line.end) : line.end;
  const head = source.text.slice(line.start, Math.min(headEnd, line.start + HEAD_LENGTH)).replace('\n', ' ');
  if (!/[boA-X]/.test(head) || !NUMBERS_BEFORE_CELLS.test(head)) return null;
  const ship = gliderDbShipIn(head) ?? fiveSShipIn(head);
  if (!ship) return null;
  const start = line.start + ship.length;
  const end = endOfBody(source, start);
  if (end <= start) return null;

  const comments = [ship.name.trim() && `#N ${ship.name}\n`, ship.discoverer && `#O ${ship.discoverer}\n`].join('');
  const isClosed = source.text[end - 1] === '!';
  const read = () => {
    const rle = `${comments}rule = ${ship.rule}\n${source.text.slice(start, end)}`;
    const scene = readRle(source.inPlaceOfLine(line.start, rle), 0);
    return isClosed ? scene : { ...scene, notices: [...scene.notices, 'The pattern may be cut off: it has no "!".'] };
  };
  return { end, patterns: [{ confidence: 'labelled', isListed: true, read }] };
};
