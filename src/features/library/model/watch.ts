import type { BoardPreviews } from '../../../editor/changes/board-previews.ts';
import type { Opener } from '../../../editor/changes/opener.ts';
import { cellsUnderRule, type Stamp } from '../../../editor/patterns/catalogue.ts';
import type { Playback } from '../../../editor/playback/playback.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { Viewport } from '../../../editor/view/viewport.ts';
import { encodeBoard } from '../../../formats/stored/saved-board.ts';
import { patternOf } from '../../../life/pattern/builder.ts';
import { union } from '../../../life/pattern/combine.ts';
import { translate } from '../../../life/pattern/pattern.ts';
import type { Rule } from '../../../life/rules/rule.ts';
import { BLANK_SCENE } from '../../../life/scene.ts';
import { PLANE, type Board } from '../../../life/topology/board.ts';
import { boardAnimationOf, type PatternInfo } from './animations.ts';

const LARGEST_CELL_PX = 24;

interface WatchDependencies extends SharedState {
  open: Opener;
  viewport: Pick<Viewport, 'frame'>;
  previews: Pick<BoardPreviews, 'begin'>;
  playback: Pick<Playback, 'play'>;
}

/** Plays a pattern on a board of its own, framed and at a speed that suits it. One Undo returns to the user's board. */
export async function watch(
  { open, viewport, previews, playback, settings, ui, messages, screenHooks }: WatchDependencies,
  stamp: Stamp,
  rule: Rule,
  info: PatternInfo,
): Promise<void> {
  const { area, wraps, speed, isFollowed = false, extraCells = [] } = boardAnimationOf(stamp, info);
  const { name } = stamp;
  const { width, height } = area;
  const board: Board = wraps ? { kind: 'bounded', width, height, wrap: true } : PLANE;
  const cells = translate(union(cellsUnderRule(stamp, rule), patternOf(extraCells)), -area.x, -area.y);
  const scene = { ...BLANK_SCENE, cells, board, rule, name, comments: info.about ? [info.about] : [] };
  const layout = { kind: wraps ? 'custom' : 'infinite', cellPx: settings.getState().cellSize } as const;
  ui.patch({ dialog: null });
  await previews.begin(() => open(encodeBoard({ scene, layout, viewpoint: null }), { origin: 'opened' }, true));
  viewport.frame({ x: 0, y: 0, width, height }, LARGEST_CELL_PX);
  ui.patch({ speedOverride: speed, follow: isFollowed });
  playback.play();
  // The canvas takes the focus, so that Space pauses the run and does not press the Library button again.
  screenHooks.focusCanvas();
  messages.toast(info.about ?? `Watching ${name}`);
}
