// Finds the patterns and rule files in a text. A file that declares its format goes whole to its reader, and only the
// rest of the text is searched.
import { PatternError } from '../../life/errors.ts';
import { MAX_PATTERNS_ON_A_LINE } from '../limits.ts';
import type { RuleBook, RuleFile } from '../rule-book.ts';
import { quote, SourceText, type Line } from '../source.ts';
import { refuseXLife, XLIFE_INCLUDE } from '../text/read-life10x.ts';
import { spotDeclared, spotUnsignedLife105, wholeFileAt } from './declared-formats.ts';
import { lineLikeCells } from './left-out.ts';
import { LEXICON_ENTRY } from './lexicon.ts';
import { passagesOf } from './passages.ts';
import { takeRuleFiles } from './rule-files.ts';
import { spotApgcode } from './spot-apgcode.ts';
import { spotBracketedRows, spotPicture } from './spot-picture.ts';
import { SIZE, spotBareRle, spotHeadedRle } from './spot-rle.ts';
import { spotShipLine } from './spot-ship-line.ts';
import { isComment, type ScanPosition, type ScanResult, type SpottedPattern, type Spotter } from './spotter.ts';

export interface FoundPattern extends SpottedPattern {
  /** Whether the pattern is inside a quotation in a post or a mail. */
  readonly quoted: boolean;
}

/** A pattern, or a line that is part of none. */
export interface TextItem {
  readonly find?: FoundPattern;
  /** Set if the item looks like cells and may end up skipped. It gives the notice that names its line. */
  readonly noticeIfLeftOut?: () => string;
  /** Whether the item has several lines, and so could be a pattern by itself. */
  readonly isBlock?: boolean;
}

/** These are tried in order on each line, and the first that finds something wins. */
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

const HTML_TAG = String.raw`(?:html|head|body|meta|title|script|div|p|h1)[\s>]`;
const WEB_PAGE = new RegExp(String.raw`^\s*<(?:!doctype|!--|\?xml|${HTML_TAG})`, 'i');

const NETPBM_SIZE = String.raw`\s+(?:#.*\s+)*\d+\s+\d+`;
/** Netpbm's binary bitmap, and its images in grey and in colour. */
const NETPBM_IMAGE = new RegExp(String.raw`^P(?:4${NETPBM_SIZE}\s|[2356]${NETPBM_SIZE}\s+\d{2})`);

/** Normalises line ends and spaces. Throws for binary data. */
function normalised(input: string): string {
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

function scanLine(position: ScanPosition): ScanResult {
  for (const spot of position.line.text ? SPOTTERS : []) {
    const result = spot(position);
    if (result) return result;
  }
  return { end: position.line.end };
}

function noticeFor(source: SourceText, line: Line | null): TextItem['noticeIfLeftOut'] {
  if (!line) return undefined;
  return () => `Line ${source.lineNumberAt(line.start)}, ${quote(line.text)}, looks like cells but was left out.`;
}

function* itemsInPassage(source: SourceText, quoted: boolean): Generator<TextItem> {
  let notesStart = 0;
  let isFirst = true;
  let lexiconEntry = '';
  let onThisLine = 0;
  // Only the first skipped line between two patterns gets a notice.
  let hasLeftOut = false;
  for (let line = source.lineFrom(0); line;) {
    lexiconEntry = LEXICON_ENTRY.exec(line.text)?.[1] ?? lexiconEntry;
    const { end, patterns = [], isHeading } = scanLine({ source, line, notesStart, isFirst, lexiconEntry });
    const confidence = patterns.at(0)?.confidence;
    const mayBeLeftOut = confidence ? confidence === 'doubtful' : !isHeading && !hasLeftOut;
    const noticeIfLeftOut = mayBeLeftOut ? noticeFor(source, lineLikeCells(source, line.start, end)) : undefined;
    for (const pattern of patterns) yield { find: { ...pattern, quoted }, noticeIfLeftOut, isBlock: end > line.end };
    if (!confidence && noticeIfLeftOut) yield { noticeIfLeftOut };
    if (confidence) hasLeftOut = false;
    else if (noticeIfLeftOut) hasLeftOut = true;

    if (confidence === 'labelled' || confidence === 'shaped') {
      notesStart = end;
      lexiconEntry = '';
    }
    onThisLine = end < line.end ? onThisLine + 1 : 0;
    if (onThisLine > MAX_PATTERNS_ON_A_LINE)
      source.fail(`One line may hold at most ${MAX_PATTERNS_ON_A_LINE.toLocaleString('en-US')} patterns.`, end);
    isFirst &&= !line.text || isComment(line.text);
    line = source.lineFrom(source.text[end] === '\n' ? end + 1 : end);
  }
}

function* itemsIn(source: SourceText): Generator<TextItem> {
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
 * The rule files of a text, and everything else in it that may be a pattern, in order. The patterns will look for their
 * rules in `rules`. `path` is the name of the text's file, if it has one. Throws a `PatternError` for binary data, a
 * web page or an empty text.
 */
export function findInText(
  input: string,
  rules: RuleBook,
  path: string,
): { ruleFiles: RuleFile[]; items: Iterable<TextItem> } {
  const text = normalised(input);
  if (!/\S/.test(text)) throw new PatternError('There is no pattern here: the text is empty.');
  if (WEB_PAGE.test(text))
    throw new PatternError('This is a web page (HTML), not a pattern. Copy the pattern text from the page.');
  const context = { rules, path };
  const { rest, files } = takeRuleFiles(new SourceText(text, context), path);
  const isXLife = rest.includes('#I') && XLIFE_INCLUDE.test(rest) && !SIZE.test(rest) && !/^\[M2\]|^#MCell/m.test(rest);
  if (isXLife) refuseXLife();
  return { ruleFiles: files, items: itemsIn(new SourceText(rest, context)) };
}
