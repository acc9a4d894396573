import { useEffect } from 'react';
import { useEditor, useUi } from '../../../ui/context.ts';
import { CommandButton } from '../../../ui/controls/CommandButton.tsx';
import { startForecasting, type ForecastStore } from '../model/forecasting.ts';
import { studioForecastRequest } from '../model/studio-forecast-request.ts';
import { AimPad } from './AimPad.tsx';
import { ForecastLine } from './ForecastLine.tsx';

/** Runs the forecast for as long as it is mounted. */
function Forecaster({ forecast }: { forecast: ForecastStore }) {
  const editor = useEditor();
  useEffect(() => startForecasting({ ...editor, forecast }, () => studioForecastRequest(editor)), [editor, forecast]);
  return <ForecastLine forecast={forecast} />;
}

/** What lies over the board while a stamp is armed, cells are selected, or a symmetry is in use. */
export function ConstructionLayer({ forecast }: { forecast: ForecastStore }) {
  const hasStampOrSelection = useUi(({ stamp, selection }) => stamp !== null || selection !== null);
  const isAiming = useUi(({ stamp, panel }) => stamp?.aiming && panel?.kind !== 'ways');
  const hasMirror = useUi(({ mirror, stamp }) => mirror !== null && !stamp);
  return (
    <>
      {hasStampOrSelection && <Forecaster forecast={forecast} />}
      {isAiming && <AimPad />}
      {hasMirror && <CommandButton command="noMirror" className="lc-mirror lc-at-edge" data-active />}
    </>
  );
}
