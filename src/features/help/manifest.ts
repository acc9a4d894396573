import { CircleHelp } from 'lucide-react';
import type { StudioFeature } from '../../ui/feature.ts';

/** The rule in pictures, the gestures, and the shortcuts of every command that has a `help`. */
export const help = {
  id: 'help',
  commands: {
    help: {
      label: 'Help and shortcuts',
      icon: CircleHelp,
      keys: ['?'],
      keywords: 'keys keyboard hotkeys about',
      help: { group: 'View' },
      buttons: { headerEnd: { iconOnly: true, className: 'lc-quiet' } },
      closesDialog: 'help',
      run: ({ ui }) => ui.patch({ dialog: ui.getState().dialog ? null : { kind: 'help' } }),
    },
  },
  dialogs: { help: {} },
  load: () => import('./start.ts'),
} satisfies StudioFeature;
