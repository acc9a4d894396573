// What a server renders in place of the canvas. The package's `imports` keep this code out of a browser's bundle.
import { cellPathsOf, DEFAULT_THEMES } from '../../canvas/svg/cell-paths.ts';
import type { FirstPicture, InitialOptions } from '../../editor/state/initial-options.ts';
import type { BoardState } from '../../formats/stored/saved-board.ts';
import { PatternError, RunLimitError } from '../../life/errors.ts';
import { grow, intersect, type Rect } from '../../life/geometry/geometry.ts';
import { project, projectRect, unproject } from '../../life/geometry/hexagons.ts';
import { boundsOf, rectOf } from '../../life/pattern/measure.ts';
import { livePopulation } from '../../life/pattern/states.ts';
import type { Scene } from '../../life/scene.ts';
import { boardRect } from '../../life/topology/board.ts';
import { sceneAfter } from '../../life/universe.ts';
import { firstCameraOf, type CssCamera } from './first-camera.ts';
import { firstBoardOf, runBriefly } from './first-scene.ts';

/** A longer pattern would hold up the server's answer, and gets no picture. */
const MOST_PATTERN_CHARACTERS = 500_000;
/** A picture is made coarser until its text is no longer than this. */
const MOST_PICTURE_CHARACTERS = 100_000;
const MOST_SAMPLES_A_SIDE = 1024;
/** With a fixed zoom, cells farther than this from the middle are left out, since few stages would show them. */
const REACH_PX = 1000;

/** The cells that may be in view. */
function areaToDraw({ cells, rule }: Scene, { anchor, fixedScale }: CssCamera): Rect | null {
  const all = rectOf(cells);
  if (!all || fixedScale === undefined) return all;
  const { x, y } = unproject(anchor, rule.hexagonal);
  const middle = { x: Math.floor(x), y: Math.floor(y), width: 1, height: 1 };
  const near = intersect(all, grow(middle, Math.ceil(REACH_PX / fixedScale)));
  return near.width > 0 && near.height > 0 ? near : null;
}

function svgOf(scene: Scene, camera: CssCamera, theme: 'dark' | 'light'): string {
  const area = areaToDraw(scene, camera);
  if (!area) return '';
  let paths = '';
  for (let side = MOST_SAMPLES_A_SIDE; !paths || paths.length > MOST_PICTURE_CHARACTERS; side /= 2)
    paths = cellPathsOf(scene, area, side, DEFAULT_THEMES[theme]);
  const { hexagonal } = scene.rule;
  const world = projectRect(area, hexagonal);
  const corner = project(area, hexagonal);
  const viewBox = [world.x - corner.x, world.y - corner.y, world.width, world.height].join(' ');
  return `<svg viewBox="${viewBox}" style="${placeOf(world, camera)}">${paths}</svg>`;
}

/** The custom properties by which the style sheet places a rectangle of the world. */
const placeOf = ({ x, y, width, height }: Rect, { anchor }: CssCamera) =>
  `--x:${x - anchor.x};--y:${y - anchor.y};--width:${width};--height:${height}`;

function htmlOf({ scene, layout }: BoardState, camera: CssCamera, theme: 'dark' | 'light'): string {
  const { board, rule, annotations } = scene;
  const { scale, left, top, anchor } = camera;
  const hasGrid = !rule.hexagonal && annotations?.grid !== false;
  const hasEdges = board.kind === 'bounded' && !rule.hexagonal;
  const parts = [
    svgOf(scene, camera, theme),
    hasGrid ? `<i class="lc-first-grid" style="--x:${-anchor.x % 1};--y:${-anchor.y % 1}"></i>` : '',
    hasEdges
      ? `<i class="lc-first-edges" data-layout="${layout.kind}" style="${placeOf(boardRect(board), camera)}"></i>`
      : '',
  ];
  return `<div style="--scale:${scale};--left:${left};--top:${top}">${parts.join('')}</div>`;
}

function pictureOf(pattern: string, options: InitialOptions, wantedGeneration?: bigint): FirstPicture {
  const first = firstBoardOf(pattern, options);
  const { layout } = first;
  const ahead = (wantedGeneration ?? BigInt(first.scene.annotations?.start ?? 0)) - first.scene.generation;
  // How a pattern runs on a Fit board depends on the board's size.
  const canRun = ahead > 0n && layout.kind !== 'fit';
  const scene = (canRun && runBriefly((resources) => sceneAfter(first.scene, ahead, resources))) || first.scene;
  const camera = firstCameraOf(
    options.hostOverrides?.view === 'follow' ? { scene, layout } : first,
    options.hostOverrides,
  );
  return {
    html: htmlOf({ scene, layout }, camera, options.hostOverrides?.theme ?? 'dark'),
    generation: scene.generation,
    population: livePopulation(scene.cells, scene.rule),
    board: layout.kind === 'fit' ? undefined : scene.board,
    box: boundsOf(scene.cells),
  };
}

/** Null if there is no pattern, or it is too long or cannot be read. The instance reports that once it runs. */
export function firstPictureOf(options: InitialOptions, wantedGeneration?: bigint): FirstPicture | null {
  const { pattern } = options;
  if (!pattern || pattern.length > MOST_PATTERN_CHARACTERS) return null;
  try {
    return pictureOf(pattern, options, wantedGeneration);
  } catch (error) {
    if (error instanceof PatternError || error instanceof RunLimitError) return null;
    throw error;
  }
}
