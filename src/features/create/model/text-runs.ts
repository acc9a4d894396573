// Cleans typed text, and splits a line of it into runs that are each drawn in one way.

export interface TextRun {
  readonly kind: 'space' | 'dot-font' | 'system-font' | 'emoji';
  readonly text: string;
  readonly isRightToLeft: boolean;
}

const FLAG = String.raw`\p{Regional_Indicator}{2}`;
const KEYCAP = String.raw`[#*0-9]\ufe0f?\u20e3`;
/** Skin tones, variation selectors, and the tags that spell a flag such as Scotland's. */
const EMOJI_SUFFIX = String.raw`[\p{Emoji_Modifier}\ufe0e\ufe0f\u{e0020}-\u{e007f}]*`;
const PICTOGRAPH = String.raw`(?![©®™](?!\ufe0f))[\p{Extended_Pictographic}♡☆♪]${EMOJI_SUFFIX}`;
export const EMOJI = String.raw`${FLAG}|${KEYCAP}|${PICTOGRAPH}(?:\u200d${PICTOGRAPH})*`;

/** The Unicode blocks of Hebrew, Arabic and the other scripts that are written from right to left. */
const RIGHT_TO_LEFT_BLOCKS = String.raw`[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]`;
const RIGHT_TO_LEFT_LETTER = String.raw`(?:(?=\p{L})${RIGHT_TO_LEFT_BLOCKS})`;
const LEFT_TO_RIGHT_LETTER = String.raw`(?:(?!${RIGHT_TO_LEFT_BLOCKS})\p{L})`;
const NUMBER = String.raw`\p{Nd}+(?:[.,:/]\p{Nd}+)*`;
/** Captures letters of one direction, with all that lies between them and any number that follows. */
const spanOf = (letter: string) => new RegExp(String.raw`(${letter}(?:\P{L}*${letter})*\p{M}*(?: ?${NUMBER})?)`, 'u');
const RIGHT_TO_LEFT_SPAN = spanOf(RIGHT_TO_LEFT_LETTER);
const LEFT_TO_RIGHT_SPAN = spanOf(LEFT_TO_RIGHT_LETTER);
const STARTS_RIGHT_TO_LEFT = new RegExp(String.raw`^\P{L}*${RIGHT_TO_LEFT_LETTER}`, 'u');
const CAPTURED_EMOJI = new RegExp(`(${EMOJI})`, 'u');

const LINE_BREAK = /\r\n|[\n\v\f\r\u0085\u2028\u2029]/;
const INVISIBLE = String.raw`[\p{Cc}\p{Cs}\p{Default_Ignorable_Code_Point}]`;
/** Joiners, variation selectors and tags are invisible, but change how the character before them is drawn. */
const SHAPING = String.raw`[\u200c\u200d\p{Variation_Selector}\u{e0020}-\u{e007f}]`;
const WITHOUT_EFFECT = new RegExp(String.raw`(?!\t|${SHAPING})${INVISIBLE}`, 'gu');
const SHAPING_OF_NOTHING = new RegExp(String.raw`(^|\s)${SHAPING}+`, 'gu');
const NO_BREAK_SPACES = /^[\u00a0\u2007\u202f]+$/;

/** Splits text at its line breaks. Each paragraph is trimmed, and has only single spaces and no-break spaces. */
export function paragraphsOf(text: string): string[] {
  return text.split(LINE_BREAK).map((paragraph) =>
    paragraph
      .replace(WITHOUT_EFFECT, '')
      .replace(SHAPING_OF_NOTHING, '$1')
      .replace(/\s+/g, (spaces) => (NO_BREAK_SPACES.test(spaces) ? '\u00a0' : ' '))
      .trim()
      .normalize('NFC'),
  );
}

/** A paragraph takes the direction of its first letter. */
export const startsRightToLeft = (paragraph: string): boolean => STARTS_RIGHT_TO_LEFT.test(paragraph);

type CanDraw = (text: string) => boolean;

/** Splits text that has one direction and no emoji. The runs are in reading order. */
function runsOfWords(text: string, isRightToLeft: boolean, isInDotFont: CanDraw): TextRun[] {
  const hasLetter = (word: string) => /\p{L}/u.test(word);
  const needsSystemFont = (word: string) => isRightToLeft || !isInDotFont(word);
  const words = text.match(/ |[^ ]+/g) ?? [];
  const runs: TextRun[] = [];
  // A number or a lone punctuation mark is drawn like the word before it, or else like the first word.
  let nearestWord = words.find(hasLetter) ?? '';
  for (const word of words) {
    if (hasLetter(word)) nearestWord = word;
    if (word === ' ') runs.push({ kind: 'space', text: word, isRightToLeft });
    else if (!needsSystemFont(word) && !needsSystemFont(nearestWord))
      runs.push({ kind: 'dot-font', text: word, isRightToLeft });
    else {
      const continued = runs.at(-2)?.kind === 'system-font' ? runs.splice(-2) : [];
      runs.push({ kind: 'system-font', text: continued.map((run) => run.text).join('') + word, isRightToLeft });
    }
  }
  return runs;
}

/** Splits text that has one direction. The runs are in order from left to right. */
function runsOfSpan(span: string, isRightToLeft: boolean, isInDotFont: CanDraw): TextRun[] {
  const runs = span.split(CAPTURED_EMOJI).flatMap((text, i): TextRun[] => {
    if (i % 2 === 0) return runsOfWords(text, isRightToLeft, isInDotFont);
    return [{ kind: isInDotFont(text) ? 'dot-font' : 'emoji', text, isRightToLeft }];
  });
  return isRightToLeft ? runs.toReversed() : runs;
}

/** Splits a line of a paragraph with the given direction into runs, in order from left to right. */
export function runsOf(line: string, isRightToLeft: boolean, isInDotFont: CanDraw): TextRun[] {
  // Every second span runs against the paragraph's direction.
  const spans = line.replaceAll('\u00a0', ' ').split(isRightToLeft ? LEFT_TO_RIGHT_SPAN : RIGHT_TO_LEFT_SPAN);
  const runs = spans.map((span, i) => runsOfSpan(span, i % 2 === 0 ? isRightToLeft : !isRightToLeft, isInDotFont));
  return (isRightToLeft ? runs.toReversed() : runs).flat();
}
