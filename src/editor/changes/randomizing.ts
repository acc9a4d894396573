import { newSeed } from '../services/seed.ts';
import type { RandomizeStart } from '../host/contributions.ts';
import type { FeatureHost } from '../host/feature-host.ts';
import { createStore } from 'zustand/vanilla';
import { visibleRect } from '../../life/geometry/camera.ts';
import { centredOn, centreOf, type Rect } from '../../life/geometry/geometry.ts';
import type { Pattern } from '../../life/pattern/pattern.ts';
import { LIFE } from '../../life/rules/rule.ts';
import { PLANE } from '../../life/topology/board.ts';
import type { UndoViewState, FreshBoard } from '../../simulation/protocol.ts';
import type { SharedState } from '../state/shared-state.ts';
import type { Playback } from '../playback/playback.ts';
import { CELL_PX } from '../state/settings.ts';
import type { Viewport } from '../view/viewport.ts';
import type { OpenBoard } from '../board/open-board.ts';

/** On the plane, Randomize fills what is in view, up to a square of this side. */
const LARGEST_SOUP = 2048;

interface RandomizingDependencies extends SharedState {
  board: Pick<OpenBoard, 'info' | 'epoch' | 'edit'>;
  viewport: Viewport;
  playback: Pick<Playback, 'pauseIfPlaying'>;
  features: Pick<FeatureHost, 'loadProvided'>;
  random: () => number;
  freshBoard: () => FreshBoard;
  leaveView: () => UndoViewState;
}

/** Randomize makes a soup as full as the Density. A gallery rule has its own start instead, until the Density is set under it. */
export function createRandomizing(dependencies: RandomizingDependencies) {
  const { board, viewport, playback, settings, messages, features, random } = dependencies;
  /** The text of the rule under which the Density was last set. */
  const densitySetFor = createStore<string | null>(() => null);

  /** What is filled if the board is a plane. The camera comes closer first, if it is too far out for that. */
  function partInView({ another }: FreshBoard): Rect {
    if (another?.board.kind === 'plane') viewport.zoomBy(another.layout.cellPx / viewport.camera.scale);
    if (board.info.board.kind === 'plane' && viewport.camera.scale < 1 / 4)
      viewport.frame({ x: 0, y: 0, width: LARGEST_SOUP, height: LARGEST_SOUP });
    const inView = visibleRect(viewport.camera, viewport.size, PLANE);
    const size = { width: Math.min(inView.width, LARGEST_SOUP), height: Math.min(inView.height, LARGEST_SOUP) };
    return centredOn(centreOf(inView), size);
  }

  /** On the plane, a start that is made in too small a view soon leaves it, and the board looks dead. */
  function zoomOutToShow(cells: number): void {
    const { size, camera } = viewport;
    const cellPx = Math.max(CELL_PX.min, Math.floor(Math.sqrt((size.width * size.height) / cells)));
    if (cellPx < camera.scale) viewport.zoomBy(cellPx / camera.scale);
  }

  /** With `chosen`, it makes that start whatever the Density. False if the board was replaced before a start was found. */
  async function randomize(chosen?: RandomizeStart): Promise<boolean> {
    const { info, epoch } = board;
    const viewState = dependencies.leaveView();
    const freshBoard = dependencies.freshBoard();
    const { text } = freshBoard.rule ?? info.rule;
    if ((freshBoard.another ?? info).layout.kind === 'classic') playback.pauseIfPlaying();
    let visible = partInView(freshBoard);

    async function fill(on: FreshBoard, cells?: Pattern): Promise<true> {
      const soup = { density: settings.getState().density / 100, seed: newSeed(random) };
      const filled = board.edit({ kind: 'randomize', ...on, visible, ...soup, cells }, viewState);
      if (on.another?.board.kind === 'bounded') viewport.fit(null);
      await filled;
      return true;
    }

    // Life waits for no code.
    const knownRules = text === LIFE.text ? undefined : await features.loadProvided('knownRules');
    const own = chosen ?? knownRules?.startFor(text);
    if (chosen) densitySetFor.setState(null);
    const usesOwn = own && densitySetFor.getState() !== text;
    if (usesOwn && (freshBoard.another ?? info).board.kind === 'plane') {
      zoomOutToShow(own.leastCells);
      visible = partInView({});
    }
    const made = usesOwn && (await own.make({ info, freshBoard, visible }));
    if (board.epoch !== epoch || board.info.rule.text !== info.rule.text) return false;
    if (!made) {
      messages.toast(
        'Randomized',
        own && { label: "Use the rule's own start", run: () => messages.attempt(randomize(own)) },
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
