import { useCallback, useMemo } from 'react';
import { toStage } from '../../../life/geometry/camera.ts';
import { centredOn, overlap } from '../../../life/geometry/geometry.ts';
import { setText, useEditor, useLive } from '../../../ui/context.ts';
import { forecastInWords } from '../model/descriptions.ts';
import type { ForecastStore } from '../model/forecasting.ts';
import type { Snapping } from '../model/snapping.ts';

/** The line moves to the bottom while the stamp is this close to the top. */
const TOP_CLEARANCE_PX = 90;

/** On a short screen, the buttons of a selection in one half of the board may reach the far edge of the other. */
function isUnderSelectionBar(element: HTMLElement): boolean {
  const bar = element.closest('.lc-view')?.querySelector('.lc-selection-bar');
  return !!bar && overlap(element.getBoundingClientRect(), bar.getBoundingClientRect());
}

/** The forecast in words, over the canvas. It is written straight to the DOM, since it changes as the pointer moves. */
export function ForecastLine({ forecast: store, snapping }: { forecast: ForecastStore; snapping: Snapping }) {
  const { ui, stamping, viewport } = useEditor();
  const stores = useMemo(
    () => ({
      subscribe(listener: () => void) {
        const subscriptions = [store, snapping.found, ui].map((each) => each.subscribe(listener));
        return () => subscriptions.forEach((unsubscribe) => unsubscribe());
      },
    }),
    [store, snapping, ui],
  );
  const show = useCallback(
    (element: HTMLElement) => {
      const forecast = store.getState() ?? '';
      const note = snapping.note();
      element.hidden = !forecast && !note;
      if (element.hidden) return;
      const { line, detail } =
        typeof forecast === 'string' ? { line: '', detail: forecast } : forecastInWords(forecast);
      setText(element.children[0], line);
      setText(element.children[1], detail);
      setText(element.children[2], note);
      const { selection, stamp } = ui.getState();
      const ghost = stamp && stamping.ghostOf(stamp);
      const subject = selection ?? (ghost && centredOn(ghost.centre, ghost.size));
      // A selection needs more clearance, since its buttons float above it.
      const clearancePx = selection ? viewport.size.height / 2 : TOP_CLEARANCE_PX;
      const isLow = !!subject && toStage(viewport.camera, subject).y < clearancePx;
      element.dataset.low = String(isLow);
      if (selection && isUnderSelectionBar(element)) element.dataset.low = String(!isLow);
    },
    [store, snapping, ui, stamping, viewport],
  );
  return (
    <p
      ref={useLive<HTMLParagraphElement>(show, stores)}
      className="lc-forecast lc-floating"
      role="note"
      aria-label="Forecast"
      hidden
    >
      <strong />
      <small />
      <span aria-live="polite" />
    </p>
  );
}
