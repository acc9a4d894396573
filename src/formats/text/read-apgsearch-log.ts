// Reads the log of a search by apgsearch. Each object of its census is a pattern in the log's rule.
import type { OpenedScene } from '../draft.ts';
import type { SourceText } from '../source.ts';
import { readApgcode } from './apgcode.ts';

export function patternsInLog(source: SourceText): (() => OpenedScene)[] {
  const readers: (() => OpenedScene)[] = [];
  let rule = '';
  let isInCensus = false;
  for (let line = source.firstLine(); line; line = source.lineAfter(line)) {
    const { text, start } = line;
    if (text.startsWith('@RULE')) rule = text.slice('@RULE'.length);
    if (text.startsWith('@')) isInCensus = text.startsWith('@CENSUS');
    // Other codes stand for things that grow, and hold no cells.
    const code = isInCensus ? /^x[spq]\d+_\w+/.exec(text)?.[0] : undefined;
    if (code) readers.push(() => ({ ...readApgcode(source.inPlaceOfLine(start, code), rule), name: code }));
  }
  return readers;
}
