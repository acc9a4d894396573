import { forwardRef, useCallback, useEffect } from 'react';
import { createEditor } from '../editor/editor.ts';
import type { Services } from '../editor/services/services.ts';
import type { InitialOptions } from '../editor/state/initial-options.ts';
import { STUDIO_FEATURES } from '../features/studio.ts';
import { PlayerContext } from '../ui/context.ts';
import { Figure } from '../ui/Figure.tsx';
import { listenToPage } from '../ui/page-events.ts';
import { Root } from '../ui/Root.tsx';
import { OpenDialog } from '../ui/screens.tsx';
import { Studio } from '../ui/Studio.tsx';
import type { LifeCanvasHandle, LifeCanvasProps } from './types.ts';
import { useInstance } from './use-instance.ts';

const createStudio = (services: Services, initialOptions: InitialOptions) =>
  createEditor(services, STUDIO_FEATURES, initialOptions);

/** A paintable Game of Life that fills its container. */
export const LifeCanvas = /* @__PURE__ */ forwardRef<LifeCanvasHandle, LifeCanvasProps>(
  function LifeCanvas(props, ref) {
    const { controls = 'full', className, style, onError } = props;
    const { player } = useInstance(createStudio, 'studio', { ...props, controls }, ref);
    const listen = useCallback(
      (root: HTMLElement, signal: AbortSignal) => listenToPage(root, player, controls, signal),
      [player, controls],
    );
    // A feature's page, such as Learn, needs the full controls, so it closes when they are hidden.
    useEffect(() => {
      if (controls !== 'full') player.ui.patch({ page: null });
    }, [player, controls]);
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
