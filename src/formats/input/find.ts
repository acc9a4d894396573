// From a text to the patterns and rule files in it. A file that says what it is goes whole to its reader, and only the
// rest of the text is searched.
import { PatternError } from '../../life/errors.ts';
import { MAX_PATTERNS_ON_A_LINE } from '../limits.ts';
import type { RuleBook, RuleFile } from '../rule-book.ts';
import { quote, Source, type Line } from '../source.ts';
import { refuseXLife, XLIFE_INCLUDE } from '../text/read-life10x.ts';
import { spotDeclared, spotUnsignedLife105, wholeFileAt } from './declared-formats.ts';
import { lineLikeCells } from './left-out.ts';
import { passagesOf } from './passages.ts';
import { takeRuleFiles } from './rule-files.ts';
import { isComment, type Place, type Sighting, type Spotted, type Spotter } from './sighting.ts';
import { spotApgcode } from './spot-apgcode.ts';
import { spotBracketedRows, spotPicture } from './spot-picture.ts';
import { SIZE, spotBareRle, spotHeadedRle } from './spot-rle.ts';
import { spotShipLine } from './spot-ship-line.ts';

export interface Find extends Spotted {
  readonly quoted: boolean;
}

/** A pattern, or a line that is part of none. */
export interface Item {
  readonly find?: Find;
  /** Given if the item looks like cells, and may yet be left out. It says which line that is. */
  readonly noticeIfLeftOut?: () => string;
  /** Whether it has several lines, and so could be a pattern by itself. */
  readonly isBlock?: boolean;
}

/** The first to see something on a line takes it. */
const SPOTTERS: readonly Spotter[] = [
  spotDeclared,
  spotUnsignedLife105,
  spotShipLine,
  spotHeadedRle,
  spotBareRle,
  spotBracketedRows,
  spotPicture,
  spotApgcode,
];

const WEB_PAGE = /^\s*<(?:!doctype|!--|\?xml|(?:html|head|body|meta|title|script|div|p|h1)[\s>])/i;
/** Netpbm's binary bitmap, and its images in grey and in colour. */
const NETPBM_IMAGE = /^P(?:4\s+(?:#.*\s+)*\d+\s+\d+\s|[2356]\s+(?:#.*\s+)*\d+\s+\d+\s+\d{2})/;
const LEXICON_ENTRY = /^:([^:]{1,100}):/;

/** With `\n` line ends and plain spaces. */
function tidied(input: string): string {
  if (NETPBM_IMAGE.test(input.slice(0, 512)))
    throw new PatternError(
      'This is a Netpbm image, not a pattern file. Only a plain PBM, which starts with P1, opens.',
    );
  // oxlint-disable-next-line no-control-regex -- control characters are what gives binary data away
  if (input.includes('\0') || /[\x01-\x07\x0e-\x19]/.test(input.slice(0, 512)))
    throw new PatternError('This is binary data, not a pattern file.');
  // Joined files may each have had a byte order mark, and DOS ended files with Ctrl+Z.
  let text = input.replaceAll('\ufeff', '').replaceAll('\x1a', '');
  if (text.includes('\r')) text = text.replace(/\r\r?\n|\r/g, '\n');
  return text.replaceAll('\xa0', ' ');
}

function look(place: Place): Sighting {
  for (const spot of place.line.text ? SPOTTERS : []) {
    const sighting = spot(place);
    if (sighting) return sighting;
  }
  return { end: place.line.end };
}

function noticeFor(source: Source, line: Line | null): Item['noticeIfLeftOut'] {
  if (!line) return undefined;
  return () => `Line ${source.lineNumberAt(line.start)}, ${quote(line.text)}, looks like cells but was left out.`;
}

function* itemsInPassage(source: Source, quoted: boolean): Generator<Item> {
  let notesStart = 0;
  let isFirst = true;
  let entry = '';
  let onThisLine = 0;
  // One line is enough to tell of all that lie between two patterns.
  let hasLeftOut = false;
  for (let line = source.lineFrom(0); line;) {
    entry = LEXICON_ENTRY.exec(line.text)?.[1] ?? entry;
    const { end, patterns = [], isHeading } = look({ source, line, notesStart, isFirst, entry });
    const standing = patterns.at(0)?.standing;
    const mayBeLeftOut = standing ? standing === 'doubtful' : !isHeading && !hasLeftOut;
    const noticeIfLeftOut = mayBeLeftOut ? noticeFor(source, lineLikeCells(source, line.start, end)) : undefined;
    for (const pattern of patterns) yield { find: { ...pattern, quoted }, noticeIfLeftOut, isBlock: end > line.end };
    if (!standing && noticeIfLeftOut) yield { noticeIfLeftOut };
    if (standing) hasLeftOut = false;
    else if (noticeIfLeftOut) hasLeftOut = true;

    if (standing === 'labelled' || standing === 'shaped') {
      notesStart = end;
      entry = '';
    }
    onThisLine = end < line.end ? onThisLine + 1 : 0;
    if (onThisLine > MAX_PATTERNS_ON_A_LINE)
      source.fail(`One line may hold at most ${MAX_PATTERNS_ON_A_LINE.toLocaleString('en-US')} patterns.`, end);
    isFirst &&= !line.text || isComment(line.text);
    line = source.lineFrom(source.text[end] === '\n' ? end + 1 : end);
  }
}

function* itemsIn(source: Source): Generator<Item> {
  let done = 0;
  for (let line = source.firstLine(); line; line = source.lineAfter({ end: done })) {
    const file = wholeFileAt(source, line);
    if (!file) break;
    for (const pattern of file.patterns ?? []) yield { find: { ...pattern, quoted: false } };
    done = file.end;
  }
  for (const passage of passagesOf(source.part(done, source.text.length)))
    yield* itemsInPassage(passage.source, passage.quoted);
}

/**
 * The rule files of a text, and everything else in it that may be a pattern, in order. Its patterns will look for their
 * rules in `rules`. `path` is the name of its file, if it has one. Throws a `PatternError` for what is not text for people.
 */
export function findInText(
  input: string,
  rules: RuleBook,
  path: string,
): { ruleFiles: RuleFile[]; items: Iterable<Item> } {
  const text = tidied(input);
  if (!/\S/.test(text)) throw new PatternError('There is no pattern here: the text is empty.');
  if (WEB_PAGE.test(text))
    throw new PatternError('This is a web page (HTML), not a pattern. Copy the pattern text from the page.');
  const context = { rules, path };
  const { rest, files } = takeRuleFiles(new Source(text, context), path);
  const isXLife = rest.includes('#I') && XLIFE_INCLUDE.test(rest) && !SIZE.test(rest) && !/^\[M2\]|^#MCell/m.test(rest);
  if (isXLife) refuseXLife();
  return { ruleFiles: files, items: itemsIn(new Source(rest, context)) };
}
