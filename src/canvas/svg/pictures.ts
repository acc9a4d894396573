// Whole SVG files, made without a document.
import { grow, type Rect, type Size } from '../../life/geometry/geometry.ts';
import { project, projectRect } from '../../life/geometry/hexagons.ts';
import { boundsOf, rectOf } from '../../life/pattern/measure.ts';
import { translate } from '../../life/pattern/pattern.ts';
import type { Scene } from '../../life/scene.ts';
import { boardRect, PLANE } from '../../life/topology/board.ts';
import { mix, type CellTheme } from '../theme.ts';
import { cellPathsOf, hexColourOf } from './cell-paths.ts';

const MOST_SAMPLES_A_SIDE = 2048;
const LONGEST_SIDE_PX = 1200;
const LARGEST_CELL_PX = 16;
const CLOSEST_GRIDLINES_PX = 6;
const CARD = { width: 170, height: 170, picture: 110, mostCharacters: 22 };
const CARDS_A_ROW = 6;

/** Leaves out what XML cannot hold, and escapes the rest, so that a pattern's name stays text. */
const escaped = (text: string) =>
  text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ').replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function fileOf({ width, height }: Size, title: string, content: string, { background, cell }: CellTheme): string {
  const size = `width="${width}" height="${height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${width} ${height}" color="${hexColourOf(cell)}">
<title>${escaped(title)}</title>
<rect ${size} fill="${hexColourOf(background)}"/>
${content}
</svg>
`;
}

/** The cells with their corner at (0, 0), since far from there plain numbers could not tell one cell from the next. */
function atOrigin(scene: Scene): Scene {
  const { x, y } = boundsOf(scene.cells) ?? { x: 0n, y: 0n };
  return { ...scene, cells: translate(scene.cells, -x, -y), board: PLANE };
}

function gridOf({ width, height }: Rect, cellPx: number, { background, cell }: CellTheme): string {
  const columns = Array.from({ length: width + 1 }, (_, x) => `M${x} 0v${height}`);
  const rows = Array.from({ length: height + 1 }, (_, y) => `M0 ${y}h${width}`);
  const colour = hexColourOf(mix(background, cell, 0.1));
  return `<path d="${[...columns, ...rows].join('')}" stroke="${colour}" stroke-width="${1 / cellPx}"/>`;
}

/** Draws a whole bounded board, or else all the cells, no longer than `longestPx` either way. */
function drawingOf(whole: Scene, longestPx: number, theme: CellTheme): Size & { content: string } {
  const scene = whole.board.kind === 'bounded' ? whole : atOrigin(whole);
  const { board, rule } = scene;
  const cells = rectOf(scene.cells) ?? { x: 0, y: 0, width: 1, height: 1 };
  const area =
    board.kind === 'bounded' ? boardRect(board) : grow(cells, Math.ceil(Math.max(cells.width, cells.height) / 50));
  const world = projectRect(rule.hexagonal ? grow(area, 0.25) : area, rule.hexagonal);
  const fitting = Math.min(LARGEST_CELL_PX, longestPx / Math.max(world.width, world.height));
  const cellPx = fitting >= 2 ? Math.floor(fitting) : fitting;
  const corner = project(area, rule.hexagonal);
  const hasGrid = cellPx >= CLOSEST_GRIDLINES_PX && !rule.hexagonal;
  const paths = cellPathsOf(scene, area, MOST_SAMPLES_A_SIDE, theme) + (hasGrid ? gridOf(area, cellPx, theme) : '');
  return {
    width: Math.ceil(world.width * cellPx),
    height: Math.ceil(world.height * cellPx),
    content: `<g transform="scale(${cellPx}) translate(${corner.x - world.x} ${corner.y - world.y})">${paths}</g>`,
  };
}

export function sceneSvg(scene: Scene, theme: CellTheme): string {
  const { content, ...size } = drawingOf(scene, LONGEST_SIDE_PX, theme);
  return fileOf(
    size,
    `${scene.name || 'A pattern'}, generation ${scene.generation}, rule ${scene.rule.text}`,
    content,
    theme,
  );
}

export interface SheetCard {
  readonly title: string;
  readonly note: string;
  readonly scene: Scene | null;
}

function cardOf({ title, note, scene }: SheetCard, index: number, theme: CellTheme): string {
  const { width = 0, height = 0, content = '' } = scene ? drawingOf(scene, CARD.picture, theme) : {};
  const pictureCorner = `${Math.round((CARD.width - width) / 2)} ${Math.round(10 + (CARD.picture - height) / 2)}`;
  const shortTitle = title.length > CARD.mostCharacters ? `${title.slice(0, CARD.mostCharacters - 1)}…` : title;
  const line = (text: string, y: number) => `<text x="${CARD.width / 2}" y="${y}">${escaped(text)}</text>`;
  const corner = `${(index % CARDS_A_ROW) * CARD.width} ${Math.floor(index / CARDS_A_ROW) * CARD.height}`;
  const parts = [
    `<title>${escaped(title)}</title>`,
    `<g transform="translate(${pictureCorner})">${content}</g>`,
    line(shortTitle, CARD.picture + 30),
    line(note, CARD.picture + 48),
  ];
  return `<g transform="translate(${corner})">${parts.join('')}</g>`;
}

/** Small pictures in rows, each over its title and note. */
export function sheetSvg(cards: readonly SheetCard[], theme: CellTheme): string {
  const size = {
    width: Math.max(1, Math.min(cards.length, CARDS_A_ROW)) * CARD.width,
    height: Math.max(1, Math.ceil(cards.length / CARDS_A_ROW)) * CARD.height,
  };
  const content = cards.map((card, index) => cardOf(card, index, theme)).join('\n');
  const textStyle = 'font-family="sans-serif" font-size="13" text-anchor="middle" fill="currentColor"';
  return fileOf(size, 'Objects', `<g ${textStyle}>\n${content}\n</g>`, theme);
}
