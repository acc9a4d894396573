import type { Stamp } from '../../editor/patterns/catalogue.ts';
import { sampleOrState } from '../../life/geometry/raster.ts';
import { stateConverter } from '../../life/pattern/states.ts';
import type { Rule } from '../../life/rules/rule.ts';
import type { CellTheme, Colour, Theme } from '../theme.ts';
import { paletteOf } from './palettes.ts';
import { stateColours } from './state-colours.ts';

/** The colours of a rule that has more than two states. */
export interface StateLook {
  /** The colour of each state. */
  readonly colours: readonly Colour[];
  /** The same colours as pixels, indexed by the sample of a single cell. */
  readonly palette: Uint32Array;
  /** The one colour for all cells, when the view is too far out to tell states apart. */
  readonly zoomedOutColour: Colour;
}

export function stateLook(rule: Rule, theme: CellTheme): StateLook {
  const colours = stateColours(rule, theme);
  // WireWorld is nearly all wire.
  const zoomedOutColour = colours[rule.text === 'WireWorld' ? Math.min(3, rule.states - 1) : 1];
  // Just after a change of rule, the picture may still have states that only the previous rule had.
  return {
    colours,
    zoomedOutColour,
    palette: paletteOf((sample) => colours[Math.min(sampleOrState(sample), rule.states - 1)]),
  };
}

/** A palette for a stamp's preview, which shows each cell in the state that it would get under this rule. */
export function ghostPalette({ family = 'life' }: Stamp, rule: Rule, theme: Theme, look?: StateLook): Uint32Array {
  const nearest = stateConverter({ family }, rule);
  return paletteOf((sample) => {
    const state = nearest(sampleOrState(sample));
    return state === 0 ? [0, 0, 0, 0] : (look?.colours[state] ?? [...theme.highlight.slice(0, 3), 255]);
  });
}
