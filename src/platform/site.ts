import type { Address, Opening } from '../editor/opening.ts';

export const pageAddress: Address = {
  fragment: () => location.hash.slice(1),
  clearFragment: () => history.replaceState(history.state, '', location.pathname + location.search),
  linkTo: (fragment) => `${location.href.split(/[?#]/)[0]}#${fragment}`,
};

export function boardInAddress(): Opening['board'] {
  const board = new URLSearchParams(location.search).get('board');
  return board === 'classic' || board === 'infinite' ? board : undefined;
}

/**
 * Makes the site installable and able to reload offline. On `file://` both steps would log errors.
 * A new version waits until every tab has closed, so it never interrupts.
 */
export function installApp(): void {
  if (!import.meta.env.PROD || !location.protocol.startsWith('http')) return;
  document.head.append(
    Object.assign(document.createElement('link'), { rel: 'manifest', href: './manifest.webmanifest' }),
  );
  const register = async () => navigator.serviceWorker.register('./sw.js');
  window.addEventListener('load', () => void register().catch(() => {}), { once: true });
}
