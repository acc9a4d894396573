/** One line of Find's results. */
export interface Offer {
  readonly kind: 'Command' | 'Pattern' | 'Rule';
  readonly label: string;
  /** Other names for it, the best first. */
  readonly words: string;
  /** Further text that finds it, after all that has a name for what was typed. */
  readonly about?: string;
  readonly key?: string;
  /** Why it cannot be done just now. */
  readonly lacks?: string;
  readonly run: () => unknown;
}
