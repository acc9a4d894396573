/** Red, green, blue, and alpha from 0 to 255. */
export type Colour = readonly number[];

export interface Theme {
  readonly background: Colour;
  readonly surface: Colour;
  readonly cell: Colour;
  /** The colour of a cell that has just been born, when cells are coloured by age. */
  readonly newborn: Colour;
  /** The strength of the glow, from 0 to 1. */
  readonly glow: number;
  readonly gridLine: Colour;
  readonly highlight: Colour;
  /** The colour of forecasts and other hints about later generations. It always differs from the cells' colour. */
  readonly future: Colour;
  readonly text: Colour;
  readonly font: string;
}

/** All that the colours of cells depend on. */
export type CellTheme = Pick<Theme, 'background' | 'cell'>;

const WHITE = [255, 255, 255, 255];
const BLACK = [0, 0, 0, 255];

/** A theme in black on white, with the font of another. */
export const onPaper = ({ font }: Theme): Theme => ({
  background: WHITE,
  surface: WHITE,
  cell: BLACK,
  newborn: [150, 150, 150, 255],
  glow: 0,
  gridLine: [0, 0, 0, 56],
  highlight: [70, 70, 70, 255],
  future: BLACK,
  text: BLACK,
  font,
});

export const css = ([red, green, blue]: Colour, alpha = 1): string => `rgb(${red} ${green} ${blue} / ${alpha})`;

export const mix = (from: Colour, to: Colour, share: number): number[] =>
  from.map((channel, i) => Math.round(channel + (to[i] - channel) * share));

export function scratchContext(options?: CanvasRenderingContext2DSettings): CanvasRenderingContext2D {
  const context = document.createElement('canvas').getContext('2d', options);
  if (!context) throw new Error('This browser cannot draw on a canvas.');
  return context;
}

/**
 * Reads the theme from CSS custom properties. A host may write a colour in any CSS syntax, so a canvas does the
 * parsing.
 */
export function readTheme(element: Element): Theme {
  const style = getComputedStyle(element);
  const probe = scratchContext({ willReadFrequently: true });
  const read = (property: string): Colour => {
    probe.clearRect(0, 0, 1, 1);
    probe.fillStyle = style.getPropertyValue(property).trim();
    probe.fillRect(0, 0, 1, 1);
    return [...probe.getImageData(0, 0, 1, 1).data];
  };
  return {
    background: read('--bg'),
    surface: read('--surface'),
    cell: read('--cell'),
    newborn: read('--newborn'),
    glow: Number(style.getPropertyValue('--glow')),
    gridLine: read('--grid-line'),
    highlight: read('--accent-2'),
    future: read('--future'),
    text: read('--text'),
    font: style.fontFamily,
  };
}
