import { clamp } from '../../life/bits.ts';
import type { Editor } from '../editor.ts';
import { formatCount } from '../numbers.ts';
import { MAX_STEP_POWER } from '../state.ts';
import { togglePanel, type Commands } from './command.ts';
import { TRANSPORT } from './playing.ts';

function changeStep({ ui, messages }: Editor, key: string): void {
  const stepPower = clamp(Math.round(ui.getState().stepPower) + (key === ']' ? 1 : -1), 0, MAX_STEP_POWER);
  ui.patch({ stepPower });
  messages.toast(`Step size: ${formatCount(2 ** stepPower)}`);
}

export const RUNNING = {
  ...TRANSPORT,
  goTo: {
    label: 'Go to a generation',
    keys: ['j'],
    help: ['Run'],
    run: ({ ui }) => ui.patch({ panel: { kind: 'jump' } }),
  },
  stepSize: {
    label: 'Halve or double the step size',
    keys: ['[', ']'],
    help: ['Run'],
    repeats: true,
    run: changeStep,
  },
  jump: { label: 'Jump ahead', run: togglePanel('jump') },
  rule: { label: 'Rule', run: togglePanel('rule') },
  hunt: { label: 'Soup hunt', run: togglePanel('hunt') },
} satisfies Commands;
