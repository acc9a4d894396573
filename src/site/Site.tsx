import { useEffect } from 'react';
import { useEditor, useSetting, useUi } from '../ui/context.ts';
import { Root } from '../ui/Root.tsx';
import { Dialogs, Studio } from '../ui/Studio.tsx';
import { boardInAddress, pageAddress } from './address.ts';
import { Footer } from './Footer.tsx';
import { watchForUpdates } from './install.ts';

const createWorker = () =>
  import.meta.env.DEV ? new Worker('/src/platform/workers/worker-entry.ts', { type: 'module' }) : lifecanvasWorker();

/** Keeps the editor in step with the browser's history, title, colours and stored release. */
function PageEffects() {
  const editor = useEditor();
  const name = useUi((state) => state.info.name);
  useEffect(() => {
    const { title } = document;
    if (name) document.title = `${name} · LifeCanvas`;
    return () => void (document.title = title);
  }, [name]);
  const theme = useSetting('theme');
  useEffect(() => {
    const { backgroundColor } = getComputedStyle(document.documentElement);
    document.querySelector('[name=theme-color]')?.setAttribute('content', backgroundColor);
  }, [theme]);
  useEffect(() => {
    const lifetime = new AbortController();
    const { signal } = lifetime;
    // A link followed within the page is a step in the history too.
    window.addEventListener('popstate', () => editor.perform(() => editor.links?.follow()), { signal });
    // So that the first dialog opens at once.
    for (const type of ['pointerdown', 'keydown'])
      window.addEventListener(type, Dialogs.prefetch, { signal, once: true });
    watchForUpdates((reload) => editor.warnings.offerUpdate(() => editor.autosave.flush(), reload), signal);
    return () => lifetime.abort();
  }, [editor]);
  return null;
}

export function Site() {
  return (
    <Root createWorker={createWorker} storageKey="lifecanvas" board={boardInAddress()} address={pageAddress}>
      <Studio controls="full" footer={<Footer />} />
      <PageEffects />
    </Root>
  );
}
