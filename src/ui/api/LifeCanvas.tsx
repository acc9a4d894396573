import { forwardRef, useCallback, useEffect } from 'react';
import { createEditor } from '../../editor/editor.ts';
import { PlayerContext } from '../context.ts';
import { Figure } from '../Figure.tsx';
import { listenToPage } from '../page-events.ts';
import { Root } from '../Root.tsx';
import { OpenDialog, Studio } from '../Studio.tsx';
import type { LifeCanvasHandle, LifeCanvasProps } from './types.ts';
import { useInstance } from './use-instance.ts';

/** A paintable Game of Life that fills its container. */
export const LifeCanvas = /* @__PURE__ */ forwardRef<LifeCanvasHandle, LifeCanvasProps>(
  function LifeCanvas(props, ref) {
    const { controls = 'full', className, style, onError } = props;
    const { player } = useInstance(createEditor, { ...props, controls }, ref);
    const listen = useCallback(
      (root: HTMLElement, signal: AbortSignal) => listenToPage(root, player, controls, signal),
      [player, controls],
    );
    // Learn is part of the studio, and goes with it.
    useEffect(() => (controls === 'full' ? undefined : player.ui.patch({ learning: null })), [player, controls]);
    return (
      <PlayerContext.Provider value={player}>
        <Root {...{ className, style, listen, onError }}>
          {controls === 'full' ? <Studio /> : <Figure controls={controls} />}
          <OpenDialog />
        </Root>
      </PlayerContext.Provider>
    );
  },
);
