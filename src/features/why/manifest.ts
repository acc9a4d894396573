import { Lightbulb } from 'lucide-react';
import { uncoverBoard } from '../../editor/state/ui-state.ts';
import type { PlayerFeature } from '../../ui/feature.ts';
import { cellDescriptions } from './descriptions-manifest.ts';

/** The descriptions of cells, with the command that switches the Why lens on and off. */
export const why = {
  ...cellDescriptions,
  commands: {
    why: {
      label: 'Why',
      icon: Lightbulb,
      keys: ['e'],
      help: { group: 'View', effect: 'Explain why cells live and die', essential: 14 },
      buttons: { tools: {}, presenter: {} },
      isOn: (state) => state.why,
      run({ ui }) {
        ui.patch({ why: !ui.getState().why });
        uncoverBoard(ui);
      },
    },
  },
} satisfies PlayerFeature;
