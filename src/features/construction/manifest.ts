import { ChevronRight, Magnet, Move, Waypoints, X } from 'lucide-react';
import { ALL_ARROWS, labelsForArrows } from '../../editor/host/arrow-keys.ts';
import { WITH_RECTANGLE, WITH_SELECTION, WITH_STAMP } from '../../editor/host/command.ts';
import type { StudioFeature } from '../../ui/feature.ts';

const GROUP = 'Stamp and select';

/** Help for building with patterns: the forecast, snapping, aiming, Try every way, symmetry and work on a selection. */
export const construction = {
  id: 'construction',
  commands: {
    nudgeStamp: {
      label: 'Nudge the stamp',
      keys: ALL_ARROWS,
      labelsByKey: labelsForArrows('Nudge the stamp'),
      help: { group: GROUP, keys: 'Arrows' },
      repeats: true,
      ...WITH_STAMP,
    },
    stepPhase: {
      label: 'Step the stamp back or on',
      keys: ['<', '>'],
      keywords: 'rewind advance phase',
      labelsByKey: { '>': 'Step the stamp on', '<': 'Step the stamp back' },
      help: { group: GROUP },
      repeats: true,
      ...WITH_STAMP,
    },
    aim: {
      label: 'Aim the stamp',
      icon: Move,
      keywords: 'nudge phase',
      buttons: { stampBar: { caption: 'Aim' } },
      isOn: ({ stamp }) => stamp?.aiming ?? false,
      ...WITH_STAMP,
    },
    snap: {
      label: 'Snap to streams',
      icon: Magnet,
      keys: ['z'],
      keywords: 'free magnet reflector eater',
      help: { group: GROUP, effect: 'Snapping on or off, for this stamp' },
      isOn: ({ stamp }) => !stamp?.isFree,
      ...WITH_STAMP,
    },
    tryEveryWay: {
      label: 'Try every way',
      icon: Waypoints,
      keys: ['a'],
      keywords: 'collisions eater reflector gun',
      help: { group: GROUP },
      buttons: { stampBar: { dockedCaption: 'Try' } },
      panel: 'ways',
      ...WITH_STAMP,
    },
    stepSelection: {
      label: 'Advance the selection',
      icon: ChevronRight,
      isSuggested: true,
      keys: ['Shift+s', '>'],
      keywords: 'later step next phase',
      buttons: { selectionBarTime: { label: 'Later', shortcut: '>' } },
      help: { group: GROUP },
      repeats: true,
      ...WITH_SELECTION,
    },
    stepOutside: { label: 'Advance all but the selection', isSuggested: true, ...WITH_SELECTION },
    invert: { label: 'Invert the selection', isSuggested: true, ...WITH_RECTANGLE },
    shrink: { label: 'Shrink the selection to fit', isSuggested: true, ...WITH_RECTANGLE },
    spacing: { label: 'Lane and timing of two gliders', isSuggested: true, ...WITH_SELECTION },
    forecast: { label: 'Forecast on or off', isSuggested: true },
    mirrorX: { label: 'Symmetry: mirror left and right' },
    mirrorY: { label: 'Symmetry: mirror top and bottom' },
    mirrorBoth: { label: 'Symmetry: two mirrors' },
    halfTurn: { label: 'Symmetry: rotate by half a turn' },
    pinwheel: { label: 'Symmetry: rotate all round' },
    kaleidoscope: { label: 'Symmetry: mirrors all round' },
    noMirror: {
      label: 'Symmetry off',
      icon: X,
      when: ({ mirror }) => mirror !== null,
      run: ({ ui }) => ui.patch({ mirror: null }),
    },
  },
  panels: { ways: { title: 'Every way', holdsStamp: true } },
  isNeeded: ({ stamp, selection }) => stamp !== null || selection !== null,
  load: () => import('./start.tsx'),
} satisfies StudioFeature;
