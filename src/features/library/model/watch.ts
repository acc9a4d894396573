import type { OpenBoard } from '../../../editor/board/open-board.ts';
import type { BoardPreviews } from '../../../editor/changes/board-previews.ts';
import type { Opener } from '../../../editor/changes/opener.ts';
import { showNotices } from '../../../editor/exchange/reading.ts';
import { cellsUnderRule, type Stamp } from '../../../editor/patterns/catalogue.ts';
import type { Playback } from '../../../editor/playback/playback.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { Viewport } from '../../../editor/view/viewport.ts';
import { encodeBoard } from '../../../formats/stored/saved-board.ts';
import { noteOf } from '../../../formats/script/notes.ts';
import { grow } from '../../../life/geometry/geometry.ts';
import { patternOf } from '../../../life/pattern/builder.ts';
import { union } from '../../../life/pattern/combine.ts';
import { translate } from '../../../life/pattern/pattern.ts';
import type { Rule } from '../../../life/rules/rule.ts';
import { BLANK_SCENE } from '../../../life/scene.ts';
import { PLANE, type Board } from '../../../life/topology/board.ts';
import type { ParsedPattern } from '../../../tasks/read-types.ts';
import { boardAnimationOf, type PatternInfo } from './animations.ts';
import type { MeasuredFacts } from './collections/stored-types.ts';

const LARGEST_CELL_PX = 24;
/** The space that is shown around a collection's pattern, as a share of its longer side and at least. */
const MARGIN_SHARE = 0.15;
const LEAST_MARGIN_CELLS = 10;

interface WatchDependencies extends SharedState {
  board: Pick<OpenBoard, 'ask'>;
  open: Opener;
  viewport: Pick<Viewport, 'frame'>;
  previews: Pick<BoardPreviews, 'begin'>;
  playback: Pick<Playback, 'play'>;
}

/** Plays a pattern on a board of its own, framed and at a speed that suits it. One Undo returns to the user's board. */
export async function watch(
  { open, viewport, previews, playback, settings, ui, messages }: WatchDependencies,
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
  const bytes = encodeBoard({ scene, layout, viewpoint: null });
  ui.patch({ dialog: null });
  await previews.begin((joinsStep) => open(bytes, { origin: 'opened', joinsStep }, true));
  viewport.frame({ x: 0, y: 0, width, height }, LARGEST_CELL_PX);
  ui.patch({ speedOverride: speed, follow: isFollowed });
  // A Garden of Eden would be gone before anyone had seen it.
  if (info.shownFor !== 1) playback.play();
  messages.toast(info.about ?? `Watching ${name}`);
}

/** Like `watch`, for a collection's pattern. One with a viewer script has its own camera, and plays only if that says so. */
export async function watchParsed(
  { board, open, viewport, previews, playback, ui, messages, screenHooks }: WatchDependencies,
  pattern: ParsedPattern,
  name: string,
  { speed }: MeasuredFacts = {},
): Promise<void> {
  ui.patch({ dialog: null });
  await previews.begin((joinsStep) => open(pattern.bytes, { origin: 'opened', name, joinsStep }, true));
  const bounds = pattern.board.kind === 'plane' && !pattern.hasScript ? await board.ask('bounds') : null;
  if (bounds) {
    const margin = Math.max(LEAST_MARGIN_CELLS, Math.round(MARGIN_SHARE * Math.max(bounds.width, bounds.height)));
    viewport.frame(grow(bounds, margin), LARGEST_CELL_PX);
    ui.patch({ follow: speed !== undefined });
  }
  if (!pattern.hasScript) playback.play();
  showNotices(messages, pattern);
  const hasNotes = noteOf(ui.getState().info.comments) !== '';
  messages.toast(`Watching ${name}`, hasNotes ? { label: 'Notes', run: () => screenHooks.showNotes() } : undefined);
}
