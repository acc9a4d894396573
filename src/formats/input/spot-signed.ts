// The formats that give themselves away by a fixed mark.
import type { OpenedScene } from '../draft.ts';
import { readMacrocell } from '../macrocell/read-macrocell.ts';
import type { Line, Source } from '../source.ts';
import { readApgcode } from '../text/apgcode.ts';
import { readLife10x } from '../text/read-life10x.ts';
import { readMCell } from '../text/read-mcell.ts';
import { isComment, type Place, type Sighting, type Spotter } from './sighting.ts';

const SIGNED: readonly [signature: RegExp, read: (source: Source) => OpenedScene][] = [
  [/^\[M2\]/i, readMacrocell],
  [/^#MCell/i, readMCell],
  [/^#Life ?1\.0[56]/i, readLife10x],
];

/** A line that is not a comment and starts, or goes on, as no row of cells or list of numbers does. */
const FOREIGN = /^(?!#)(?:[^\d.*$Oo+-]|[-_]+$)|^(?!#).*\p{L}[^\P{L}Oo]/u;

const readerFor = (line: string) => SIGNED.find(([signature]) => signature.test(line))?.[1];

/** A single foreign line in the thick of a file is damage, which its reader will name. Any other ends the file. */
function endOfFile(source: Source, first: Line): number {
  const isOwn = (line: Line | null) => line !== null && line.text !== '' && !FOREIGN.test(line.text);
  let last = first;
  for (let line = source.lineAfter(first); line && !readerFor(line.text); line = source.lineAfter(line)) {
    if (!isOwn(line) && !(line.start === last.end + 1 && isOwn(source.lineFrom(line.end + 1)))) break;
    last = line;
  }
  return last.end;
}

function fileAt({ source, line }: Place, start: number, read: (source: Source) => OpenedScene): Sighting {
  const end = endOfFile(source, line);
  return { end, pattern: { standing: 'labelled', read: () => read(source.part(start, end)) } };
}

export const spotSigned: Spotter = (place) => {
  const read = readerFor(place.line.text);
  return read ? fileAt(place, place.line.start, read) : null;
};

export const spotUnsignedLife105: Spotter = (place) => {
  const { source, line, notesStart } = place;
  if (!/^#P\b/.test(line.text)) return null;
  const row = source.lineAfter(line, (text) => isComment(text) && !text.startsWith('#P'));
  if (!row || !/^[.*]+$/.test(row.text)) return null;
  // Its rule and notes come before its first block, perhaps after some prose.
  const notes = source.text.slice(notesStart, line.start).replace(/^(?![ \t]*#).*/gm, '');
  return fileAt(place, line.start, ({ text }) => readLife10x(source.part(notesStart, line.end, notes + text)));
};

/** A Catagolue address has the rule after the code. */
const APGCODE = /(?<!\w)((?:x[spq]\d+|yl\d+|ov|zz|methuselah|messless|megasized)_\w*)(?:\/(?!x[spq]\d)([\w-]+))?/i;

export const spotApgcode: Spotter = ({ source, line }) => {
  const match = isComment(line.text) ? null : APGCODE.exec(line.text);
  if (!match) return null;
  const [whole, code, rule = ''] = match;
  const start = source.text.indexOf(line.text, line.start) + match.index;
  const isAlone = !/\s/.test(line.text) && (line.start === 0 || source.text[line.start - 1] === '\n');
  const holdsCells = /^x/i.test(code);
  if (!holdsCells && !isAlone) return { end: start + whole.length };
  return {
    end: start + whole.length,
    pattern: {
      standing: !holdsCells ? 'doubtful' : isAlone ? 'shaped' : 'mentioned',
      read: () => readApgcode(source.part(start, start + code.length), rule),
    },
  };
};
