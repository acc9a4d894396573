import { LEARN_FRAGMENT } from '../../formats/stored/link-prefix.ts';
import type { Editor } from '../editor.ts';
import { GRIDLESS_PX, showsGrid } from '../settings.ts';
import { canPan, hasFreeCamera, uncoverBoard } from '../state.ts';
import { pickTool, showDialog, togglePanel, type Commands } from './command.ts';
import { CAMERA } from './playing.ts';

function toggleGrid({ settings, viewport, ui }: Editor): void {
  const shown = !showsGrid(settings.getState(), viewport.camera.scale, ui.getState().lines);
  ui.patch({ lines: null });
  settings.setState(
    viewport.camera.scale > GRIDLESS_PX ? { grid: shown } : { fineGrid: shown, ...(shown && { grid: true }) },
  );
}

export const VIEWING = {
  ...CAMERA,
  zoomIn: {
    label: 'Zoom in',
    keys: ['+', '='],
    help: ['View', '+'],
    repeats: true,
    run: (editor) => editor.sizing.zoom(1),
  },
  zoomOut: {
    label: 'Zoom out',
    keys: ['-', '_'],
    help: ['View', '−'],
    repeats: true,
    run: (editor) => editor.sizing.zoom(-1),
  },
  panTool: {
    label: 'Hand',
    keys: ['h'],
    help: ['View', 'H', 'Hand tool, which pans'],
    when: canPan,
    run: pickTool('pan'),
  },
  fit: { label: 'Fit in view', keys: ['f'], help: ['View'], when: canPan, run: async ({ fitting }) => fitting.whole() },
  fitWithoutEscapes: {
    label: 'Fit in view, without escaped gliders',
    keys: ['o'],
    help: ['View'],
    when: hasFreeCamera,
    run: async ({ fitting }) => fitting.withoutEscapes(),
  },
  follow: {
    label: 'Follow',
    keys: ['Shift+f'],
    help: ['View', 'Shift+F', 'Follow the pattern'],
    when: hasFreeCamera,
    run(editor) {
      editor.ui.patch({ follow: !editor.ui.getState().follow });
      editor.frames.redraw();
    },
  },
  grid: {
    label: 'Grid',
    keys: ['g'],
    help: ['View', 'G', 'Gridlines'],
    run: toggleGrid,
  },
  wrap: {
    label: 'Wrap',
    keys: ['w'],
    help: ['View', 'W', 'Wrap the edges'],
    run: (editor) => editor.changes.toggleWrap(),
  },
  why: {
    label: 'Why',
    keys: ['e'],
    help: ['View', 'E', 'Explain why cells live and die'],
    run: ({ ui }) => (ui.patch({ why: !ui.getState().why }), uncoverBoard(ui)),
  },
  identify: {
    label: 'Identify',
    keys: ['i'],
    help: ['View', 'I', 'Identify the objects'],
    run: async ({ identify }) => identify.run(),
  },
  present: {
    label: 'Present',
    keys: ['p'],
    help: ['View', 'P', 'Present on the full screen'],
    run: ({ ui }) => ui.patch({ presenting: !ui.getState().presenting, panel: null, selection: null, tool: 'draw' }),
  },
  controls: {
    label: 'Controls',
    run: ({ ui }) => ui.patch({ panel: ui.getState().panel ? null : { kind: 'controls' } }),
  },
  look: { label: 'Look', run: togglePanel('look') },
  learn: {
    label: 'Learn',
    run: ({ ui }) => ui.patch({ learning: LEARN_FRAGMENT, panel: null, dialog: null, presenting: false }),
  },
  find: {
    label: 'Find a command, pattern or rule',
    keys: ['Mod+k'],
    help: ['View'],
    run: showDialog({ kind: 'find' }),
  },
  help: {
    label: 'Help and shortcuts',
    keys: ['?'],
    help: ['View'],
    run: (editor) => editor.ui.patch({ dialog: editor.ui.getState().dialog ? null : { kind: 'help' } }),
  },
} satisfies Commands;
