// Reads the glyph sheets of the dot fonts, and finds or composes the glyphs for a text.
import { rectAround, type Point } from '../../../life/geometry/geometry.ts';
import { ACCENTS_BELOW, ACCENTS_FOR_EVEN_WIDTHS, ACCENTS_FOR_ODD_WIDTHS } from './glyphs/accents.ts';
import { FIVE_HIGH_SHEET } from './glyphs/five-high.ts';
import { FIVE_HIGH_PICTURES, HEARTS, SEVEN_HIGH_PICTURES, TALL_PICTURES } from './glyphs/pictures.ts';
import { SEVEN_HIGH_SHEET } from './glyphs/seven-high.ts';

export interface Glyph {
  readonly widthDots: number;
  /** The left column has x = 0, and the row that stands on the baseline has y = -1. */
  readonly dots: readonly Point[];
}

/** Gives the glyphs for a text without spaces, or null if the font lacks any of them. */
export type DotFont = (text: string) => Glyph[] | null;

/** Each entry lists some characters, and then the text that is drawn for any of them. */
const SUBSTITUTES = [
  [HEARTS, '♥'],
  ['⭐🌟☆', '★'],
  ['🙂😊', '☺'],
  ['😃😄', '😀'],
  ['🎵', '♪'],
  ['‐‑−', '-'],
  ['―', '—'],
  ['…', '...'],
  ['‚', ','],
  ['´ʼ′', '’'],
  ['ʻ', '‘'],
  ['″', '”'],
  ['‹', '<'],
  ['›', '>'],
  ['ºª', '°'],
  ['Ð', 'Đ'],
  ['ẞ', 'SS'],
  // The caron on these tall letters is written as an apostrophe.
  ['ď', "d'"],
  ['ľ', "l'"],
  ['ť', "t'"],
  ['Ľ', "L'"],
];
const DOTLESS: Record<string, string | undefined> = { i: 'ı', j: 'ȷ' };
/** The horn of Vietnamese ơ and ư, which is the one accent that goes beside its letter. */
const HORN = '\u031b';

export const shifted = (dots: readonly Point[], dx: number, dy: number): Point[] =>
  dots.map(({ x, y }) => ({ x: x + dx, y: y + dy }));

/**
 * Reads a sheet, whose blocks are separated by blank lines. A block is a line of characters above the rows of their
 * glyphs, in which `#` is a dot. `topOf` gives the y of a block's first row from its number of rows.
 */
export function readGlyphs(sheet: string, topOf: (rowCount: number) => number): Map<string, Glyph> {
  const glyphs = new Map<string, Glyph>();
  for (const block of sheet.trim().split('\n\n')) {
    const [characters, ...rows] = block.split('\n').map((line) => line.split(/ +/));
    const top = topOf(rows.length);
    characters.forEach((character, column) => {
      const widthDots = rows[0][column].length;
      const dots: Point[] = [];
      for (let y = 0; y < rows.length; y++)
        for (let x = 0; x < widthDots; x++) if (rows[y][column][x] === '#') dots.push({ x, y: top + y });
      glyphs.set(character, { widthDots, dots });
    });
  }
  return glyphs;
}

function withDots(letter: Glyph, added: readonly Point[]): Glyph {
  const dots = [...letter.dots, ...added];
  const { x, width } = rectAround(dots);
  return { widthDots: width, dots: shifted(dots, -x, 0) };
}

function withHorn(letter: Glyph): Glyph {
  const { y } = rectAround(letter.dots);
  return withDots(letter, [
    { x: letter.widthDots, y },
    { x: letter.widthDots, y: y - 1 },
  ]);
}

function withAccent(letter: Glyph, accent: Glyph, isBelow: boolean): Glyph {
  const { y, height } = rectAround(letter.dots);
  const accentBox = rectAround(accent.dots);
  // An accent above has one empty row under it. One below has any gap drawn in its own rows.
  const top = isBelow ? y + height : y - 1 - accentBox.height;
  return withDots(letter, shifted(accent.dots, (letter.widthDots - accent.widthDots) / 2, top));
}

export function createDotFont(capitalDots: 5 | 7): DotFont {
  const isCapitalsOnly = capitalDots === 5;
  const centredTop = (rowCount: number) => -Math.floor((capitalDots + rowCount) / 2);
  const glyphs = new Map([
    ...readGlyphs(isCapitalsOnly ? FIVE_HIGH_SHEET : SEVEN_HIGH_SHEET, () => -capitalDots),
    ...readGlyphs(isCapitalsOnly ? FIVE_HIGH_PICTURES : SEVEN_HIGH_PICTURES, centredTop),
    ...readGlyphs(TALL_PICTURES, centredTop),
  ]);
  const accentsByParity = [ACCENTS_FOR_EVEN_WIDTHS, ACCENTS_FOR_ODD_WIDTHS].map((sheet) => readGlyphs(sheet, () => 0));
  const substitutes = new Map(SUBSTITUTES.flatMap(([all, text]) => Array.from(all, (each) => [each, text] as const)));

  function compose([base, ...marks]: string): Glyph | undefined {
    const hasAccentAbove = marks.some((mark) => !ACCENTS_BELOW.includes(mark));
    let glyph = glyphs.get(hasAccentAbove ? (DOTLESS[base] ?? base) : base);
    for (const mark of marks) {
      if (!glyph) return undefined;
      const accent = accentsByParity[glyph.widthDots % 2].get(`◌${mark}`);
      if (mark === HORN) glyph = withHorn(glyph);
      else glyph = accent && withAccent(glyph, accent, ACCENTS_BELOW.includes(mark));
    }
    return glyph;
  }

  return (text) => {
    const visible = text.replace(/\p{Default_Ignorable_Code_Point}/gu, '');
    const cased = isCapitalsOnly ? visible.toUpperCase() : visible;
    const substituted = Array.from(cased, (character) => substitutes.get(character) ?? character).join('');
    const found = (substituted.normalize('NFD').match(/.\p{M}*/gu) ?? []).map(compose);
    return found.every((glyph) => glyph !== undefined) ? found : null;
  };
}
