import { clamp } from '../../life/bits.ts';
import type { Editor } from '../editor.ts';
import { MAX_STEP_POWER } from '../state.ts';
import { togglePanel, type Commands } from './command.ts';

function changeStep({ ui, messages }: Editor, key: string): void {
  const stepPower = clamp(ui.getState().stepPower + (key === ']' ? 1 : -1), 0, MAX_STEP_POWER);
  ui.patch({ stepPower });
  messages.toast(`Step size: ${(2 ** stepPower).toLocaleString('en-US')}`);
}

export const RUNNING = {
  playPause: {
    label: 'Play or pause',
    keys: [' '],
    help: ['Run'],
    offered: 'compact',
    run: ({ ui, playback }) => (ui.getState().playing ? playback.pause() : playback.play()),
  },
  step: {
    label: 'Step',
    keys: ['s', '.', 'ArrowRight'],
    help: ['Run'],
    repeats: true,
    offered: 'compact',
    run: ({ playback }) => playback.stepBy(1n),
  },
  stepBack: {
    label: 'Step back',
    keys: ['b', 'ArrowLeft'],
    help: ['Run'],
    repeats: true,
    offered: 'compact',
    run: ({ playback }) => playback.stepBy(-1n),
  },
  rewind: {
    label: 'Back to the start of the run',
    keys: ['Shift+b', 'Home'],
    help: ['Run'],
    offered: 'compact',
    run: ({ playback }) => playback.rewind(),
  },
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
