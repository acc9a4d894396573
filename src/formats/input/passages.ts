import type { SourceText } from '../source.ts';

/** A part of a post or message with no markup in it. */
export interface Passage {
  readonly source: SourceText;
  readonly quoted: boolean;
}

/**
 * Matches markup. Tags are not paired up: each only ends one passage and starts the next. A comment line is matched
 * whole, so that any tags in it are kept as text.
 */
const MARKUP = new RegExp(
  [
    String.raw`^[ \t]*(?:(?<comment>(?:!|#[A-Z@]|# [^[\n]*[A-Z]{2}).*)|(?<quotation>>))`,
    String.raw`\[(?<quoteTag>/?)quote(?:[= ][^\]\n]{0,200})?\]`,
    String.raw`\[/?code(?:[= ][^\]\n]{0,40})?\]`,
    String.raw`</?(?:pre|code)(?: [^>\n]{0,200})?>`,
    'code: ?select all',
    '`+|~~~+',
  ].join('|'),
  'gim',
);

const BBCODE_TAG = String.raw`\[/?code[\]=]`;
const HTML_END_TAG = '</(?:pre|code)>';
const MARKDOWN_FENCE = '```|^~~~';
const FORUM_CAPTION = 'code: ?select all';
/** The markup at either end of a block of code. */
export const BLOCK_MARKUP = new RegExp([BBCODE_TAG, HTML_END_TAG, MARKDOWN_FENCE, FORUM_CAPTION].join('|'), 'i');

/** On megabytes of cells these searches are many times as fast as `MARKUP`. The colons are those of a forum's caption. */
const mayHaveMarkup = (text: string) => ['[', '>', '`', '~', ': ', ':s', ':S'].some((mark) => text.includes(mark));

function endOfQuotation(text: string, start: number): number {
  const unquotedLine = /\n(?![ \t]*>)/g;
  unquotedLine.lastIndex = start;
  return unquotedLine.exec(text)?.index ?? text.length;
}

/** Splits a forum post, a chat message or a mail at its code blocks, backticks and quotations. */
export function* passagesOf(source: SourceText, inQuotation = false): Generator<Passage> {
  const { text } = source;
  const markup = new RegExp(MARKUP);
  let start = 0;
  let openQuoteTags = 0;
  const passageTo = (end: number) => ({ source: source.part(start, end), quoted: inQuotation || openQuoteTags > 0 });
  for (let match = mayHaveMarkup(text) ? markup.exec(text) : null; match; match = markup.exec(text)) {
    const { comment, quotation, quoteTag } = match.groups ?? {};
    if (comment) continue;
    if (match.index > start) yield passageTo(match.index);
    if (quoteTag !== undefined) openQuoteTags = Math.max(0, openQuoteTags + (quoteTag ? -1 : 1));
    if (quotation && !inQuotation) {
      const end = endOfQuotation(text, match.index);
      markup.lastIndex = end;
      const unquoted = text.slice(match.index, end).replace(/^[> \t]*>/gm, '');
      yield* passagesOf(source.part(match.index, end, unquoted), true);
    }
    start = markup.lastIndex;
  }
  if (start < text.length) yield passageTo(text.length);
}
