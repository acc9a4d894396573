import { Type } from 'lucide-react';
import { togglesPanel } from '../../editor/host/command.ts';
import type { StudioFeature } from '../../ui/feature.ts';

/** Turns a word, a photo or a drawing into a stamp, or has it written by gliders, carried by a fleet or come out of noise. */
export const create = {
  id: 'create',
  commands: {
    make: {
      label: 'Word or photo',
      icon: Type,
      keys: ['m'],
      keywords: 'text name picture image create',
      help: { group: 'Stamp and select', effect: 'Have gliders write a word, a photo or your drawing, or stamp it' },
      buttons: { railTools: { order: 1 } },
      ...togglesPanel('make'),
    },
    writeWithGliders: {
      label: 'Write with gliders',
      keywords: 'greeting message card birthday send synthesis',
      queryParameter: 'create',
    },
    carryByFleet: { label: 'Carry by a fleet', keywords: 'banner spaceships formation ticker message' },
    outOfNoise: { label: 'A word out of noise', keywords: 'static appear hidden secret message' },
  },
  panels: { make: { title: 'Word or photo', mayHideBoard: true } },
  provides: ['openCreatePanel'],
  isNeeded: ({ info }) => info.annotations?.greeting === true,
  load: () => import('./start.tsx'),
} satisfies StudioFeature;
