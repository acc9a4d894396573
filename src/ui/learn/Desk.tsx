import { Lightbulb, Scan } from 'lucide-react';
import { useMemo } from 'react';
import { useStore } from 'zustand';
import { forecastInWords } from '../../editor/bench/words.ts';
import type { Classroom } from '../../editor/learn/classroom.ts';
import { commandsOf } from '../../editor/learn/commands.ts';
import type { Live } from '../../editor/state.ts';
import { useUi } from '../context.ts';
import { ButtonFor, LiveText } from '../controls/controls.tsx';
import { Stage } from '../parts/Stage.tsx';
import { Stats } from '../parts/Stats.tsx';
import { Timeline } from '../parts/Timeline.tsx';
import { Transport } from '../parts/Transport.tsx';
import { Why } from '../parts/Why.tsx';

function forecastText({ forecast }: Live): string {
  if (!forecast || typeof forecast === 'string') return '';
  // In a puzzle, "stays as it is" would be taken for the whole board.
  return `Forecast: ${forecast.outcome.kind === 'stays' ? 'Nothing hits your piece here' : forecastInWords(forecast).line}`;
}

/** The board of a lesson, with the studio's own controls under it. */
export function Desk({ classroom }: { classroom: Classroom }) {
  const commands = useMemo(() => commandsOf(classroom), [classroom]);
  const isAway = useStore(classroom.sight.isAway);
  const why = useUi((state) => state.why);
  return (
    <div className="lc-figure">
      <Stage>
        {why && <Why />}
        {isAway && <ButtonFor subject={classroom} command={commands.showAll} icon={Scan} className="lc-whole-board" />}
        <LiveText className="lc-foretold" text={forecastText} />
      </Stage>
      <div className="lc-strip lc-slim">
        <Transport caption />
        <Timeline chart />
        <ButtonFor subject={classroom} command={commands.why} icon={Lightbulb} caption aria-pressed={why} />
        <Stats />
      </div>
    </div>
  );
}
