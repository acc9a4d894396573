// The headless entry: no DOM and no React.
export { combine, createScene, transform } from './core/building.ts';
export { construct } from './core/constructing.ts';
export { readPattern, writePattern } from './core/files.ts';
export { hunt, soup } from './core/hunting.ts';
export { analyse, cells, census, population } from './core/inspecting.ts';
export { rewind } from './core/rewinding.ts';
export { advance } from './core/running.ts';
export { solve } from './core/solving.ts';
export { PatternError, RunLimitError } from './life/errors.ts';

export type { CensusEntry } from './analysis/census/tally.ts';
export type { Construction, ConstructionMethod } from './analysis/construct/construct.ts';
export type { Measures } from './analysis/measures/measures.ts';
export type { CellInput, CombineMode, TransformOptions } from './core/building.ts';
export type { ConstructOptions } from './core/constructing.ts';
export type { ReadOptions } from './core/files.ts';
export type { HuntEntry, HuntOptions, SoupOptions } from './core/hunting.ts';
export type { AdvanceOptions, AdvanceProgress } from './core/running.ts';
export type { Problem, SolveOptions, SolveProgress } from './core/solve-types.ts';
export type { OpenedScene } from './formats/draft.ts';
export type { Format } from './formats/write.ts';
export type { Annotations, Mark } from './life/annotations.ts';
export type { Algorithm } from './life/engines/engine.ts';
export type { Scene } from './life/scene.ts';
