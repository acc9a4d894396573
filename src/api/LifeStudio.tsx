import { forwardRef, useCallback, useEffect, useState } from 'react';
import { createEditor } from '../editor/editor.ts';
import { asksForFigure, boardIn } from '../route/query.ts';
import { useAddress } from '../route/use-address.ts';
import { PlayerContext } from '../ui/context.ts';
import { Figure } from '../ui/Figure.tsx';
import { listenToPage } from '../ui/page-events.ts';
import { Root } from '../ui/Root.tsx';
import { OpenDialog } from '../ui/screens.tsx';
import { Studio } from '../ui/Studio.tsx';
import { base } from './features/base.ts';
import { joinFeatures } from './features/life-feature.ts';
import { FigureOfLink } from './FigureOfLink.tsx';
import type { LifeCanvasHandle, LifeStudioProps } from './types.ts';
import { useInstance } from './use-instance.ts';

const StudioInstance = /* @__PURE__ */ forwardRef<LifeCanvasHandle, LifeStudioProps>(
  function StudioInstance(props, ref) {
    const { className, style, onError } = props;
    const controls = props.controls ?? 'full';
    const address = useAddress(props);
    const [features] = useState(() => joinFeatures([...props.features, base]));
    const { player } = useInstance(
      (services, options) => createEditor({ ...services, address }, features.manifests, options),
      { ...props, controls },
      ref,
      features,
    );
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

/** A `LifeCanvas` with only the features that it is given, so that a host's bundle leaves out the others. */
export const LifeStudio = /* @__PURE__ */ forwardRef<LifeCanvasHandle, LifeStudioProps>(
  function LifeStudio(props, ref) {
    const { location } = props;
    // An instance reads its link or its kind of board once, so another one takes its place when those change.
    if (location && asksForFigure(location))
      return <FigureOfLink key={location.hash} {...props} {...{ location, ref }} />;
    return <StudioInstance key={boardIn(location)} {...props} ref={ref} />;
  },
);
