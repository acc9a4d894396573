// The rule files that are built in.
import type { TableRule } from '../rule.ts';
import { readRuleFile } from './read-rule-file.ts';

const WIREWORLD = `@RULE WireWorld
@TABLE
n_states:4
neighborhood:Moore
symmetries:permute
var calm={0,2,3}
var any={calm,1}
1,{any},{any},{any},{any},{any},{any},{any},{any},2
2,{any},{any},{any},{any},{any},{any},{any},{any},3
# Wire takes a signal from one head or from two.
3,1,{any},{calm},{calm},{calm},{calm},{calm},{calm},1
@COLORS
1 64 160 255
2 236 84 72
3 204 148 52
@NAMES
0 empty
1 electron head
2 electron tail
3 wire`;

const LANGTONS_ANT = `@RULE Langtons-Ant
@TABLE
n_states:10
neighborhood:vonNeumann
symmetries:none
# An ant turns right on an empty cell and left on a filled one, flips the cell and steps forward.
var empties={0,6,7,8,9}
var fills={1,2,3,4,5}
var any={empties,fills}
# The ants that are about to step each way, and every other state.
var north={5,7}
var east={2,8}
var south={3,9}
var west={4,6}
var notNorth={0,1,east,south,west}
var notEast={0,1,north,south,west}
var notSouth={0,1,north,east,west}
var notWest={0,1,north,east,south}
empties,notSouth,notWest,north,notEast,2
empties,notSouth,notWest,notNorth,east,3
empties,south,notWest,notNorth,notEast,4
empties,notSouth,west,notNorth,notEast,5
fills,notSouth,notWest,north,notEast,6
fills,notSouth,notWest,notNorth,east,7
fills,south,notWest,notNorth,notEast,8
fills,notSouth,west,notNorth,notEast,9
# No ant comes, or several do and all vanish.
empties,{any},{any},{any},{any},0
fills,{any},{any},{any},{any},1
@COLORS
1 56 158 148
2 240 84 72
3 240 84 72
4 240 84 72
5 240 84 72
6 244 164 48
7 244 164 48
8 244 164 48
9 244 164 48
@NAMES
0 empty
1 filled
2 ant facing north
3 ant facing east
4 ant facing south
5 ant facing west
6 ant facing north, on filled
7 ant facing east, on filled
8 ant facing south, on filled
9 ant facing west, on filled`;

/** The rule WireWorld or Langton's ant, however its name is spaced and punctuated. States are numbered as in Golly. */
export function builtInRule(name: string): TableRule | null {
  const key = name.toLowerCase().replace(/[\s'’-]/g, '');
  if (key === 'wireworld') return { ...readRuleFile(WIREWORLD), file: null };
  if (key === 'langtonsant') return { ...readRuleFile(LANGTONS_ANT), file: null };
  return null;
}
