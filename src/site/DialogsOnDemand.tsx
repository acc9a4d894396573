import { useEffect, useState, type ComponentType } from 'react';
import { useEditor, useUi } from '../ui/context.ts';

const load = async () => (await import('../ui/dialogs/Dialogs.tsx')).Dialogs;

/** The first screen has no dialog. They are fetched at a person's first touch or key, so that one opens at once. */
export function DialogsOnDemand() {
  const { ui, messages } = useEditor();
  const isWanted = useUi((state) => state.dialog !== null);
  const [Dialogs, setDialogs] = useState<ComponentType | null>(null);
  useEffect(() => {
    const lifetime = new AbortController();
    const fetchThem = () =>
      void load().then(
        (loaded) => setDialogs(() => loaded),
        (error: unknown) => isWanted && (ui.patch({ dialog: null }), messages.report(error)),
      );
    if (isWanted) fetchThem();
    for (const type of ['pointerdown', 'keydown'])
      window.addEventListener(type, fetchThem, { signal: lifetime.signal, once: true });
    return () => lifetime.abort();
  }, [ui, messages, isWanted]);
  return Dialogs && <Dialogs />;
}
