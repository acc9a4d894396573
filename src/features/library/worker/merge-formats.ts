// Makes one card of a pattern that several files of one name hold, in different formats.
import { sameCells } from '../../../life/pattern/combine.ts';
import { boundsOf } from '../../../life/pattern/measure.ts';
import { translate, type Pattern } from '../../../life/pattern/pattern.ts';
import { LIFE, sameRule } from '../../../life/rules/rule.ts';
import { areaOf } from '../../../life/topology/board.ts';
import type { ReadPattern } from './read-file.ts';
import { statesItsRule, stemOf } from './source-files.ts';

function atCorner(cells: Pattern): Pattern {
  const box = boundsOf(cells);
  return box ? translate(cells, -box.x, -box.y) : cells;
}

/** Whether a later file has the same cells, and either the same rule and grid or a format that may leave them out. */
export function isSamePattern(first: ReadPattern, later: ReadPattern): boolean {
  if (!first.scene || !later.scene) return first.text === later.text;
  const { rule, board, cells } = later.scene;
  const hasSameRule = sameRule(first.scene.rule, rule) && JSON.stringify(first.scene.board) === JSON.stringify(board);
  const statesNoRule = rule.text === LIFE.text && !areaOf(board) && !statesItsRule(later.card.paths[0]);
  return (hasSameRule || statesNoRule) && sameCells(atCorner(first.scene.cells), atCorner(cells));
}

/** The first pattern, with the later one's path and with any name, finder and notes that only the later one has. */
export function merged(first: ReadPattern, { card: later }: ReadPattern): ReadPattern {
  const { card } = first;
  const isNamedAfterFile = card.name === stemOf(card.paths[0]);
  const name = isNamedAfterFile && later.name ? later.name : card.name;
  const isAlias = later.name !== name && later.name !== stemOf(later.paths[0]) && !card.aliases.includes(later.name);
  return {
    ...first,
    card: {
      ...card,
      name,
      aliases: isAlias ? [...card.aliases, later.name] : card.aliases,
      finder: card.finder || later.finder,
      notes: card.notes || later.notes,
      paths: [...card.paths, ...later.paths],
    },
  };
}
