// What an address with `?view=figure` shows: the link's board with its note and compact controls.
import { useEffect, useMemo } from 'react';
import { noteOf } from '../formats/script/notes.ts';
import { decodeLink, LINK_PREFIX } from '../formats/stored/link.ts';
import { ownsPage, useIsInBrowser, usePlayer, useUi } from '../ui/context.ts';
import { CommandButton } from '../ui/controls/CommandButton.tsx';
import { Figure } from '../ui/Figure.tsx';
import { linkFrom, parameterIn } from './query.ts';
import type { LifeLocation } from './types.ts';

async function boardInLink(fragment: string): Promise<Uint8Array> {
  if (fragment.startsWith(LINK_PREFIX)) return decodeLink(fragment);
  throw new Error('This link is cut off: it has no board. Ask for it again, or for a file.');
}

/** What an address asks of its figure: the board, the colour and the theme. */
export function figureIn(location: LifeLocation) {
  const fragment = location.hash.replace(/^#/, '');
  const theme = parameterIn(location, 'theme') === 'light' ? ('light' as const) : undefined;
  return { fragment, theme, accent: parameterIn(location, 'colour') ?? undefined, saved: () => boardInLink(fragment) };
}

interface LinkedFigureProps {
  fragment: string;
  linkBase?: string;
}

function Caption({ fragment, linkBase }: LinkedFigureProps) {
  const isWholePage = ownsPage(usePlayer());
  const { name, comments, annotations } = useUi((state) => state.info);
  const note = useMemo(() => noteOf(comments), [comments]);
  const Title = isWholePage ? 'h1' : 'h2';
  useEffect(() => {
    if (isWholePage) document.title = `${name || 'A figure'} · LifeCanvas`;
  }, [isWholePage, name]);
  const isInBrowser = useIsInBrowser();
  const target = isInBrowser && window !== parent ? '_blank' : undefined;
  const linkTo = (query: string, board: string) => (isInBrowser ? linkFrom(linkBase, query, board) : undefined);
  return (
    <div className="lc-caption">
      <Title className={name ? 'lc-caption-title' : 'lc-hidden'}>{name || 'A Game of Life figure'}</Title>
      {annotations?.greeting ? (
        <div className="lc-row">
          <CommandButton command="replay" label="Again" />
          <a className="lc-button lc-primary" href={linkTo('create', '')} target={target}>
            Make your own
          </a>
        </div>
      ) : (
        <a href={linkTo('', fragment)} target={target}>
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

/** It must be inside the `Root` of an instance that stores nothing, so that the reader's own boards are never touched. */
export function LinkedFigure(props: LinkedFigureProps) {
  const Main = ownsPage(usePlayer()) ? 'main' : 'div';
  return (
    <Main className="lc-figure-page">
      <Figure controls="compact" />
      <Caption {...props} />
    </Main>
  );
}
