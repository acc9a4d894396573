import { useState } from 'react';
import { createPlayer } from '../editor/player.ts';
import { FIGURE_FEATURES } from '../features/figure.ts';
import { figureIn, LinkedFigure } from '../route/LinkedFigure.tsx';
import type { LifeLocation } from '../route/types.ts';
import { useBrowserLocation } from '../route/use-browser-location.ts';
import { PlayerContext } from '../ui/context.ts';
import { listenToKeys } from '../ui/keys.ts';
import { Root, useLifetime } from '../ui/Root.tsx';
import { applyFeatureStyles } from './feature-styles.ts';
import { siteServices } from './services.ts';

function OneFigure({ location }: { location: LifeLocation }) {
  const { fragment, theme, ...fromLink } = figureIn(location);
  const [{ player, listen }] = useState(() => {
    applyFeatureStyles();
    const made = createPlayer(siteServices(), FIGURE_FEATURES, {
      ...fromLink,
      hostOverrides: { restriction: 'view', theme },
    });
    return {
      player: made,
      listen: (_: HTMLElement, signal: AbortSignal) => listenToKeys(document, made, 'compact', signal),
    };
  });
  useLifetime(player);
  return (
    <PlayerContext.Provider value={player}>
      <Root listen={listen}>
        <LinkedFigure fragment={fragment} />
      </Root>
    </PlayerContext.Provider>
  );
}

/** The site's page for `?view=figure`. */
export function FigurePage() {
  const { location } = useBrowserLocation();
  return <OneFigure key={location.hash} location={location} />;
}
