import { boundsOf } from '../../life/pattern/measure.ts';
import { translate } from '../../life/pattern/pattern.ts';
import { Draft, type OpenedScene } from '../draft.ts';
import { boundedBoard } from '../file-rule.ts';
import { RowWriter } from '../row-writer.ts';
import { quote, type Source } from '../source.ts';

/** Reads one `#L` line. A count or a row may go on in the next, so it takes and returns the count so far. */
function readCells(line: string, count: number, pen: RowWriter, source: Source): number {
  for (const symbol of line) {
    if (symbol >= '0' && symbol <= '9') count = count * 10 + Number(symbol);
    // A lower-case prefix only picks a higher state, and every state is a colour of "alive".
    else if (symbol > ' ' && (symbol < 'a' || symbol > 'j')) {
      if (symbol === '$') pen.endRows(count || 1);
      else if (symbol === '.' || (symbol >= 'A' && symbol <= 'X')) pen.run(count || 1, symbol !== '.');
      else source.fail(`${quote(symbol)} means nothing in an MCell row.`);
      count = 0;
    }
  }
  return count;
}

export function readMCell(source: Source): OpenedScene {
  const draft = new Draft(source);
  const pen = new RowWriter(source);
  let size: [width: number, height: number] | null = null;
  let [wrap, ruleSeen, count] = [false, false, 0];
  for (let line = source.nextLine(); line !== null; line = source.nextLine()) {
    const keyword = line.split(/\s/, 1)[0];
    const value = line.slice(keyword.length).trim();
    if (keyword === '#L') count = readCells(value, count, pen, source);
    else if (keyword === '#D') draft.addComment(value);
    else if (keyword === '#WRAP') wrap = value === '1';
    else if (keyword === '#GAME' && !/^life$/i.test(value)) {
      source.fail(`The MCell game ${quote(value)} is a family of rules that LifeCanvas does not run.`);
    } else if ((keyword === '#RULE' || keyword === '#GOLLY') && !ruleSeen) {
      draft.setRule(value);
      ruleSeen = true;
    } else if (keyword === '#BOARD') {
      const match =
        /^(\d+)\s*x\s*(\d+)$/i.exec(value) ?? source.fail(`The board ${quote(value)} should look like 100x80.`);
      size = [Number(match[1]), Number(match[2])];
    } else if (line && !line.startsWith('#')) source.fail(`${quote(line)} should start with "#L".`);
  }
  if (size?.every(Boolean) && draft.fileRule.board.kind === 'plane') {
    draft.fileRule = { ...draft.fileRule, board: boundedBoard(...size, wrap) };
  }

  const cells = pen.finish();
  const box = boundsOf(cells);
  const { board } = draft.fileRule;
  if (board.kind === 'plane' || !box) return draft.finish(cells);
  const start = (side: number, extent: bigint) => Math.floor((side + 1 - Number(extent)) / 2) - (side >> 1);
  return draft.finish(translate(cells, start(board.width, box.width), start(board.height, box.height)));
}
