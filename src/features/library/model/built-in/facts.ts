import type { Point } from '../../../../life/geometry/geometry.ts';

/** What the Library knows of a built-in pattern of B3/S23. Tests run each pattern to check every number. */
export interface PatternFacts {
  readonly name: string;
  /** The cells, as the strips of an apgcode. */
  readonly strips: string;
  readonly about: string;
  readonly period?: number;
  readonly speed?: string;
  /** The generation by which the pattern has died out, or has become nothing but simple objects. */
  readonly lifespan?: number;
  /** The angle by which a reflector turns a glider, in degrees. */
  readonly turn?: 90 | 180;
  /** The fewest generations between two gliders that a reflector can both turn. */
  readonly spacing?: number;
  /**
   * A glider that an eater eats or a reflector turns, which is not one of the pattern's cells. It heads south-east,
   * and passed this cell `age` generations ago.
   */
  readonly glider?: Point & { readonly age: number };
  /** For a curiosity, how many generations are worth seeing. With 1, its card stands still. */
  readonly shownFor?: number;
  /** Who found the pattern, and when. */
  readonly found?: string;
  /** Other words that a search knows the pattern by, the best first. */
  readonly keywords?: string;
  /** What the pattern does, in a few words, where its numbers do not say. */
  readonly fact?: string;
}
