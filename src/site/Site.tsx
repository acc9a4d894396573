import { useEffect, useState } from 'react';
import { createEditor } from '../editor/editor.ts';
import { STUDIO_FEATURES } from '../features/studio.ts';
import { useAddress } from '../route/use-address.ts';
import { useBrowserLocation } from '../route/use-browser-location.ts';
import { PlayerContext, useEditor, useSetting, useUi } from '../ui/context.ts';
import { listenToPage } from '../ui/page-events.ts';
import { Root, useLifetime } from '../ui/Root.tsx';
import { OpenDialog } from '../ui/screens.tsx';
import { Studio } from '../ui/Studio.tsx';
import { Footer } from './Footer.tsx';
import { watchForUpdates } from './install.ts';
import { offeredCollections } from './offered-collections.ts';
import { siteServices } from './services.ts';

/** Connects the editor to the page: its title and theme colour, and the offer of a new release. */
function PageEffects() {
  const editor = useEditor();
  const name = useUi((state) => state.info.name);
  useEffect(() => {
    const { title } = document;
    if (name) document.title = `${name} · LifeCanvas`;
    return () => {
      document.title = title;
    };
  }, [name]);
  const theme = useSetting('theme');
  useEffect(() => {
    const { backgroundColor } = getComputedStyle(document.documentElement);
    document.querySelector('[name=theme-color]')?.setAttribute('content', backgroundColor);
  }, [theme]);
  useEffect(() => {
    const lifetime = new AbortController();
    const { signal } = lifetime;
    // The dialogs' code is fetched at the first sign of use, so that the first dialog opens at once.
    for (const type of ['pointerdown', 'keydown'])
      window.addEventListener(type, () => editor.features.prefetchDialogs(), { signal, once: true });
    watchForUpdates((reload) => editor.warnings.offerUpdate(() => editor.autosave.flush(), reload), signal);
    return () => lifetime.abort();
  }, [editor]);
  return null;
}

export function Site() {
  const address = useAddress(useBrowserLocation());
  const [{ editor, listen }] = useState(() => {
    const made = createEditor({ ...siteServices('lifecanvas'), address }, STUDIO_FEATURES, {
      collections: offeredCollections(),
    });
    return {
      editor: made,
      listen: (root: HTMLElement, signal: AbortSignal) => listenToPage(root, made, 'full', signal),
    };
  });
  useLifetime(editor);
  return (
    <PlayerContext.Provider value={editor}>
      <Root listen={listen}>
        <Studio footer={<Footer />} />
        <OpenDialog />
        <PageEffects />
      </Root>
    </PlayerContext.Provider>
  );
}
