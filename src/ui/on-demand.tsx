import { useEffect, useState, type ComponentType } from 'react';
import { usePlayer } from './context.ts';

/**
 * A component whose code is fetched when it is first shown. Unlike `lazy`, it suspends nothing in a host, and a
 * fetch that failed is reported and tried again the next time.
 */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  let loaded: ComponentType<Props> | null = null;
  const fetchCode = async () => (loaded = await load());
  function OnDemand(props: Props) {
    const { ui, messages } = usePlayer();
    const [Component, setComponent] = useState(() => loaded);
    useEffect(() => {
      const giveUp = (error: unknown) => {
        ui.patch({ dialog: null, panel: null, presenting: false, learning: null });
        messages.report(error);
      };
      fetchCode().then((component) => setComponent(() => component), giveUp);
    }, [ui, messages]);
    return Component && <Component {...props} />;
  }
  return Object.assign(OnDemand, { prefetch: () => void fetchCode().catch(() => {}) });
}
