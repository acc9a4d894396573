// Writes a scene as RLE, macrocell, plaintext or Life 1.06.
import { movedAnnotations } from '../life/annotations.ts';
import { PatternError } from '../life/errors.ts';
import type { Box } from '../life/geometry/geometry.ts';
import { MAX_LEAVES } from '../life/pattern/builder.ts';
import { boundsOf, countLeaves } from '../life/pattern/measure.ts';
import { translate, type Pattern } from '../life/pattern/pattern.ts';
import { convertCells, highestState } from '../life/pattern/states.ts';
import { withoutMarkerStates } from '../life/rules/parse-rule.ts';
import { backgroundAt, LIFE, sourceOf, type Rule } from '../life/rules/rule.ts';
import { portableRuleFile } from '../life/rules/tables/portable.ts';
import type { Scene } from '../life/scene.ts';
import { areaOf } from '../life/topology/board.ts';
import { embeddedRuleLines } from './embedded-rule.ts';
import { fileOrigin, formatGrid, defaultCorner } from './grid.ts';
import { MAX_SPAN, MAX_TEXT_BYTES } from './limits.ts';
import { macrocellLines } from './macrocell/write-macrocell.ts';
import { estimateRuns, forEachRun } from './runs.ts';
import { commentsFor, hasUnsupportedCoordinates } from './script/write-script.ts';
import { TextBuffer, tooLargeFor } from './text-buffer.ts';
import { GRID_FIELD, withMonospaceDigits } from './text/life106-comments.ts';

export type Format = 'rle' | 'mc' | 'cells' | 'life106';

/** When an RLE file states its position. LifeViewer refuses a distant one, so copied text states it only if needed. */
export type PositionPolicy = 'always' | 'if needed';

const RLE_LINE_LENGTH = 70;
/** A run and the gap before it seldom take more characters than this. */
const BYTES_PER_RUN = 4;

/** A scene that is ready to be written, with its cells in the file's coordinates. */
interface SceneToWrite {
  cells: Pattern;
  box: Box;
  rule: Rule;
  /** The rule string, with any grid suffix. */
  ruleText: string;
  ruleFile?: string;
  hasPosition: boolean;
  generation: bigint;
  name: string;
  comments: string[];
}

/** Removes line breaks from a name or comment, since they would let the rest of it be read as cells. */
const oneLine = (text: string) => text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ').trim();
const lines = (...items: (string | false)[]) => items.flatMap((item) => (item ? `${item.trimEnd()}\n` : [])).join('');

/** Two spaces keep a comment such as "Name: other" from being read as the name or the rule. */
const asComment = (mark: string, comment: string) =>
  `${mark}${/^(?:name|rule)\b.*:/i.test(comment) ? '  ' : ' '}${comment}`;

/** Moves the cells to (0, 0) for a format that spells them all out. Throws if that, about `bytes` long, is too much. */
function cellsToSpellOut({ cells, box }: SceneToWrite, format: string, bytes: number): Pattern {
  const tooWide = box.width > MAX_SPAN || box.height > MAX_SPAN;
  if (tooWide || bytes > MAX_TEXT_BYTES || countLeaves(cells).expanded > MAX_LEAVES) throw tooLargeFor(format);
  return translate(cells, -box.x, -box.y);
}

/** RLE's symbol for a state of a multistate rule: A to X, then pA to pX, and so on. */
const symbolOf = (state: number) =>
  (state > 24 ? String.fromCharCode(111 + Math.floor((state - 1) / 24)) : '') +
  String.fromCharCode(65 + ((state - 1) % 24));

function writeRle(scene: SceneToWrite): string {
  const { box, generation, name, rule } = scene;
  const symbols =
    rule.states === 2 ? ['b', 'o'] : Array.from({ length: rule.states }, (_, state) => (state ? symbolOf(state) : '.'));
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
  let cursorX = 0;
  let cursorY = 0;
  forEachRun(cellsToSpellOut(scene, 'RLE', estimateRuns(scene.cells) * BYTES_PER_RUN), (x, y, length, state) => {
    add(y - cursorY, '$');
    add(y === cursorY ? x - cursorX : x, symbols[0]);
    add(length, symbols[state]);
    cursorX = x + length;
    cursorY = y;
  });
  add(1, '!');
  const fields = [scene.hasPosition && `Pos=${box.x},${box.y}`, generation > 0n && `Gen=${generation}`].filter(Boolean);
  return lines(
    fields.length > 0 && `#CXRLE ${fields.join(' ')}`,
    name && `#N ${name}`,
    ...scene.comments.map((comment) => `#C ${comment}`),
    `x = ${box.width}, y = ${box.height}, rule = ${scene.ruleText}`,
    body.toString(),
    scene.ruleFile ?? false,
  );
}

function writeMacrocell({ cells, rule, ruleText, ruleFile, generation, name, comments }: SceneToWrite): string {
  if (rule.background === 'alternating')
    throw new PatternError('Golly opens no macrocell file whose rule has B0 and flickers. Save it as RLE instead.');
  if (rule.family === 'larger')
    throw new PatternError('Golly opens no macrocell file under Larger than Life. Save it as RLE instead.');
  return lines(
    '[M2] (LifeCanvas)',
    `#R ${ruleText}`,
    generation > 0n && `#G ${generation}`,
    name && `#N ${name}`,
    ...comments.map((comment) => `#C ${comment}`),
    embeddedRuleLines(ruleFile, '#').join('\n'),
    macrocellLines(cells, rule.states > 2 || rule.family !== 'life').join('\n'),
  );
}

