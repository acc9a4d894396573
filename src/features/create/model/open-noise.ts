// Searches for noise that turns into a drawing, and plays it as a greeting.
import { parentQuestion } from '../../../analysis/solve/question.ts';
import type { Editor } from '../../../editor/editor.ts';
import { encodeBoard } from '../../../formats/stored/saved-board.ts';
import { PatternError } from '../../../life/errors.ts';
import { grow, rectAround, type Point } from '../../../life/geometry/geometry.ts';
import { patternOf } from '../../../life/pattern/builder.ts';
import { LIFE } from '../../../life/rules/rule.ts';
import { BLANK_SCENE } from '../../../life/scene.ts';
import { PLANE } from '../../../life/topology/board.ts';
import { searchInWorkers } from '../../solve/index.ts';
import { framingOf } from '../worker/framing.ts';
import { MOST_NOISE_GENERATIONS, NOISE_MARGIN, NOISE_NAME } from './noise.ts';
import { playGreeting } from './open-greeting.ts';

/** How long each generation further back is looked for. The first must be found, and the others hide the drawing better. */
const PATIENCE_MS = [30_000, 6000, 2500];
/** The noise is held this long, while the camera draws back by this factor. */
const OPENING_SECONDS = 2;
const OPENING_ZOOM = 1.25;
const SMALLEST_VIEW_CELLS = 44;

/** The phases of noise that turns into the dots, from as far back as can be found in a few seconds. */
async function findNoise(editor: Editor, dots: readonly Point[], signal: AbortSignal) {
  let phases: readonly (readonly Point[])[] = [];
  for (let generations = 1; generations <= MOST_NOISE_GENERATIONS; generations++) {
    const question = parentQuestion({ cells: dots, rule: LIFE, board: PLANE }, generations, NOISE_MARGIN);
    const options = { signal, patienceMs: PATIENCE_MS[generations - 1] };
    const { solutions, isProved } = await searchInWorkers(editor, { question, aim: 'one', isDense: true }, options);
    if (solutions.length === 0 && generations > 1) break;
    if (solutions.length === 0) {
      const reason = isProved
        ? `Nothing within ${NOISE_MARGIN} cells of this drawing turns into it.`
        : 'No noise that turns into this was found in half a minute.';
      throw new PatternError(`${reason} Try a smaller or a simpler one, or have gliders write it.`);
    }
    ({ phases } = solutions[0]);
  }
  return phases;
}

/** Plays the noise on a board of its own, one generation a second, and stops at the drawing. */
export function openNoise(editor: Editor, dots: readonly Point[]): Promise<void> {
  return playGreeting(editor, async () => {
    const cancelling = new AbortController();
    const task = { label: 'Looking for noise', cancel: () => cancelling.abort() };
    const phases = await editor.tasks.watch(task, findNoise(editor, dots, cancelling.signal));
    const { canvas, whole } = framingOf(grow(rectAround(dots), NOISE_MARGIN), 2, SMALLEST_VIEW_CELLS);
    const annotations = {
      ...whole,
      zoom: whole.zoom * OPENING_ZOOM,
      canvas,
      speed: 1,
      waypoints: [{ generation: 0, seconds: OPENING_SECONDS, ...whole }],
      stop: phases.length,
      autoplay: true,
      grid: false,
      greeting: true,
    };
    return encodeBoard({
      scene: { ...BLANK_SCENE, cells: patternOf(phases[0]), name: NOISE_NAME, annotations },
      layout: { kind: 'infinite', cellPx: editor.settings.getState().cellSize },
      viewpoint: null,
    });
  });
}
