/** Service workers are missing in a page that is not secure. */
const serviceWorkers = (): ServiceWorkerContainer | undefined => navigator.serviceWorker;

/** On `file://`, a manifest and a service worker would both log errors. */
const isInstallable = () => import.meta.env.PROD && location.protocol.startsWith('http');

/** Makes the site installable and able to reload offline. */
export function installApp(): void {
  if (!isInstallable()) return;
  document.head.append(
    Object.assign(document.createElement('link'), { rel: 'manifest', href: './manifest.webmanifest' }),
  );
  const register = async () => {
    const registration = await serviceWorkers()?.register('./sw.js');
    // An installed app may stay open for weeks, and browsers look for a new release only on a visit.
    const check = () => {
      if (!document.hidden) registration?.update().catch(() => {});
    };
    document.addEventListener('visibilitychange', check);
  };
  window.addEventListener('load', () => void register().catch(() => {}), { once: true });
}

/** Calls `onReady` when a newer release has been cached, so that a reload would bring it. */
export function watchForUpdates(onReady: (reload: () => void) => void, signal: AbortSignal): void {
  const workers = isInstallable() ? serviceWorkers() : undefined;
  // The first worker to take charge of a page is that page's own release.
  let hadWorker = Boolean(workers?.controller);
  const onChange = () => {
    if (hadWorker) onReady(() => location.reload());
    hadWorker = true;
  };
  workers?.addEventListener('controllerchange', onChange, { signal });
}
