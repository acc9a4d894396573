import { useStore } from 'zustand';
import { useLive, setText } from '../../../ui/context.ts';
import { CommandButton } from '../../../ui/controls/CommandButton.tsx';
import { OverCanvas } from '../../../ui/parts/OverCanvas.tsx';
import { Stage } from '../../../ui/parts/Stage.tsx';
import { Stats } from '../../../ui/parts/Stats.tsx';
import { Timeline } from '../../../ui/parts/Timeline.tsx';
import { Transport } from '../../../ui/parts/Transport.tsx';
import { forecastInWords, type ShownForecast } from '../../construction/index.ts';
import type { LessonPlayer } from '../model/lesson-player.ts';

function forecastText(forecast: ShownForecast): string {
  if (!forecast || typeof forecast === 'string') return '';
  // The studio's wording, "stays as it is", would here be taken to mean the whole board and not the piece.
  return `Forecast: ${forecast.outcome.kind === 'stays' ? 'Nothing hits your piece here' : forecastInWords(forecast).line}`;
}

/** The board of a lesson, with the studio's own controls under it. */
export function LessonBoard({ lessonPlayer }: { lessonPlayer: LessonPlayer }) {
  const isAway = useStore(lessonPlayer.lessonCamera.isAway);
  const forecast = useLive<HTMLSpanElement>(
    (element) => setText(element, forecastText(lessonPlayer.forecast.getState())),
    lessonPlayer.forecast,
  );
  return (
    <div className="lc-figure">
      <Stage>
        <OverCanvas />
        {isAway && <CommandButton command="lessonWholeBoard" className="lc-whole-board lc-at-edge" />}
        <span ref={forecast} className="lc-lesson-forecast" />
      </Stage>
      <div className="lc-strip lc-slim">
        <Transport caption />
        <Timeline chart />
        <CommandButton command="lessonWhy" caption />
        <Stats />
      </div>
    </div>
  );
}
