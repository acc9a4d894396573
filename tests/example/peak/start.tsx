import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import type { Editor } from '../../../src/editor/editor.ts';
import { CommandButton } from '../../../src/ui/controls/CommandButton.tsx';
import type { ScreenContributions } from '../../../src/ui/feature.ts';
import { PEAKS } from './model/store.ts';
import type { tasks } from './tasks.ts';

export function start(editor: Editor): ScreenContributions {
  const climb = createStore<readonly number[]>(() => []);
  const addToClimb = (population: number) => climb.setState((earlier) => [...earlier, population], true);

  async function measurePeak(): Promise<void> {
    climb.setState([], true);
    const board = await editor.board.ask('read');
    const population = await editor.tasks
      .of<typeof tasks>('peak')
      .run('Measuring the peak', (call) => call('climb', { board }, addToClimb));
    const peak = { version: 1, rule: editor.board.info.rule.text, population } as const;
    const keepHigher = (stored: unknown) => PEAKS.merge(PEAKS.parse(stored) ?? peak, peak);
    await editor.features.records(PEAKS.name)?.update(PEAKS.keyOf(peak), keepHigher);
  }

  function PeakPanel() {
    return (
      <div className="lc-section">
        <CommandButton command="measurePeak" />
        <output aria-label="Climb">{useStore(climb).join(', ')}</output>
      </div>
    );
  }

  return { handlers: { measurePeak }, panels: { peak: PeakPanel } };
}
