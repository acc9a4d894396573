import { centredOn, centreOf } from '../life/geometry/geometry.ts';
import type { Rule } from '../life/rules/rule.ts';
import type { Editor } from './editor.ts';
import { formatCount, parseGeneration } from './numbers.ts';
import { watched } from './tasks.ts';

export function play(editor: Editor): void {
  if (editor.ui.getState().playing) return;
  editor.untouched = false;
  editor.patch({ playing: true, canUndo: true, canRedo: false, hasTimeline: true, census: null });
  editor.say('Simulation playing');
}

/** Also ends a jump, where it has got to. */
export function pause(editor: Editor): void {
  if (editor.ui.getState().playing) editor.say('Simulation paused');
  editor.patch({ playing: false });
  editor.live.setState({ rate: 0 });
  editor.attempt(editor.client.call('stop'));
  editor.frames.redraw();
  editor.changed();
}

export function pauseIfPlaying(editor: Editor): void {
  if (editor.ui.getState().playing) pause(editor);
}

/** Waits for a move through time, with a progress bar if it takes a while. */
async function travel(editor: Editor, label: string, started: Promise<unknown>): Promise<void> {
  editor.changed(false);
  await started;
  // Cancel does not wait for the simulation, which may be copying a huge pattern, and goes no further once it has.
  let cancel = () => {};
  const cancelled = new Promise<void>((resolve) => (cancel = () => (pause(editor), resolve())));
  await watched(editor, { label, cancel }, Promise.race([editor.client.call('arrive'), cancelled]));
  editor.frames.want();
  editor.autosave.save();
}

export function stepBy(editor: Editor, generations: bigint, queued = false): Promise<void> {
  pauseIfPlaying(editor);
  const label = generations < 0n ? 'Going back' : 'Running';
  return travel(editor, label, editor.client.call('moveBy', generations, queued));
}

export function rewindRun(editor: Editor): Promise<void> {
  pauseIfPlaying(editor);
  editor.say('Back at the start of the run');
  return travel(editor, 'Going back', editor.client.call('rewindRun'));
}

export async function goToGeneration(editor: Editor, text: string): Promise<void> {
  const { relative, value } = parseGeneration(text);
  pauseIfPlaying(editor);
  editor.surface.revealCanvas?.();
  // So that shortcuts, and Escape to cancel, work straight away.
  editor.surface.focusCanvas?.();
  const label = relative ? `Moving ${formatCount(value)} generations` : `Going to generation ${formatCount(value)}`;
  await travel(editor, label, editor.client.call(relative ? 'moveBy' : 'goTo', value));
}

/** A drag along the timeline, which is one undo step. */
export function beginScrub(editor: Editor): { to(generation: bigint): void; end(): void } {
  pauseIfPlaying(editor);
  const gesture = editor.newGesture();
  return {
    to: (generation) => editor.attempt(travel(editor, 'Replaying', editor.client.call('scrub', generation, gesture))),
    end: () => editor.endGesture(gesture, true),
  };
}

async function restoreMoment(editor: Editor, direction: 'undo' | 'redo', through?: number): Promise<void> {
  pauseIfPlaying(editor);
  editor.boards.endResize();
  const before = editor.outline;
  const answer = direction === 'undo' ? editor.client.call('undo', through) : editor.client.call('redo');
  editor.patch({ toast: null, selection: null });
  editor.say(direction === 'undo' ? 'Undone' : 'Redone');
  await editor.boards.adopt(await answer, 'page');
  editor.autosave.noteWork();
  editor.changed();
  const { board, layout } = editor.outline;
  if (layout.kind !== before.layout.kind) await fitPattern(editor, editor.settings.getState().cellSize);
  else if (board.kind === 'bounded' && before.board.kind === 'bounded' && board.wrap !== before.board.wrap)
    editor.settings.setState({ wrap: board.wrap });
}

export const undo = (editor: Editor, through?: number): Promise<void> => restoreMoment(editor, 'undo', through);
export const redo = (editor: Editor): Promise<void> => restoreMoment(editor, 'redo');

export async function fitPattern(editor: Editor, maxScale?: number): Promise<void> {
  const bounds = await editor.client.call('bounds');
  editor.surface.revealCanvas?.();
  editor.viewport.fit(bounds, maxScale);
  if (
    bounds &&
    Math.max(Math.abs(bounds.x), Math.abs(bounds.y)) > Math.max(2 ** 50, 1000 * Math.max(bounds.width, bounds.height))
  ) {
    editor.notify(
      'The pattern is more than 2^50 cells from where it began, which is too far to zoom in on. It still runs and saves exactly.',
    );
  }
}

export const newSeed = (editor: Editor): number => Math.floor(editor.services.random() * 2 ** 32);

export async function clear(editor: Editor): Promise<void> {
  pauseIfPlaying(editor);
  editor.autosave.beforeWiping();
  editor.frames.supersede();
  editor.toast('Cleared');
  await editor.boards.adopt(await editor.edit({ kind: 'clear' }), 'page');
  if (editor.viewport.camera.scale < 1) editor.viewport.fit(null);
}

/** On the plane it fills what is in view, up to a square of this side. */
const LARGEST_SOUP = 2048;

export async function randomize(editor: Editor): Promise<void> {
  if (editor.outline.layout.kind === 'classic') pauseIfPlaying(editor);
  if (editor.outline.board.kind === 'plane' && editor.viewport.camera.scale < 1 / 4)
    editor.viewport.frame({ x: 0, y: 0, width: LARGEST_SOUP, height: LARGEST_SOUP });
  const { visible } = editor.viewport;
  const size = { width: Math.min(visible.width, LARGEST_SOUP), height: Math.min(visible.height, LARGEST_SOUP) };
  const density = editor.settings.getState().density / 100;
  editor.autosave.beforeWiping();
  editor.frames.supersede();
  editor.toast('Randomized');
  editor.showOutline(
    await editor.edit({
      kind: 'randomize',
      visible: centredOn(centreOf(visible), size),
      density,
      seed: newSeed(editor),
    }),
  );
}

export async function setRule(editor: Editor, rule: Rule): Promise<void> {
  if (rule.text === editor.outline.rule.text) return;
  editor.toast(`Rule: ${rule.text}`);
  editor.showOutline(await editor.edit({ kind: 'rule', rule }));
}
