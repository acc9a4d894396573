import { EMOJI } from './text-runs.ts';

/** Matches an emoji, or a character with its accents and joiners. */
const CHARACTER = new RegExp(String.raw`${EMOJI}|.[\p{M}\u200c\u200d]*`, 'gu');
/** Chinese and Japanese have no spaces, and may be broken between characters. Korean has spaces. */
const BREAKS_ON_EITHER_SIDE = /^[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}！，：；？]/u;
const NEVER_STARTS_A_LINE = /^[\p{Pe}!?,.:;…»”、。！，：；？・ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ\s]/u;
const NEVER_ENDS_A_LINE = /^[\p{Ps}«\u00a0]/u;

/** Says whether a line may end between two parts of a paragraph. `previous` is the last character of `before`. */
function canBreak(before: string, previous: string, after: string): boolean {
  // French puts a space after "«" and before "!", and a line is not broken there.
  if (previous === ' ') return !before.endsWith('« ') && !/^[!?:;»]+(?: |$)/.test(after);
  if (NEVER_ENDS_A_LINE.test(previous) || NEVER_STARTS_A_LINE.test(after)) return false;
  return BREAKS_ON_EITHER_SIDE.test(previous) || BREAKS_ON_EITHER_SIDE.test(after);
}

/** Splits a paragraph wherever a line may end. A space stays at the end of the piece before it. */
function unbreakablePieces(paragraph: string): string[] {
  const pieces: string[] = [];
  let previous = '';
  for (const { 0: character, index } of paragraph.matchAll(CHARACTER)) {
    if (index === 0 || canBreak(paragraph.slice(0, index), previous, paragraph.slice(index))) pieces.push(character);
    else pieces[pieces.length - 1] += character;
    previous = character;
  }
  return pieces;
}

/**
 * Breaks a paragraph into the fewest lines that are no wider than `widest`, and makes their widths as even as it can.
 * A piece that is too wide and cannot be broken has a line to itself.
 */
export function breakIntoLines(paragraph: string, widest: number, widthOf: (line: string) => number): string[] {
  if (widthOf(paragraph) <= widest) return [paragraph];
  const pieces = unbreakablePieces(paragraph);
  // Entry n is the best way to break the first n pieces. For a given total, even widths have the least sum of squares.
  const best = [{ lines: [] as string[], sumOfSquares: 0 }];
  for (let end = 1; end <= pieces.length; end++) {
    const candidates: typeof best = [];
    for (let start = end - 1; start >= 0; start--) {
      const line = pieces.slice(start, end).join('').trimEnd();
      const width = widthOf(line);
      if (width > widest && candidates.length > 0) break;
      candidates.push({ lines: [...best[start].lines, line], sumOfSquares: best[start].sumOfSquares + width ** 2 });
    }
    candidates.sort((a, b) => a.lines.length - b.lines.length || a.sumOfSquares - b.sumOfSquares);
    best.push(candidates[0]);
  }
  return best[pieces.length].lines;
}
