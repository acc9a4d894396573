import { HEXAGONAL, SELF, type TableRule } from '../rule.ts';
import { compileTable } from './compile-table.ts';
import type { Diagram } from './definition.ts';
import { readColours, readNames } from './read-colours-and-names.ts';
import { readTable } from './read-table.ts';
import { readTree } from './read-tree.ts';
import { fail, splitRuleFile, type RuleSection } from './sections.ts';
import { walkDiagram } from './walk.ts';

function readDiagram(section: RuleSection): { states: number; diagram: Diagram } {
  if (section.kind === 'TREE') return readTree(section);
  const table = readTable(section);
  return { states: table.states, diagram: compileTable(table, (cause) => fail(section.heading, cause)) };
}

/** Reads a rule file that starts at `@RULE`. `lineNumberOf` maps a line's index in `text` to its number in errors. */
export function readRuleFile(text: string, lineNumberOf = (line: number) => line + 1): TableRule {
  const { name, heading, sections, file } = splitRuleFile(text, lineNumberOf);
  const first = (...kinds: string[]) => sections.find(({ kind }) => kinds.includes(kind));
  const section = first('TABLE', 'TREE') ?? fail(heading, `The file for ${name} has neither a @TABLE nor a @TREE.`);
  const { states, diagram } = readDiagram(section);
  const born = walkDiagram(diagram, () => 0);
  if (born) {
    fail(section.heading, `Under ${name} empty space turns to state ${born}. In a rule file it must stay empty.`);
  }
  const neighbours = diagram.order.reduce((bits, bit) => bits | (1 << bit), 0) & ~SELF;
  return {
    text: name,
    family: 'table',
    states,
    range: 1,
    table: new Uint8Array(0),
    neighbours,
    totalistic: false,
    hexagonal: neighbours === HEXAGONAL,
    background: 'dead',
    diagram,
    file,
    colours: readColours(first('COLORS', 'COLOURS')?.lines ?? [], states),
    names: readNames(first('NAMES')?.lines ?? [], states),
  };
}
