import { useEffect } from 'react';
import { useStore } from 'zustand';
import { useEditor, useUi } from '../../../ui/context.ts';
import { CommandButton } from '../../../ui/controls/CommandButton.tsx';
import { startForecasting, type ForecastStore } from '../model/forecasting.ts';
import type { Snapping } from '../model/snapping.ts';
import { studioForecastRequest } from '../model/studio-forecast-request.ts';
import { AimPad } from './AimPad.tsx';
import { ForecastLine } from './ForecastLine.tsx';

interface LayerProps {
  forecast: ForecastStore;
  snapping: Snapping;
}

/** Runs the forecast for as long as it is mounted. */
function Forecaster({ forecast, snapping }: LayerProps) {
  const editor = useEditor();
  useEffect(
    () => startForecasting({ ...editor, forecast, snapping }, () => studioForecastRequest(editor)),
    [editor, forecast, snapping],
  );
  return <ForecastLine forecast={forecast} snapping={snapping} />;
}

/** What lies over the board while a stamp is armed, cells are selected, or a symmetry is in use. */
export function ConstructionLayer({ forecast, snapping }: LayerProps) {
  const hasStampOrSelection = useUi(({ stamp, selection }) => stamp !== null || selection !== null);
  const isAiming = useUi(({ stamp, panel }) => stamp?.aiming && panel?.kind !== 'ways');
  const hasMirror = useUi(({ mirror, stamp }) => mirror !== null && !stamp);
  const hasSnaps = useStore(snapping.found, ({ snaps }) => snaps.length > 0);
  const isFree = useUi(({ stamp, panel }) => (stamp?.isFree ?? false) && panel?.kind !== 'ways');
  const offersSnap = hasSnaps || isFree;
  return (
    <>
      {hasStampOrSelection && <Forecaster forecast={forecast} snapping={snapping} />}
      {isAiming && <AimPad offersSnap={offersSnap} />}
      {offersSnap && !isAiming && <CommandButton command="snap" caption="Snap" className="lc-snap lc-at-edge" />}
      {hasMirror && <CommandButton command="noMirror" className="lc-mirror lc-at-edge" data-active />}
    </>
  );
}
