import { countBits } from '../bits.ts';
import type { LargerDefinition } from './larger/definition.ts';
import type { TableDefinition } from './tables/definition.ts';

/**
 * A cell's nearest surroundings are a 9-bit code, read in rows from the north-west: bit 0 is NW, bit 4 the cell itself
 * and bit 8 SE.
 */
interface Basis {
  /** The canonical rule string, or the name of a rule file. */
  readonly text: string;
  /** From 2 to 256. State 0 is empty. */
  readonly states: number;
  /** How far a cell sees, and so how far anything travels in a generation. */
  readonly range: number;
  /** For each code of live cells, whether the cell is alive next. Empty for Larger than Life and for rule files. */
  readonly table: Uint8Array;
  /** The bits of a code that count as neighbours. */
  readonly neighbours: number;
  /** True when only the number of live neighbours matters, not where they stand. */
  readonly totalistic: boolean;
  /** Whether cells are hexagons, each of which touches all of its square's neighbours but NE and SW. */
  readonly hexagonal: boolean;
  /** Under B0 empty space is born. Cells are then stored as their difference from it, so that patterns stay finite. */
  readonly background: 'dead' | 'alive' | 'alternating';
}

/** A rule whose births and deaths are in its `table`. The family says what any further states do. */
export interface LifeLikeRule extends Basis {
  readonly family: 'life' | 'generations' | 'history' | 'super';
}
export interface LargerRule extends Basis, LargerDefinition {
  readonly family: 'larger';
}
export interface TableRule extends Basis, TableDefinition {
  readonly family: 'table';
}

/** Plain data. `nextState` says what it means. */
export type Rule = LifeLikeRule | LargerRule | TableRule;

/** All that it takes to have a rule again. */
export interface RuleSource {
  readonly rule: string;
  /** The text of its file, for a rule that is not built in. */
  readonly ruleFile?: string;
}

export const SELF = 1 << 4;
export const MOORE = 0b111_101_111;
export const VON_NEUMANN = 0b010_101_010;
export const HEXAGONAL = 0b110_101_011;
export const MAX_STATES = 256;

export const LIFE: LifeLikeRule = {
  text: 'B3/S23',
  family: 'life',
  states: 2,
  range: 1,
  table: Uint8Array.from({ length: 512 }, (_, code) => Number(countBits(code) === 3 || countBits(code & MOORE) === 3)),
  neighbours: MOORE,
  totalistic: true,
  hexagonal: false,
  background: 'dead',
};

export const sourceOf = (rule: Rule): RuleSource => ({
  rule: rule.text,
  ...(rule.family === 'table' && rule.file !== null && { ruleFile: rule.file }),
});

/** Two files may give different rules the same name. */
export const sameRule = (a: Rule, b: Rule): boolean =>
  a.text === b.text && sourceOf(a).ruleFile === sourceOf(b).ruleFile;

/** Whether even states are only notes on dead cells, as in History and Super. */
export const hasMarkerStates = ({ family }: Pick<Rule, 'family'>): boolean =>
  family === 'history' || family === 'super';

/** The state of empty space at a generation: 1 where cells are stored inverted. */
export const backgroundAt = ({ background }: Rule, generation: bigint): number =>
  background === 'alternating' ? Number(generation & 1n) : Number(background === 'alive');
