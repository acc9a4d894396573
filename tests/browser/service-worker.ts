/**
 * Visits, and stays until the deployed release's worker is in a state. Chromium looks for a release only once a page has
 * been quiet for a while, so visiting again and again can put that off for ever.
 */
export async function visitUntilWorkerIs(page, url, state) {
  await page.addInitScript(() =>
    navigator.serviceWorker?.ready.then((registration) => {
      const watch = (worker) => worker?.addEventListener('statechange', () => (globalThis.newWorker = worker.state));
      watch(registration.installing);
      registration.addEventListener('updatefound', () => watch(registration.installing));
    }),
  );
  await page.goto(url);
  await page.waitForFunction((wanted) => globalThis.newWorker === wanted, state);
}