function writePlaintext(scene: SceneToWrite): string {
  const body = new TextBuffer('plaintext');
  let cursorX = 0;
  let cursorY = 0;
  forEachRun(cellsToSpellOut(scene, 'plaintext', Number((scene.box.width + 1n) * scene.box.height)), (x, y, length) => {
    if (y > cursorY) body.add(`\n${'.\n'.repeat(y - cursorY - 1)}`);
    body.add('.'.repeat(y === cursorY ? x - cursorX : x) + 'O'.repeat(length));
    cursorX = x + length;
    cursorY = y;
  });
  return lines(
    scene.name && `!Name: ${scene.name}`,
    ...scene.comments.map((comment) => asComment('!', comment)),
    scene.ruleText !== LIFE.text && `!Rule: ${scene.ruleText}`,
    embeddedRuleLines(scene.ruleFile, '!').join('\n'),
    body.toString() || '.',
  );
}

function writeLife106(scene: SceneToWrite): string {
  const { box } = scene;
  const corners = [box.x, box.x + box.width, box.y, box.y + box.height];
  if (corners.some((value) => value > MAX_SPAN || -value > MAX_SPAN)) throw tooLargeFor('Life 1.06');
  const bytesPerCell = Math.max(...corners.map((value) => String(value).length)) * 2 + 2;
  const body = new TextBuffer('Life 1.06');
  const left = Number(box.x);
  const top = Number(box.y);
  forEachRun(
    cellsToSpellOut(scene, 'Life 1.06', (scene.cells.root?.population ?? 0) * bytesPerCell),
    (x, y, length) => {
      for (let i = 0; i < length; i++) body.add(`${left + x + i} ${top + y}\n`);
    },
  );
  // LifeViewer misreads an #R line, so Life goes without one. Golly needs it for any other rule, which LifeViewer could
  // not learn from this format anyway.
  const isLife = scene.rule.text === LIFE.text;
  return lines(
    '#Life 1.06',
    scene.name && withMonospaceDigits(`#D Name: ${scene.name}`),
    ...scene.comments.map((comment) => withMonospaceDigits(asComment('#D', comment))),
    isLife && scene.ruleText !== LIFE.text && withMonospaceDigits(GRID_FIELD + scene.ruleText),
    !isLife && `#R ${scene.ruleText}`,
    embeddedRuleLines(scene.ruleFile, '#').join('\n'),
    body.toString(),
  );
}

const WRITERS = { rle: writeRle, mc: writeMacrocell, cells: writePlaintext, life106: writeLife106 };

/** Converts a scene for a format that knows only dead and alive, or throws. History and Super give their live cells. */
function inTwoStates(scene: Scene, format: string): Scene {
  const rule = withoutMarkerStates(scene.rule);
  const cells = rule === scene.rule ? scene.cells : convertCells(scene.cells, scene.rule, rule);
  const refuse = (what: string) => new PatternError(`${format} cannot hold ${what}. Save it as RLE instead.`);
  if (highestState(cells) > 1) throw refuse('more than two states, and this pattern has more');
  if (backgroundAt(rule, scene.generation) !== backgroundAt(rule, 0n))
    throw refuse('the generation, on which the future of this B0 pattern depends');
  return { ...scene, cells, rule };
}

/**
 * Whether leaving out the position would matter. On the plane it does only to a script's coordinates that cannot be
 * moved along. `box` is in the file's coordinates.
 */
function needsPosition({ board, comments }: Scene, box: Box): boolean {
  const usual = defaultCorner(board, box);
  const isElsewhere = usual.x !== box.x || usual.y !== box.y;
  return isElsewhere && (areaOf(board) !== null || hasUnsupportedCoordinates(comments));
}

/** Throws a `PatternError` when the format cannot hold the pattern, because of its size, its states or its rule. */
export function writePattern(whole: Scene, format: Format, position: PositionPolicy = 'always'): string {
  if (!Object.hasOwn(WRITERS, format))
    throw new PatternError(`"${format}" is not a format: use rle, mc, cells or life106.`);
  const scene =
    format === 'rle' || format === 'mc' ? whole : inTwoStates(whole, format === 'cells' ? 'Plaintext' : 'Life 1.06');
  const { rule, board, annotations, generation } = scene;
  const origin = fileOrigin(board);
  const inFile = translate(scene.cells, -origin.x, -origin.y);
  const own = boundsOf(inFile) ?? { x: 0n, y: 0n, width: 0n, height: 0n };
  const hasPosition = format === 'rle' ? position === 'always' || needsPosition(scene, own) : format !== 'cells';

  // Cells with no position open in their usual place, so their annotations must move there with them.
  const box = hasPosition ? own : { ...own, ...defaultCorner(board, own) };
  const shift = { x: box.x - own.x, y: box.y - own.y };
  const moved = annotations && movedAnnotations(annotations, { x: Number(shift.x), y: Number(shift.y) });
  const name = oneLine(scene.name);
  const comments = scene.comments.map(oneLine);
  const { ruleFile } = sourceOf(rule);
  return WRITERS[format]({
    cells: translate(inFile, shift.x, shift.y),
    box,
    hasPosition,
    rule,
    ruleText: rule.text + formatGrid(board),
    ruleFile: ruleFile && portableRuleFile(ruleFile),
    generation,
    name,
    comments: moved ? commentsFor(comments, moved, { bounds: box, board, generation, name }).map(oneLine) : comments,
  });
}
