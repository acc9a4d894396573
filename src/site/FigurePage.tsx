import { useState } from 'react';
import { createPlayer } from '../editor/player.ts';
import { FIGURE_FEATURES } from '../features/figure.ts';
import { boardInLink, LinkedFigure } from '../route/LinkedFigure.tsx';
import { parameterIn } from '../route/query.ts';
import { useBrowserLocation } from '../route/use-browser-location.ts';
import { PlayerContext } from '../ui/context.ts';
import { listenToKeys } from '../ui/keys.ts';
import { Root, useLifetime } from '../ui/Root.tsx';
import { applyFeatureStyles } from './feature-styles.ts';
import { siteServices } from './services.ts';

function OneFigure({ fragment, isLight }: { fragment: string; isLight: boolean }) {
  const [{ player, listen }] = useState(() => {
    applyFeatureStyles();
    const made = createPlayer(siteServices(), FIGURE_FEATURES, {
      saved: () => boardInLink(fragment),
      hostOverrides: { restriction: 'view', theme: isLight ? 'light' : undefined },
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
  const fragment = location.hash.slice(1);
  return <OneFigure key={fragment} fragment={fragment} isLight={parameterIn(location, 'theme') === 'light'} />;
}
