import { useEffect, useMemo, useState } from 'react';
import { createPlayer } from '../editor/player.ts';
import { FIGURE_FEATURES } from '../features/figure.ts';
import { noteOf } from '../formats/script/notes.ts';
import { decodeLink, LINK_PREFIX } from '../formats/stored/link.ts';
import { PlayerContext, useUi } from '../ui/context.ts';
import { CommandButton } from '../ui/controls/CommandButton.tsx';
import { Figure } from '../ui/Figure.tsx';
import { listenToKeys } from '../ui/keys.ts';
import { Root, useLifetime } from '../ui/Root.tsx';
import { linkToCreate, pageAddress } from './address.ts';
import { siteServices } from './services.ts';

async function boardInLink(): Promise<Uint8Array> {
  const fragment = pageAddress.fragment();
  if (fragment.startsWith(LINK_PREFIX)) return decodeLink(fragment);
  throw new Error('This link is cut off: it has no board. Ask for it again, or for a file.');
}

function Caption() {
  const { name, comments, annotations } = useUi((state) => state.info);
  const target = window === parent ? undefined : '_blank';
  const note = useMemo(() => noteOf(comments), [comments]);
  useEffect(() => {
    document.title = `${name || 'A figure'} · LifeCanvas`;
  }, [name]);
  return (
    <div className="lc-caption">
      <h1 className={name ? undefined : 'lc-hidden'}>{name || 'A Game of Life figure'}</h1>
      {annotations?.greeting ? (
        <div className="lc-row">
          <CommandButton command="replay" label="Again" />
          <a className="lc-button lc-primary" href={linkToCreate()} target={target}>
            Make your own
          </a>
        </div>
      ) : (
        <a href={pageAddress.linkTo(pageAddress.fragment())} target={target}>
          Open in LifeCanvas
        </a>
      )}
      {note && (
        <p role="note" tabIndex={0}>
          {note}
        </p>
      )}
    </div>
  );
}

/**
 * The page for `?view=figure`: a link's board with its note and compact controls. It stores nothing, so the reader's
 * own boards are never touched.
 */
export function FigurePage() {
  const [{ player, listen }] = useState(() => {
    const theme = new URLSearchParams(location.search).get('theme') === 'light' ? 'light' : undefined;
    const made = createPlayer(siteServices(), FIGURE_FEATURES, {
      saved: boardInLink,
      hostOverrides: { restriction: 'view', theme },
    });
    return {
      player: made,
      listen: (_: HTMLElement, signal: AbortSignal) => listenToKeys(document, made, 'compact', signal),
    };
  });
  useLifetime(player);
  useEffect(() => {
    const lifetime = new AbortController();
    window.addEventListener('hashchange', () => location.reload(), { signal: lifetime.signal });
    return () => lifetime.abort();
  }, []);
  return (
    <PlayerContext.Provider value={player}>
      <Root listen={listen}>
        <main className="lc-figure-page">
          <Figure controls="compact" />
          <Caption />
        </main>
      </Root>
    </PlayerContext.Provider>
  );
}
