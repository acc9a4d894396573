import { createStore } from 'zustand/vanilla';
import { visibleRect } from '../../life/geometry/camera.ts';
import { centredOn, centreOf, type Rect } from '../../life/geometry/geometry.ts';
import type { Pattern } from '../../life/pattern/pattern.ts';
import { LIFE } from '../../life/rules/rule.ts';
import { PLANE } from '../../life/topology/board.ts';
import type { UndoViewState, FreshBoard } from '../../simulation/protocol.ts';
import type { OpenBoard } from '../board/open-board.ts';
import type { RandomizeStart } from '../host/contributions.ts';
import type { FeatureHost } from '../host/feature-host.ts';
import type { Playback } from '../playback/playback.ts';
import { newSeed } from '../services/seed.ts';
import { CELL_PX } from '../state/settings.ts';
import type { SharedState } from '../state/shared-state.ts';
import type { Viewport } from '../view/viewport.ts';

/** On the plane, Randomize fills what is in view, up to a square of this side. */
const LARGEST_SOUP = 2048;

interface RandomizingDependencies extends SharedState {
  board: Pick<OpenBoard, 'info' | 'epoch' | 'edit'>;
  viewport: Viewport;
  playback: Pick<Playback, 'pauseIfPlaying'>;
  features: Pick<FeatureHost, 'loadProvided'>;
  random: () => number;
  freshBoard: () => FreshBoard;
  takeViewState: () => UndoViewState;
}

/**
 * Randomize fills the board with a soup of the chosen Density. A rule from the gallery has a starting pattern of its
 * own instead, until the person sets the Density under that rule.
 */
export function createRandomizing(dependencies: RandomizingDependencies) {
  const { board, viewport, playback, settings, messages, features, random } = dependencies;
  /** The text of the rule under which the Density was last set. */
  const densitySetFor = createStore<string | null>(() => null);

  /** The area to fill if the board is a plane. The camera zooms in first if it shows too much to fill. */
  function partInView({ another }: FreshBoard): Rect {
    if (another?.board.kind === 'plane') viewport.zoomBy(another.layout.cellPx / viewport.camera.scale);
    if (board.info.board.kind === 'plane' && viewport.camera.scale < 1 / 4)
      viewport.frame({ x: 0, y: 0, width: LARGEST_SOUP, height: LARGEST_SOUP });
    const inView = visibleRect(viewport.camera, viewport.size, PLANE);
    const size = { width: Math.min(inView.width, LARGEST_SOUP), height: Math.min(inView.height, LARGEST_SOUP) };
    return centredOn(centreOf(inView), size);
  }

  /**
   * Zooms out until about this many cells are in view. On the plane, a pattern that starts in too small a view soon
   * leaves it, and the board looks dead.
   */
  function zoomOutToShow(cells: number): void {
    const { size, camera } = viewport;
    const cellPx = Math.max(CELL_PX.min, Math.floor(Math.sqrt((size.width * size.height) / cells)));
    if (cellPx < camera.scale) viewport.zoomBy(cellPx / camera.scale);
  }

  /**
   * Randomizes the board, with the `chosen` start if there is one. Resolves with false if the board or its rule was
   * replaced before the cells were ready.
   */
  async function randomize(chosen?: RandomizeStart): Promise<boolean> {
    const { info, epoch } = board;
    const viewState = dependencies.takeViewState();
    const freshBoard = dependencies.freshBoard();
    const { text } = freshBoard.rule ?? info.rule;
    if ((freshBoard.another ?? info).layout.kind === 'classic') playback.pauseIfPlaying();
    let visible = partInView(freshBoard);

    async function fill(target: FreshBoard, cells?: Pattern): Promise<true> {
      const soup = { density: settings.getState().density / 100, seed: newSeed(random) };
      const filled = board.edit({ kind: 'randomize', ...target, visible, ...soup, cells }, viewState);
      if (target.another?.board.kind === 'bounded') viewport.fit(null);
      await filled;
      return true;
    }

    // Life has no start of its own, so it need not wait for a feature to load.
    const knownRules = text === LIFE.text ? undefined : await features.loadProvided('knownRules');
    const ruleStart = chosen ?? knownRules?.startFor(text);
    if (chosen) densitySetFor.setState(null);
    const usesRuleStart = ruleStart && densitySetFor.getState() !== text;
    if (usesRuleStart && (freshBoard.another ?? info).board.kind === 'plane') {
      zoomOutToShow(ruleStart.leastCells);
      visible = partInView({});
    }
    const made = usesRuleStart && (await ruleStart.make({ info, freshBoard, visible }));
    if (board.epoch !== epoch || board.info.rule.text !== info.rule.text) return false;
    if (!made) {
      messages.toast(
        'Randomized',
        ruleStart && { label: "Use the rule's own start", run: () => messages.attempt(randomize(ruleStart)) },
      );
      return fill(freshBoard);
    }
    messages.toast(made.message);
    return fill(made.freshBoard, made.cells);
  }

  return {
    randomize,
    densitySetFor,

    setDensity: (density: number): void => {
      settings.setState({ density });
      densitySetFor.setState(board.info.rule.text);
    },
  };
}
