import { useCallback } from 'react';
import { toStage } from '../../../life/geometry/camera.ts';
import { centredOn } from '../../../life/geometry/geometry.ts';
import { setText, useEditor, useLive } from '../../../ui/context.ts';
import { forecastInWords } from '../model/descriptions.ts';
import type { ForecastStore } from '../model/forecasting.ts';

/** The line moves to the bottom while the stamp is this close to the top. */
const TOP_CLEARANCE_PX = 90;

/** The forecast in words, over the canvas. It is written straight to the DOM, since it changes as the pointer moves. */
export function ForecastLine({ forecast: store }: { forecast: ForecastStore }) {
  const { ui, stamping, viewport } = useEditor();
  const show = useCallback(
    (element: HTMLElement) => {
      const forecast = store.getState();
      element.hidden = !forecast;
      if (!forecast) return;
      const { line, detail } =
        typeof forecast === 'string' ? { line: '', detail: forecast } : forecastInWords(forecast);
      setText(element.children[0], line);
      setText(element.children[1], detail);
      const { selection, stamp } = ui.getState();
      const ghost = stamp && stamping.ghostOf(stamp);
      const subject = selection ?? (ghost && centredOn(ghost.centre, ghost.size));
      // A selection needs more clearance, since its buttons float above it.
      const clearancePx = selection ? viewport.size.height / 2 : TOP_CLEARANCE_PX;
      element.dataset.low = String(!!subject && toStage(viewport.camera, subject).y < clearancePx);
    },
    [store, ui, stamping, viewport],
  );
  return (
    <p
      ref={useLive<HTMLParagraphElement>(show, store)}
      className="lc-forecast lc-floating"
      role="note"
      aria-label="Forecast"
      hidden
    >
      <strong />
      <small />
    </p>
  );
}
