// Reads the files of MCell (Mirek's Cellebration), in which every line starts with a keyword such as #RULE or #L.
import { boundsOf } from '../../life/pattern/measure.ts';
import { translate, type Pattern } from '../../life/pattern/pattern.ts';
import { PLANE } from '../../life/topology/board.ts';
import { SceneDraft, type OpenedScene } from '../draft.ts';
import { boundedBoard } from '../grid.ts';
import { RowWriter } from '../row-writer.ts';
import { quote, type SourceText } from '../source.ts';

const GAMES = /^(?:life|generations|larger than life)$/i;

/** The two tables of the game "Rules table" that are built in here, with the same state numbers. */
const TABLES = new Map([
  ['1,0,0,0,0,0,0,0,0,0,0,0,0,2,2,2,2,2,2,2,2,2,0,3,3,3,3,3,3,3,3,3,0,3,1,1,3,3,3,3,3,3', 'WireWorld'],
  ['1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2', 'LifeHistory'],
]);

/**
 * The built-in rule that a "Rules table" file describes. Its table may span several `#RULE` lines, and may end in
 * zeros.
 */
function ruleOfTable(source: SourceText): string {
  const lines = Array.from(source.text.matchAll(/^\s*#RULE\s(.*)/gm), ([, numbers]) => numbers);
  const numbers = lines.join('').match(/\d+/g) ?? [];
  const table = numbers.slice(0, numbers.findLastIndex((number) => number !== '0') + 1).join();
  const reason = `Of MCell's game "Rules table", LifeCanvas runs only the tables for WireWorld and LifeHistory.`;
  return TABLES.get(table) ?? source.fail(reason);
}

/** Reads the `#L` lines, each given with its index. A count, a prefix or a row may continue on the next line. */
function readCells(lines: readonly [cells: string, index: number][], { source, rule }: SceneDraft): Pattern {
  const writer = new RowWriter(source);
  let count = 0;
  let prefix = 0;
  for (const [cells, index] of lines) {
    for (const symbol of cells) {
      if (symbol >= '0' && symbol <= '9') count = count * 10 + Number(symbol);
      else if (symbol >= 'a' && symbol <= 'j') prefix = (symbol.charCodeAt(0) - 96) * 24;
      else if (symbol > ' ') {
        const state = prefix + symbol.charCodeAt(0) - 64;
        if (symbol === '$') writer.endRows(count || 1, index);
        else if (symbol === '.') writer.run(count || 1, 0, index);
        // A state that the rule lacks is only a colour of "alive".
        else if (symbol >= 'A' && symbol <= 'X') writer.run(count || 1, state < rule.states ? state : 1, index);
        else source.fail(`${quote(symbol)} means nothing in an MCell row.`, index);
        count = 0;
        prefix = 0;
      }
    }
  }
  return writer.finish();
}

export function readMCell(source: SourceText): OpenedScene {
  const draft = new SceneDraft(source);
  const rows: [cells: string, index: number][] = [];
  const hasGollyRule = /^\s*#GOLLY\s/m.test(source.text);
  let size: [width: number, height: number] | null = null;
  let wrap = false;
  let ruleSeen = false;
  let isKnownGame = true;
  for (let line = source.nextLine(); line !== null; line = source.nextLine()) {
    const keyword = line.split(/\s/, 1)[0];
    const value = line.slice(keyword.length).trim();
    if (keyword === '#L') rows.push([value, source.lineStart]);
    else if (keyword === '#D') draft.addComment(value);
    else if (keyword === '#WRAP') wrap = value === '1';
    else if (keyword === '#GAME') {
      isKnownGame = GAMES.test(value);
      if (isKnownGame || hasGollyRule) continue;
      if (/^rules table$/i.test(value)) draft.setRule(ruleOfTable(source));
      else source.fail(`The MCell game ${quote(value)} is a family of rules that LifeCanvas does not run.`);
    } else if (((keyword === '#RULE' && isKnownGame) || keyword === '#GOLLY') && !ruleSeen) {
      draft.setRule(value);
      ruleSeen = true;
    } else if (keyword === '#BOARD') {
      const match =
        /^(\d+)\s*x\s*(\d+)$/i.exec(value) ?? source.fail(`The board ${quote(value)} should look like 100x80.`);
      size = [Number(match[1]), Number(match[2])];
    } else if (line && !line.startsWith('#')) source.fail(`${quote(line)} should start with "#L".`);
  }
  if (size?.every(Boolean) && draft.board === PLANE) draft.setBoard(boundedBoard(...size, wrap));

  const cells = readCells(rows, draft);
  const box = boundsOf(cells);
  const { board } = draft;
  if (board.kind === 'plane' || !box) return draft.finish(cells);
  const start = (side: number, extent: bigint) => Math.floor((side + 1 - Number(extent)) / 2) - (side >> 1);
  return draft.finish(translate(cells, start(board.width, box.width), start(board.height, box.height)));
}
