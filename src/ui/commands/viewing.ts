// The studio's commands for the camera, for how the board looks, and for backing out.
import { ChevronUp, Hand, LocateFixed, Scan } from 'lucide-react';
import type { Editor } from '../../editor/editor.ts';
import { cellPxForGrid, GRIDLESS_PX, showsGrid } from '../../editor/state/settings.ts';
import { canPan, hasFreeCamera, pickTool, showsToolbox, type UiState } from '../../editor/state/ui-state.ts';
import type { CommandTable } from '../feature.ts';
import { onceZoomedIn } from './playing.ts';

function toggleGrid({ settings, viewport, ui }: Editor): void {
  const scale = cellPxForGrid(ui.getState().info.layout.kind, viewport.camera.scale);
  const isShown = !showsGrid(settings.getState(), scale, ui.getState().gridOverride);
  ui.patch({ gridOverride: null });
  if (scale > GRIDLESS_PX) settings.setState({ grid: isShown });
  else settings.setState({ fineGrid: isShown, ...(isShown && { grid: true }) });
}

/** Handles Escape, which cancels or closes one thing at a time, the most short-lived first. */
function escape({ ui, pointers, cursor, features }: Editor): void {
  const state = ui.getState();
  const { task, stamp, selection, keyboardMode, panel, presenting, notice, loss } = state;
  const tool = features.activeTool();
  if (cursor.cancelShape()) return;
  if (pointers.isPressing()) pointers.cancel();
  else if (task) task.cancel();
  else if (stamp) ui.patch({ stamp: null });
  else if (keyboardMode) cursor.leave();
  else if (selection) ui.patch({ selection: null });
  else if (panel) ui.patch({ panel: null });
  else if (tool) tool.escape();
  else if (showsToolbox(state)) ui.patch({ hasToolbox: false });
  else if (presenting) ui.patch({ presenting: false });
  else if (notice) ui.patch({ notice: null });
  else if (state.drawingTool) ui.patch({ drawingTool: null });
  else if (loss) ui.patch({ loss: null });
  else ui.patch({ warning: null });
}

const onlyWithFreeCamera = (state: UiState, effect: string) => (hasFreeCamera(state) ? effect : null);

/** On a Fit board that is shown whole, the zoom keys change the size of the cells. */
const zoomEffect = (onFitBoard: string) => (state: UiState, effect: string) =>
  state.info.layout.kind === 'fit' && !state.zoomedIn ? onFitBoard : effect;

export const VIEWING: CommandTable = {
  escape: {
    label: 'Cancel',
    keys: ['Escape'],
    help: { group: 'Stamp and select' },
    leastControls: 'none',
    run: escape,
  },
  zoomIn: {
    label: 'Zoom in',
    keys: ['+', '='],
    help: { group: 'View', keys: '+', effectOn: zoomEffect('Larger cells'), essential: 10 },
    repeats: true,
    run: ({ sizing }) => sizing.zoom(1),
  },
  zoomOut: {
    label: 'Zoom out',
    keys: ['-', '_'],
    help: { group: 'View', keys: '−', effectOn: zoomEffect('Smaller cells'), essential: 11 },
    repeats: true,
    run: ({ sizing }) => sizing.zoom(-1),
  },
  panTool: {
    label: 'Hand',
    icon: Hand,
    keys: ['h'],
    help: { group: 'View', effect: 'Hand tool, which pans', effectOn: onceZoomedIn },
    when: canPan,
    isOn: ({ tool }) => tool === 'pan',
    run: ({ ui }) => pickTool(ui, 'pan'),
  },
  fit: {
    label: 'Fit in view',
    icon: Scan,
    keys: ['f'],
    help: {
      group: 'View',
      effectOn: (state, effect) => (hasFreeCamera(state) ? effect : 'Show the whole board again'),
    },
    when: canPan,
    run: ({ fitting }) => fitting.whole(),
  },
  fitWithoutEscapes: {
    label: 'Fit in view, without escaped gliders',
    keys: ['o'],
    help: { group: 'View', effectOn: onlyWithFreeCamera },
    when: hasFreeCamera,
    run: ({ fitting }) => fitting.withoutEscapes(),
  },
  follow: {
    label: 'Follow',
    icon: LocateFixed,
    keys: ['Shift+f'],
    help: { group: 'View', effect: 'Follow the pattern', effectOn: onlyWithFreeCamera },
    when: hasFreeCamera,
    isOn: ({ follow }) => follow,
    run({ ui, frames }) {
      ui.patch({ follow: !ui.getState().follow });
      frames.redraw();
    },
  },
  grid: { label: 'Grid', keys: ['g'], help: { group: 'View', effect: 'Gridlines', essential: 12 }, run: toggleGrid },
  wrap: {
    label: 'Wrap',
    keys: ['w'],
    keywords: 'edges toroidal torus',
    help: {
      group: 'View',
      effect: 'Wrap the edges',
      effectOn: ({ info }, effect) => (info.layout.kind === 'fit' || info.layout.kind === 'custom' ? effect : null),
      essential: 13,
    },
    run: ({ changes }) => changes.toggleWrap(),
  },
  controls: {
    label: 'Controls',
    icon: ChevronUp,
    when: ({ docked }) => docked,
    whyUnavailable: null,
    run: ({ ui }) => ui.patch({ panel: ui.getState().panel ? null : { kind: 'controls' } }),
  },
  coordinates: {
    label: 'Show or hide coordinates',
    run: ({ ui }) => ui.patch({ coordinates: !ui.getState().coordinates }),
  },
};
