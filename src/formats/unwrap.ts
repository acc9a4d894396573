import { PatternError } from '../life/errors.ts';
import { Source } from './source.ts';

/** A line that only a pattern has. Markup that comes after one is part of the pattern's notes. */
const PATTERN_LINE = /^[ \t]*(?:x[ \t]*=[ \t]*\d+[ \t,]*y|\[M2\]|#Life 1\.0|#MCell|!Name)/im;
const COMMENT_LINE = /^(?:#[A-Za-z]|!)/;

function isMarkup({ text }: Source, index: number): boolean {
  const line = text.slice(text.lastIndexOf('\n', index) + 1, index);
  return !COMMENT_LINE.test(line.trimStart()) && !PATTERN_LINE.test(text.slice(0, index));
}

function insideCodeBlock(source: Source): Source {
  const { text } = source;
  if (!text.includes('[') && !text.includes('```') && !text.includes('~~~')) return source;
  // The word after a fence names a language only if nothing else is on its line, and it could not be cells.
  const opening = /\[code(?:[= ][^\]\n]{0,40})?\]|(```|^~~~)[`~]*(?:(?![\dbo]+[ \t]*$|x[spq]\d)[\w-]*[ \t]*$)?/im.exec(
    text,
  );
  if (!opening || !isMarkup(source, opening.index)) return source;
  const start = opening.index + opening[0].length;
  const length = text.slice(start).search(opening[1] ?? /\[\/code\]/i);
  return source.part(start, length < 0 ? undefined : start + length);
}

function insideQuotation(source: Source): Source {
  const { text } = source;
  const first = text.includes('>') ? text.search(/^[ \t]*>/m) : -1;
  if (first < 0 || !isMarkup(source, first)) return source;
  // Other lines are emptied, not removed, so that line numbers stay true.
  const kept = text.slice(first).replace(/^(?:[> \t]*>|.+)/gm, '');
  return new Source(kept, source.lineAt(first));
}

/** Finds the pattern in a forum post, a chat message or a quoted mail. Readers ignore indentation themselves. */
export function unwrap(text: string): Source {
  if (/^\s*</.test(text))
    throw new PatternError('This is a web page (HTML), not a pattern. Copy the pattern text from the page.');
  const source = insideQuotation(insideCodeBlock(new Source(text)));
  const start = source.text.search(/\S/);
  if (start < 0) throw new PatternError('There is no pattern here: the text is empty.');
  return source.part(start, undefined, start - source.text.lastIndexOf('\n', start) - 1);
}
