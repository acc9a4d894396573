import { createStore } from 'zustand/vanilla';
import type { Player } from '../../editor/player.ts';
import type { ScreenContributions } from '../../ui/feature.ts';
import { Explainer, type Explanation } from './model/explainer.ts';
import { drawFates, drawNeighbours } from './ui/draw-lens.ts';
import { WhyLayer } from './ui/WhyLayer.tsx';

export function start({ frames, focus, viewport, ui }: Player) {
  const explainer = new Explainer(frames, ui);
  /** The lens's sentence about the cell that a person points at. */
  const explanation = createStore<Explanation | null>(() => null);
  focus.on('published', () => {
    const { cell } = focus;
    explanation.setState(cell && ui.getState().why ? explainer.explain(cell, viewport.camera) : null, true);
  });

  const contributions: ScreenContributions = {
    describeCell: (cell) => explainer.describe(cell),
    OverCanvas: () => <WhyLayer explanation={explanation} />,
    drawUnderTools(painter, shown) {
      const { why, stamp } = ui.getState();
      if (!why) return;
      drawFates(painter, shown, explainer);
      if (focus.cell && !stamp) drawNeighbours(painter, focus.cell, explainer);
    },
  };
  return { ...contributions, explanation };
}
