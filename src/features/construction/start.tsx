import type { Editor } from '../../editor/editor.ts';
import { nudgeOfArrow } from '../../editor/host/arrow-keys.ts';
import type { ScreenContributions } from '../../ui/feature.ts';
import { nudgeStamp, stepPhase, toggleAim } from './model/aiming.ts';
import { createForecastStore, toggleForecast } from './model/forecasting.ts';
import { drawWithMirror, type MirrorKind } from './model/mirrors.ts';
import { createPartAdvancer, invert, shrink, reportSpacing } from './model/selection-actions.ts';
import { createSnapping } from './model/snapping.ts';
import { createEveryWay } from './model/try-every-way.ts';
import { CollisionsPanel } from './ui/CollisionsPanel.tsx';
import { ConstructionLayer } from './ui/ConstructionLayer.tsx';
import { drawForecast } from './ui/draw-forecast.ts';
import { drawMirror } from './ui/draw-mirror.ts';
import { drawSnaps } from './ui/draw-snaps.ts';

export function start(editor: Editor) {
  const forecast = createForecastStore();
  const snapping = createSnapping(editor);
  const advancePart = createPartAdvancer(editor);
  const mirror = (kind: MirrorKind, name: string) => () => drawWithMirror(editor, kind, name);

  const contributions: ScreenContributions = {
    handlers: {
      nudgeStamp: (key) => nudgeStamp(editor, ...nudgeOfArrow(key)),
      stepPhase(key) {
        // Lifted objects are put down and go through time as a selection, where a gun has earlier phases too.
        if (editor.ui.getState().stamp?.lifted) editor.commands.run(key === '>' ? 'stepSelection' : 'rewindSelection');
        else stepPhase(editor, key === '>');
      },
      aim: () => toggleAim(editor),
      snap: snapping.toggle,
      tryEveryWay: createEveryWay({ ...editor, snapping }),
      stepSelection: () => advancePart('inside'),
      stepOutside: () => advancePart('outside'),
      invert: () => invert(editor),
      shrink: () => shrink(editor),
      spacing: () => reportSpacing(editor),
      forecast: () => toggleForecast(editor),
      mirrorX: mirror('across', 'mirror left and right'),
      mirrorY: mirror('down', 'mirror top and bottom'),
      mirrorBoth: mirror('both', 'two mirrors'),
      halfTurn: mirror('half', 'rotate by half a turn'),
      pinwheel: mirror('round', 'rotate all round'),
      kaleidoscope: mirror('all', 'mirrors all round'),
    },
    panels: { ways: CollisionsPanel },
    OverCanvas: () => <ConstructionLayer forecast={forecast} snapping={snapping} />,
    drawUnderTools(painter, shown, scratch) {
      const symmetry = editor.ui.getState().mirror;
      if (symmetry) drawMirror(painter, symmetry);
      drawForecast(painter, shown, scratch, forecast.getState());
      const state = editor.ui.getState();
      if (state.stamp) drawSnaps(painter, state, snapping.found.getState().snaps, editor.stamping.ghostOf(state.stamp));
    },
  };
  return { ...contributions, forecast, snapping };
}
