// The plain bitmap of Netpbm: "P1", a width and a height, and then a digit for each pixel. Line breaks mean nothing.
import { SceneDraft, type OpenedScene } from '../draft.ts';
import { RowWriter } from '../row-writer.ts';
import { quote, type Line, type SourceText } from '../source.ts';

const GAP = String.raw`(?:\s|#.*\n)+`;
const HEADER = String.raw`\s*P1${GAP}([1-9]\d*)${GAP}([1-9]\d*)(?=[\s#]|$)`;

function headerAt(text: string, start: number): RegExpExecArray | null {
  const header = new RegExp(HEADER, 'iy');
  header.lastIndex = start;
  return header.exec(text);
}

/** "P1" alone may be the title of a still life. */
export const startsPbm = (line: Line, source: SourceText): boolean =>
  /^P1/i.test(line.text) && headerAt(source.text, line.start) !== null;

export function readPbm(source: SourceText): OpenedScene {
  const draft = new SceneDraft(source);
  const header = headerAt(source.text, 0) ?? source.fail('A PBM starts with P1, its width and its height.');
  const width = Number(header[1]);
  const height = Number(header[2]);
  const lines: string[] = [];
  source.position = header[0].length;
  for (let line = source.nextLine(); line !== null; line = source.nextLine()) {
    const digits = line.split('#', 1)[0].replace(/\s/g, '');
    if (/[^01]/.test(digits)) source.fail(`${quote(line)} should have only 0 and 1, as the pixels of a PBM do.`);
    lines.push(digits);
  }
  const pixels = lines.join('');
  const counts = `it has ${pixels.length} pixels, and its header says ${width} × ${height}`;
  if (pixels.length > width * height) source.fail(`The PBM is too long: ${counts}.`);
  if (pixels.length < width * height) draft.notice(`The PBM looks cut off: ${counts}.`);
  const writer = new RowWriter(source);
  for (let start = 0; start < pixels.length; start += width)
    writer.picture(pixels.slice(start, start + width).replaceAll('0', '.'));
  return draft.finish(writer.finish());
}
