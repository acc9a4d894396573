import { PatternError } from '../life/errors.ts';
import type { Box } from '../life/geometry/geometry.ts';
import { MAX_LEAVES } from '../life/pattern/builder.ts';
import { boundsOf, countLeaves } from '../life/pattern/measure.ts';
import { translate, type Pattern } from '../life/pattern/pattern.ts';
import { LIFE } from '../life/rules/rule.ts';
import type { Scene } from '../life/scene.ts';
import { fileOrigin, formatFileRule } from './file-rule.ts';
import { MAX_SPAN, MAX_TEXT_BYTES } from './limits.ts';
import { macrocellLines } from './macrocell/write-macrocell.ts';
import { estimateRuns, forEachRun } from './runs.ts';
import { TextBuffer, tooLargeFor } from './text-buffer.ts';

export type Format = 'rle' | 'mc' | 'cells' | 'life106';

const RLE_LINE_LENGTH = 70;
/** A run and the gap before it seldom take more characters than this. */
const BYTES_PER_RUN = 4;

/** A scene in a file's terms. */
interface Outgoing {
  cells: Pattern;
  box: Box;
  rule: string;
  generation: bigint;
  name: string;
  comments: string[];
}

/** A line break in a label would let the rest of it be read as cells. */
const oneLine = (text: string) => text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ').trim();
const lines = (...items: (string | false)[]) => items.flatMap((item) => (item ? `${item.trimEnd()}\n` : [])).join('');

/** The cells with their box's corner at (0, 0), if they can be written out one by one in about `bytes`. */
function expandable({ cells, box }: Outgoing, format: string, bytes: number): Pattern {
  const tooWide = box.width > MAX_SPAN || box.height > MAX_SPAN;
  if (tooWide || bytes > MAX_TEXT_BYTES || countLeaves(cells).expanded > MAX_LEAVES) throw tooLargeFor(format);
  return translate(cells, -box.x, -box.y);
}

function writeRle(scene: Outgoing): string {
  const { box, generation, name } = scene;
  const body = new TextBuffer('RLE');
  let lineStart = 0;
  const add = (count: number, symbol: string) => {
    if (count === 0) return;
    const token = count === 1 ? symbol : count + symbol;
    if (body.length - lineStart + token.length > RLE_LINE_LENGTH) {
      body.add('\n');
      lineStart = body.length;
    }
    body.add(token);
  };
  let penX = 0;
  let penY = 0;
  forEachRun(expandable(scene, 'RLE', estimateRuns(scene.cells) * BYTES_PER_RUN), (x, y, length) => {
    add(y - penY, '$');
    add(y === penY ? x - penX : x, 'b');
    add(length, 'o');
    penX = x + length;
    penY = y;
  });
  add(1, '!');
  return lines(
    `#CXRLE Pos=${box.x},${box.y}${generation > 0n ? ` Gen=${generation}` : ''}`,
    name && `#N ${name}`,
    ...scene.comments.map((comment) => `#C ${comment}`),
    `x = ${box.width}, y = ${box.height}, rule = ${scene.rule}`,
    body.toString(),
  );
}

const writeMacrocell = ({ cells, rule, generation, name, comments }: Outgoing): string =>
  lines(
    '[M2] (LifeCanvas)',
    `#R ${rule}`,
    generation > 0n && `#G ${generation}`,
    name && `#N ${name}`,
    ...comments.map((comment) => `#C ${comment}`),
    macrocellLines(cells).join('\n'),
  );

function writePlaintext(scene: Outgoing): string {
  const body = new TextBuffer('plaintext');
  let penX = 0;
  let penY = 0;
  forEachRun(expandable(scene, 'plaintext', Number((scene.box.width + 1n) * scene.box.height)), (x, y, length) => {
    if (y > penY) body.add(`\n${'.\n'.repeat(y - penY - 1)}`);
    body.add('.'.repeat(y === penY ? x - penX : x) + 'O'.repeat(length));
    penX = x + length;
    penY = y;
  });
  return lines(
    scene.name && `!Name: ${scene.name}`,
    ...scene.comments.map((comment) => `! ${comment}`),
    // The format has no rule, so this is for people.
    scene.rule !== LIFE.text && `!Rule: ${scene.rule}`,
    body.toString() || '.',
  );
}

function writeLife106(scene: Outgoing): string {
  const { box } = scene;
  const corners = [box.x, box.x + box.width, box.y, box.y + box.height];
  if (corners.some((value) => value > MAX_SPAN || -value > MAX_SPAN)) throw tooLargeFor('Life 1.06');
  const bytesPerCell = Math.max(...corners.map((value) => String(value).length)) * 2 + 2;
  const body = new TextBuffer('Life 1.06');
  const [left, top] = [Number(box.x), Number(box.y)];
  forEachRun(expandable(scene, 'Life 1.06', (scene.cells.root?.population ?? 0) * bytesPerCell), (x, y, length) => {
    for (let i = 0; i < length; i++) body.add(`${left + x + i} ${top + y}\n`);
  });
  return lines(
    '#Life 1.06',
    scene.name && `#D Name: ${scene.name}`,
    ...scene.comments.map((comment) => `#D ${comment}`),
    scene.rule !== LIFE.text && `#R ${scene.rule}`,
    body.toString(),
  );
}

const WRITERS = { rle: writeRle, mc: writeMacrocell, cells: writePlaintext, life106: writeLife106 };

/** Throws a `PatternError` when the pattern is too large for the format. */
export function writePattern(scene: Scene, format: Format): string {
  if (!Object.hasOwn(WRITERS, format))
    throw new PatternError(`"${format}" is not a format: use rle, mc, cells or life106.`);
  const origin = fileOrigin(scene.board);
  const cells = translate(scene.cells, -origin.x, -origin.y);
  return WRITERS[format]({
    cells,
    box: boundsOf(cells) ?? { x: 0n, y: 0n, width: 0n, height: 0n },
    rule: formatFileRule(scene.rule, scene.board),
    generation: scene.generation,
    name: oneLine(scene.name),
    comments: scene.comments.map(oneLine),
  });
}
