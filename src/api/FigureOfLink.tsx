import { forwardRef, useCallback } from 'react';
import { createPlayer } from '../editor/player.ts';
import { FIGURE_FEATURES } from '../features/figure.ts';
import { figureIn, LinkedFigure } from '../route/LinkedFigure.tsx';
import type { LifeLocation } from '../route/types.ts';
import { PlayerContext } from '../ui/context.ts';
import { listenToKeys } from '../ui/keys.ts';
import { Root } from '../ui/Root.tsx';
import type { LifeCanvasHandle, LifeCanvasProps } from './types.ts';
import { useInstance } from './use-instance.ts';

/** What a route shows for `?view=figure`. The link says what is on the board, so the props about that are left out. */
export const FigureOfLink = /* @__PURE__ */ forwardRef<LifeCanvasHandle, LifeCanvasProps & { location: LifeLocation }>(
  function FigureOfLink(props, ref) {
    const { location, linkBase, className, style, createWorker, onChange, onPlayingChange, onError } = props;
    const { fragment, theme = props.theme, ...fromLink } = figureIn(location);
    const { player } = useInstance(
      (services, options) => createPlayer(services, FIGURE_FEATURES, { ...options, ...fromLink }),
      { interactive: 'view', theme, createWorker, onChange, onPlayingChange, onError },
      ref,
    );
    const listen = useCallback(
      (root: HTMLElement, signal: AbortSignal) => listenToKeys(root, player, 'compact', signal),
      [player],
    );
    return (
      <PlayerContext.Provider value={player}>
        <Root {...{ className, style, listen, onError }}>
          <LinkedFigure {...{ fragment, linkBase }} />
        </Root>
      </PlayerContext.Provider>
    );
  },
);
