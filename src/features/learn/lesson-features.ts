import { Lightbulb, Scan } from 'lucide-react';
import { PLAIN_ARROWS } from '../../editor/host/arrow-keys.ts';
import { figureShell, ZOOM_KEYS, zoomByKey } from '../../ui/commands/playing.ts';
import type { PlayerFeature } from '../../ui/feature.ts';
import { annotationViewer } from '../annotations/viewer-manifest.ts';
import { drawForecast } from '../construction/ui/index.ts';
import { cellDescriptions } from '../why/descriptions-manifest.ts';
import type { LessonControls } from './model/lesson-player.ts';
import type { PieceMove } from './model/prompt.ts';

const MOVE_BY_KEY: Readonly<Record<string, PieceMove>> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
  r: 'rotate',
  x: 'flip',
};

/** The commands and the forecast that a lesson has and a figure lacks. Their keys are the same as in the studio. */
const lessonTools = ({ display, forecast, toggleWhy, showAll }: LessonControls): PlayerFeature => ({
  id: 'learn',
  commands: {
    movePiece: {
      label: 'Move the piece',
      keys: [...PLAIN_ARROWS, 'r', 'x'],
      repeats: true,
      when: ({ keyboardMode }) => !keyboardMode && display.getState().prompt?.movePiece !== undefined,
      run: (_, key) => display.getState().prompt?.movePiece?.(MOVE_BY_KEY[key]),
    },
    lessonWhy: { label: 'Why', icon: Lightbulb, keys: ['e'], isOn: ({ why }) => why, run: toggleWhy },
    lessonZoom: { label: 'Zoom', keys: ZOOM_KEYS, repeats: true, run: zoomByKey },
    lessonWholeBoard: {
      label: 'Whole board',
      icon: Scan,
      keys: ['f'],
      run({ screenHooks }) {
        screenHooks.focusCanvas();
        showAll();
      },
    },
  },
  contributions: {
    drawUnderTools: (painter, player, scratch) => drawForecast(painter, player, scratch, forecast.getState()),
  },
});

/** The features of a lesson or a puzzle. */
export const lessonFeatures = (controls: LessonControls): readonly PlayerFeature[] => [
  figureShell,
  lessonTools(controls),
  annotationViewer,
  cellDescriptions,
];
