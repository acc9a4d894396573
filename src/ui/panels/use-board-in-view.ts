import type { RefObject } from 'react';
import type { Editor } from '../../editor/editor.ts';
import { fillsStage, isShownWhole, LEAST_FREE_PX, slideFor, subjectOf } from '../../editor/view/sheet-slide.ts';
import { toStage } from '../../life/geometry/camera.ts';
import { intersect, type Rect } from '../../life/geometry/geometry.ts';
import { boardRect } from '../../life/topology/board.ts';
import { useClientLayoutEffect, useEditor } from '../context.ts';

/** A change of board is followed by a move of the camera, so the slide waits for both. */
const SETTLE_MS = 120;
const PROPERTIES = ['--slide-x', '--slide-y', '--covered-x', '--covered-y'];

/**
 * Tells the style sheet how much of the stage the sheet covers, and whether the board slides or shrinks to stay in
 * view.
 */
function moveBoardClear({ viewport, ui }: Editor, stage: HTMLElement, sheet: HTMLElement, subject: Rect | null): void {
  const state = ui.getState();
  const { board } = state.info;
  const { camera, size, stageSize } = viewport;
  // A phone that is held sideways has its sheet at the side.
  const isBeside = getComputedStyle(sheet).getPropertyValue('--sheet-side').trim() === 'right';
  const axis = isBeside ? 'x' : 'y';
  const side = isBeside ? 'width' : 'height';
  const stageBox = stage.getBoundingClientRect();
  const free = Math.max(0, Math.min(stageBox[side], sheet.getBoundingClientRect()[axis] - stageBox[axis]));
  const canvas = { x: 0, y: 0, ...size };
  const spanOf = (cells: Rect | null) => {
    const shown = cells ? intersect(toStage(camera, cells), canvas) : canvas;
    const rect = shown.width > 0 && shown.height > 0 ? shown : canvas;
    // The canvas is in the middle of the stage.
    return { start: rect[axis] + (stageBox[side] - size[side]) / 2, length: rect[side] };
  };
  const hasEnoughFree = free >= LEAST_FREE_PX;
  const shrinks = hasEnoughFree && isShownWhole(state, stageSize);
  const spans = {
    stage: stageBox[side],
    free,
    board: spanOf(board.kind === 'bounded' ? boardRect(board) : null),
    subject: spanOf(subject),
    fills: fillsStage(state, stageSize),
  };
  const slide = hasEnoughFree && !shrinks ? slideFor(spans) : 0;
  stage.dataset.makesWay = shrinks ? 'shrink' : 'slide';
  for (const each of ['x', 'y']) {
    stage.style.setProperty(`--slide-${each}`, `${each === axis ? slide : 0}px`);
    stage.style.setProperty(`--covered-${each}`, `${each === axis ? Math.round(stageBox[side] - free) : 0}px`);
  }
}

/**
 * While a sheet lies over the board, the canvas slides or shrinks so that what the sheet is about is in the part left
 * free. The stage keeps its size, so a Fit board loses no cell.
 */
export function useBoardInView(sheetRef: RefObject<HTMLElement | null>, isOverBoard: boolean): void {
  const editor = useEditor();
  useClientLayoutEffect(() => {
    const { board, ui, pointers, messages } = editor;
    const sheet = sheetRef.current;
    const stage = sheet?.parentElement?.querySelector<HTMLElement>('.lc-stage');
    if (!isOverBoard || !sheet || !stage) return undefined;
    let isUnmounted = false;
    let timer: ReturnType<typeof setTimeout> | undefined;

    const update = async () => {
      const subject = subjectOf(ui.getState()) ?? (await board.ask('bounds'));
      if (isUnmounted) return;
      // The board must not move under a finger.
      if (pointers.isPressing()) updateSoon();
      else moveBoardClear(editor, stage, sheet, subject);
    };
    function updateSoon(): void {
      clearTimeout(timer);
      timer = setTimeout(() => messages.attempt(update()), SETTLE_MS);
    }

    const resizeObserver = typeof ResizeObserver === 'function' ? new ResizeObserver(updateSoon) : null;
    for (const element of [sheet, ...stage.querySelectorAll('.lc-view')]) resizeObserver?.observe(element);
    const subscriptions = [
      board.on('replaced', updateSoon),
      ui.subscribe((now, before) => {
        const watched = ['info', 'panel', 'selection', 'spotlight'] as const;
        if (watched.some((name) => now[name] !== before[name])) updateSoon();
      }),
    ];
    messages.attempt(update());
    return () => {
      isUnmounted = true;
      clearTimeout(timer);
      resizeObserver?.disconnect();
      for (const unsubscribe of subscriptions) unsubscribe();
      delete stage.dataset.makesWay;
      for (const property of PROPERTIES) stage.style.removeProperty(property);
    };
  }, [editor, sheetRef, isOverBoard]);
}
