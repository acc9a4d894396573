import { countBits } from '../bits.ts';
import type { LargerDefinition } from './larger/definition.ts';
import type { TableDefinition } from './tables/definition.ts';

/**
 * The fields that every rule has. A "code" is a 3 × 3 block of live and dead cells as 9 bits, read in rows from the
 * north-west: bit 0 is NW, bit 4 the cell itself and bit 8 SE.
 */
interface RuleBase {
  /** The canonical rule string, or the name of a rule file. */
  readonly text: string;
  /** The number of states, from 2 to 256. State 0 is empty. */
  readonly states: number;
  /** The distance to a cell's furthest neighbours, and so the furthest that anything travels in a generation. */
  readonly range: number;
  /** For each code of live cells, whether the cell is alive next. Empty for Larger than Life and for rule files. */
  readonly table: Uint8Array;
  /** The bits of a code that count as neighbours. */
  readonly neighbours: number;
  /** True when only the number of live neighbours matters, not where they stand. */
  readonly totalistic: boolean;
  /** Whether cells are hexagons, each of which touches all of its square's neighbours but NE and SW. */
  readonly hexagonal: boolean;
  /**
   * The state of empty space, which under B0 comes alive. Cells are stored as their difference from it, so that
   * patterns stay finite.
   */
  readonly background: 'dead' | 'alive' | 'alternating';
}

/** A rule whose births and deaths are in its `table`. The family says what the states above 1 do. */
export interface LifeLikeRule extends RuleBase {
  readonly family: 'life' | 'generations' | 'history' | 'super';
}
export interface LargerRule extends RuleBase, LargerDefinition {
  readonly family: 'larger';
}
export interface TableRule extends RuleBase, TableDefinition {
  readonly family: 'table';
}

/** A rule is plain data. `nextState` in next-state.ts defines what it means. */
export type Rule = LifeLikeRule | LargerRule | TableRule;

/** The text from which a rule can be parsed again. */
export interface RuleSource {
  readonly rule: string;
  /** The text of the rule file, for a rule that is not built in. */
  readonly ruleFile?: string;
}

// Masks of the bits of a code: the cell itself, and the neighbours in each neighbourhood.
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

/** Compares the rule files too, since two files may give different rules the same name. */
export const sameRule = (a: Rule, b: Rule): boolean =>
  a.text === b.text && sourceOf(a).ruleFile === sourceOf(b).ruleFile;

/** Whether the rule's even states are only markers on dead cells, as in History and Super. */
export const hasMarkerStates = ({ family }: Pick<Rule, 'family'>): boolean =>
  family === 'history' || family === 'super';

/** The state of empty space at a generation: 1 where cells are stored inverted. */
export const backgroundAt = ({ background }: Rule, generation: bigint): number =>
  background === 'alternating' ? Number(generation & 1n) : Number(background === 'alive');
