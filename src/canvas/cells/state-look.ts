import type { Stamp } from '../../editor/patterns/catalogue.ts';
import { sampleOrState } from '../../life/geometry/raster.ts';
import { stateConverter } from '../../life/pattern/states.ts';
import type { Rule } from '../../life/rules/rule.ts';
import type { Colour, Theme } from '../theme.ts';
import { paletteOf } from './palettes.ts';
import { stateColours } from './state-colours.ts';

export interface StateLook {
  /** By state. */
  readonly colours: readonly Colour[];
  /** By the sample of a single cell. */
  readonly palette: Uint32Array;
  /** For a view too far out to tell states apart. */
  readonly afar: Colour;
}

export function stateLook(rule: Rule, theme: Theme): StateLook {
  const colours = stateColours(rule, theme);
  // WireWorld is nearly all wire.
  const afar = colours[rule.text === 'WireWorld' ? Math.min(3, rule.states - 1) : 1];
  // For a moment after a change of rule, the picture may have states of the one before.
  return { colours, afar, palette: paletteOf((sample) => colours[Math.min(sampleOrState(sample), rule.states - 1)]) };
}

/** Shows each of a stamp's cells as it would land. */
export function ghostPalette({ family = 'life' }: Stamp, rule: Rule, theme: Theme, look?: StateLook): Uint32Array {
  const nearest = stateConverter({ family }, rule);
  return paletteOf((sample) => {
    const state = nearest(sampleOrState(sample));
    return state === 0 ? [0, 0, 0, 0] : (look?.colours[state] ?? [...theme.highlight.slice(0, 3), 255]);
  });
}
