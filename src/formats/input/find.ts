import { PatternError } from '../../life/errors.ts';
import type { OpenedScene } from '../draft.ts';
import { MAX_PATTERNS_ON_A_LINE } from '../limits.ts';
import type { RuleBook } from '../rule-book.ts';
import { Source } from '../source.ts';
import { passagesOf } from './passages.ts';
import { takeRuleFiles } from './rule-files.ts';
import { isComment, type Place, type Sighting, type Spotter, type Standing } from './sighting.ts';
import { spotBracketedRows, spotPicture } from './spot-picture.ts';
import { spotBareRle, spotHeadedRle } from './spot-rle.ts';
import { spotApgcode, spotSigned, spotUnsignedLife105 } from './spot-signed.ts';

export interface Find {
  readonly standing: Standing;
  readonly quoted: boolean;
  /** Throws a `PatternError`. */
  readonly read: () => OpenedScene;
}

/** The first to see something on a line takes it. */
const SPOTTERS: readonly Spotter[] = [
  spotSigned,
  spotUnsignedLife105,
  spotHeadedRle,
  spotBareRle,
  spotBracketedRows,
  spotPicture,
  spotApgcode,
];

const WEB_PAGE = /^\s*<(?:!doctype|!--|\?xml|(?:html|head|body|meta|title|script|div|p|h1)[\s>])/i;
const LEXICON_ENTRY = /^:([^:]{1,100}):/;

/** With `\n` line ends and plain spaces. */
function tidied(input: string): string {
  // oxlint-disable-next-line no-control-regex -- control characters are what gives binary data away
  if (input.includes('\0') || /[\x01-\x07\x0e-\x19]/.test(input.slice(0, 512)))
    throw new PatternError('This is binary data, not a pattern file.');
  // Joined files may each have had a byte order mark, and DOS ended files with Ctrl+Z.
  let text = input.replaceAll('\ufeff', '').replaceAll('\x1a', '');
  if (text.includes('\r')) text = text.replace(/\r\r?\n|\r/g, '\n');
  return text.replaceAll('\xa0', ' ');
}

function look(place: Place): Sighting | null {
  for (const spot of SPOTTERS) {
    const sighting = spot(place);
    if (sighting) return sighting;
  }
  return null;
}

function* patternsIn(source: Source): Generator<NonNullable<Sighting['pattern']>> {
  let [notesStart, isFirst, entry, onThisLine] = [0, true, '', 0];
  for (let line = source.lineFrom(0); line;) {
    entry = LEXICON_ENTRY.exec(line.text)?.[1] ?? entry;
    const { end, pattern }: Sighting = (line.text ? look({ source, line, notesStart, isFirst, entry }) : null) ?? line;
    if (pattern) yield pattern;
    if (pattern?.standing === 'labelled' || pattern?.standing === 'shaped') [notesStart, entry] = [end, ''];
    onThisLine = end < line.end ? onThisLine + 1 : 0;
    if (onThisLine > MAX_PATTERNS_ON_A_LINE)
      source.fail(`One line may hold at most ${MAX_PATTERNS_ON_A_LINE.toLocaleString('en-US')} patterns.`, end);
    isFirst &&= !line.text || isComment(line.text);
    line = source.lineFrom(source.text[end] === '\n' ? end + 1 : end);
  }
}

/**
 * Everything in a text that may be a pattern, in order. Its rule files go into `rules`, and `path` is its own in a zip.
 * Throws a `PatternError` for what is not text for people.
 */
export function* findInText(input: string, rules: RuleBook, path = ''): Generator<Find> {
  const text = tidied(input);
  if (!/\S/.test(text)) throw new PatternError('There is no pattern here: the text is empty.');
  if (WEB_PAGE.test(text))
    throw new PatternError('This is a web page (HTML), not a pattern. Copy the pattern text from the page.');
  const { rest, files } = takeRuleFiles(text, path);
  for (const file of files) rules.files.push(file);
  for (const { source, quoted } of passagesOf(new Source(rest, rules)))
    for (const pattern of patternsIn(source)) yield { ...pattern, quoted };
}
