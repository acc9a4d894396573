// The studio's commands for moving through time, beyond those of a figure.
import { FastForward } from 'lucide-react';
import type { Editor } from '../../editor/editor.ts';
import { togglesPanel } from '../../editor/host/command.ts';
import { MAX_STEP_POWER } from '../../editor/state/ui-state.ts';
import { formatCount } from '../../editor/text/numbers.ts';
import { clamp } from '../../life/bits.ts';
import type { CommandTable } from '../feature.ts';

function changeStepSize({ ui, messages }: Editor, key: string): void {
  const stepPower = clamp(Math.round(ui.getState().stepPower) + (key === ']' ? 1 : -1), 0, MAX_STEP_POWER);
  ui.patch({ stepPower, stepChoice: 'fixed' });
  messages.toast(`Step size: ${formatCount(2 ** stepPower)}`);
}

export const RUNNING: CommandTable = {
  goTo: {
    label: 'Go to a generation',
    keys: ['j'],
    keywords: 'jump skip',
    help: { group: 'Run' },
    run: ({ ui }) => ui.patch({ panel: { kind: 'jump' } }),
  },
  stepSize: {
    label: 'Halve or double the step size',
    keys: ['[', ']'],
    keywords: 'stride hyperspeed speed',
    labelsByKey: { ']': 'Double the step size', '[': 'Halve the step size' },
    help: { group: 'Run' },
    repeats: true,
    run: changeStepSize,
  },
  jump: {
    label: 'Jump ahead',
    icon: FastForward,
    keywords: 'skip fast forward',
    buttons: { railTools: { order: 3 } },
    ...togglesPanel('jump'),
  },
};
