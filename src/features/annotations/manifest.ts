import { MessageSquare, Settings2 } from 'lucide-react';
import { ALL_ARROWS, labelsForArrows } from '../../editor/host/arrow-keys.ts';
import type { UiState } from '../../editor/state/ui-state.ts';
import type { StudioFeature } from '../../ui/feature.ts';

const isAnnotating = ({ tool }: UiState) => tool === 'annotate';

/** The Annotate tool, and the panel for a board's title, note and playback. */
export const annotationEditing = {
  id: 'annotations',
  commands: {
    moveMark: {
      label: 'Move the annotation',
      keys: ALL_ARROWS,
      labelsByKey: labelsForArrows('Move the annotation'),
      help: { group: 'Draw', keys: 'Arrows', effect: 'Move an annotation (with Shift, its end)' },
      repeats: true,
      when: isAnnotating,
    },
    enterMark: { label: 'Add or edit an annotation', keys: ['Enter'], when: isAnnotating },
    deleteMark: { label: 'Delete the annotation', keys: ['Delete', 'Backspace'], when: isAnnotating },
    annotate: {
      label: 'Annotate',
      icon: MessageSquare,
      keys: ['a'],
      keywords: 'label arrow box text comment',
      help: { group: 'Draw', effect: 'Annotate with labels, arrows and boxes' },
      buttons: { railTools: { order: 3 } },
      yieldsKeys: true,
      isOn: isAnnotating,
    },
    caption: {
      label: 'Title, note and playback',
      icon: Settings2,
      keywords: 'loop stop autoplay track name description',
      panel: 'caption',
    },
  },
  panels: { caption: { title: 'Title and playback' } },
  load: () => import('./start.tsx'),
} satisfies StudioFeature;
