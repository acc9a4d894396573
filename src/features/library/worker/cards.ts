// Makes the card of a pattern that has been read.
import { encodeStates } from '../../../analysis/census/codes.ts';
import { noteOf } from '../../../formats/script/notes.ts';
import { encodeStrips } from '../../../formats/text/strips.ts';
import { renderPattern } from '../../../life/geometry/raster.ts';
import type { Point } from '../../../life/geometry/geometry.ts';
import { boundsOf, cellsOf } from '../../../life/pattern/measure.ts';
import { translate, type Pattern } from '../../../life/pattern/pattern.ts';
import { livePopulation } from '../../../life/pattern/states.ts';
import { sourceOf } from '../../../life/rules/rule.ts';
import type { Scene } from '../../../life/scene.ts';
import { areaOf } from '../../../life/topology/board.ts';
import type { CollectionCard } from '../model/collections/stored-types.ts';

const LARGEST_PICTURE_SIDE = 128;
const LONGEST_NOTES = 2000;
/** RLE's `#O` line, or the `Author:` comment of the other formats. */
const FINDER_LINE = /^(?:#O[ \t]+|(?:!|#[DC])[ \t]*Author:[ \t]*)(.{1,200})/im;
/** An address is of no use on a card or in a search. The pattern's own notes keep it. */
const WEB_ADDRESS = /(?:https?:\/\/|www\.)\S+/g;
/** The finder's line is among the first, and the rest of a file may be very long. */
const HEAD_LENGTH = 10_000;

type CardCells = Pick<CollectionCard, 'rule' | 'population' | 'width' | 'height' | 'picture' | 'canRunPicture'>;

/** Draws a pattern whose corner is (0, 0) with one cell for each square of 2^shrink cells that has any. */
function scaledDown(cells: Pattern, width: number, height: number): string {
  const shrink = Math.ceil(Math.log2(Math.max(width, height) / LARGEST_PICTURE_SIDE));
  const columns = Math.ceil(width / 2 ** shrink);
  const rows = Math.ceil(height / 2 ** shrink);
  const points: Point[] = [];
  renderPattern(cells, { x: 0, y: 0, columns, rows, shrink }).forEach((shade, i) => {
    if (shade > 0) points.push({ x: i % columns, y: Math.floor(i / columns) });
  });
  return encodeStrips(points);
}

/** The fields of a card that come from the cells. Null if there are no cells. */
export function describeCells({ cells, rule, board }: Scene): CardCells | null {
  const box = boundsOf(cells);
  if (!box) return null;
  const width = Number(box.width);
  const height = Number(box.height);
  const atCorner = translate(cells, -box.x, -box.y);
  const isSmall = Math.max(width, height) <= LARGEST_PICTURE_SIDE;
  return {
    rule: rule.text,
    population: Number(livePopulation(cells, rule)),
    width,
    height,
    picture: isSmall ? encodeStates(cellsOf(atCorner)) : scaledDown(atCorner, width, height),
    canRunPicture: isSmall && !areaOf(board) && rule.background === 'dead' && sourceOf(rule).ruleFile === undefined,
  };
}

/** The finder and the notes. `fileText` is the pattern's whole file, or empty if the file has others too. */
export function describeComments({ comments }: Scene, fileText: string): Pick<CollectionCard, 'finder' | 'notes'> {
  const finder = FINDER_LINE.exec(fileText.slice(0, HEAD_LENGTH))?.[1].trim() ?? '';
  const lines = noteOf(comments).split('\n');
  const notes = lines.filter((line) => line.replace(/^Author:/i, '').trim() !== finder).join(' ');
  return { finder, notes: notes.replace(WEB_ADDRESS, '').replace(/\s+/g, ' ').trim().slice(0, LONGEST_NOTES) };
}
